import { emitNew, listOf } from '../../../schema/edition.js'
import { defineQuery, type Entity, type ReadonlyWorld } from '../../../schema/index.js'
import { Bounds, BoxIndex } from '../box-index.js'
import {
  Body,
  plain,
  Position,
  Projectile,
  restitutionOf,
  Solid,
  Target,
  whatMeets,
  type Meets,
} from '../components.js'
import { Axis, mirror, MovingBox } from '../moving-box.js'
import { HAIR_PX, placeOn, Sweep, type Path } from '../sweep.js'
import { Paths, type Stop, type Scene } from '../tick.js'
import type { BurstCause, ProjectileWorld } from './burst.js'

/** To a shot, a solid that is a target is only a target. */
export const obstacles = defineQuery({ all: [Position, Body, Solid], none: [Target] })

/** In one tick. A shot that is being crushed would otherwise bounce without end. */
const MOST_BOUNCES = 1000
/** A share of the tick within which two meetings are one, and a face comes before a corner. */
const SAME_TIME = 1e-9

// Scratch: set anew for each system, or each shot.
const [index, bounds, sweep] = [new BoxIndex(), new Bounds(), new Sweep()]

/** The solids that stop shots, along the ways that they have gone in this tick. No shot moves one. */
class Obstacles {
  readonly paths: Paths
  /** What `first` found, with the side of the shot that met it, and its own rate. */
  readonly met = { entity: 0, sideX: 0, sideY: 0, rateX: 0.5, rateY: 0.5 }
  private readonly meets: Meets
  private readonly oneWay

  constructor(world: ReadonlyWorld, solids: readonly Entity[]) {
    this.paths = Paths.in(world)
    this.meets = whatMeets(world)
    this.oneWay = world.columns(Solid).oneWay
    index.clear(solids.length)
    for (const solid of solids) index.add(solid, this.paths.bound(solid, bounds))
  }

  /** When a shot first meets one on its present leg. It comes out of any that it began inside, such as its gun. */
  first(shot: Flight, from: number): number {
    const count = index.search(shot.bound(from, bounds))
    if (count === 0) return Infinity
    const { paths, met } = this
    const { x, y, entity } = shot
    const leg = [from, x.at(from), y.at(from), 1, x.at(1), y.at(1)]
    let [first, firstRank] = [Infinity, Infinity]
    for (let at = 0; at < count; at++) {
      const solid = index.found[at]
      if (!this.meets(entity, solid)) continue
      const oneWay = this.oneWay[solid] !== 0
      const stops = () => sweep.depthPx <= HAIR_PX && (!oneWay || (sweep.sideY > 0 && !shot.dropsThrough))
      const time = paths.meeting(sweep, entity, leg, solid, paths.of(solid), stops)
      const rank = sweep.sideX * sweep.sideY === 0 ? time : time + 2 * SAME_TIME
      if (time === Infinity || rank > firstRank || (rank === firstRank && solid > met.entity)) continue
      ;[first, firstRank] = [time, rank]
      const { sideX, sideY, otherRateX: rateX, otherRateY: rateY } = sweep
      Object.assign(met, { entity: solid, sideX: oneWay ? 0 : sideX, sideY, rateX, rateY })
    }
    return first
  }
}

class ShotAxis extends Axis {
  /** The side on which the shot has just met a surface, or 0; the solid, or 0 for a tile; and its rate. */
  side = 0
  surface: Entity = 0
  surfaceRate = 0.5

  meet(side: number, surface: Entity, rate: number): void {
    this.side = side
    this.surface = surface
    this.surfaceRate = rate
    if (side !== 0) this.blocked = side
  }
}

/**
 * A projectile on its way through one tick. `movement` flies it to the first surface. From the same start, `hits` flies
 * it on to see what it would hit, and `bounce` does so for good.
 */
class Flight extends MovingBox<ShotAxis> {
  time = 0.5
  private distancePx = 0.5
  private bouncesMade = 0
  private shot!: Readonly<Record<keyof typeof Projectile.fields, Record<Entity, number>>>
  private obstacles: Obstacles | undefined = undefined

  constructor() {
    super(new ShotAxis(), new ShotAxis())
  }

  /** Once in each system, before its first shot. */
  enter(scene: Scene): this {
    const solids = listOf(scene.world, obstacles)
    this.scene = scene
    this.shot = plain(scene.world.columns(Projectile))
    this.obstacles = solids.length > 0 ? new Obstacles(scene.world, solids) : undefined
    return this
  }

  /** Flies a shot from the start of the tick to the first surface, and notes where it stopped. */
  fly(entity: Entity): void {
    const { place, velocity, tick } = this.scene
    const [atX, atY, speedX, speedY] = [
      place.x[entity],
      place.y[entity],
      velocity.x[entity],
      velocity.y[entity],
    ]
    const distancePx = this.shot.distancePx[entity]
    this.flyFirstLeg(entity, atX, atY, speedX, speedY, distancePx)
    this.land()
    const { x, y } = this
    if (x.side === 0 && y.side === 0) return
    this.noteContacts()
    ;(tick.stops ??= new Map()).set(entity, {
      began: [atX, atY, speedX, speedY, distancePx],
      left: {
        x: place.x[entity],
        y: place.y[entity],
        speedX: velocity.x[entity],
        speedY: velocity.y[entity],
        sideX: x.side,
        sideY: y.side,
      },
    })
  }

  /** Whether `movement` stopped a shot at a surface, and no system has changed its course since. */
  stopOf(entity: Entity): Stop | undefined {
    const { place, velocity, body, tick } = this.scene
    const stop = tick.stops?.get(entity)
    if (stop === undefined) return undefined
    const { x, y, speedX, speedY, sideX, sideY } = stop.left
    const isThere = x === place.x[entity] && y === place.y[entity]
    const isAimed = speedX === velocity.x[entity] && speedY === velocity.y[entity]
    return isThere && isAimed && sideX === body.blockedX[entity] && sideY === body.blockedY[entity]
      ? stop
      : undefined
  }

  /** The whole way that a stopped shot will go if it hits nothing. Each corner is a bounce. */
  foresee(entity: Entity, { began }: Stop): Path {
    this.flyFirstLeg(entity, ...began)
    while (this.bounces()) this.flyLeg()
    return this.pathUntil(this.time)
  }

  /** Takes a stopped shot on through its bounces, at most `most`, and tells of them. Returns why it must burst, if so. */
  finish(world: ProjectileWorld, entity: Entity, { began }: Stop, most = Infinity): BurstCause | undefined {
    this.flyFirstLeg(entity, ...began)
    while (this.bouncesMade < most && this.bounces()) {
      emitNew(world, {
        type: 'projectile-bounced',
        id: entity,
        x: this.x.at(this.time),
        y: this.y.at(this.time),
      })
      this.flyLeg()
      if (this.bouncesMade < most) this.noteContacts()
    }
    const cause = this.burstCause()
    this.land()
    this.shot.bounces[entity] += this.bouncesMade
    this.scene.tick.stops?.delete(entity)
    return cause
  }

  private flyFirstLeg(
    entity: Entity,
    x: number,
    y: number,
    speedX: number,
    speedY: number,
    distancePx: number,
  ): void {
    this.start(this.scene, entity, x, y, speedX, speedY)
    this.unstick()
    this.time = this.bouncesMade = 0
    this.distancePx = distancePx
    this.flyLeg()
  }

  /** On to the next surface, the end of its range, or the end of the tick. */
  private flyLeg(): void {
    const { x, y, time: from } = this
    const rangePx = this.shot.rangePx[this.entity]
    const pace = y.gravity === 0 ? Math.sqrt(x.rate * x.rate + y.rate * y.rate) : Math.abs(x.rate)
    const rangeLeft = rangePx - this.distancePx
    const spentAt = rangeLeft > 0 ? from + rangeLeft / pace : from
    const solidAt = this.obstacles?.first(this, from) ?? Infinity
    const end = Math.min(1, spentAt, solidAt)
    x.side = y.side = 0
    let time = from
    while (time <= end && !this.meetsTiles(time, solidAt - time > SAME_TIME)) {
      time = Math.min(this.nextBorder(x, 1, time), this.nextBorder(y, 1, time))
    }
    if (time > end) {
      time = end
      if (end === solidAt) this.meetSolid()
    }
    this.time = time
    this.distancePx = time < spentAt ? Math.min(rangePx, this.distancePx + pace * (time - from)) : rangePx
  }

  /** At the very corner of a tile, a shot that falls lands on it, and any other comes straight back. */
  private meetsTiles(time: number, cornersToo: boolean): boolean {
    const { x, y } = this
    const [sideX, sideY] = [Math.sign(x.rate), Math.sign(y.rate)]
    let onX = sideX !== 0 && this.hasWall(x, sideX, time)
    let onY = sideY !== 0 && this.hasWall(y, sideY, time)
    if (!onX && !onY) {
      const corner = cornersToo ? this.tileAtCorner(sideX, sideY, time) : undefined
      if (corner === undefined) return false
      onX = corner === 'solid' && y.gravity === 0
      onY = true
    }
    x.meet(onX ? sideX : 0, 0, 0)
    y.meet(onY ? sideY : 0, 0, 0)
    if (onX) this.alignToBorder(x, sideX, time)
    if (onY) this.alignToBorder(y, sideY, time)
    return true
  }

  private meetSolid(): void {
    const { entity, sideX, sideY, rateX, rateY } = this.obstacles!.met
    this.x.meet(sideY !== 0 && this.y.gravity !== 0 ? 0 : sideX, entity, rateX)
    this.y.meet(sideY, entity, rateY)
  }

  private burstCause(): BurstCause | undefined {
    const { x, y, entity, shot, bouncesMade } = this
    if (bouncesMade === MOST_BOUNCES) return 'bounces'
    return burstCause(
      shot,
      entity,
      x.side,
      y.side,
      y.gravity,
      shot.bounces[entity] + bouncesMade,
      this.distancePx,
    )
  }

  /** Turns the shot from the surface that it has met, unless it has met none or must burst. */
  private bounces(): boolean {
    const { x, y } = this
    if ((x.side === 0 && y.side === 0) || this.burstCause() !== undefined) return false
    this.bouncesMade++
    this.turn(this.time, this.rebound(x), this.rebound(y))
    return true
  }

  /** Returns the new rate. A shot with no room or no strength to come away slides on for the rest of the tick. */
  private rebound(axis: ShotAxis): number {
    const { side, surfaceRate, gravity } = axis
    if (side === 0) return axis.rate
    const { world, tick } = this.scene
    const surfaceSpeed = surfaceRate / tick.seconds
    const speed = side * Math.max(side * surfaceSpeed, side * this.impactSpeed(axis, this.time))
    const lift = liftSpeed(side, gravity, this.shot.bounceHeightPx[this.entity])
    const mirrored = mirror(
      speed,
      side,
      surfaceSpeed,
      restitutionOf(world, this.entity, 1),
      this.bouncesMade - 1,
    )
    this.launch(axis, this.time, lift === 0 ? mirrored : surfaceSpeed + lift)
    const isPinched = axis.surface === 0 && this.hasWall(axis, -side, this.time)
    if (!isPinched && side * (axis.wish - surfaceRate) < 0) return axis.wish
    axis.launchedAt = 1
    return surfaceRate
  }

  private land(): void {
    const { y, time } = this
    this.store(time, y.side === 0 ? this.speedAt(y, time) : this.impactSpeed(y, time))
    this.shot.distancePx[this.entity] = this.distancePx
  }

  private noteContacts(): void {
    const { x, y, time, entity } = this
    for (const axis of [x, y]) {
      if (axis.side === 0) continue
      this.noteContact(time, axis.surface, axis, axis.side)
      if (axis.surface === 0) continue
      const path = this.obstacles!.paths.of(axis.surface)
      const [sideX, sideY] = axis === x ? [-x.side, 0] : [0, -y.side]
      this.scene.tick.note(
        axis.surface,
        entity,
        sideX,
        sideY,
        time,
        placeOn(path, time, 1),
        placeOn(path, time, 2),
      )
    }
  }
}

export const flight = new Flight()

type Limits = Record<'ricochets' | 'maxBounces' | 'rangePx', Readonly<Record<Entity, number>>>

/** Only what a shot falls on is a floor. Everything else is a wall. */
export function burstCause(
  { ricochets, maxBounces, rangePx }: Limits,
  shot: Entity,
  sideX: number,
  sideY: number,
  gravity: number,
  bounces: number,
  distancePx: number,
): BurstCause | undefined {
  if ((sideX !== 0 || (sideY !== 0 && sideY * gravity <= 0)) && !ricochets[shot]) return 'wall'
  if ((sideX !== 0 || sideY !== 0) && bounces >= maxBounces[shot]) return 'bounces'
  return distancePx >= rangePx[shot] ? 'range' : undefined
}

/** A floor lifts a shot by its set height whatever the fall before it. This is 0 where it is mirrored instead. */
export function liftSpeed(side: number, gravity: number, heightPx: number): number {
  const lift = 2 * side * gravity * heightPx
  return lift > 0 ? -side * Math.sqrt(lift) : 0
}
