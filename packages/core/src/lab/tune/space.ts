import { ConfigError } from '../../basics/errors.js'
import { valueAt } from '../../basics/json.js'
import type { Chance, Game } from '../../engine.js'
import { checkAxes, type Axis, type AxisValue } from '../sweep/axis.js'
import { withValues } from '../sweep/with-value.js'

const MOST_AXES = 50
/** To touch a value at all counts as much as to move it by this part of its range. */
const COST_OF_TOUCHING = 0.1
/** So does the choice of another word. */
const COST_OF_A_WORD = 0.5
const MOST_WORDS_PROBED = 8
/** With more axes than this, each is probed on one side only. */
const MOST_AXES_PROBED_TWICE = 12

/** The place of a value on each axis. */
export type Point = readonly number[]

/** The configs that a search may choose from. */
export class Space {
  /** Numbers are in ascending order. */
  readonly axes: Axis[]
  /** The given config, or the nearest to it. */
  readonly origin: Point
  /** By axis, where each number lies from 0 to 1. An axis of words has none. */
  private readonly places: (number[] | undefined)[]
  private readonly refusals = new Map<string, ConfigError | undefined>()

  constructor(
    private readonly game: Game,
    private readonly config: unknown,
    vary: unknown,
  ) {
    this.axes = checkAxes(vary, MOST_AXES).map(({ path, values }) => {
      const distinct = [...new Set(values)]
      return { path, values: areNumbers(distinct) ? distinct.sort((a, b) => a - b) : distinct }
    })
    this.places = this.axes.map(({ values }) =>
      areNumbers(values)
        ? values.map((value) => (value - values[0]) / (values.at(-1)! - values[0] || 1))
        : undefined,
    )
    this.origin = this.axes.map(({ path, values }) => nearestPlace(values, valueAt(config, path.split('.'))))
    this.configAt(this.origin)
    // The schema may refuse some points, as when one value must stay below another, but not every step of an axis.
    for (const [axis, { values }] of this.axes.entries()) {
      const refusals = [0, values.length - 1, this.origin[axis] - 1, this.origin[axis] + 1]
        .filter((place) => place !== this.origin[axis] && place in values)
        .map((place) => this.refusalOf(this.origin.with(axis, place)))
      if (refusals.length > 0 && refusals.every(Boolean)) throw refusals[0]!
    }
  }

  configAt(point: Point): unknown {
    return withValues(this.game, this.config, this.axes, this.valuesAt(point))
  }

  valuesAt(point: Point): AxisValue[] {
    return this.axes.map(({ values }, axis) => values[point[axis]])
  }

  allows(point: Point): boolean {
    return this.refusalOf(point) === undefined
  }

  /** How much it changes. */
  costOf(point: Point): number {
    let cost = 0
    for (const [axis, start] of this.origin.entries())
      if (point[axis] !== start) cost += COST_OF_TOUCHING + this.gap(axis, start, point[axis])
    return cost
  }

  /** The distance between two places of an axis. */
  gap(axis: number, from: number, to: number): number {
    const places = this.places[axis]
    return places ? Math.abs(places[to] - places[from]) : from === to ? 0 : COST_OF_A_WORD
  }

  /** Points that differ from the origin on one axis, far enough to show what it does. */
  probes(): Point[] {
    return this.axes.flatMap(({ values }, axis) => {
      const start = this.origin[axis]
      const sides = [Math.floor(start / 2), Math.ceil((start + values.length - 1) / 2)]
      sides.sort((a, b) => Math.abs(b - start) - Math.abs(a - start))
      const places = this.places[axis] ? sides : [...values.keys()].slice(0, MOST_WORDS_PROBED)
      const allowed = places
        .filter((place) => place !== start)
        .map((place) => this.origin.with(axis, place))
        .filter((point) => this.allows(point))
      return this.places[axis] && this.axes.length > MOST_AXES_PROBED_TWICE ? allowed.slice(0, 1) : allowed
    })
  }

  /** Up to three axes moved: back to the origin, by a step, or anywhere. */
  neighbourOf(point: Point, chance: Chance): Point {
    const next = [...point]
    const changed = [...point.keys()].filter((axis) => point[axis] !== this.origin[axis])
    for (let moves = 1 + chance.int(3); moves > 0; moves--) {
      const axis = changed.length > 0 && chance.int(2) === 0 ? chance.pick(changed) : chance.int(point.length)
      const { length } = this.axes[axis].values
      const reach = chance.pick([0, 1, 1, Math.ceil(length / 30), Math.ceil(length / 6), length])
      const place =
        reach === 0 ? this.origin[axis] : next[axis] + chance.pick([-1, 1]) * (1 + chance.int(reach))
      next[axis] = Math.max(0, Math.min(length - 1, place))
    }
    return next
  }

  private refusalOf(point: Point): ConfigError | undefined {
    const key = point.join()
    if (!this.refusals.has(key)) {
      try {
        this.configAt(point)
        this.refusals.set(key, undefined)
      } catch (error) {
        if (!(error instanceof ConfigError)) throw error
        this.refusals.set(key, error)
      }
    }
    return this.refusals.get(key)
  }
}

function areNumbers(values: readonly AxisValue[]): values is number[] {
  return values.every((value) => typeof value === 'number')
}

function nearestPlace(values: readonly AxisValue[], given: unknown): number {
  if (typeof given !== 'number' || !areNumbers(values)) return Math.max(0, values.indexOf(given as AxisValue))
  const gaps = values.map((value) => Math.abs(value - given))
  return gaps.indexOf(Math.min(...gaps))
}
