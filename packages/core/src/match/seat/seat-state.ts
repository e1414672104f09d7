import { checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote, SystemError } from '../../basics/errors.js'
import { isCount } from '../../basics/json.js'
import { grouped, limits } from '../../basics/limits.js'
import type { SeenEntity } from '../../kernel/owners.js'
import type { Question } from '../../schema/ask.js'
import type { Argument } from '../../schema/move.js'
import { viewerIn } from '../../schema/seats.js'
import type { Status } from '../../schema/world.js'
import { simulatorOf } from '../logged-match.js'
import type { Match } from '../match.js'
import { lookOf, type Look } from './look.js'
import { offersOf, type Offer } from './offers.js'
import { stepsUnchanged, storyOf, type ToldStep } from './story.js'

/** An offer with all that may follow it. */
export interface OfferTree extends Offer {
  readonly next?: readonly OfferTree[]
  /** In place of `next`, where the ways are many and all legal: the values of each argument that is left. */
  readonly anyOf?: readonly (readonly Argument[])[]
}

/** All that one seat may know at one moment, as plain JSON. {@link createSeat} makes a `Seat` of it. */
export interface SeatState {
  /** Absent for a spectator. */
  readonly player?: number
  readonly players: number
  readonly toAct: readonly number[]
  readonly status: Status
  readonly payoffs?: readonly number[]
  readonly steps: number
  readonly score?: number
  readonly view?: unknown
  readonly entities: readonly SeenEntity[]
  readonly question?: Question
  readonly choices: readonly OfferTree[]
  /** The last steps, up to `steps`. */
  readonly story: readonly ToldStep[]
  /** Absent in a state that was made with `since`. */
  readonly look?: Look
}

const MOST_SPELT_OUT = 2000

/**
 * What a seat, or with `undefined` a spectator, may know of a match. For a seat that already has the state of step `since`
 * of this match, it leaves out the look and the steps that have not changed.
 */
export function seatState(
  match: Match,
  player: number | undefined,
  options: { since?: number } = {},
): SeatState {
  return JSON.parse(seatText(match, player, options)) as SeatState
}

/** {@link seatState} as JSON text, for a server that only sends it on. */
export function seatText(match: Match, player: number | undefined, options: { since?: number } = {}): string {
  checkOptions(options, ['since'])
  const { since } = options
  if (since !== undefined && !isCount(since, 0))
    throw new ConfigError('options.since', `must be a count of steps, not ${quote(since)}.`)
  const viewer = viewerIn({ player }, match.players)
  const { players, toAct, status, payoffs, steps } = match
  const state: SeatState = {
    player,
    players,
    toAct,
    status,
    payoffs,
    steps,
    score: scoreOf(match),
    view: match.view({ player }),
    entities: match.entities({ player }),
    question: player === undefined ? undefined : match.question({ player }),
    choices: offerTree(match, player),
    story: storyOf(match, viewer, since === undefined ? 0 : stepsUnchanged(match, since)),
    look: since === undefined ? lookOf(simulatorOf(match).rules) : undefined,
  }
  return JSON.stringify(state)
}

/** With several seats, `score` may read what some of them cannot see. */
export function scoreOf(match: Match): number | undefined {
  return match.players === 1 && match.game.score ? match.score : undefined
}

function offerTree(match: Match, player: number | undefined): OfferTree[] {
  const { moves } = simulatorOf(match).rules.moves
  let left: number = limits.legalActions
  function after(chosen: readonly Argument[]): OfferTree[] {
    const offers = offersOf(match, player, chosen)
    if ((left -= offers.length) < 0)
      throw new SystemError(
        'args',
        match.steps,
        `there are more than ${grouped(limits.legalActions)} choices, which is too many to send.`,
      )
    return offers.map((offer) => {
      if (offer.needs.length === 0 || offer.refusal !== undefined) return offer
      const path = [...chosen, offer.value]
      const { parameters, refuse } = moves.find(({ name }) => name === path[0])!
      const anyOf = parameters.slice(chosen.length).map(({ values }) => values)
      const isWide = anyOf.reduce((ways, { length }) => ways * length, 1) > MOST_SPELT_OUT
      // A colon in an argument may change how its action is written.
      const isPlain = isWide && !refuse && ![path, anyOf].join().includes(':')
      return isPlain ? { ...offer, isMapped: undefined, anyOf } : Object.assign(offer, { next: after(path) })
    })
  }
  return after([])
}
