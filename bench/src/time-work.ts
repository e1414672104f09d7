import type { Work } from './work.js'

const WARM_UP_MS = 500
const MEASURE_MS = 1000

/** In milliseconds. */
type Clock = () => number

/** Seconds a unit, as the mean over about a second, so that garbage collection is counted. */
export function timeWork(work: Omit<Work, 'answer'>, now: Clock = () => performance.now()): number {
  if (work.cold) return runFor(work, 0, now)
  runFor(work, work.warmUpMs ?? WARM_UP_MS, now)
  return runFor(work, MEASURE_MS, now)
}

function runFor(work: Pick<Work, 'batch'>, leastMs: number, now: Clock): number {
  const start = now()
  let units = 0
  do units += work.batch()
  while (now() - start < leastMs)
  return (now() - start) / 1000 / units
}
