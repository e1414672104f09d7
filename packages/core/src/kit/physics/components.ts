import { listOf } from '../../schema/edition.js'
import { defineComponent, type Entity, type ReadonlyWorld } from '../../schema/index.js'

/** The centre of an entity, in px. The origin is top left, and y grows downward. */
export const Position = defineComponent('Position', { x: 0, y: 0 })

/** In px/s. `movement` moves every entity that has this, a `Position` and a `Body`. */
export const Velocity = defineComponent('Velocity', { x: 0, y: 0 })

/**
 * A hit box of `width` × `height` px around a `Position`, which falls at `gravity` px/s² if it has a `Velocity`. With
 * `dropsThrough: 1` one-way platforms do not hold it.
 *
 * `movement` writes the rest in each tick: how far it `moved`, and on which side a tile or a solid `blocked` it (-1, 0 or 1, so
 * `blockedY` is 1 on a floor).
 */
export const Body = defineComponent('Body', {
  width: 1,
  height: 1,
  gravity: 0,
  maxFallSpeed: Infinity,
  dropsThrough: 'u8',
  movedX: 0,
  movedY: 0,
  blockedX: 'i32',
  blockedY: 'i32',
})

/**
 * A shot. It bursts at the first surface after `maxBounces`, or when its `distancePx` reaches `rangePx`. Walls burst it,
 * unless it `ricochets`. Under gravity its distance is horizontal, and what it falls on is a floor, which lifts it by
 * `bounceHeightPx`, or mirrors it if that is 0. One that is `piercing` flies on through its targets. What `kind` stands
 * for is up to the game.
 */
export const Projectile = defineComponent('Projectile', {
  kind: 0,
  bounces: 0,
  maxBounces: Infinity,
  bounceHeightPx: 0,
  distancePx: 0,
  rangePx: Infinity,
  piercing: 'u8',
  ricochets: 'u8',
})

/**
 * A body that projectiles hit. A shot takes one of its `hitsLeft`, a piercing shot all, even of `Infinity`. At 0, shots
 * pass through, so raise it for a target that outlasts its first hit.
 */
export const Target = defineComponent('Target', { hitsLeft: 1 })

/**
 * A body that stops others. With its default `mass` nothing pushes it, as a wall, a paddle or a lift. With a finite
 * one it can be pushed, as a crate; a body that is not solid weighs 1. With `oneWay: 1` it only stops what comes down
 * on it.
 */
export const Solid = defineComponent('Solid', { mass: Infinity, oneWay: 'u8' })

/**
 * A body that rebounds from tiles and solids, with `restitution` times the speed at which they met. A `Solid` with this
 * and no `Velocity` is a bumper, from which bodies rebound. Of two restitutions, the greater counts.
 */
export const Rebound = defineComponent('Rebound', { restitution: 1 })

/**
 * Says what meets what. Both fields are sets of bits of your choosing. Two bodies pass through each other, and neither
 * hits or touches the other, if one `ignores` a layer that the other `is` in.
 */
export const Layer = defineComponent('Layer', { is: 'i32', ignores: 'i32' })

const plainTables = new WeakMap<object, object>()

/** `world.columns` guards each field with an accessor, which costs too much to go through for every body. */
export function plain<Table extends object>(table: Table): Table {
  let copy = plainTables.get(table)
  if (copy === undefined) plainTables.set(table, (copy = { ...table }))
  return copy as Table
}

export type Meets = (a: Entity, b: Entity) => boolean

const always: Meets = () => true

export function whatMeets(world: ReadonlyWorld): Meets {
  if (listOf(world, Layer).length === 0) return always
  const { is, ignores } = world.columns(Layer)
  return (a, b) => ((is[a] & ignores[b]) | (is[b] & ignores[a])) === 0
}

export function restitutionOf(world: ReadonlyWorld, body: Entity, otherwise: number): number {
  if (!world.has(body, Rebound)) return otherwise
  const restitution = world.columns(Rebound).restitution[body]
  if (restitution >= 0 && restitution < Infinity) return restitution
  throw new RangeError(
    `The restitution of entity ${body} must be a finite number from 0, not ${restitution}.`,
  )
}

/** An entity without a hit box would otherwise never touch anything, and nothing would say why. */
export function requireBox(world: ReadonlyWorld, entity: Entity): void {
  if (!world.has(entity, Position)) throw new Error(`Entity ${entity} has no Position.`)
  if (!world.has(entity, Body)) throw new Error(`Entity ${entity} has no Body.`)
}

export function notFinite(body: Entity): Error {
  return new RangeError(`The position, size, velocity and gravity of entity ${body} must be finite numbers.`)
}
