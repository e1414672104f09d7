import type { Entity } from '../schema/component.js'
import type { Column } from './row.js'

/** A system that has despawned more than this, in a world of more entities than that, stops scanning for each. */
export const MOST_SCANS = 64
const MOST_ENTITIES_SCANNED = 1024

/**
 * Sets `'entity'` fields back to 0 when their target goes. Nothing sees a write to a column, so only a scan finds every
 * reference at once. A mass despawn takes one scan for all; what is written to a column after that is cleared when the
 * system returns.
 */
export class References {
  mostScans = MOST_SCANS
  /** By target, the cells that referred to it. */
  private cellsOf: Map<Entity, [Column, Entity][]> | undefined = undefined

  constructor(private readonly columns: readonly Column[]) {}

  /** `despawns` counts those of the running system. */
  clearTo(target: Entity, despawns: number, idEnd: number): void {
    if (this.columns.length === 0) return
    if (despawns > this.mostScans && idEnd > MOST_ENTITIES_SCANNED) {
      for (const [{ cells }, entity] of (this.cellsOf ?? this.survey(idEnd)).get(target) ?? [])
        if (cells[entity] === target) cells[entity] = 0
      return
    }
    for (const { cells } of this.columns)
      for (let entity = 0; entity < idEnd; entity++) if (cells[entity] === target) cells[entity] = 0
  }

  /** The engine itself has written a reference into this cell. */
  written(column: Column, entity: Entity): void {
    const target = column.cells[entity]
    if (this.cellsOf === undefined || target === 0) return
    if (this.cellsOf.get(target)?.push([column, entity]) === undefined)
      this.cellsOf.set(target, [[column, entity]])
  }

  /** A system may have stored an id after despawning it, and that id is about to be given out again. */
  clearDangling(idEnd: number, masks: Int32Array): void {
    this.forget()
    for (const { cells } of this.columns)
      for (let entity = 1; entity < idEnd; entity++)
        if (cells[entity] !== 0 && !masks[cells[entity]]) cells[entity] = 0
  }

  forget(): void {
    this.cellsOf = undefined
  }

  private survey(idEnd: number): Map<Entity, [Column, Entity][]> {
    this.cellsOf = new Map()
    for (const column of this.columns)
      for (let entity = 1; entity < idEnd; entity++) this.written(column, entity)
    return this.cellsOf
  }
}
