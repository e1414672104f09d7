import type { Component } from '../schema/component.js'
import type { Arena } from './arena.js'
import type { ComponentSlot } from './layout.js'
import type { Cells } from './memory.js'

// Columns are bare typed arrays, so that a loop over thousands runs at full speed. Nothing sees a write to one as it
// happens: the Lab looks for its traces afterwards.

/**
 * What `world.columns` gives. Its keys are accessors of its own, so a write that forgot the index fails in sloppy mode
 * too, and V8 takes each array as a constant, which makes a loop over it more than twice as fast.
 */
export function tableOf({ name, fields }: Component, columns: readonly Cells[]): object {
  // A prototype of its own, for the reason that `rowsOf` gives.
  const table = Object.create({}) as object
  for (const [at, field] of Object.keys(fields).entries()) {
    const cells = columns[at]
    const set = () => {
      throw new TypeError(
        `The index is missing: write columns(${name}).${field}[entity], or get(entity, ${name}).${field}.`,
      )
    }
    Object.defineProperty(table, field, { enumerable: true, get: () => cells, set })
  }
  return table
}

/** Describes what a bad write through a component's columns has left, if anything. */
export function strayValue({ columns, capacity }: Arena, slot: ComponentSlot): string | undefined {
  const masks = columns[slot.word]
  for (const { column, scalar, isBare, path } of slot.fields) {
    const cells = columns[column]
    // Free ids and entity 0 count too, so this reads the whole column.
    for (let entity = 0; entity < capacity; entity++) {
      if ((masks[entity] & slot.bit) === 0) {
        if (cells[entity] !== 0)
          return `${path} was written for entity ${entity}, which has no ${slot.component.name}.`
      } else if (!isBare && !scalar.fits(cells[entity])) {
        return scalar.refusal(cells[entity], `${path} of entity ${entity}`).message
      }
    }
    // A typed array keeps such a write as a property, which would outlast the match that made it.
    if (Object.hasOwn(cells, 'undefined') && Reflect.deleteProperty(cells, 'undefined'))
      return `${path} was written for undefined, which is no entity.`
  }
  return undefined
}
