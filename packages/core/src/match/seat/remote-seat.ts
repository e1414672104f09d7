import { ConfigError, IllegalActionError, quote } from '../../basics/errors.js'
import type { Argument } from '../../schema/move.js'
import { SEAT_CLOSED, type Seat } from './seat.js'
import type { OfferTree, SeatState } from './seat-state.js'

/** How a seat reaches its match. */
export interface SeatLink {
  /** Plays an action. It resolves once `update` has been given the state after it, and rejects with a `reason`. */
  send(action: string): Promise<void>
  /** Called once, when the seat is closed. */
  close?(): void
}

const copyOf = <Value>(value: Value): Value =>
  value === undefined ? value : (JSON.parse(JSON.stringify(value)) as Value)

/** A seat round the JSON of {@link seatState}. Give `update` each later state: a whole one, or one made with `since`. */
export function createSeat(
  first: SeatState,
  link: SeatLink,
): { seat: Seat; update: (state: SeatState) => void } {
  if (first.look === undefined)
    throw new ConfigError('state', 'must be whole: the first cannot be made with "since".')
  let [now, look, story] = [first, first.look, first.story]
  let isClosed = false
  const listeners = new Set<() => void>()

  const seat: Seat = {
    get player() {
      return now.player
    },
    get players() {
      return now.players
    },
    get toAct() {
      return [...now.toAct]
    },
    get status() {
      return now.status
    },
    get payoffs() {
      return now.payoffs && [...now.payoffs]
    },
    get steps() {
      return now.steps
    },
    get score() {
      return now.score
    },
    get look() {
      return look
    },
    view: () => copyOf(now.view),
    entities: () => copyOf([...now.entities]),
    legalActions: () => now.choices.flatMap(actionsUnder),
    choices: (chosen = []) =>
      offersAfter(now.choices, chosen).map(({ next: _, anyOf: __, ...offer }) => offer),
    question: () => copyOf(now.question),
    history: () => copyOf(story.map(({ action, player, events }) => ({ action, player, events }))),
    story: (from = 0) => copyOf(story.slice(from)),
    async step(action) {
      if (isClosed) throw new IllegalActionError(action, SEAT_CLOSED)
      await link.send(action)
    },
    subscribe(listener) {
      const hear = () => listener()
      listeners.add(hear)
      return () => void listeners.delete(hear)
    },
    close() {
      if (isClosed) return
      isClosed = true
      listeners.clear()
      link.close?.()
    },
  }

  function update(state: SeatState): void {
    const kept = state.steps - state.story.length
    if (kept > story.length)
      throw new ConfigError('state', `goes on from step ${kept}, but the seat is at step ${story.length}.`)
    ;[now, look, story] = [state, state.look ?? look, [...story.slice(0, kept), ...state.story]]
    for (const listener of listeners) listener()
  }

  return { seat, update }
}

function offersUnder({ action, needs, next = [], anyOf }: OfferTree): readonly OfferTree[] {
  if (!anyOf?.length) return next
  const rest = { needs: needs.slice(1), refusal: undefined, anyOf: anyOf.slice(1) }
  return anyOf[0].map((value) => ({ value, action: `${action}:${value}`, ...rest }))
}

function offersAfter(offers: readonly OfferTree[], chosen: readonly Argument[]): readonly OfferTree[] {
  if (chosen.length === 0 || offers.length === 0) return offers
  const found = offers.find(({ value }) => value === chosen[0])
  if (found === undefined) throw new ConfigError('chosen', `${quote(chosen[0])} is not one of the choices.`)
  return offersAfter(offersUnder(found), chosen.slice(1))
}

function actionsUnder(offer: OfferTree): string[] {
  if (offer.refusal !== undefined) return []
  return offer.needs.length === 0 ? [offer.action] : offersUnder(offer).flatMap(actionsUnder)
}
