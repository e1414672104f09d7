import {
  defineComponent,
  defineMessage,
  event,
  type Entity,
  type EventsIn,
  type World,
} from '../../engine.js'
import { LiveWorld } from '../../kernel/live-world.js'
import { idleWithoutMessages } from '../../schema/message.js'

/** Hearts or lives; both start at 1. A hit leaves `current` at 0 or more, and a heal at `max` or less. What 0 means is up to the game. */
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
  for (const { target, amount } of world.receive(Heal)) heal(world, target, amount)
  for (const { target, amount } of world.receive(Damage)) damage(world, target, amount)
}
idleWithoutMessages.add(combat)

/** Does at once what a `Damage` message does later. Gives the health that was lost. */
export function damage(world: CombatWorld, target: Entity, amount: number): number {
  const health = world.get(target, Health)
  const lost = Math.min(afterArmour(world, target, checked(amount)), health.current)
  health.current -= lost
  LiveWorld.emitNew(world, { type: 'damaged', id: target, amount: lost, health: health.current })
  return lost
}

/** Does at once what a `Heal` message does later. Gives the health that was gained. */
export function heal(world: CombatWorld, target: Entity, amount: number): number {
  const health = world.get(target, Health)
  const before = health.current
  health.current = Math.min(before + checked(amount), health.max)
  const gained = health.current - before
  LiveWorld.emitNew(world, { type: 'healed', id: target, amount: gained, health: health.current })
  return gained
}

function afterArmour(world: World, target: Entity, amount: number): number {
  if (!world.has(target, Armour)) return amount
  const { blocks, floor } = world.get(target, Armour)
  return Math.min(amount, Math.max(amount - blocks, floor))
}

function checked(amount: number): number {
  if (amount >= 0) return Number(amount)
  throw new RangeError(`An amount of damage or healing must be 0 or more, not ${amount}.`)
}
