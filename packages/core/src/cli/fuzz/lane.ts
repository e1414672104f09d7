import type { Game } from '../../engine.js'
import { fuzzWatched } from '../../lab/fuzz/fuzz.js'
import type { FuzzOptions, FuzzResult } from '../../lab/index.js'
import { createWatchdog, Signal } from './watchdog.js'

/** One thread's search. Its arrays are shared memory. */
export interface Lane {
  readonly options: FuzzOptions
  readonly guardFrom: number
  readonly signals: Int32Array
  /** The fewest runs in which any lane has found a failure. */
  readonly firstFailure: Int32Array
}

const OVERTAKEN = new Error('Another lane has found a failure in fewer runs.')

/** Gives nothing if it was stopped. That goes by runs and not by the clock, so the same lane wins every time. */
export function searchLane(
  game: Game,
  { options, guardFrom, signals, firstFailure }: Lane,
  tell: (share: number) => void,
): FuzzResult | undefined {
  const onProgress: FuzzOptions['onProgress'] = ({ done, total }) => {
    if (done >= Atomics.load(firstFailure, 0)) throw OVERTAKEN
    tell(done / total)
  }
  try {
    const result = fuzzWatched(game, { ...options, onProgress }, createWatchdog(guardFrom, signals))
    if (!result.ok && result.runs < Atomics.load(firstFailure, 0)) Atomics.store(firstFailure, 0, result.runs)
    return result
  } catch (error) {
    if (error === OVERTAKEN) return undefined
    throw error
  } finally {
    signals[Signal.isUnguarded] = 0
  }
}
