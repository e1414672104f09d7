import { quote } from '../../basics/errors.js'
import {
  defineComponent,
  defineMessage,
  type Chance,
  type Entity,
  type ReadonlyWorld,
  type World,
} from '../../schema/index.js'
import { backstageOf, listOf, receivers, sendNew } from '../../schema/edition.js'

/**
 * `count` like things in the bag or deck of `holder`, for `draw`. What `kind` stands for is up to the game. A count,
 * unlike one entity a thing, gives the solver no states that differ only in which of them was drawn.
 */
export const Pile = defineComponent('Pile', { holder: 'entity', kind: 'i32', count: 0 })

/** Asks `draw` to take one thing from the piles that `target` holds. They must not all be empty: ask {@link canDraw}. */
export const Draw = defineMessage<{ target: Entity }>('Draw')
/** The answer of `draw`, which a later system must receive. */
export const Drawn = defineMessage<{ target: Entity; kind: number }>('Drawn')

/** Up to this many draws in a step, each reads all piles. For more, the piles are first sorted by holder. */
const MOST_PLAIN_DRAWS = 8

/** Draws without replacement, each thing left equally likely. A forced draw is an index into `world.query(Pile)`. */
export function draw(world: World): void
export function draw(world: World, target?: unknown): void {
  if (typeof target === 'number')
    throw new TypeError('draw is a system: list it in "systems", and send(Draw, { target }).')
  const requests = world.receive(Draw)
  if (requests.length === 0) return
  const { holder, kind, count } = world.columns(Pile)
  const piles = listOf(world, Pile)
  const isMany = requests.length > MOST_PLAIN_DRAWS && !backstageOf(world).isScripted
  const decks = isMany ? decksOf(piles, holder, count) : undefined
  for (let request = 0; request < requests.length; request++) {
    const { target } = requests[request]
    const pile = decks?.get(target)?.take(world.chance) ?? pileFor(world, target, piles)
    count[pile]--
    sendNew(world, Drawn, { target, kind: kind[pile] })
  }
}
receivers.add(draw)

// Filled anew for every draw. It is kept only to spare the allocation.
let weights = new Float64Array(0)

function pileFor(world: World, target: Entity, piles: readonly Entity[]): Entity {
  const { holder, count } = world.columns(Pile)
  const own = weights.length === piles.length ? weights : (weights = new Float64Array(piles.length))
  for (let at = 0; at < own.length; at++) own[at] = holder[piles[at]] === target ? count[piles[at]] : 0
  try {
    return piles[world.chance.weighted(own)]
  } catch (cause) {
    throw canDraw(world, Number(target)) ? cause : nothingLeft(target)
  }
}

/** Whether anything is left in the piles of `holder`, or in any pile. */
export function canDraw(world: ReadonlyWorld, holder?: Entity): boolean {
  if (holder !== undefined && typeof holder !== 'number')
    throw new TypeError(`canDraw takes the world and an entity, not ${quote(holder)}.`)
  const columns = world.columns(Pile)
  const piles = listOf(world, Pile)
  for (let at = 0; at < piles.length; at++) {
    const pile = piles[at]
    if (columns.count[pile] > 0 && (holder === undefined || columns.holder[pile] === holder)) return true
  }
  return false
}

function nothingLeft(target: Entity): Error {
  return new RangeError(
    `Entity ${quote(target)} holds no Pile with anything left to draw. Ask canDraw first.`,
  )
}

type Column = Readonly<Record<Entity, number>>

/** A count that is not whole is left to the plain draw, whose rounding released saves rest on. */
function decksOf(piles: readonly Entity[], holder: Column, count: Column): Map<Entity, Deck> {
  const held = new Map<Entity, Entity[]>()
  for (const pile of piles)
    if (held.get(holder[pile])?.push(pile) === undefined) held.set(holder[pile], [pile])
  const isWhole = (pile: Entity) => (count[pile] | 0) === count[pile] && count[pile] >= 0
  return new Map(
    [...held].filter(([, own]) => own.every(isWhole)).map(([entity, own]) => [entity, new Deck(own, count)]),
  )
}

/** One holder's piles as a Fenwick tree, which finds the same pile as a weighted draw does in logarithmic time. */
class Deck {
  private readonly piles: readonly Entity[]
  /** From 1, each entry sums the counts of as many piles, ending at its own, as its lowest set bit says. */
  private readonly sums: Float64Array
  private size: number

  constructor(piles: readonly Entity[], count: Column) {
    this.piles = piles
    // With a power of two, the last entry sums all piles.
    const last = 1 << (32 - Math.clz32(piles.length - 1))
    const sums = (this.sums = new Float64Array(last + 1))
    for (let at = 0; at < piles.length; at++) sums[at + 1] = count[piles[at]]
    for (let entry = 1; entry < last; entry++) sums[entry + (entry & -entry)] += sums[entry]
    this.size = sums[last]
  }

  /** Absent when it is empty. */
  take(chance: Chance): Entity | undefined {
    if (this.size === 0) return undefined
    const { sums } = this
    let left = chance.int(this.size--)
    let at = 0
    // Each turn is a toss of a coin, which a processor cannot foresee, so it is computed and not branched on.
    for (let step = sums.length >> 1; step > 0; step >>= 1) {
      const sum = sums[at + step]
      const passed = Number(sum <= left)
      sums[at + step] = sum - 1 + passed
      left -= sum * passed
      at += step * passed
    }
    return this.piles[at]
  }
}
