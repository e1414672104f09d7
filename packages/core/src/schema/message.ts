import type { Entity } from './component.js'

/** What every message carries: the entity that it is for. */
export interface Addressed {
  readonly target: Entity
}

declare const payload: unique symbol

/** A kind of request from one system to a later one in the same step. Messages are never state. */
export interface Message<Payload extends Addressed> {
  readonly name: string
  readonly [payload]?: Payload
}

let kindCount = 0

export class MessageKind {
  readonly id = kindCount++

  constructor(readonly name: string) {}
}

/** Declares a kind of message for `world.send` and `world.receive`. */
export function defineMessage<Payload extends Addressed = Addressed>(name: string): Message<Payload> {
  return new MessageKind(name)
}
