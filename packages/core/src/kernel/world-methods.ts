import type { Answers } from './answers.js'
import type { Component, Entity, Part, Query } from '../schema/component.js'
import type { EntityStore } from './entity-store.js'
import type { GameEvent } from '../schema/event.js'
import type { Addressed, Mailbox, Message } from '../schema/message.js'
import type { Ending } from '../schema/world.js'

interface Core {
  readonly store: EntityStore
  readonly mailbox: Mailbox
  emit(event: GameEvent, options: { to?: unknown } | undefined): void
  end(ending: Ending): void
}

export type WorldMethods = ReturnType<typeof methodsOf>

/**
 * The methods of one world. Each is named before it becomes a property: V8 puts a function that is assigned straight to
 * one into its old heap, where it would keep a finished match alive until a full collection.
 */
export function methodsOf(core: Core) {
  const { store, mailbox } = core
  const { answers, buffer, tables } = store
  const { trusted } = store.handles
  const { lones } = answers

  // These three run many times in every step. They are short, since the JIT compiler inlines only so many bytes.
  const get = (entity: Entity, component: Component, more?: unknown) =>
    (more === undefined ? trusted[component?.id]?.[+entity] : undefined) ??
    find(store, entity, component, more)
  const columns = (component: Component, more?: unknown) =>
    (more === undefined ? tables[component?.id] : undefined) ?? expose(store, component, more)
  const only = (query: Query, more?: unknown) =>
    (more === undefined ? lones[query?.id] : undefined) ?? lone(answers, query, more)
  // `map` and its kin pass an index and a list too, which is no mistake. A second component is.
  const query = (query: Query, more?: unknown) =>
    typeof more === 'object' ? tooMany('query') : answers.handOut(query)
  const has = (entity: Entity, component: Component, more?: unknown) =>
    typeof more === 'object' ? tooMany('has') : store.has(entity, component)
  const exists = (entity: Entity) => store.exists(entity)
  const entities = () => store.entities()
  const inspect = (entity: Entity) => store.inspect(entity)
  const spawn = (...parts: Part[]) => store.spawn(parts)
  const despawn = (entity: Entity, more?: unknown, mapped?: unknown) =>
    more !== undefined && typeof mapped !== 'object' ? tooMany('despawn') : store.despawn(entity)
  const add = (entity: Entity, part: Part, more?: unknown) =>
    typeof more === 'object' ? tooMany('add') : store.add(entity, part)
  const remove = (entity: Entity, component: Component, more?: unknown) =>
    typeof more === 'object' ? tooMany('remove') : store.remove(entity, component)
  const send = (kind: Message<Addressed>, message: Addressed) => {
    buffer.checkWritable('The world')
    mailbox.send(kind, message)
  }
  const receive = (kind: Message<Addressed>) => mailbox.take(kind)
  const emit = (event: GameEvent, options?: { to?: unknown }, mapped?: unknown) =>
    core.emit(event, mapped === undefined ? options : undefined)
  const end = (ending: Ending) => core.end(ending)
  return {
    get,
    columns,
    query,
    only,
    has,
    exists,
    entities,
    inspect,
    spawn,
    despawn,
    add,
    remove,
    send,
    receive,
    emit,
    end,
  }
}

function find(store: EntityStore, entity: Entity, component: Component, more: unknown) {
  return more === undefined ? store.handles.find(entity, component) : tooMany('get')
}

function expose(store: EntityStore, component: Component, more: unknown) {
  return typeof more === 'object' ? tooMany('columns') : store.columns(component)
}

function lone(answers: Answers, query: Query, more: unknown) {
  return typeof more === 'object' ? tooMany('only') : answers.only(query)
}

function tooMany(method: string): never {
  const cure =
    method === 'query' || method === 'only'
      ? 'For several components, pass defineQuery({ all: [A, B] }).'
      : `Call it once for each${method === 'add' ? ', and give values as Component.with({ … })' : ''}.`
  throw new TypeError(`${method} was given too many arguments. ${cure}`)
}
