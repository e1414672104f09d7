import type { Entity, Query, ReadonlyWorld, World } from '../../schema/index.js'
import { backstageOf } from '../../schema/edition.js'
import type { Bounds } from './box-index.js'
import { Body, plain, Position, Velocity } from './components.js'
import type { Path, Sweep } from './sweep.js'
import type { TileMap } from './tile-map.js'

/** A moment at which a body met a tile, a solid, a target or a shot. */
export interface Contact {
  readonly entity: Entity
  /** What it met, or 0 for a tile. */
  readonly other: Entity
  /** The side of `entity` that met it. */
  readonly side: 'left' | 'right' | 'top' | 'bottom'
  /** The share of the tick that had passed, from 0 to 1. */
  readonly time: number
  /** The centre of `entity` at that time. */
  readonly x: number
  readonly y: number
}

/** A shot that `movement` stopped before the tick was over: how it began the tick, and how it was left. */
export interface Stop {
  readonly began: readonly [x: number, y: number, vx: number, vy: number, distancePx: number]
  readonly left: Readonly<Record<'x' | 'y' | 'speedX' | 'speedY' | 'sideX' | 'sideY', number>>
}

/**
 * What one call of `movement` leaves for the later systems of its step. It is no part of the state, so it must never be
 * seen after that step: a restored match would lack it.
 */
export class Tick {
  step = 0
  tiles!: TileMap
  seconds = 0.5
  /** The paths that are not a straight line through the whole tick. */
  bentPaths: Map<Entity, Path> | undefined = undefined
  stops: Map<Entity, Stop> | undefined = undefined
  // These two are made when first needed, and serve step after step for as long as `positions` is the same table.
  paths: Paths | undefined = undefined
  scene: Scene | undefined = undefined
  positions: object | undefined = undefined
  /** Six numbers for each contact, since most games never ask for them. */
  private readonly log: number[] = []
  private logged = 0
  private filed = 0
  private byEntity: Map<Entity, Contact[]> | undefined = undefined

  keepPath(entity: Entity, path: Path): void {
    ;(this.bentPaths ??= new Map()).set(entity, path)
  }

  /** Each side is -1, 0 or 1. At a corner, `sideY` counts. */
  note(
    entity: Entity,
    other: Entity,
    sideX: number,
    sideY: number,
    time: number,
    x: number,
    y: number,
  ): void {
    const { log, logged } = this
    log[logged] = entity
    log[logged + 1] = other
    log[logged + 2] = sideY !== 0 ? 2 + Number(sideY > 0) : Number(sideX > 0)
    log[logged + 3] = time
    log[logged + 4] = x
    log[logged + 5] = y
    this.logged += 6
  }

  contactsOf(who: Entity): readonly Contact[] {
    const byEntity = (this.byEntity ??= new Map<Entity, Contact[]>())
    for (; this.filed < this.logged; this.filed += 6) {
      const [entity, other, side, time, x, y] = this.log.slice(this.filed, this.filed + 6)
      if (!byEntity.has(entity)) byEntity.set(entity, [])
      byEntity.get(entity)!.push({ entity, other, side: SIDES[side], time, x, y })
    }
    return byEntity.get(who) ?? []
  }

  static begin(world: ReadonlyWorld, tiles: TileMap, seconds: number): Tick {
    let tick = ticks.get(world)
    if (tick === undefined) ticks.set(world, (tick = new Tick()))
    tick.step = backstageOf(world).run
    tick.tiles = tiles
    tick.seconds = seconds
    tick.bentPaths = tick.stops = tick.byEntity = undefined
    const positions = world.columns(Position)
    if (tick.positions !== positions) tick.paths = tick.scene = undefined
    tick.positions = positions
    tick.logged = tick.filed = 0
    return tick
  }
}

const SIDES = ['left', 'right', 'top', 'bottom'] as const
const ticks = new WeakMap<ReadonlyWorld, Tick>()

/** Absent before `movement`, and between steps. */
export function tickOf(world: ReadonlyWorld): Tick | undefined {
  const tick = ticks.get(world)
  return tick?.step === backstageOf(world).run ? tick : undefined
}

/**
 * What one entity, or those of a query, met in this tick, earliest first. Two bodies that meet have a contact each, and
 * one that rests on something has one in every tick. Call it in a system after `movement`, `hits` and `bounce`.
 */
export function contacts(world: ReadonlyWorld, who: Entity | Query): Contact[] {
  const tick = tickOf(world)
  if (tick === undefined) {
    throw new Error(
      'Contacts last only for their step: call `contacts` in a system that comes after `movement`.',
    )
  }
  return (typeof who === 'number' ? [who] : world.query(who))
    .flatMap((entity) => tick.contactsOf(entity))
    .sort((a, b) => a.time - b.time || a.entity - b.entity || a.other - b.other)
}

/** The ways by which bodies came to where they are. */
export class Paths {
  readonly place
  readonly body
  private readonly tick: Tick | undefined

  private constructor(world: ReadonlyWorld, tick: Tick | undefined) {
    this.place = plain(world.columns(Position))
    this.body = plain(world.columns(Body))
    this.tick = tick
  }

  static in(world: ReadonlyWorld): Paths {
    const tick = tickOf(world)
    return tick ? (tick.paths ??= new Paths(world, tick)) : new Paths(world, undefined)
  }

  get anyBent(): boolean {
    return this.tick?.bentPaths !== undefined
  }

  /** A body that a system has moved since has left its path, and `movedX` and `movedY` tell its way. */
  bent(entity: Entity): Path | undefined {
    const path = this.tick?.bentPaths?.get(entity)
    if (path === undefined) return undefined
    const [x, y] = [this.place.x[entity], this.place.y[entity]]
    const endsHere = x === path[path.length - 2] && y === path[path.length - 1]
    return endsHere && this.body.movedX[entity] === x - path[1] && this.body.movedY[entity] === y - path[2]
      ? path
      : undefined
  }

  of(entity: Entity): Path {
    const [x, y] = [this.place.x[entity], this.place.y[entity]]
    return this.bent(entity) ?? [0, x - this.body.movedX[entity], y - this.body.movedY[entity], 1, x, y]
  }

  /** Sets `bounds` round the way of a body. */
  bound(entity: Entity, bounds: Bounds, path = this.bent(entity)): Bounds {
    const { width, height, movedX, movedY } = this.body
    const x = this.place.x[entity]
    const y = this.place.y[entity]
    if (path) return bounds.aroundPath(path, width[entity] / 2, height[entity] / 2)
    return bounds.around(x - movedX[entity], y - movedY[entity], x, y, width[entity] / 2, height[entity] / 2)
  }

  /** When two bodies first overlapped along these paths, or `Infinity`. */
  meeting(sweep: Sweep, a: Entity, pathA: Path, b: Entity, pathB: Path, counts?: () => boolean): number {
    const { width, height } = this.body
    return sweep.alongPaths(pathA, pathB, (width[a] + width[b]) / 2, (height[a] + height[b]) / 2, counts)
  }
}

type ColumnsOf<Of extends { fields: object }> = Readonly<Record<keyof Of['fields'], Record<Entity, number>>>

/** The columns and the tick that boxes move in. */
export interface Scene {
  readonly world: World
  readonly tick: Tick
  readonly place: ColumnsOf<typeof Position>
  readonly velocity: ColumnsOf<typeof Velocity>
  readonly body: ColumnsOf<typeof Body>
}

export function sceneOf(world: World, tick: Tick): Scene {
  return (tick.scene ??= {
    world,
    tick,
    place: plain(world.columns(Position)),
    velocity: plain(world.columns(Velocity)),
    body: plain(world.columns(Body)),
  })
}
