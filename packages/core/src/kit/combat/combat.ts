import {
  defineComponent,
  defineMessage,
  event,
  type Entity,
  type EventsIn,
  type World,
} from '../../schema/index.js'
import { quote } from '../../basics/errors.js'
import { backstageOf, emitNew, receivers } from '../../schema/edition.js'

/** Hearts or lives; both start at 1. A hit leaves `current` at 0 or more, and a heal raises it as far as `max`. What 0 means is up to the game. */
export const Health = defineComponent('Health', { current: 1, max: 1 })

/** Takes `blocks` off every hit, but lowers none below `floor`. The floor never raises a weaker hit. */
export const Armour = defineComponent('Armour', { blocks: 0, floor: 0 })

/** Asks `combat` for one hit. An amount of `Infinity` kills through any armour. */
export const Damage = defineMessage<{ target: Entity; amount: number }>('Damage')
/** Asks `combat` to restore health. */
export const Heal = defineMessage<{ target: Entity; amount: number }>('Heal')

/** The events of `combat`. `amount` is the change that took place, and `health` what entity `id` has after it. */
export const combatEvents = {
  damaged: event<{ id: Entity; amount: number; health: number }>(),
  healed: event<{ id: Entity; amount: number; health: number }>(),
}

type CombatWorld = World<EventsIn<typeof combatEvents>>

/** Applies the waiting heals, then the waiting hits. List it twice if one exchange of blows depends on another. */
export function combat(world: CombatWorld): void {
  const heals = world.receive(Heal)
  for (let at = 0; at < heals.length; at++) heal(world, heals[at].target, heals[at].amount)
  const hits = world.receive(Damage)
  for (let at = 0; at < hits.length; at++) damage(world, hits[at].target, hits[at].amount)
}
receivers.add(combat)

/** Does at once what a `Damage` message does later. Gives the health that was lost. */
export function damage(world: CombatWorld, target: Entity, amount: number): number {
  const health = world.get(target, Health)
  const lost = Math.min(afterArmour(world, target, checked(world, amount)), health.current)
  if (lost < 0 && !backstageOf(world).edition.isTrusting)
    throw new RangeError(`A hit would heal entity ${target}, whose health or armour's floor is below 0.`)
  health.current -= lost
  emitNew(world, { type: 'damaged', id: target, amount: lost, health: health.current })
  return lost
}

/** Does at once what a `Heal` message does later. Gives the health that was gained. */
export function heal(world: CombatWorld, target: Entity, amount: number): number {
  const health = world.get(target, Health)
  const before = health.current
  health.current = (backstageOf(world).edition.healed ?? healed)(before, checked(world, amount), health.max)
  const gained = health.current - before
  emitNew(world, { type: 'healed', id: target, amount: gained, health: health.current })
  return gained
}

function healed(current: number, amount: number, max: number): number {
  return Math.max(current, Math.min(current + amount, max))
}

function afterArmour(world: World, target: Entity, amount: number): number {
  if (!world.has(target, Armour)) return amount
  const { blocks, floor } = world.get(target, Armour)
  return Math.min(amount, Math.max(amount - blocks, floor))
}

function checked(world: World, amount: number): number {
  if (amount >= 0 && (typeof amount === 'number' || backstageOf(world).edition.isTrusting))
    return Number(amount)
  throw new RangeError(`An amount of damage or healing must be 0 or more, not ${quote(amount)}.`)
}
