import { createChance } from '../../engine.js'
import type { FuzzOptions, FuzzResult } from '../../lab/index.js'
import type { Progress } from '../../lab/progress.js'
import type { Terminal } from '../terminal.js'
import { createPool } from '../workers/pool.js'
import type { Lane } from './lane.js'
import { Signal, SIGNAL_COUNT } from './watchdog.js'

const LOOK_INTERVAL_MS = 250
const STILL_LOOKS_OF_A_STALL = 8
const STALLED = new Error('A search has stopped taking steps.')

const sharedWords = (count: number) => new Int32Array(new SharedArrayBuffer(count * 4))

/** Searches in threads, each with a seed of its own. If one stalls, they all begin again, guarded from there on. */
export async function searchInWorkers(
  game: string,
  options: FuzzOptions,
  {
    workers,
    terminal,
    onProgress,
  }: { workers: number; terminal: Terminal; onProgress: (progress: Progress) => void },
): Promise<FuzzResult> {
  const { seed = 0, runs } = options
  const count = Math.min(workers, runs ?? Infinity)
  const seeds = createChance(seed)
  let plans = Array.from({ length: count }, (_, at) => ({
    options: {
      ...options,
      seed: at === 0 ? seed : seeds.int(Number.MAX_SAFE_INTEGER),
      runs: runs && Math.floor((runs + at) / count),
    },
    guardFrom: Infinity,
  }))
  for (;;) {
    const firstFailure = sharedWords(1).fill(0x7fff_ffff)
    const lanes = plans.map((plan) => ({ ...plan, firstFailure, signals: sharedWords(SIGNAL_COUNT) }))
    const pool = createPool(game, count, terminal)
    const shares = lanes.map(() => 0)
    const search = (lane: Lane, at: number) =>
      pool.run(lane, (share) => {
        shares[at] = share
        onProgress({ done: shares.reduce((sum, each) => sum + each), total: count })
      }) as Promise<FuzzResult | undefined>
    const watch = watchForStall(lanes)
    try {
      const results = await Promise.race([Promise.all(lanes.map(search)), watch.stalled])
      return joined(results.filter((result) => result !== undefined))
    } catch (error) {
      if (error !== STALLED) throw error
      plans = lanes.map(({ options, guardFrom, signals }) => ({
        // It must have the time to get as far again.
        options: { ...options, seconds: options.seconds && options.seconds * 2 },
        // A second stall means that the game does not play the same way twice.
        guardFrom: guardFrom === Infinity ? signals[Signal.plays] : 0,
      }))
    } finally {
      watch.end()
      await pool.stop()
    }
  }
}

function watchForStall(lanes: readonly Lane[]): { stalled: Promise<never>; end: () => void } {
  const seen = lanes.map(() => ({ pulses: 0, stillLooks: 0 }))
  let timer: NodeJS.Timeout
  const stalled = new Promise<never>((_, fail) => {
    timer = setInterval(() => {
      for (const [at, { signals }] of lanes.entries()) {
        const pulses = Atomics.load(signals, Signal.pulses)
        const isStill = pulses === seen[at].pulses && Atomics.load(signals, Signal.isUnguarded) === 1
        seen[at] = { pulses, stillLooks: isStill ? seen[at].stillLooks + 1 : 0 }
        if (seen[at].stillLooks === STILL_LOOKS_OF_A_STALL) fail(STALLED)
      }
    }, LOOK_INTERVAL_MS)
  })
  return { stalled, end: () => clearInterval(timer) }
}

/** The lane that failed in the fewest runs, or else the sum of all. */
function joined(results: readonly FuzzResult[]): FuzzResult {
  const [failed] = results.filter(({ ok }) => !ok).sort((a, b) => a.runs - b.runs)
  if (failed) return failed
  const total = (key: 'runs' | 'steps' | 'cutOff') => results.reduce((sum, result) => sum + result[key], 0)
  const totals = (key: 'moves' | 'events' | 'refusals' | 'stages' | 'endings') => {
    const sums = new Map<string, number>()
    for (const [name, count] of results.flatMap((result) => Object.entries(result[key])))
      sums.set(name, (sums.get(name) ?? 0) + count)
    return Object.fromEntries(sums)
  }
  const unreached = Object.entries(results[0].unreached).map(([kind, names]) => [
    kind,
    names.filter((name) =>
      results.every((result) => result.unreached[kind as keyof FuzzResult['unreached']].includes(name)),
    ),
  ])
  return {
    ok: true,
    runs: total('runs'),
    steps: total('steps'),
    cutOff: total('cutOff'),
    moves: totals('moves'),
    events: totals('events'),
    refusals: totals('refusals'),
    stages: totals('stages'),
    endings: totals('endings'),
    unreached: Object.fromEntries(unreached) as FuzzResult['unreached'],
    stillFinding: results.some(({ stillFinding }) => stillFinding),
    warnings: [...new Set(results.flatMap(({ warnings }) => warnings))],
    ...(results[0].corpus && { corpus: results.flatMap(({ corpus = [] }) => corpus) }),
  }
}
