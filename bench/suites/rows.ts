import type { Measurement } from '../src/work.js'

/** One line of the results. */
export interface Row {
  readonly work: string
  readonly ours: string
  readonly against?: string
  readonly result?: string
  readonly target?: { readonly text: string; readonly met: boolean }
}

export type Suite = () => AsyncGenerator<Row>

export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en')

export function duration(seconds: number): string {
  if (seconds >= 1) return `${figure(seconds)} s`
  return seconds >= 1e-3 ? `${figure(seconds * 1e3)} ms` : `${figure(seconds * 1e6)} µs`
}

/** `leastSpeed` is the target, as a multiple of the peer's speed. */
export function versus(
  work: string,
  ours: Measurement,
  peer: string,
  theirs: Measurement,
  leastSpeed?: number,
): Row {
  const ratio = (speed: number) =>
    speed >= 1 ? `${figure(speed)}× as fast` : `${figure(1 / speed)}× the time`
  const speed = theirs.secondsPerUnit / ours.secondsPerUnit
  return {
    work,
    ours: duration(ours.secondsPerUnit),
    against: `${peer}: ${duration(theirs.secondsPerUnit)}`,
    result: ratio(speed),
    target:
      leastSpeed === undefined
        ? undefined
        : { text: leastSpeed === 1 ? 'faster' : ratio(leastSpeed), met: speed >= leastSpeed },
  }
}

export function under(work: string, value: number, limit: number, unit: string): Row {
  return {
    work,
    ours: `${figure(value)} ${unit}`,
    target: { text: `under ${figure(limit)} ${unit}`, met: value < limit },
  }
}
