import { Position, type Entity, type Match } from '@orrery/core'
import type { PointData } from 'pixi.js'

/** Further than this in one tick is a leap, or an id that has passed to another entity: nothing to glide along. */
const LEAP_PX = 128

/** Where a match's entities were one tick ago. */
export class Interpolation {
  readonly #match: Match
  #x = new Float64Array(0)
  #y = new Float64Array(0)
  #steps = NaN

  constructor(match: Match) {
    this.#match = match
  }

  /** Call it just before a step. */
  remember(): void {
    const { world, game, steps } = this.#match
    if (!game.components.includes(Position)) return
    const entities = world.query(Position)
    const { x, y } = world.columns(Position)
    const highest = entities.at(-1) ?? 0
    if (highest >= this.#x.length) {
      this.#x = new Float64Array(2 * highest + 1)
      this.#y = new Float64Array(2 * highest + 1)
    }
    this.#x.fill(NaN)
    for (const entity of entities) {
      this.#x[entity] = x[entity]
      this.#y[entity] = y[entity]
    }
    this.#steps = steps
  }

  forget(): void {
    this.#steps = NaN
  }

  /** Whether the match is still one step past what was remembered, and has not been taken to another moment. */
  get isCurrent(): boolean {
    return this.#match.steps === this.#steps + 1
  }

  /** Puts `object` between an entity's last position (`blend` 0) and its present one (1). */
  place(object: PointData, entity: Entity, blend: number): void {
    const { x, y } = this.#match.world.columns(Position)
    const movedX = x[entity] - this.#x[entity]
    const movedY = y[entity] - this.#y[entity]
    // An entity that is new has moved NaN, and fails the comparison.
    const glides = this.isCurrent && Math.abs(movedX) + Math.abs(movedY) <= LEAP_PX
    object.x = glides ? x[entity] - movedX * (1 - blend) : x[entity]
    object.y = glides ? y[entity] - movedY * (1 - blend) : y[entity]
  }
}
