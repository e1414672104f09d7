import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { grouped, limits } from '../basics/limits.js'
import { Answers } from './answers.js'
import { cellsOfField, ColumnTable, notANumber, strayProperty, strayValue } from './columns.js'
import type { Component, Entity, Part } from '../schema/component.js'
import { Handles, holds, isAlive } from './entity-handle.js'
import { Handle, plainCopy } from './handle.js'
import {
  Flag,
  checkComponent,
  withoutFlags,
  type ComponentSlot,
  type FieldSlot,
  type Layout,
} from './layout.js'
import type { QueryIndex } from './query-index.js'
import { References } from './references.js'
import { capacityOf, Header, StateBuffer, type StateImage } from './state-buffer.js'
import { Vacancies } from './vacancies.js'

/** What all stores of one game and config have in common. None of it affects a result. */
export interface SharedStorage {
  readonly layout: Layout
  readonly index: QueryIndex
  /** The largest capacity needed so far, so that later matches do not have to grow into it. */
  capacity: number
}

/**
 * Thrown by a spawn into a full buffer. Columns cannot move under a running system, so the step is abandoned, and
 * whoever ran it goes back to the state before it and runs it again in a larger buffer.
 */
export const OUT_OF_ROOM = Object.freeze(new Error('The world is full and must grow. Let this error pass.'))

/** Entities and their components, over a {@link StateBuffer}. */
export class EntityStore {
  readonly buffer: StateBuffer
  readonly answers: Answers
  readonly references: References
  readonly handles: Handles
  /** Whether the running step must be run again, even if a rule has caught {@link OUT_OF_ROOM}. */
  abandoned = false
  /** Whether it was abandoned, or has despawned ids to free. */
  isUnsettled = false
  /** Those of the running system. */
  readonly despawned: Entity[] = []
  private readonly shared: SharedStorage
  private readonly layout: Layout
  private checksColumns = false
  private mustGrow = false
  /** By component id. They are made when first asked for. */
  readonly tables: (ColumnTable | undefined)[]
  /** The components whose columns have been asked for, and so the only ones that can hold a stray value. */
  private readonly exposed: ComponentSlot[] = []
  private readonly vacancies = new Vacancies()
  /** No id below this one is free. */
  private lowestFree = 1

  constructor(shared: SharedStorage) {
    this.shared = shared
    this.layout = shared.layout
    this.buffer = new StateBuffer(shared.layout, shared.capacity)
    this.answers = new Answers(this.buffer, shared.index)
    this.references = new References(this.buffer)
    this.tables = this.layout.byComponentId()
    this.handles = new Handles(this.buffer, this.references)
  }

  columns(component: Component): ColumnTable {
    return this.tables[component?.id] ?? this.expose(component)
  }

  exists(entity: Entity): boolean {
    return isAlive(this.buffer, entity)
  }

  has(entity: Entity, component: Component): boolean {
    const slot = this.layout.slotById[component?.id]
    if (slot !== undefined) return holds(this.buffer, entity, slot)
    checkComponent(component, 'has(entity, Component)')
    return false
  }

  entities(): Entity[] {
    const live: Entity[] = []
    for (let entity = 1; entity < this.buffer.words[Header.idEnd]; entity++)
      if (this.exists(entity)) live.push(entity)
    return live
  }

  inspect(entity: Entity): Record<string, Record<string, number>> {
    const { buffer } = this
    const held = this.layout.slots.filter((slot) => holds(this.buffer, entity, slot))
    const valueOf = (field: FieldSlot) =>
      cellsOfField(buffer, field)[buffer.starts[field.index] + Number(entity)]
    const valuesOf = ({ fields }: ComponentSlot) =>
      Object.fromEntries(fields.map((f) => [f.name, valueOf(f)]))
    return Object.fromEntries(held.map((slot) => [slot.component.name, valuesOf(slot)]))
  }

  spawn(parts: readonly Part[]): Entity {
    this.buffer.checkWritable('The world')
    let entity = this.lowestFree
    while (entity < this.buffer.capacity && this.buffer.words[this.maskAt(entity)] !== 0) entity++
    if (entity === this.buffer.capacity) this.askForRoom()
    const { words } = this.buffer
    this.lowestFree = entity + 1
    if (entity >= words[Header.idEnd]) words[Header.idEnd] = entity + 1
    words[this.maskAt(entity)] = Flag.alive
    this.answers.bitsChanged(0, Flag.alive)
    try {
      for (let at = 0; at < parts.length; at++) this.attach(entity, parts[at])
    } finally {
      this.answers.entityChanged(entity)
    }
    return entity
  }

  add(entity: Entity, part: Part): void {
    this.buffer.checkWritable('The world')
    if (!this.exists(entity))
      throw new Error(`Cannot add ${componentOf(part).name}: there is no entity ${quote(entity)}.`)
    try {
      this.attach(Number(entity), part)
    } finally {
      this.answers.entityChanged(Number(entity))
    }
  }

  remove(entity: Entity, component: Component): void {
    this.buffer.checkWritable('The world')
    if (!this.has(entity, component)) return
    this.detach(Number(entity), this.layout.slotOf(component, 'remove'))
    this.answers.entityChanged(Number(entity))
  }

  despawn(given: Entity): void {
    this.buffer.checkWritable('The world')
    if (typeof given === 'object' && given !== null) {
      throw new TypeError(`despawn takes one entity, not ${quote(given)}.`)
    }
    if (!this.exists(given)) return
    const entity = Number(given)
    const { layout } = this
    const { words } = this.buffer
    const maskAt = this.maskAt(entity)
    for (let word = 0; word < layout.maskWords; word++) {
      for (let bits = withoutFlags(word, words[maskAt + word]); bits !== 0; bits &= bits - 1) {
        this.detach(entity, layout.slotAt(word, bits))
      }
    }
    words[maskAt] = Flag.reserved
    this.answers.bitsChanged(0, Flag.alive)
    this.answers.entityChanged(entity)
    this.despawned.push(entity)
    this.isUnsettled = true
    if (layout.references.length > 0) this.references.clearTo(entity, this.despawned.length)
  }

  /** Frees the ids that the system which just returned has despawned. */
  releaseDespawned(): void {
    const { words } = this.buffer
    if (this.layout.references.length > 0) this.references.clearDangling((entity) => this.exists(entity))
    for (const entity of this.despawned) {
      words[this.maskAt(entity)] = 0
      if (entity < this.lowestFree) this.lowestFree = entity
    }
    this.despawned.length = 0
    this.isUnsettled = false
    while (words[Header.idEnd] > 1 && words[this.maskAt(words[Header.idEnd] - 1)] === 0) words[Header.idEnd]--
  }

  /** Goes back to the starting state, with no entities. */
  clear(): void {
    this.prepareToReplace(undefined)
    this.buffer.clear()
  }

  load(image: StateImage): void {
    this.prepareToReplace(image)
    this.buffer.load(image)
  }

  /** From now on, narrow columns check each write, slowly. */
  checkColumns(): void {
    this.checksColumns = true
    this.remakeTables()
  }

  /** Describes what a bad write through a column has left, if anything. `quickly` leaves what a later look will still find. */
  strayValue(quickly = false): string | undefined {
    const { exposed } = this
    if (exposed.length === 0) return undefined
    if (quickly && this.vacancies.areClear(this.buffer, exposed, this.answers.masksVersion)) return undefined
    for (let at = 0; at < exposed.length; at++) {
      const slot = exposed[at]
      const stray =
        strayValue(this.buffer, slot) ??
        (quickly ? undefined : strayProperty(slot, this.tables[slot.component.id]!))
      if (stray !== undefined) return stray
    }
    return undefined
  }

  private expose(component: Component): ColumnTable {
    const slot = this.layout.slotOf(component, 'columns')
    this.exposed.push(slot)
    return (this.tables[component.id] = ColumnTable.of(this.buffer, slot, this.checksColumns))
  }

  private remakeTables(): void {
    for (const { component } of this.exposed.splice(0)) this.expose(component)
  }

  private maskAt(entity: Entity): number {
    return this.layout.masksAt + entity * this.layout.maskWords
  }

  private attach(entity: Entity, part: Part): void {
    const { buffer } = this
    const component = componentOf(part)
    const { word, bit, fields } = this.layout.slotOf(component, 'A part')
    // It may be this entity's own handle, whose fields are about to take their defaults.
    const values = part.values instanceof Handle ? plainCopy(part.values) : part.values
    buffer.words[this.maskAt(entity) + word] |= bit
    this.answers.bitsChanged(word, bit)
    for (let at = 0; at < fields.length; at++) this.put(entity, fields[at], fields[at].initial)
    for (const name in values) {
      let at = 0
      while (at < fields.length && fields[at].name !== name) at++
      if (at === fields.length) throw unknownField(component, name)
      this.put(entity, fields[at], storedFor(fields[at], values[name]))
    }
  }

  /** Zeroes the fields too, so that a rule which reads them by mistake still reads nothing that the hash misses. */
  private detach(entity: Entity, { word, bit, fields }: ComponentSlot): void {
    this.buffer.words[this.maskAt(entity) + word] &= ~bit
    this.handles.doubtAll()
    this.answers.bitsChanged(word, bit)
    for (let at = 0; at < fields.length; at++) this.put(entity, fields[at], 0)
  }

  private put(entity: Entity, { type, index }: FieldSlot, stored: number): void {
    const { buffer } = this
    const place = buffer.starts[index] + entity
    if (type === 'f64') buffer.doubles[place] = stored
    else if (type === 'u8') buffer.bytes[place] = stored
    else if (type === 'f32') buffer.singles[place] = stored
    else buffer.words[place] = stored
    if (type === 'entity') this.references.written(place)
  }

  /** A rule that catches the error and spawns again gets its room, so that a loop which retries comes to an end. */
  private askForRoom(): void {
    if (this.buffer.capacity > limits.entities) {
      throw new RangeError(`A world holds at most ${grouped(limits.entities)} entities.`)
    }
    if (this.mustGrow) return this.grow(this.buffer.capacity * 2)
    this.abandoned = this.isUnsettled = this.mustGrow = true
    throw OUT_OF_ROOM
  }

  private grow(capacity: number): void {
    this.mustGrow = false
    this.buffer.grow(capacity)
    this.answers.grown()
    this.references.forget()
    this.remakeTables()
    this.shared.capacity = Math.max(this.shared.capacity, capacity)
  }

  private prepareToReplace(image: StateImage | undefined): void {
    const { capacity } = this.buffer
    const needed = Math.max(image === undefined ? 0 : capacityOf(image), this.mustGrow ? capacity * 2 : 0)
    if (needed > capacity) this.grow(needed)
    if (this.answers.replacing(image)) this.handles.doubtAll()
    this.abandoned = this.isUnsettled = false
    this.lowestFree = 1
    if (this.despawned.length === 0) return
    this.despawned.length = 0
    this.references.forget()
  }
}

function componentOf(part: Part): Component {
  if (part?.component !== undefined) return part.component
  throw new TypeError(`A part must be a component, or \`Component.with({ … })\`, not ${quote(part)}.`)
}

/** A number field has always taken whatever converts to a number, such as a boolean. */
function storedFor(field: FieldSlot, value: unknown): number {
  if (value === undefined || value === null) return field.initial
  if (field.scalar !== undefined) return field.scalar.encode(value, field.path)
  if (typeof value === 'number' && (field.type === 'f64' || !Number.isNaN(value))) return value
  if (typeof value === 'object' || Number.isNaN(Number(value))) throw notANumber(field, value)
  return Number(value)
}

function unknownField({ name, fields }: Component, field: string): Error {
  return new Error(`${name} has no field "${field}".${didYouMean(field, Object.keys(fields))}`)
}
