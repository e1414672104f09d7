import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { grouped, limits } from '../basics/limits.js'
import { checkComponent, type Component, type Entity, type Part } from '../schema/component.js'
import { Arena, SMALLEST_CAPACITY } from './arena.js'
import { strayValue, tableOf } from './columns.js'
import { Handle, plainCopy } from './handle.js'
import { ALIVE, Header, type ComponentField, type ComponentSlot, type Layout } from './layout.js'
import type { Cells, Memory } from './memory.js'
import { Occupancy } from './occupancy.js'
import { Queries, type Watched } from './queries.js'
import { References } from './references.js'
import { accessorOf, noting, retire, rowsOf, type Row } from './row.js'

/** Thrown by a spawn into a full arena. Columns cannot move under a running rule, so the kernel runs the step again. */
const OUT_OF_ROOM = Object.freeze(new Error('The world is full and must grow. Let this error pass.'))
/** In place of a birth: despawned, but not yet free. */
const RESERVED = -1

interface Slot extends Watched {
  /** By entity, what `get` has given. */
  readonly rows: (Row | undefined)[]
  readonly rowOf: (entity: Entity) => Row
}

/** Stands in for a narrow column, to check what rules write to it. */
export type ColumnCheck = (cells: Cells, field: ComponentField, memory: Memory) => Cells

/** The entities of the match that a kernel is running, and their components. */
export class Entities {
  readonly queries = new Queries(this)
  readonly references: References
  /** By component id. */
  readonly slots: (Slot | undefined)[] = []
  arena!: Arena
  occupancy!: Occupancy
  /** By component id, what `columns` gives. */
  tables: (object | undefined)[] = []
  masks: Int32Array[] = []
  /** By entity, which spawn of the match made it. With its id, that tells it from every other. */
  births: Int32Array = new Int32Array(0)
  /** Whether the running step must be run again in a larger arena, even if a rule has caught {@link OUT_OF_ROOM}. */
  isFull = false
  /** Whether it is full, or has despawned ids to free. */
  isUnsettled = false
  private despawned: Entity[] = []
  private readonly layout: Layout
  private readonly memory: Memory
  private readonly header: Int32Array
  /** By bit. */
  private readonly listed: Slot[]
  /** Those whose columns a rule has been given. */
  private readonly exposed: Slot[] = []
  private readonly columns: { cells: Cells }[]
  private readonly arenas = new Map<number, Arena>()
  private check: ColumnCheck | undefined = undefined
  /** No id below this one is free. */
  private lowestFree = 1

  constructor(layout: Layout, memory: Memory) {
    this.layout = layout
    this.memory = memory
    this.header = memory.words
    this.columns = layout.columns.map(() => ({ cells: this.births }))
    const fields = layout.slots.flatMap((slot) => slot.fields)
    this.references = new References(
      fields.filter(({ type }) => type === 'entity').map(({ column }) => this.columns[column]),
    )
    this.listed = layout.slots.map((slot) => this.enlist(slot))
    this.use(SMALLEST_CAPACITY)
  }

  get idEnd(): number {
    return this.header[Header.idEnd]
  }

  get(entity: Entity, component: Component): Row {
    return this.slots[component?.id]?.rows[+entity] ?? this.newRow(entity, component)
  }

  table(component: Component): object {
    return this.tables[component?.id] ?? this.newTable(component)
  }

  exists(entity: Entity): boolean {
    return (this.masks[0][+entity] & ALIVE) !== 0
  }

  has(entity: Entity, component: Component): boolean {
    const slot = this.slots[component?.id]
    if (slot !== undefined) return (this.masks[slot.word][+entity] & slot.bit) !== 0
    checkComponent(component, 'has(entity, Component)')
    return false
  }

  all(): Entity[] {
    const live: Entity[] = []
    for (let entity = 1; entity < this.idEnd; entity++) if (this.exists(entity)) live.push(entity)
    return live
  }

  inspect(entity: Entity): Record<string, Record<string, number>> {
    if (this.layout.secretColumns.length > 0) this.memory.told = this.layout.everybody
    const valuesOf = ({ fields }: Slot) =>
      Object.fromEntries(fields.map(({ name, column }) => [name, this.columns[column].cells[entity]]))
    const held = this.listed.filter(({ component }) => this.has(entity, component))
    return Object.fromEntries(held.map((slot) => [slot.component.name, valuesOf(slot)]))
  }

  spawn(parts: readonly Part[]): Entity {
    this.memory.checkWritable('The world')
    const { header } = this
    let entity = this.lowestFree
    while (entity < this.births.length && this.births[entity] !== 0) entity++
    if (entity === this.births.length) this.askForRoom()
    this.lowestFree = entity + 1
    if (entity >= header[Header.idEnd]) header[Header.idEnd] = entity + 1
    this.births[entity] = header[Header.births] = (header[Header.births] & 0x3fffffff) + 1
    this.masks[0][entity] = ALIVE
    for (let at = 0; at < parts.length; at++) this.attach(entity, parts[at])
    return entity
  }

  add(entity: Entity, part: Part): void {
    this.memory.checkWritable('The world')
    if (this.exists(entity)) this.attach(+entity, part)
    else throw new Error(`Cannot add ${componentOf(part).name}: there is no entity ${quote(entity)}.`)
  }

  remove(entity: Entity, component: Component): void {
    this.memory.checkWritable('The world')
    if (this.has(entity, component)) this.detach(+entity, this.slots[component.id]!)
  }

  despawn(given: Entity): void {
    this.memory.checkWritable('The world')
    if (typeof given === 'object' && given !== null)
      throw new TypeError(`despawn takes one entity, not ${quote(given)}.`)
    if (!this.exists(given)) return
    const entity = +given
    const { masks } = this
    masks[0][entity] &= ~ALIVE
    for (let word = 0; word < masks.length; word++)
      while (masks[word][entity] !== 0) this.detach(entity, this.slotAt(word, masks[word][entity]))
    this.births[entity] = RESERVED
    this.isUnsettled = true
    this.references.clearTo(entity, this.despawned.push(entity), this.idEnd)
  }

  /** To be called when a rule has returned. It frees the despawned ids, apart from those that are `held`. */
  settle(held: ReadonlySet<unknown>): void {
    if (this.isFull) throw OUT_OF_ROOM
    const { births, header, despawned } = this
    this.references.clearDangling(this.idEnd, this.masks[0])
    this.despawned = []
    for (const entity of despawned) {
      if (held.has(entity)) this.despawned.push(entity)
      else births[entity] = 0
      if (entity < this.lowestFree) this.lowestFree = entity
    }
    this.isUnsettled = this.despawned.length > 0
    while (header[Header.idEnd] > 1 && births[header[Header.idEnd] - 1] === 0) header[Header.idEnd]--
  }

  /** Takes on the entities of an image, or none, in an arena of this capacity. The front must be loaded after them. */
  load(image: Int32Array | undefined, wanted: number): void {
    const capacity = wanted || SMALLEST_CAPACITY
    const { arena, masks, births, idEnd } = this
    if (image !== undefined && image[Header.capacity] === capacity && capacity === arena.capacity) {
      const end = Math.max(idEnd, image[Header.idEnd])
      const birthsAt = arena.starts[arena.columns.length - 1]
      for (let word = 0; word < masks.length; word++) {
        const mask = masks[word]
        for (let entity = 1, at = arena.starts[word]; entity < end; entity++) {
          const isAnother = births[entity] !== image[birthsAt + entity]
          const bits = isAnother ? mask[entity] | image[at + entity] : mask[entity] ^ image[at + entity]
          if (bits !== 0) this.forget(entity, word, bits)
        }
      }
      arena.words.set(image)
    } else {
      this.forgetAll(idEnd)
      if (capacity !== arena.capacity) this.use(capacity)
      if (image === undefined) this.arena.words.fill(0)
      else this.arena.load(image)
      this.forgetAll(image?.[Header.idEnd] ?? 1)
    }
    this.lowestFree = 1
    if (!this.isUnsettled) return
    this.isFull = this.isUnsettled = false
    this.despawned = []
    this.references.forget()
  }

  checkColumnsWith(check: ColumnCheck | undefined): void {
    if (check !== this.check) this.tables = check === undefined ? this.arena.tables : []
    this.check = check
  }

  /** Describes what a bad write through a column has left, if anything. */
  strayValue(): string | undefined {
    let stray: string | undefined
    for (const slot of this.exposed) stray ??= strayValue(this.arena, slot)
    return stray
  }

  private enlist({ component, word, bit, fields }: ComponentSlot): Slot {
    const members = fields.map((field) => [field.name, this.accessor(field)] as const)
    const rowOf = rowsOf(this.memory, () => component.name, members)
    while (this.slots.length <= component.id) this.slots.push(undefined)
    return (this.slots[component.id] = { component, word, bit, fields, answers: [], rows: [], rowOf })
  }

  private accessor({ name, path, type, scalar, seenBy, column: at }: ComponentField): PropertyDescriptor {
    const column = this.columns[at]
    const accessor = accessorOf(this.memory, column, scalar, name)
    if (seenBy !== undefined) return noting(accessor, this.memory, () => this.layout.everybody)
    if (type !== 'entity') return accessor
    const refer = (row: Row, target: Entity) => {
      if (scalar.fits(target) && target !== 0 && !this.exists(target))
        throw new RangeError(`${path} cannot hold ${target}: there is no such entity.`)
      accessor.set!.call(row, target)
      this.references.written(column, row['@row'])
    }
    return {
      ...accessor,
      set(this: Row, target: Entity) {
        refer(this, target)
      },
    }
  }

  private use(capacity: number): void {
    if (!this.arenas.has(capacity)) this.arenas.set(capacity, new Arena(this.layout, capacity))
    const { columns, tables } = (this.arena = this.arenas.get(capacity)!)
    this.occupancy = new Occupancy(this.layout, this.arena, this.exposed)
    for (const [at, cells] of columns.entries()) this.columns[at].cells = cells
    this.masks = columns.slice(0, this.layout.maskWords) as Int32Array[]
    this.births = columns.at(-1) as Int32Array
    this.tables = this.check === undefined ? tables : []
    this.queries.makeRoom(capacity)
  }

  private newRow(entity: Entity, component: Component): Row {
    const { rows, rowOf } = this.slotOf(component, 'get(entity, Component)')
    if (!this.has(entity, component)) throw new Error(`Entity ${quote(entity)} has no ${component.name}.`)
    while (rows.length <= entity) rows.push(undefined)
    return (rows[+entity] = rowOf(+entity))
  }

  private newTable(component: Component): object {
    const { check, memory, tables } = this
    const slot = this.slotOf(component, 'columns')
    if (!this.exposed.includes(slot)) this.exposed.push(slot)
    const columns = slot.fields.map((field) => {
      const { cells } = this.columns[field.column]
      return check === undefined ? cells : check(cells, field, memory)
    })
    while (tables.length <= component.id) tables.push(undefined)
    if (!this.layout.secretColumns.some(([each]) => each.component === component))
      return (tables[component.id] = tableOf(component, columns))
    memory.told = this.layout.everybody
    return (this.arena.secretTables[component.id] ??= tableOf(component, columns))
  }

  /** `method` names the caller in the error for what is no component of the game. */
  private slotOf(component: Component, method: string): Slot {
    const slot = this.slots[component?.id]
    if (slot !== undefined) return slot
    checkComponent(component, method)
    throw new Error(`${component.name} is not in the game's list of components.`)
  }

  /** The component at the lowest of these bits. */
  private slotAt(word: number, bits: number): Slot {
    return this.listed[word * 32 + 30 - Math.clz32(bits & -bits)]
  }

  private attach(entity: Entity, part: Part): void {
    const slot = this.slotOf(componentOf(part), 'A part')
    const { fields } = slot
    // It may be this entity's own row, whose fields are about to take their defaults.
    const values = part.values instanceof Handle ? plainCopy(part.values) : part.values
    this.masks[slot.word][entity] |= slot.bit
    this.queries.changed(entity, slot)
    for (let at = 0; at < fields.length; at++) this.put(entity, fields[at], fields[at].initial)
    for (const name in values) {
      let at = 0
      while (at < fields.length && fields[at].name !== name) at++
      if (at === fields.length) throw unknownField(slot.component, name)
      this.put(entity, fields[at], storedFor(fields[at], values[name]))
      if (fields[at].type === 'entity') this.references.written(this.columns[fields[at].column], entity)
    }
  }

  /** Zeroes the fields too, so that equal worlds are equal images. */
  private detach(entity: Entity, slot: Slot): void {
    const { fields } = slot
    this.masks[slot.word][entity] &= ~slot.bit
    this.forgetOne(entity, slot)
    for (let at = 0; at < fields.length; at++) this.put(entity, fields[at], 0)
  }

  private put(entity: Entity, { column }: ComponentField, stored: number): void {
    this.columns[column].cells[entity] = stored
  }

  /** Drops what was worked out from whether an entity has a component. */
  private forgetOne(entity: Entity, slot: Slot): void {
    this.queries.changed(entity, slot)
    const row = entity < slot.rows.length ? slot.rows[entity] : undefined
    if (row === undefined) return
    retire(row, slot.component.name)
    slot.rows[entity] = undefined
  }

  private forget(entity: Entity, word: number, changed: number): void {
    for (let bits = word === 0 ? changed & ~ALIVE : changed; bits !== 0; bits &= bits - 1)
      this.forgetOne(entity, this.slotAt(word, bits))
  }

  private forgetAll(idEnd: number): void {
    for (let word = 0; word < this.masks.length; word++)
      for (let entity = 1; entity < idEnd; entity++) this.forget(entity, word, this.masks[word][entity])
  }

  /** Without columns it grows at once. So it does for a rule that catches the error and spawns again, which would loop. */
  private askForRoom(): void {
    const { arena, header } = this
    if (arena.capacity > limits.entities)
      throw new RangeError(`A world holds at most ${grouped(limits.entities)} entities.`)
    if (!this.isFull && this.listed.length > 0) {
      this.isFull = this.isUnsettled = true
      throw OUT_OF_ROOM
    }
    arena.words[Header.capacity] = arena.capacity
    this.use((header[Header.capacity] = arena.capacity * 2))
    this.arena.load(arena.words)
  }
}

function componentOf(part: Part): Component {
  if (part?.component !== undefined) return part.component
  throw new TypeError(`A part must be a component, or \`Component.with({ … })\`, not ${quote(part)}.`)
}

function storedFor(field: ComponentField, value: unknown): number {
  if (value === undefined || value === null) return field.initial
  if (!field.isBare) return field.scalar.encode(value, field.path)
  if (typeof value === 'number' && (field.type === 'f64' || !Number.isNaN(value))) return value
  if (typeof value === 'object' || Number.isNaN(Number(value))) throw notANumber(field, value)
  return Number(value)
}

export function notANumber({ path, scalar }: ComponentField, value: unknown): Error {
  const hint = scalar.kind === 'oneOf' ? ' Its column holds indexes: write a name through world.get.' : ''
  return new TypeError(`${path} cannot hold ${quote(value)}: it holds a number.${hint}`)
}

function unknownField({ name, fields }: Component, field: string): Error {
  return new Error(`${name} has no field "${field}".${didYouMean(field, Object.keys(fields))}`)
}
