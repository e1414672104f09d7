import { quote } from '../basics/errors.js'
import type { Component } from '../schema/component.js'
import { setSite } from './handle.js'
import { BYTES, type ComponentSlot, type FieldSlot } from './layout.js'
import { notWritable, Phase, type StateBuffer } from './state-buffer.js'

// Columns are bare typed arrays, so that a loop over thousands runs at full speed. Nothing sees a write to one as it
// happens: the Lab looks for its traces afterwards, and the fuzzer plays some steps on columns that do check.

type Column = Float64Array | Float32Array | Int32Array | Uint8Array
type MakeTable = (columns: readonly Column[]) => ColumnTable

const ARRAYS = { f64: Float64Array, f32: Float32Array, i32: Int32Array, entity: Int32Array, u8: Uint8Array }
const makers = new WeakMap<Component, MakeTable>()

/** What `world.columns` gives. Its keys are accessors, so that a write which forgot the index fails in sloppy mode too. */
export class ColumnTable {
  declare readonly '@site': readonly Column[]

  /** With `checking`, a narrow column refuses what it would otherwise store as 0. */
  static of(buffer: StateBuffer, { component, fields }: ComponentSlot, checking: boolean): ColumnTable {
    let make = makers.get(component)
    if (make === undefined) makers.set(component, (make = ColumnTable.#maker(component)))
    return make(
      fields.map((field) => {
        const { type, index } = field
        const column = new ARRAYS[type](
          buffer.words.buffer,
          buffer.starts[index] * BYTES[type],
          buffer.capacity,
        )
        return checking && type !== 'f64' ? checkingWrites(buffer, field, column) : column
      }),
    )
  }

  /** The field that was written with the index `undefined`, which a typed array keeps as a property. */
  static writtenWithoutEntity(table: ColumnTable): number {
    return table['@site'].findIndex((column) => 'undefined' in column)
  }

  static #maker({ name, fields }: Component): MakeTable {
    // A class of its own, for the reason that `LiveState` gives.
    class Table extends ColumnTable {}
    const names = Object.keys(fields)
    const accessors = names.map((field, at) => ({
      enumerable: true,
      get(this: ColumnTable) {
        return this['@site'][at]
      },
      set() {
        throw new TypeError(
          `The index is missing: write columns(${name}).${field}[entity], or get(entity, ${name}).${field}.`,
        )
      },
    }))
    return (columns) => {
      const table = setSite(new Table(), columns)
      for (let at = 0; at < names.length; at++) Object.defineProperty(table, names[at], accessors[at])
      return table
    }
  }
}

function checkingWrites(buffer: StateBuffer, field: FieldSlot, column: Column): Column {
  return new Proxy(column, {
    get(_column, key): unknown {
      const value: unknown = Reflect.get(column, key)
      return typeof value === 'function' && key !== 'constructor' ? value.bind(column) : value
    },
    set(_column, key, value: unknown) {
      const { path, scalar } = field
      if (buffer.phase !== Phase.playing) throw notWritable(path)
      if (!Reflect.has(column, key))
        throw new RangeError(`${path} was written for ${String(key)}, which is no entity.`)
      const isNumber = typeof value === 'boolean' || (typeof value === 'number' && !Number.isNaN(value))
      if (!isNumber) throw notANumber(field, value)
      if (scalar?.canStore(Number(value)) === false) throw scalar.refusal(value, path)
      return Reflect.set(column, key, value)
    },
  })
}

export function notANumber({ path, scalar }: FieldSlot, value: unknown): Error {
  const hint = scalar?.kind === 'oneOf' ? ' Its column holds indexes: write a name through world.get.' : ''
  return new TypeError(`${path} cannot hold ${quote(value)}: it holds a number.${hint}`)
}

export function cellsOfField(buffer: StateBuffer, { type }: FieldSlot): Column {
  if (type === 'f64') return buffer.doubles
  return type === 'f32' ? buffer.singles : type === 'u8' ? buffer.bytes : buffer.words
}

/**
 * Describes what a bad write through a component's columns has left, if anything. A value for an entity that lacks the
 * component reads back in play, but no hash covers it, so the solver would take different states for one.
 */
export function strayValue(buffer: StateBuffer, slot: ComponentSlot): string | undefined {
  const { words, starts, capacity, layout } = buffer
  const { masksAt, maskWords } = layout
  const { component, fields, word, bit } = slot
  for (let at = 0; at < fields.length; at++) {
    const { index, type, scalar, path } = fields[at]
    const start = starts[index]
    // Free ids and entity 0 count too, so this reads the whole column.
    for (let entity = 0; entity < capacity; entity++) {
      const isHeld = (words[masksAt + entity * maskWords + word] & bit) !== 0
      if (isHeld && scalar === undefined) continue
      const stored =
        type === 'f64' ? buffer.doubles[start + entity] : cellsOfField(buffer, fields[at])[start + entity]
      if (!isHeld && stored !== 0)
        return `${path} was written for entity ${entity}, which has no ${component.name}.`
      if (isHeld && !scalar!.canStore(stored))
        return scalar!.refusal(stored, `${path} of entity ${entity}`).message
    }
  }
  return undefined
}

/** As {@link strayValue}, for a write with the index `undefined`. Its trace outlasts a restart, and is slow to look for. */
export function strayProperty({ fields }: ComponentSlot, table: ColumnTable): string | undefined {
  const at = ColumnTable.writtenWithoutEntity(table)
  return at === -1 ? undefined : `${fields[at].path} was written for undefined, which is no entity.`
}
