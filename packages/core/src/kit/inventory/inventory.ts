import { quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import {
  defineComponent,
  defineMessage,
  type Entity,
  type ReadonlyWorld,
  type World,
} from '../../schema/index.js'

/** Marks an entity that `inventory` may give items to: a player, a chest, a room. */
export const Inventory = defineComponent('Inventory')

/** A stack of `count` like things that `holder` has, or nobody if it is 0. What `kind` stands for is up to the game. */
export const Item = defineComponent('Item', { holder: 'entity', kind: 0, count: 1 })

/** Asks `inventory` to hand an item to `target`. If that has a stack of the kind, the item joins it and is despawned. */
export const Give = defineMessage<{ target: Entity; item: Entity }>('Give')
/** Asks `inventory` to use up things that `target` holds: one, unless `count` says more. An emptied stack stays. */
export const Spend = defineMessage<{ target: Entity; kind: number; count?: number }>('Spend')

/** How many things of a kind an entity holds. */
export function countHeld(world: ReadonlyWorld, wanted: { holder: Entity; kind: number }): number {
  if (!isRecord(wanted) || !('holder' in wanted && 'kind' in wanted))
    throw new TypeError(`countHeld takes the world and { holder, kind }, not ${quote(wanted)}.`)
  const { holder, kind, count } = world.columns(Item)
  let held = 0
  for (const item of world.query(Item))
    if (holder[item] === wanted.holder && kind[item] === wanted.kind) held += count[item]
  return held
}

/** Hands over the waiting gifts, then takes what is spent. An item asked for twice in a step goes to the first to ask. */
export function inventory(world: World): void {
  const gifts = world.receive(Give)
  if (gifts.length > 0) give(world, gifts)
  const spendings = world.receive(Spend)
  if (spendings.length > 0) spend(world, spendings)
}

/** A list of this kind takes far less memory than an array, and most hold one stack. */
interface Link {
  readonly stack: Entity
  readonly next: Link | undefined
}

/** One holder's stacks of one kind, with the lowest id first, and how many things they hold. */
interface Stacks {
  first: Link | undefined
  held: number
}

/** Sorts the items of the messages' targets in one pass, so that no message has to search them all. */
function stacksOf(
  world: World,
  messages: readonly { target: Entity }[],
): (holder: Entity, kind: number) => Stacks {
  const byHolder = new Map(messages.map(({ target }) => [target, new Map<number, Stacks>()]))
  const find = (holder: Entity, kind: number) => {
    const byKind = byHolder.get(holder)!
    let stacks = byKind.get(kind)
    if (stacks === undefined) byKind.set(kind, (stacks = { first: undefined, held: 0 }))
    return stacks
  }
  const { holder, kind, count } = world.columns(Item)
  for (const item of world.query(Item).toReversed()) {
    if (!byHolder.has(holder[item])) continue
    const stacks = find(holder[item], kind[item])
    stacks.first = { stack: item, next: stacks.first }
    stacks.held += count[item]
  }
  return find
}

function give(world: World, gifts: readonly { target: Entity; item: Entity }[]): void {
  const find = stacksOf(world, gifts)
  const { holder, kind, count } = world.columns(Item)
  const unclaimed = new Set(gifts.map(({ item }) => item))
  for (const { target, item } of gifts) {
    if (!unclaimed.delete(item)) continue
    if (!world.has(target, Inventory)) throw new Error(`Entity ${target} has no Inventory.`)
    if (!world.has(item, Item)) throw new Error(`Entity ${item} is no Item.`)
    if (holder[item] === target) continue
    const stacks = find(target, kind[item])
    // An earlier gift may have taken a stack away.
    while (stacks.first && holder[stacks.first.stack] !== target) stacks.first = stacks.first.next
    if (stacks.first === undefined) {
      holder[item] = target
      stacks.first = { stack: item, next: undefined }
    } else {
      count[stacks.first.stack] += count[item]
      world.despawn(item)
    }
  }
}

function spend(world: World, spendings: readonly { target: Entity; kind: number; count?: number }[]): void {
  const find = stacksOf(world, spendings)
  const { count } = world.columns(Item)
  for (const { target, kind, count: wanted = 1 } of spendings) {
    const stacks = find(target, kind)
    // Sums of fractions depend on their order, so the plain count has the last word.
    const held = wanted <= stacks.held ? stacks.held : countHeld(world, { holder: target, kind })
    if (!(wanted >= 0 && wanted <= held))
      throw new RangeError(`Entity ${target} cannot spend ${wanted} of kind ${kind}: it holds ${held}.`)
    stacks.held -= wanted
    for (let owed = wanted; owed > 0 && stacks.first;) {
      const { stack, next } = stacks.first
      const taken = Math.min(owed, count[stack])
      count[stack] -= taken
      owed -= taken
      if (count[stack] === 0) stacks.first = next
    }
  }
}
