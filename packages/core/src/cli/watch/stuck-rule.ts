import type { EventEmitter } from 'node:events'
import type { Debugger, Runtime } from 'node:inspector'
import { isAbsolute, relative } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { isOrrerys } from '../installation.js'

/** How long a thread may give no sign of life before it is looked at. */
export const SILENCE_MS = 2000
/** The key of a global function of the watched thread. */
export const WHEREABOUTS = 'orrery.whereabouts'

const LOOK_INTERVAL_MS = 100

/** V8's inspector protocol, spoken to another thread. */
export interface Line extends Pick<EventEmitter, 'on'> {
  post(method: string, params?: object): Promise<unknown>
}

/**
 * Waits for the game's function that a thread is in to return. If that takes more than `patienceSeconds` of work, it
 * leaves the thread paused and says what is stuck. A debugger costs a step nothing until it is needed, and tells one
 * endless call from many slow ones, in any command.
 */
export async function findStuckRule(
  line: Line,
  patienceSeconds: number,
  isAlive: () => boolean,
): Promise<string | undefined> {
  const files = new Map<string, string>()
  let frames: Debugger.CallFrame[] | undefined
  line.on('Debugger.scriptParsed', ({ params }: { params: Debugger.ScriptParsedEventDataType }) => {
    const file = params.url.startsWith('file:') ? fileURLToPath(params.url) : params.url
    if (isAbsolute(file) && !isOrrerys(file)) files.set(params.scriptId, file)
  })
  line.on(
    'Debugger.paused',
    ({ params }: { params: Debugger.PausedEventDataType }) => (frames = params.callFrames),
  )
  const isUsers = ({ location }: Debugger.CallFrame) => files.has(location.scriptId)
  /** From the outermost function of the game down to the thread's start. */
  const callOf = (stack: Debugger.CallFrame[]) => stack.slice(stack.findLastIndex(isUsers))
  const nameOf = (stack: Debugger.CallFrame[]) =>
    JSON.stringify(callOf(stack).map((frame, at) => (at === 0 ? frame.functionLocation : frame.location)))
  const stop = async () => {
    await line.post('Debugger.pause')
    while (!frames && !isAlive()) await pause(1)
    return frames ?? []
  }

  await line.post('Debugger.enable')
  const before = await stop()
  if (!before.some(isUsers)) return undefined
  const caller = callOf(before).at(1)
  if (caller) await line.post('Debugger.setBreakpoint', { location: caller.location })
  frames = undefined
  await line.post('Debugger.resume')

  // By work and not by the clock, so that neither a busy machine nor a stop in the user's own debugger counts.
  for (let workedMs = 0; workedMs < patienceSeconds * 1000;) {
    const [usage, startMs] = [process.cpuUsage(), performance.now()]
    await pause(LOOK_INTERVAL_MS)
    if (frames || isAlive()) return undefined
    const { user, system } = process.cpuUsage(usage)
    workedMs += Math.min((user + system) / 1000, performance.now() - startMs)
  }
  const after = await stop()
  if (!after.some(isUsers) || nameOf(after) !== nameOf(before)) return undefined

  const { result } = (await line.post('Runtime.evaluate', {
    expression: `globalThis[Symbol.for('${WHEREABOUTS}')]()`,
  })) as Runtime.EvaluateReturnType
  const { functionName } = callOf(after)[0]
  const { scriptId, lineNumber } = after.find(isUsers)!.location
  return (
    `${functionName ? `The game's function "${functionName}"` : "The game's code"} has not returned after ${patienceSeconds} s ` +
    `of work (${relative('', files.get(scriptId)!)}:${lineNumber + 1}).${result.value} If it is only slow, raise --patience.`
  )
}
