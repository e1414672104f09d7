import { addComponent, addEntity, commitRemovals, createWorld, Not, Or, registerQuery } from 'bitecs'
import type { Entity } from '../schema/component.js'
import { withoutFlags, type ComponentSlot, type Layout } from './layout.js'

/** A bitecs entity, which has the components of the entity that it stands in for. */
export type StandIn = number

export type Terms = Record<'all' | 'any' | 'none', readonly ComponentSlot[]>

/** A node of a tree, reached by the words of a mask that are not 0. It holds that mask's stand-ins that are set aside. */
class Shelf {
  readonly spares: StandIn[] = []
  private below: Map<number, Shelf> | undefined = undefined

  under(word: number): Shelf {
    let shelf = (this.below ??= new Map<number, Shelf>()).get(word)
    if (shelf === undefined) this.below.set(word, (shelf = new Shelf()))
    return shelf
  }
}

/**
 * A bitecs world with one stand-in for each of a match's entities. Adding or removing a component in bitecs costs more
 * than a whole spawn here, so a stand-in never changes: it is set aside, and reused for the next entity with its mask.
 */
export class StandIns {
  /** By stand-in, its entity; 0 while it is set aside. */
  readonly entityOf: Entity[] = [0]
  private readonly layout: Layout
  private readonly ecs = createWorld()
  /** Bare tokens for the components, since bitecs gives meaning to keys such as `component`. */
  private readonly tokens: object[]
  private readonly shelves = new Shelf()
  /** By stand-in, the list that it goes back to. */
  private readonly sparesOf: StandIn[][] = [[]]

  constructor(layout: Layout) {
    this.layout = layout
    this.tokens = layout.slots.map(() => ({}))
  }

  /** bitecs's live list of the stand-ins that match, in an order that depends on history. */
  watch({ all, any, none }: Terms): { readonly dense: ArrayLike<StandIn> } {
    const token = ({ index }: ComponentSlot) => this.tokens[index]
    return registerQuery(this.ecs, [
      ...all.map(token),
      ...(any.length > 0 ? [Or(...any.map(token))] : []),
      ...none.map((slot) => Not(token(slot))),
    ])
  }

  /** Finds or makes a stand-in for the entity whose mask starts at `masks[at]`. */
  assign(entity: Entity, masks: Int32Array, at: number): StandIn {
    let shelf = this.shelves.under(masks[at])
    for (let word = 1; word < this.layout.maskWords; word++)
      if (masks[at + word] !== 0) shelf = shelf.under(word).under(masks[at + word])
    const standIn = shelf.spares.pop() ?? this.create(masks, at)
    this.sparesOf[standIn] = shelf.spares
    this.entityOf[standIn] = entity
    return standIn
  }

  setAside(standIn: StandIn): void {
    this.entityOf[standIn] = 0
    this.sparesOf[standIn].push(standIn)
  }

  private create(masks: Int32Array, at: number): StandIn {
    const standIn = addEntity(this.ecs)
    for (let word = 0; word < this.layout.maskWords; word++) {
      for (let bits = withoutFlags(word, masks[at + word]); bits !== 0; bits &= bits - 1) {
        addComponent(this.ecs, standIn, this.tokens[this.layout.slotAt(word, bits).index])
      }
    }
    // On its way to its full mask it may have passed through a query that excludes one of its components.
    commitRemovals(this.ecs)
    return standIn
  }
}
