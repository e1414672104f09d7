import type { Entity, Query } from './component.js'
import type { GameEvent } from './event.js'
import type { Addressed, Message } from './message.js'
import type { ReadonlyWorld, World } from './world.js'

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
  /** The world's own, which a game may have wrapped. */
  readonly own: { readonly emit: unknown; readonly send: unknown }
  /** `world.emit` and `world.send` without the copy. */
  emitUncopied(event: GameEvent): void
  sendUncopied(kind: Message<Addressed>, message: Addressed): void
  /** What a seat, or a spectator, may see of `state`. */
  visibleTo(player: number | undefined): unknown
}

export function listOf(world: ReadonlyWorld, query: Query): readonly Entity[] {
  return backstageOf(world).matching(query)
}

/** As `world.emit`, for a flat event that nothing else holds, and which so needs no copy. */
export function emitNew<Event extends GameEvent>(
  world: ReadonlyWorld & { emit(event: Event): void },
  event: NoInfer<Event>,
): void {
  const backstage = backstageOf(world)
  if (world.emit === backstage.own.emit) backstage.emitUncopied(event)
  else world.emit(event)
}

/** The same for `world.send`. */
export function sendNew<Payload extends Addressed>(
  world: ReadonlyWorld & Pick<World, 'send'>,
  kind: Message<Payload>,
  message: Payload,
): void {
  const backstage = backstageOf(world)
  if (world.send === backstage.own.send) backstage.sendUncopied(kind, message)
  else world.send(kind, message)
}

export function backstageOf(world: ReadonlyWorld): Backstage {
  return (world as ReadonlyWorld & { '@backstage': Backstage })['@backstage']
}

/** The kit's systems that do nothing but answer messages. A step passes them by while none waits. */
export const receivers = new WeakSet<object>()
