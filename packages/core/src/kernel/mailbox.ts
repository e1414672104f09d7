import { quote } from '../basics/errors.js'
import { childrenOf } from '../basics/json.js'
import type { Entity } from '../schema/component.js'
import { TODAY, type Edition } from '../schema/edition.js'
import { MessageKind, type Addressed, type Message } from '../schema/message.js'
import { Handle } from './handle.js'

/** The messages of the running step that no system has received yet. */
export class Mailbox {
  edition: Edition = TODAY
  waitingKinds = 0
  /** By the id of their kind. */
  private readonly waiting: (Addressed[] | undefined)[] = [undefined]
  private readonly kinds: (MessageKind | null)[] = [null]
  /** By the copy of an object inside a waiting message, that object itself. */
  private originals: Map<unknown, unknown> | undefined = undefined

  send(kind: Message<Addressed>, given: Addressed): void {
    const id = (kind as MessageKind | undefined)?.id ?? 0
    if (this.kinds[id] !== kind || typeof given !== 'object' || given === null) this.check(kind, given)
    this.file(id, this.edition.sharesMessages ? given : this.copyOf(given))
  }

  sendUncopied(kind: Message<Addressed>, message: Addressed): void {
    const { id } = kind as MessageKind
    if (this.kinds[id] !== kind) this.enlist(kind)
    this.file(id, message)
  }

  private file(id: number, message: Addressed): void {
    const messages = this.waiting[id]
    if (messages !== undefined) return void messages.push(message)
    this.waiting[id] = [message]
    this.waitingKinds++
  }

  take(kind: Message<Addressed>): readonly Addressed[] {
    const id = (kind as MessageKind | undefined)?.id ?? 0
    if (this.kinds[id] !== kind) this.enlist(kind)
    const messages = this.waiting[id]
    if (messages === undefined) return noMessages()
    this.waiting[id] = undefined
    this.waitingKinds--
    if (this.originals !== undefined) this.restoreOriginals(messages)
    return messages
  }

  /** Drops the messages whose target is gone. */
  keepOnly(exists: (target: Entity) => boolean): void {
    const { waiting } = this
    for (let id = 0; id < waiting.length && this.waitingKinds > 0; id++) {
      if ((waiting[id] &&= waiting[id]!.filter(({ target }) => exists(target)))?.length !== 0) continue
      waiting[id] = undefined
      this.waitingKinds--
    }
  }

  /** Every number in the waiting messages. Any may be an entity, whose id must not pass to another meanwhile. */
  numbers(): Set<unknown> {
    const seen = new Set<unknown>()
    if (this.waitingKinds > 0 && !this.edition.freesNamedIds) seen.add(this.waiting)
    for (const value of seen)
      if (!(value instanceof Handle)) for (const [, child] of childrenOf(value)) seen.add(child)
    return seen
  }

  unreceived(isSetup: boolean): Error {
    const { name } = this.kinds[this.waiting.findIndex(Boolean)]!
    const hint = isSetup ? ' Systems run after a move, and not after setup.' : ''
    return new Error(`A ${name} message was sent, but no system after its sender receives it.${hint}`)
  }

  clear(): void {
    this.waiting.fill(undefined)
    this.waitingKinds = 0
    this.originals = undefined
  }

  private check(kind: Message<Addressed>, message: unknown): void {
    this.enlist(kind)
    if (typeof message !== 'object' || message === null)
      throw new TypeError(`A ${kind.name} message is an object such as { target }, not ${quote(message)}.`)
  }

  private enlist(kind: Message<Addressed>): void {
    if (!(kind instanceof MessageKind)) throw notAKind(kind)
    while (this.waiting.length <= kind.id) this.waiting[this.kinds.push(null) - 1] = undefined
    this.kinds[kind.id] = kind
  }

  private copyOf(message: Addressed): Addressed {
    const copy: Record<string, unknown> & Addressed = { ...message }
    for (const key in message)
      if (typeof message[key as 'target'] === 'object') copy[key] = this.copyOfPart(copy[key])
    return message.constructor === Object ? copy : ofSameClass(copy, message)
  }

  private copyOfPart(part: unknown): unknown {
    const copy = deepCopy(part, new Map())
    if (copy !== part) (this.originals ??= new Map()).set(copy, part)
    return copy
  }

  /** What has not changed arrives as itself, so that `message.spell === FIREBALL` holds. */
  private restoreOriginals(messages: readonly object[]): void {
    const originals = this.originals!
    for (const message of messages as Record<string, unknown>[]) {
      for (const [key, part] of Object.entries(message))
        if (originals.has(part) && isAlike(part, originals.get(part), new Set()))
          message[key] = originals.get(part)
    }
    if (this.waitingKinds === 0) this.originals = undefined
  }
}

let none: Addressed[] = [{ target: 0 }]

/** One list serves until a rule writes to it. It is filled and emptied to have the hidden shape of real lists. */
function noMessages(): readonly Addressed[] {
  if (none.length > 0) (none = [{ target: 0 }]).pop()
  return none
}

function ofSameClass(copy: Addressed, message: Addressed): Addressed {
  return message instanceof Handle
    ? copy
    : (Object.setPrototypeOf(copy, Object.getPrototypeOf(message) as object) as Addressed)
}

/** Arrays, plain objects, Sets and Maps are copied. A handle or an object of a class stands for itself. */
function deepCopy(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (value instanceof Set) return new Set(value)
  if (value instanceof Map) return new Map(value)
  if (!Array.isArray(value) && (value as object | undefined)?.constructor !== Object) return value
  if (copies.has(value)) return copies.get(value)
  const copy = (Array.isArray(value) ? [...(value as unknown[])] : { ...(value as object) }) as Record<
    string,
    unknown
  >
  copies.set(value, copy)
  for (const [key, child] of Object.entries(copy)) copy[key] = deepCopy(child, copies)
  return copy
}

function isAlike(copy: unknown, original: unknown, seen: Set<unknown>): boolean {
  if (Object.is(copy, original) || seen.has(copy)) return true
  if (typeof copy !== 'object' || typeof original !== 'object' || copy?.constructor !== original?.constructor)
    return false
  seen.add(copy)
  const [own, others] = [copy, original].map((each) =>
    (each instanceof Set || each instanceof Map ? [...each.entries()] : childrenOf(each)).flat(),
  )
  return own.length === others.length && own.every((value, at) => isAlike(value, others[at], seen))
}

function notAKind(kind: unknown): Error {
  const hint = typeof kind === 'string' ? ` To tell the screen, use emit({ type: ${quote(kind)} }).` : ''
  return new TypeError(
    `send and receive take a kind of message from defineMessage, not ${quote(kind)}.${hint}`,
  )
}
