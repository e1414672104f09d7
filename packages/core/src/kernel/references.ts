import type { Entity } from '../schema/component.js'
import { Header, type StateBuffer } from './state-buffer.js'

/** A system that has despawned more than this, in a world of more entities than that, stops scanning for each. */
const MOST_SCANS = 64
const MOST_ENTITIES_SCANNED = 1024

/**
 * Sets `'entity'` fields back to 0 when their target goes. Nothing sees a write to a column, so only a scan finds every
 * reference at once. A mass despawn takes one scan for all; what is written to a column after that is cleared when the
 * system returns.
 */
export class References {
  private readonly buffer: StateBuffer
  /** By target, the words that referred to it. */
  private placesOf: Map<Entity, number[]> | undefined = undefined

  constructor(buffer: StateBuffer) {
    this.buffer = buffer
  }

  /** `despawns` counts those of the running system. */
  clearTo(target: Entity, despawns: number): void {
    const { words, starts, layout } = this.buffer
    const idEnd = words[Header.idEnd]
    if (despawns > MOST_SCANS && idEnd > MOST_ENTITIES_SCANNED && words[Header.firstRelease] === 0) {
      for (const place of (this.placesOf ?? this.survey()).get(target) ?? [])
        if (words[place] === target) words[place] = 0
      return
    }
    for (const { index } of layout.references) {
      for (let place = starts[index], end = place + idEnd; place < end; place++)
        if (words[place] === target) words[place] = 0
    }
  }

  /** The engine itself has written a reference into this word. */
  written(place: number): void {
    const target = this.buffer.words[place]
    if (this.placesOf === undefined || target === 0) return
    const places = this.placesOf.get(target)
    if (places === undefined) this.placesOf.set(target, [place])
    else places.push(place)
  }

  /** A system may have stored an id after despawning it, and that id is about to be given out again. */
  clearDangling(exists: (entity: Entity) => boolean): void {
    const { words } = this.buffer
    this.forget()
    this.each((place) => {
      if (words[place] !== 0 && !exists(words[place])) words[place] = 0
    })
  }

  forget(): void {
    this.placesOf = undefined
  }

  private survey(): Map<Entity, number[]> {
    this.placesOf = new Map()
    this.each((place) => this.written(place))
    return this.placesOf
  }

  private each(visit: (place: number) => void): void {
    const { words, starts, layout } = this.buffer
    for (const { index } of layout.references)
      for (let entity = 1; entity < words[Header.idEnd]; entity++) visit(starts[index] + entity)
  }
}
