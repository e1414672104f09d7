import { quote } from '../../basics/errors.js'
import {
  defineComponent,
  defineMessage,
  event,
  type Entity,
  type EventsIn,
  type World,
} from '../../schema/index.js'
import { backstageOf, emitNew, receivers } from '../../schema/edition.js'

/** A running total, which `scoring` adds to. */
export const Score = defineComponent('Score', { points: 0 })

/** `scoring` multiplies the points that this entity gains by `factor`. */
export const Multiplier = defineComponent('Multiplier', { factor: 1 })

/** Asks `scoring` for points. `flat` ones ignore the multiplier. */
export const Points = defineMessage<{ target: Entity; base: number; flat?: boolean }>('Points')

/** The event of `scoring`: entity `id` gained `amount`, which is `base` × `multiplier`. */
export const scoringEvents = {
  scored: event<{ id: Entity; amount: number; base: number; multiplier: number }>(),
}

type ScoringWorld = World<EventsIn<typeof scoringEvents>>

/** Adds the waiting points to their target's `Score`, times its `Multiplier` if it has one. */
export function scoring(world: ScoringWorld): void {
  const gains = world.receive(Points)
  for (let at = 0; at < gains.length; at++) addPoints(world, gains[at].target, gains[at].base, gains[at])
}
receivers.add(scoring)

/** Does at once what a `Points` message does later. Gives the points that were gained. */
export function addPoints(
  world: ScoringWorld,
  target: Entity,
  base: number,
  options?: { flat?: boolean },
): number {
  if (options !== undefined && typeof options !== 'object') throw notOptions(options)
  const score = world.get(target, Score)
  const multiplier =
    options?.flat || !world.has(target, Multiplier) ? 1 : world.get(target, Multiplier).factor
  const amount = base * multiplier
  const isSound = typeof base === 'number' && Number.isFinite(score.points + amount)
  if (!isSound && (Number.isNaN(amount) || !backstageOf(world).edition.isTrusting))
    throw notPoints(base, multiplier)
  score.points += amount
  emitNew(world, { type: 'scored', id: target, amount, base, multiplier })
  return amount
}

function notOptions(given: unknown): Error {
  return new TypeError(`addPoints takes options such as { flat: true }, not ${quote(given)}.`)
}

function notPoints(base: unknown, multiplier: number): Error {
  return new RangeError(
    `Points need a number as their "base": ${quote(base)} times ${multiplier} gives no finite score.`,
  )
}
