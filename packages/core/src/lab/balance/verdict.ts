import { wilsonInterval, type Interval, type Sample } from '../intervals.js'
import type { Comparison, MoveBalance, Verdict } from './options.js'
import type { Use } from './move-census.js'
import type { Yardstick } from '../simulate/duel.js'

/** Parts of the stake. */
const MUCH = 0.25
const LITTLE = 0.1
/** A move that is chosen in fewer runs than this cannot decide many. */
const RARE = 0.05

/** What changes are measured against. */
export interface Scale {
  readonly usual: Sample
  readonly range: Interval
  /** Whether values are shares of a win, which are told in percent. */
  readonly isShare: boolean
  /** 1 if more is better, and -1 if less is. */
  readonly sign: number
  /** What there is to lose: the usual share of a win, or else the spread of the values. */
  readonly stake: number
}

export function scaleOf(usual: Sample, [least, most]: Interval, { total }: Yardstick): Scale {
  const isShare = total === undefined && least === 0 && most === 1
  const stake = isShare ? usual.mean : Math.sqrt(usual.squares / usual.count) || Math.abs(usual.mean)
  return { usual, range: [least, most], isShare, sign: total?.sign ?? 1, stake }
}

/** The ends of a comparison's interval, turned so that more is better. */
export function gainOf({ interval: [low, high] }: Comparison, { sign }: Scale): Interval {
  return sign === 1 ? [low, high] : [-high, -low]
}

/** Whether the whole interval is too near 0 to matter. */
export function isSlight({ interval }: Comparison, { stake, isShare }: Scale): boolean {
  // Nine points are no trifle to one who wins nine games in ten.
  return interval.every((end) => Math.abs(end) < LITTLE * (isShare ? Math.min(stake, 0.5) : stake))
}

/** Whether the bot picks it far less often than chance would. */
export function isShunned({ chosen, legal, expected }: Use): boolean {
  return legal > 0 && wilsonInterval(chosen, legal)[1] < expected / legal / 2
}

type Trials = Pick<MoveBalance, 'change' | 'interval' | 'forced' | 'overPassing'>

/** Of two equal moves a bot may shun one, and beside a great one every other does harm. So the measure is to pass. */
export function isHarmful({ forced, overPassing }: Trials, scale: Scale): boolean {
  return hurts(forced, scale) && (overPassing === null || gainOf(overPassing, scale)[1] < 0)
}

/** `isPass` is for a move without arguments in a game that has others, such as the end of a turn. */
export function verdictOn(use: Use, banned: Trials, scale: Scale, isPass: boolean): Verdict {
  const { usual, stake, sign } = scale
  const [low, high] = gainOf(banned, scale)
  if (use.chosen === 0) return 'untried'
  if (low > 0) return 'trap'
  if (high < -LITTLE * stake && sign * banned.change <= -MUCH * stake) return 'must-have'
  if (high < 0) return 'useful'
  // A bot that never wins shows nothing of what wins need.
  if (stake === 0) return 'unclear'
  const isRare = wilsonInterval(use.runs, usual.count)[1] < RARE
  const isDead = !isPass && isShunned(use) && isHarmful(banned, scale)
  if (!isSlight(banned, scale)) return isRare && isDead ? 'dead' : 'unclear'
  return isDead ? 'dead' : 'spare'
}

/** Whether it is surely a loss, and likely no slight one. */
export function hurts(comparison: Comparison, scale: Scale): boolean {
  return gainOf(comparison, scale)[1] < 0 && Math.abs(comparison.change) >= LITTLE * scale.stake
}
