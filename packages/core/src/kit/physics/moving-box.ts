import type { Entity } from '../../schema/index.js'
import type { Bounds } from './box-index.js'
import { notFinite } from './components.js'
import { FLUSH_PX, HAIR_PX, type Path } from './sweep.js'
import type { Scene } from './tick.js'

/** Without gravity nothing falls, so nothing is limited. */
export function limitFall(speed: number, gravity: number, maxFallSpeed: number): number {
  if (gravity > 0) return speed > maxFallSpeed ? maxFallSpeed : speed
  return gravity < 0 && speed < -maxFallSpeed ? -maxFallSpeed : speed
}

/**
 * The speed at which a box comes away from a surface that it has met on `side`. A moving surface adds its own speed,
 * but not to a box that has rebounded twice in this tick: squeezed against a wall, that would gain without limit.
 */
export function mirror(
  speed: number,
  side: number,
  surfaceSpeed: number,
  restitution: number,
  rebounds: number,
): number {
  if (rebounds < 2 || side * surfaceSpeed >= 0) return surfaceSpeed - (speed - surfaceSpeed) * restitution
  return -side * Math.max(Math.abs(speed) * restitution, Math.abs(surfaceSpeed))
}

/**
 * One axis of a moving box. Times are shares of the tick, speeds are in px/s, and rates in px a tick. The fields start
 * as fractions to make the JS engine store them as floats.
 */
export class Axis {
  half = 0.5
  /** The centre is at `from` at the time `since`, and goes on at `rate`. */
  from = 0.5
  since = 0.5
  rate = 0.5
  /** Its own speed at `launchedAt`, and the rate at which that would take it to the end of the tick. */
  speed = 0.5
  launchedAt = 0.5
  wish = 0.5
  gravity = 0.5
  /** The side on which it was last stopped in this tick, or 0. */
  blocked = 0

  at(time: number): number {
    return this.from + this.rate * (time - this.since)
  }

  put(time: number, centre: number): void {
    this.from = centre
    this.since = time
  }
}

/** A box on its way through one tick, in straight legs, and the tiles round it. One object serves body after body. */
export class MovingBox<Along extends Axis = Axis> {
  readonly x: Along
  readonly y: Along
  entity: Entity = 0
  dropsThrough = false
  scene!: Scene
  /** The corners of its way so far, once it has any. */
  protected path: Path | undefined = undefined
  protected startX = 0.5
  protected startY = 0.5
  private maxFallSpeed = 0.5
  private tileSize = 0.5
  private tilesPerPx = 0.5

  constructor(x: Along, y: Along) {
    this.x = x
    this.y = y
  }

  start(scene: Scene, entity: Entity, atX: number, atY: number, speedX: number, speedY: number): void {
    const { x, y } = this
    const { body } = scene
    this.scene = scene
    this.entity = entity
    this.tileSize = scene.tick.tiles.tileSizePx
    this.tilesPerPx = 1 / this.tileSize
    this.dropsThrough = body.dropsThrough[entity] !== 0
    this.maxFallSpeed = body.maxFallSpeed[entity]
    if (body.width[entity] < 0 || body.height[entity] < 0 || !(this.maxFallSpeed >= 0))
      throw new RangeError(`The width, height and maxFallSpeed of entity ${entity} must be numbers from 0.`)
    this.path = undefined
    // A box of no size would slip along the seam between two tiles.
    x.half = Math.max(body.width[entity] / 2, 2 * FLUSH_PX)
    y.half = Math.max(body.height[entity] / 2, 2 * FLUSH_PX)
    x.gravity = x.blocked = y.blocked = 0
    y.gravity = body.gravity[entity]
    x.put(0, (this.startX = atX))
    y.put(0, (this.startY = atY))
    this.launch(x, 0, speedX)
    this.launch(y, 0, speedY)
    x.rate = x.wish
    y.rate = y.wish
    if (!Number.isFinite(x.at(1) + x.half + y.at(1) + y.half)) throw notFinite(entity)
  }

  /** The mean of the first and last speeds ends the tick on the true parabola, whatever the tick rate. */
  launch(axis: Axis, time: number, speed: number): void {
    axis.speed = limitFall(speed, axis.gravity, this.maxFallSpeed)
    axis.launchedAt = time
    axis.wish = (axis.speed + this.speedAt(axis, 1)) * 0.5 * this.scene.tick.seconds
  }

  speedAt({ speed, gravity, launchedAt }: Axis, time: number): number {
    if (gravity === 0) return speed
    return limitFall(
      speed + gravity * (time - launchedAt) * this.scene.tick.seconds,
      gravity,
      this.maxFallSpeed,
    )
  }

  /** From the height fallen and not from the time, or a ball would gain or lose height with every bounce. */
  impactSpeed({ speed, gravity, launchedAt, wish }: Axis, time: number): number {
    if (gravity === 0 || time === launchedAt) return speed
    const square = speed * speed + 2 * gravity * wish * (time - launchedAt)
    return limitFall(Math.sign(wish) * Math.sqrt(Math.max(0, square)), gravity, this.maxFallSpeed)
  }

  /** Begins a new leg. */
  turn(time: number, rateX: number, rateY: number): void {
    const { x, y } = this
    ;(this.path ??= [0, this.startX, this.startY]).push(time, x.at(time), y.at(time))
    if (rateX !== x.rate) x.put(time, x.at(time))
    if (rateY !== y.rate) y.put(time, y.at(time))
    x.rate = rateX
    y.rate = rateY
  }

  pathUntil(time: number): Path {
    return [...(this.path ?? [0, this.startX, this.startY]), time, this.x.at(time), this.y.at(time)]
  }

  /** Writes where it is at `time`, and how it came there. */
  store(time: number, speedY: number): void {
    const { entity, x, y } = this
    const { place, velocity, body, tick } = this.scene
    place.x[entity] = x.at(time)
    place.y[entity] = y.at(time)
    // Adding 0 turns -0, which JSON lacks, into 0.
    velocity.x[entity] = x.speed + 0
    velocity.y[entity] = speedY + 0
    body.movedX[entity] = place.x[entity] - this.startX
    body.movedY[entity] = place.y[entity] - this.startY
    body.blockedX[entity] = x.blocked
    body.blockedY[entity] = y.blocked
    if (time < 1 || (this.path && this.path[this.path.length - 3] > 0))
      tick.keepPath(entity, this.pathUntil(time))
  }

  /** Sets `bounds` round its way from `time` to the end of the tick. */
  bound(time: number, bounds: Bounds): Bounds {
    const { x, y } = this
    return bounds.around(x.at(time), y.at(time), x.at(1), y.at(1), x.half, y.half)
  }

  noteContact(time: number, other: Entity, axis: Axis, side: number): void {
    const { x, y } = this
    this.scene.tick.note(
      this.entity,
      other,
      axis === x ? side : 0,
      axis === y ? side : 0,
      time,
      x.at(time),
      y.at(time),
    )
  }

  /** Whether a tile lies flush against one side. Tiles that the box is inside already are never asked. */
  hasWall(axis: Axis, side: number, time: number): boolean {
    if (Math.abs(this.pastBorder(axis, side, time)) > FLUSH_PX) return false
    return this.isLineClosed(axis, side, time, FLUSH_PX, !this.dropsThrough)
  }

  /** What meets the box exactly at its corner on these two sides. */
  tileAtCorner(sideX: number, sideY: number, time: number): 'solid' | 'platform' | undefined {
    const { x, y } = this
    if (sideX === 0 || sideY === 0 || Math.abs(this.pastBorder(x, sideX, time)) > FLUSH_PX) return undefined
    if (Math.abs(this.pastBorder(y, sideY, time)) > FLUSH_PX) return undefined
    const { tiles } = this.scene.tick
    const [column, row] = [this.tileBeyond(x, sideX, time), this.tileBeyond(y, sideY, time)]
    if (tiles.isSolid(column, row)) return 'solid'
    return sideY > 0 && !this.dropsThrough && tiles.isFloor(column, row) ? 'platform' : undefined
  }

  /** When its front (`edge` 1) or back (-1) next crosses a tile border, or `Infinity` if not in this tick. */
  nextBorder(axis: Axis, edge: number, time: number): number {
    if (axis.rate === 0) return Infinity
    const direction = axis.rate > 0 ? 1 : -1
    const now = direction * axis.at(time) + edge * axis.half
    const border = (Math.floor((now + FLUSH_PX) / this.tileSize) + 1) * this.tileSize
    if (direction * axis.at(1) + edge * axis.half <= border) return Infinity
    const crossing = time + (border - now) / Math.abs(axis.rate)
    if (crossing > time) return Math.min(1, crossing)
    throw new RangeError(`Entity ${this.entity} is too fast or too far from the origin to be moved exactly.`)
  }

  /** Puts one side exactly on the nearest tile border. */
  alignToBorder(axis: Axis, side: number, time: number): void {
    axis.put(time, this.nearestBorder(axis, side, time) * this.tileSize - side * axis.half)
  }

  /** Lifts a box out of the tiles that it starts a hair inside. The second round is for the very corner of one. */
  unstick(): void {
    if (!this.unstickAll(HAIR_PX)) return
    this.unstickAll(FLUSH_PX)
    this.startX = this.x.from
    this.startY = this.y.from
  }

  private unstickAll(marginPx: number): boolean {
    let wasNear = false
    for (let edge = 0; edge < 4; edge++) {
      const axis = edge < 2 ? this.y : this.x
      const side = edge & 1 ? -1 : 1
      const depth = this.pastBorder(axis, side, 0)
      if (depth <= 0 || depth > Math.min(HAIR_PX, axis.half / 2)) continue
      wasNear = true
      // What came down into a platform was let through it.
      const lands = !this.dropsThrough && axis.rate > 0 && this.scene.body.movedY[this.entity] <= 0
      const isStuck = depth <= FLUSH_PX ? axis.rate === 0 : this.isLineClosed(axis, side, 0, marginPx, lands)
      if (isStuck) this.alignToBorder(axis, side, 0)
    }
    return wasNear
  }

  private isLineClosed(axis: Axis, side: number, time: number, marginPx: number, lands: boolean): boolean {
    const { tiles } = this.scene.tick
    const across = axis === this.x ? this.y : this.x
    const line = this.tileBeyond(axis, side, time)
    const [centre, half] = [across.at(time), across.half - Math.min(marginPx, across.half / 2)]
    const last = Math.ceil((centre + half) / this.tileSize) - 1
    for (let at = Math.floor((centre - half) / this.tileSize); at <= last; at++) {
      if (
        axis === this.x
          ? tiles.isSolid(line, at)
          : side > 0 && lands
            ? tiles.isFloor(at, line)
            : tiles.isSolid(at, line)
      )
        return true
    }
    return false
  }

  private nearestBorder(axis: Axis, side: number, time: number): number {
    return Math.floor((axis.at(time) + side * axis.half) * this.tilesPerPx + 0.5)
  }

  private pastBorder(axis: Axis, side: number, time: number): number {
    return side * (axis.at(time) - this.nearestBorder(axis, side, time) * this.tileSize) + axis.half
  }

  private tileBeyond(axis: Axis, side: number, time: number): number {
    return this.nearestBorder(axis, side, time) - (side > 0 ? 0 : 1)
  }
}
