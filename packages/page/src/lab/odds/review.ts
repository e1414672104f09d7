import type { LineOdds, Moment } from '../worker/protocol.js'

/** A choice that was worse than the best one, whatever luck then made of it. */
export interface Mistake {
  /** The moment at which the choice was still open. */
  readonly step: number
  readonly played: string
  readonly best: string
  readonly playedValue: number
  readonly bestValue: number
}

/** The solver's values are the first seat's. */
export function fromSideOf(seat: number, line: LineOdds): LineOdds {
  if (seat === 0) return line
  const turned = <Valued extends { value: number }>(each: Valued) => ({
    ...each,
    value: line.payoffSum - each.value,
  })
  const moments = line.moments.map((moment) => ({
    ...turned(moment),
    actions: moment.actions.map(turned),
    sign: -moment.sign,
  }))
  return { ...line, moments }
}

/** How much an action gives away, for the seat that plays it. One that best play uses gives nothing. */
export function costOf({ actions, best, sign }: Moment, action: Moment['actions'][number]): number {
  const bestValue = actions.find((each) => each.action === best)?.value ?? action.value
  const cost = sign * (bestValue - action.value)
  // The solver is exact to 1e-12, and a mixed strategy plays each of its actions for a reason.
  return cost > 1e-9 && action.share < 0.01 ? cost : 0
}

/** The costliest first. */
export function findMistakes(
  moments: readonly Moment[],
  moveAfter: (step: number) => { action: string; player?: number } | undefined,
): Mistake[] {
  const mistakes = moments.flatMap((moment, step) => {
    const { action, player = moment.player } = moveAfter(step) ?? {}
    const [played, best] = [action, moment.best].map((name) =>
      moment.actions.find((each) => each.action === name),
    )
    if (!played || !best || player !== moment.player || costOf(moment, played) === 0) return []
    return {
      step,
      played: played.action,
      best: best.action,
      playedValue: played.value,
      bestValue: best.value,
    }
  })
  const cost = ({ bestValue, playedValue }: Mistake) => Math.abs(bestValue - playedValue)
  return mistakes.sort((a, b) => cost(b) - cost(a))
}
