import { quote } from '../basics/errors.js'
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

/** Of all kinds, by id. */
const names: string[] = []

class Kind {
  readonly id: number

  constructor(readonly name: string) {
    this.id = names.push(name) - 1
  }
}

/** Declares a kind of message for `world.send` and `world.receive`. */
export function defineMessage<Payload extends Addressed = Addressed>(name: string): Message<Payload> {
  return new Kind(name)
}

/** Systems that only answer messages. A step passes over them while none is waiting. */
export const idleWithoutMessages = new WeakSet<object>()

/** Any object with a name has always served as a kind. */
const adopted = new WeakMap<object, Kind>()

function kindOf(given: unknown): Kind {
  if (typeof (given as Kind | undefined)?.name !== 'string' || typeof given !== 'object')
    throw notAKind(given)
  if (!adopted.has(given!)) adopted.set(given!, new Kind((given as Kind).name))
  return adopted.get(given!)!
}

let none: Addressed[] = [{ target: 0 }]

/** One list serves until a rule writes to it. It is filled and emptied to have the hidden shape of real lists. */
function noMessages(): readonly Addressed[] {
  if (none.length === 0) return none
  none = [{ target: 0 }]
  none.pop()
  return none
}

/** A message is not copied, so one object that is filled anew for each `send` arrives with its last values every time. */
class Reuses {
  private readonly sent = new WeakMap<Addressed, { values: unknown[]; kind: Kind; place: number }>()

  check(kind: Kind, message: Addressed, waiting: readonly Addressed[] = []): void {
    const values = Object.values(message)
    const before = this.sent.get(message)
    const isWaiting = before?.kind === kind && waiting[before.place] === message
    if (isWaiting && values.some((value, at) => !Object.is(value, before.values[at]))) {
      throw new Error(
        `A ${kind.name} message was changed and sent again, which changes the one that waits. Send a new object each time.`,
      )
    }
    this.sent.set(message, { values, kind, place: waiting.length })
  }
}

/** The messages of the running step that no system has received yet. */
export class Mailbox {
  /** By the id of their kind. */
  private readonly waiting: (Addressed[] | undefined)[] = []
  private waitingKinds = 0
  private reuses: Reuses | undefined = undefined

  get isEmpty(): boolean {
    return this.waitingKinds === 0
  }

  /** From now on it refuses a message that is changed and sent again while it waits. */
  refuseReuse(): void {
    this.reuses ??= new Reuses()
  }

  send(given: Message<Addressed>, message: Addressed): void {
    if (typeof message !== 'object' || message === null) throw notAMessage(given, message)
    const kind = given instanceof Kind ? given : kindOf(given)
    if (kind.id >= this.waiting.length) this.makeRoom()
    const messages = this.waiting[kind.id]
    this.reuses?.check(kind, message, messages)
    if (messages !== undefined) return void messages.push(message)
    this.waiting[kind.id] = [message]
    this.waitingKinds++
  }

  take(given: Message<Addressed>): readonly Addressed[] {
    const { id } = given instanceof Kind ? given : kindOf(given)
    const messages = this.waitingKinds === 0 || id >= this.waiting.length ? undefined : this.waiting[id]
    if (messages === undefined) return noMessages()
    this.waiting[id] = undefined
    this.waitingKinds--
    return messages
  }

  keepOnly(isDeliverable: (target: Entity) => boolean): void {
    const { waiting } = this
    for (let id = 0; id < waiting.length && this.waitingKinds > 0; id++) {
      if ((waiting[id] &&= waiting[id]!.filter(({ target }) => isDeliverable(target)))?.length !== 0) continue
      waiting[id] = undefined
      this.waitingKinds--
    }
  }

  checkEmpty(isSetup: boolean): void {
    if (this.waitingKinds > 0) throw unreceived(names[this.waiting.findIndex(Boolean)], isSetup)
  }

  clear(): void {
    if (this.waitingKinds > 0) this.waiting.fill(undefined)
    this.waitingKinds = 0
  }

  private makeRoom(): void {
    while (this.waiting.length < names.length) this.waiting.push(undefined)
  }
}

function unreceived(name: string, isSetup: boolean): Error {
  const hint = isSetup ? ' Systems run after a move, and not after setup.' : ''
  return new Error(`A ${name} message was sent, but no system after its sender receives it.${hint}`)
}

function notAKind(kind: unknown): Error {
  const hint = typeof kind === 'string' ? ` To tell the screen, use emit({ type: ${quote(kind)} }).` : ''
  return new TypeError(
    `send and receive take a kind of message from defineMessage, not ${quote(kind)}.${hint}`,
  )
}

function notAMessage(kind: Message<Addressed>, message: unknown): Error {
  if (typeof kind !== 'object') return notAKind(kind)
  return new TypeError(`A ${kind?.name} message is an object such as { target }, not ${quote(message)}.`)
}
