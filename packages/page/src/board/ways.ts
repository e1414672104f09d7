import type { Offer, Seat, Spot } from '@orrery/core'
import type { Part } from './wording.js'

/** One way to go on putting an action together: a move, an argument, a tap or an answer. */
export interface Way extends Part {
  readonly move: string
  /** What has been chosen after the move's name, this included. */
  readonly parts: readonly Part[]
  /** The argument that it gives a value, if it is not a move. */
  readonly argument?: string
  /** Only if it is whole. */
  readonly action?: string
  readonly refusal?: string
  readonly gain?: number
  readonly copies?: number
  next(): Way[]
}

interface Leaf extends Offer {
  readonly parts: readonly Part[]
}

export const isOpen = (way: { refusal?: string } | undefined) =>
  way !== undefined && way.refusal === undefined

/** The seat's moves of this phase, or at a question its answers. The pass has no value. */
export function firstWays(seat: Seat): Way[] {
  const offers = seat.choices()
  const question = seat.question()
  if (question)
    return offers.map(({ action, answer: value, spot, copies }) => ({
      move: question.name,
      parts: [{ value, spot }],
      value,
      spot,
      action,
      copies,
      next: () => [],
    }))
  return offers
    .filter(({ refusal }) => refusal !== 'wrong-phase')
    .map((offer) => {
      const move = String(offer.value)
      const way = { ...wayOf(seat, offer, [move], []), value: undefined, spot: offer.taps?.at(0) }
      return offer.isMapped ? { ...way, next: once(() => byTaps(move, leavesAfter(seat, [move]), [])) } : way
    })
}

function wayOf(seat: Seat, offer: Offer, chosen: Offer['value'][], parts: Part[], argument?: string): Way {
  const { value, spot, needs, action, refusal, gain } = offer
  const after = (next: Offer) =>
    wayOf(seat, next, [...chosen, next.value], [...parts, { value: next.value, spot: next.spot }], needs[0])
  const next = once(() => (needs.length > 0 ? seat.choices(chosen).map(after) : []))
  return {
    move: String(chosen[0]),
    parts,
    value,
    spot,
    argument,
    action: needs.length === 0 ? action : undefined,
    refusal,
    gain,
    next,
  }
}

function leavesAfter(seat: Seat, chosen: Offer['value'][]): Leaf[] {
  return seat.choices(chosen).flatMap((offer) => {
    const path = [...chosen, offer.value]
    return offer.needs.length > 0
      ? leavesAfter(seat, path)
      : { ...offer, parts: path.slice(1).map((value) => ({ value })) }
  })
}

/** Whole actions by their next tap. Those that have none left are told apart by their arguments. */
function byTaps(move: string, leaves: readonly Leaf[], tapped: readonly Spot[]): Way[] {
  const depth = tapped.length
  const groups = new Map<string, Leaf[]>()
  for (const leaf of leaves) {
    const key = JSON.stringify(leaf.taps?.at(depth) ?? leaf.action)
    groups.set(key, [...(groups.get(key) ?? []), leaf])
  }
  return [...groups.values()].map((group) => {
    const open = group.filter(isOpen)
    const { taps = [], action, refusal, gain, parts: args } = open.at(0) ?? group[0]
    const spot = taps.at(depth)
    const isWhole = open.length <= 1 && taps.length <= depth + 1
    const spots = spot ? [...tapped, spot] : []
    // The arguments in which these actions differ are all that is left to say.
    const telling = args.filter(({ value }, at) => leaves.some(({ parts }) => parts[at].value !== value))
    return {
      move,
      parts: spot ? spots.map((each) => ({ spot: each })) : args,
      value: spot ? undefined : (telling.length > 0 ? telling : args).map(({ value }) => value).join(', '),
      spot,
      action: isWhole ? action : undefined,
      refusal,
      gain,
      next: once(() => (isWhole ? [] : byTaps(move, group, spots))),
    }
  })
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined
  return () => (made ??= make())
}
