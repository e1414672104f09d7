import type { Entity, Query } from './component.js'
import type { GameEvent } from './event.js'
import type { Addressed, Message } from './message.js'
import type { ReadonlyWorld } from './world.js'

/**
 * How a match plays where releases differ. A new match has {@link TODAY}. Loading an older save picks another from
 * match/saves/editions, which alone holds the old behaviours. Each member stands in for today's code of its name.
 */
export interface Edition {
  /** Of the saves that such a match reads and writes. */
  readonly format: number
  /** Whether the kit passes on numbers that it would now refuse. */
  readonly isTrusting?: true
  /** Whether a message arrives as the very object that was sent. */
  readonly sharesMessages?: true
  /** Whether a despawned id is free even while a waiting message holds it. */
  readonly freesNamedIds?: true
  /** Whether a deal between piles draws as one between plain bags does. */
  readonly dealsByName?: true
  readonly mostScans?: number
  readonly healed?: (current: number, amount: number, max: number) => number
  readonly tilesOf?: (row: string) => string[]
  /** Its type is in kit/physics/stand-in.ts. */
  readonly physics?: (world: ReadonlyWorld) => object | undefined
}

export const TODAY: Edition = { format: 3 }

/** What the kit and the default view may know of a match and a game's own rules may not, since none of it is state. */
export interface Backstage {
  readonly edition: Edition
  readonly ticksPerSecond: number | undefined
  /** A number that no recent run of a step or of setup has had, or 0 outside one. */
  readonly run: number
  /** Whether a test or a solver decides the draws. */
  readonly isScripted: boolean
  /** Stands for the match, as a key. */
  readonly match: object
  /** `world.query` without the copy. The list must not be changed, or reach a game's own code. */
  matching(query: Query): readonly Entity[]
  /** `world.emit` and `world.send` without the copy, for a flat object that nothing else holds. */
  emitNew(event: GameEvent): void
  sendNew<Payload extends Addressed>(kind: Message<Payload>, message: Payload): void
  /** What a seat, or a spectator, may see of `state`. */
  visibleTo(player: number | undefined): unknown
}

export function listOf(world: ReadonlyWorld, query: Query): readonly Entity[] {
  return backstageOf(world).matching(query)
}

export function emitNew<Event extends GameEvent>(
  world: ReadonlyWorld & { emit(event: Event): void },
  event: NoInfer<Event>,
): void {
  backstageOf(world).emitNew(event)
}

export function backstageOf(world: ReadonlyWorld): Backstage {
  return (world as ReadonlyWorld & { '@backstage': Backstage })['@backstage']
}
