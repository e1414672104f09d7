import type { Entity } from '../../../schema/index.js'
import { restitutionOf, Solid, Velocity } from '../components.js'
import { Axis, MovingBox } from '../moving-box.js'
import type { Scene } from '../tick.js'
import { FLUSH_PX, HAIR_PX } from '../sweep.js'

// Who pushes whom. A body is pushed by those of a higher rank, and only loose ones push their equals.
export const LOOSE = 0
/** An immovable solid that falls, and so must yield to a lift. */
export const HEAVY = 1
/** An immovable solid that goes where its velocity takes it. */
export const DRIVEN = 2
/** A solid that cannot move in this tick. Nothing is passed on through it, so it joins no heaps together. */
export const FIXED = 3

export class MoverAxis extends Axis {
  /** The rate that it has from what it stands on, on top of its own `wish`. */
  carry = 0.5
  /** The rate that its neighbours leave it, within `least` and `most`. */
  allowed = 0.5
  least = 0.5
  most = 0.5
  /** Whether a tile lies against its near or its far side. */
  wallBefore = false
  wallAfter = false
  /** Whether it presses on something, and will go on when that ends. */
  held = false
  /** When a face, and not a corner, last held it. Of two axes held in the tick before, the one that moved less is later. */
  heldAt = 0.5
  rebounds = 0

  get free(): number {
    return this.wish + this.carry
  }

  /** Undoes what the body before it left. */
  reset(blocked: number, movedPx: number): void {
    this.carry = this.rebounds = 0
    this.held = false
    this.heldAt = blocked === 0 ? -Infinity : -1 - Math.abs(movedPx)
  }
}

/** A body that is no projectile, on its way through one tick. */
export class Mover extends MovingBox<MoverAxis> {
  /** Its place in the pool, and in the broad phase. */
  readonly slot: number
  entry = 0
  isSolid = false
  oneWay = false
  rank = LOOSE
  mass = 0.5
  restitution = 0.5
  /** Those that it may meet on its present leg. */
  readonly near: Mover[] = []
  /** When it next comes to a tile border, and to or from a body. */
  nextTile = 0.5
  nextBody = 0.5
  /** The last huddle that it was in, and the last that has found its neighbours. */
  huddle = 0
  searchedIn = 0
  /** How much its huddles have cost in this tick, or -1 before the first. */
  toil = 0
  /** The solid that it stands on, and the lift under that, if any. */
  support: Mover | undefined = undefined
  lift: Mover | undefined = undefined
  train!: Train
  /** How often a jam has slowed it in this tick. */
  brakes = 0

  constructor(slot: number) {
    super(new MoverAxis(), new MoverAxis())
    this.slot = slot
  }

  load(scene: Scene, entity: Entity, isSolid: boolean): this {
    const { world, place, velocity, body } = scene
    const moves = !isSolid || world.has(entity, Velocity)
    const [speedX, speedY] = moves ? [velocity.x[entity], velocity.y[entity]] : [0, 0]
    this.start(scene, entity, place.x[entity], place.y[entity], speedX, speedY)
    this.x.reset(body.blockedX[entity], body.movedX[entity])
    this.y.reset(body.blockedY[entity], body.movedY[entity])
    this.restitution = restitutionOf(world, entity, 0)
    this.isSolid = isSolid
    this.oneWay = isSolid && world.columns(Solid).oneWay[entity] !== 0
    this.mass = isSolid ? world.columns(Solid).mass[entity] : 1
    if (!(this.mass > 0))
      throw new RangeError(`The mass of entity ${entity} must be above 0, not ${this.mass}.`)
    this.rank = !moves ? FIXED : this.mass < Infinity ? LOOSE : this.y.gravity === 0 ? DRIVEN : HEAVY
    if (this.rank === DRIVEN && speedX === 0 && speedY === 0 && this.restitution === 0) {
      this.rank = FIXED
      this.store(1, 0)
    }
    this.toil = -1
    this.brakes = 0
    this.support = this.lift = undefined
    if (this.near.length > 0) this.near.length = 0
    if (this.rank !== FIXED) this.unstick()
    else this.y.gravity = this.y.wish = this.y.rate = 0
    return this
  }

  /** Whether the tiles may change its course now. */
  meetsTiles(time: number): boolean {
    const { x, y } = this
    const [sideX, sideY] = [Math.sign(x.rate), Math.sign(y.rate)]
    if ((sideX !== 0 && this.hasWall(x, sideX, time)) || (sideY !== 0 && this.hasWall(y, sideY, time)))
      return true
    return (
      this.wallsChanged(x, time) ||
      this.wallsChanged(y, time) ||
      this.tileAtCorner(sideX, sideY, time) !== undefined
    )
  }

  /** A box that presses on a wall also stops where its back clears a tile, since an opening may begin there. */
  foreseeTiles(time: number): void {
    const { x, y } = this
    this.nextTile = Math.min(
      this.nextBorder(x, 1, time),
      this.nextBorder(y, 1, time),
      y.held ? this.nextBorder(x, -1, time) : Infinity,
      x.held ? this.nextBorder(y, -1, time) : Infinity,
    )
  }

  finish(): void {
    this.store(1, this.y.held ? this.y.speed : this.speedAt(this.y, 1))
  }

  private wallsChanged(axis: MoverAxis, time: number): boolean {
    if (!axis.held) return false
    return axis.wallAfter !== this.hasWall(axis, 1, time) || axis.wallBefore !== this.hasWall(axis, -1, time)
  }
}

/** Two bodies that lie against each other along one axis, `back` nearer to the origin. */
export interface Link {
  readonly back: Mover
  readonly front: Mover
}

/** Loose bodies that push one another, and so move as one. */
export interface Train {
  readonly members: Mover[]
  /** The links to bodies outside it. */
  links: Link[]
  mass: number
  rate: number
}

export type AxisName = 'x' | 'y'

/** The room between two bodies along an axis, which is negative where they overlap. */
export function gapBetween(a: MoverAxis, b: MoverAxis, time: number): number {
  return Math.abs(a.at(time) - b.at(time)) - a.half - b.half
}

/** Flush, or overlapping. */
export function isBeside(a: Mover, b: Mover, time: number): boolean {
  return gapBetween(a.x, b.x, time) <= FLUSH_PX && gapBetween(a.y, b.y, time) <= FLUSH_PX
}

export function inOrder(a: Mover, b: Mover, name: AxisName, time: number): Link {
  return a[name].at(time) < b[name].at(time) ? { back: a, front: b } : { back: b, front: a }
}

/**
 * Along which axis two bodies bar each other's way, if they do. Those that are deep inside each other were put there,
 * and are left to part. A one-way solid has only a top.
 */
export function faceBetween(a: Mover, b: Mover, time: number): AxisName | 'corner' | undefined {
  const gapX = gapBetween(a.x, b.x, time)
  const gapY = gapBetween(a.y, b.y, time)
  const gap = Math.max(gapX, gapY)
  if (gap > FLUSH_PX || gap < -HAIR_PX) return undefined
  const face = Math.min(gapX, gapY) >= -FLUSH_PX ? 'corner' : gapY >= gapX ? 'y' : 'x'
  if (!a.oneWay && !b.oneWay) return face
  const { back, front } = inOrder(a, b, 'y', time)
  return face !== 'x' && front.oneWay && !back.dropsThrough ? face : undefined
}
