import { checkKeys } from '../../basics/check-options.js'
import { quote } from '../../basics/errors.js'
import { backstageOf, listOf } from '../../schema/edition.js'
import { defineQuery, type Entity, type ReadonlyWorld, type World } from '../../schema/index.js'
import { Body, notFinite, plain, Position, Projectile, requireBox, Solid, Velocity } from './components.js'
import { standInFor } from './stand-in.js'
import { limitFall } from './moving-box.js'
import { flyingShots } from './shots/burst.js'
import { flight, obstacles } from './shots/flight.js'
import { moveAmongTiles, Traffic } from './solids/traffic.js'
import { HAIR_PX } from './sweep.js'
import { sceneOf, Tick, type Scene } from './tick.js'
import { readAs, type TileMap } from './tile-map.js'

const points = defineQuery({ all: [Position, Velocity], none: [Body] })
const fixedBodies = defineQuery({ all: [Body], none: [Velocity] })
const plainBodies = defineQuery({ all: [Position, Velocity, Body], none: [Projectile, Solid] })

const OPEN_SPACE: TileMap = { tileSizePx: 1 << 24, isSolid: () => false, isFloor: () => false }

/** Nearer to the origin than this, rounding is far less than a hair. */
const FARTHEST_PX = 1e9

const lastTiles = new WeakMap<object, TileMap | undefined>()

/** The map that `movement` was last given in this match, for a screen that knows nothing of the game. Rules must not read it. */
export function tilesInUse(world: ReadonlyWorld): TileMap | undefined {
  return lastTiles.get(backstageOf(world).match)
}

interface MovementOptions {
  /** Without a map, there is nothing to meet but solids. */
  readonly tiles?: TileMap
  /** Only for a game that has no `ticksPerSecond` of its own. */
  readonly ticksPerSecond?: number
  /** How much of a tick passes: 0.5 for slow motion, or for each of two calls in a tick. The default is 1. */
  readonly timeScale?: number
}

/**
 * Moves bodies by one tick of their velocity and gravity. Tiles and solids stop them at any speed, in the order in
 * which they are met. A projectile is left at its first surface with its speed, for `bounce`, and is never moved past
 * its range. What has no `Body` flies straight on through everything.
 */
export function movement(world: World, options: MovementOptions = {}): void {
  const { edition, match } = backstageOf(world)
  const ticksPerSecond = rateOf(world, options)
  const bodies = listOf(world, plainBodies)
  const solids = listOf(world, Solid)
  const shots = listOf(world, flyingShots)
  if (listOf(world, Projectile).length > shots.length)
    for (const shot of listOf(world, Projectile)) requireBox(world, shot)
  for (const solid of solids) {
    requireBox(world, solid)
    if (world.has(solid, Projectile))
      throw new Error(`Entity ${solid} cannot be both a Projectile and Solid.`)
  }

  lastTiles.set(match, options.tiles)
  const tick = Tick.begin(world, readAs(tilesOf(options), edition.tilesOf), 1 / ticksPerSecond)
  glide(world, listOf(world, points), ticksPerSecond)
  rest(world, listOf(world, fixedBodies))
  if (bodies.length + shots.length === 0 && !solids.some((solid) => world.has(solid, Velocity))) return
  const standIn = standInFor(world)
  if (standIn !== undefined) return standIn.move(world, bodies, shots, tick.tiles, tick.seconds)
  if (!edition.isTrusting) checkBodies(world)
  const scene = sceneOf(world, tick)
  if (solids.length > 0) new Traffic(scene, solids, bodies).run()
  else moveBodies(scene, bodies)
  if (shots.length > 0) moveShots(scene, shots)
}

function rateOf(world: World, options: MovementOptions): number {
  const { ticksPerSecond: own, edition } = backstageOf(world)
  if (!edition.isTrusting) checkKeys('movement', options, ['tiles', 'ticksPerSecond', 'timeScale'])
  const { ticksPerSecond = own, timeScale = 1 } = options
  if (!(ticksPerSecond! > 0))
    throw new RangeError(`ticksPerSecond must be above 0, not ${quote(ticksPerSecond)}.`)
  if (!(timeScale > 0)) throw new RangeError(`timeScale must be above 0, not ${quote(timeScale)}.`)
  if (ticksPerSecond === (own ?? ticksPerSecond) || edition.isTrusting) return ticksPerSecond! / timeScale
  throw new RangeError(
    `movement was given ${ticksPerSecond} ticksPerSecond, but the game has ${own}. Leave it out, and for slow motion give a timeScale.`,
  )
}

function checkBodies(world: World): void {
  const { maxFallSpeed } = world.columns(Body)
  const bodies = listOf(world, Body)
  for (let at = 0; at < bodies.length; at++) {
    const speed = maxFallSpeed[bodies[at]]
    if (speed >= 0) continue
    throw new RangeError(
      `The maxFallSpeed of entity ${bodies[at]} must be a number from 0, whichever way its gravity points.`,
    )
  }
}

/** A map that is undefined must not pass for no map. */
function tilesOf(options: MovementOptions): TileMap {
  const { tiles } = options
  if (typeof tiles?.isSolid === 'function' && tiles.tileSizePx > 0) return tiles
  if (!('tiles' in options)) return OPEN_SPACE
  throw new TypeError('`movement` needs `tiles` to be a tile map, as from createTileMap, or to be left out.')
}

function glide(world: World, entities: readonly Entity[], ticksPerSecond: number): void {
  if (entities.length === 0) return
  const { x, y } = world.columns(Position)
  const { x: vx, y: vy } = world.columns(Velocity)
  for (const entity of entities) {
    x[entity] += vx[entity] / ticksPerSecond
    y[entity] += vy[entity] / ticksPerSecond
    if (!Number.isFinite(x[entity] + y[entity])) throw notFinite(entity)
  }
}

/** A body whose `Velocity` was removed would otherwise be touched along its last path for ever. */
function rest(world: World, bodies: readonly Entity[]): void {
  if (bodies.length === 0) return
  const { movedX, movedY, blockedX, blockedY } = plain(world.columns(Body))
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at]
    movedX[body] = movedY[body] = blockedX[body] = blockedY[body] = 0
  }
}

// In most ticks a box stays among empty tiles, or walks on along a floor. The next two take those cases at once.

function moveBodies(scene: Scene, bodies: readonly Entity[]): void {
  const { tick } = scene
  const { x, y } = scene.place
  const { x: vx, y: vy } = scene.velocity
  const { width, height, gravity, maxFallSpeed, dropsThrough, movedX, movedY, blockedX, blockedY } =
    scene.body
  const { tiles, seconds } = tick
  const { tileSizePx } = tiles
  const tilesPerPx = 1 / tileSizePx
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at]
    const before = limitFall(vy[body], gravity[body], maxFallSpeed[body])
    const after = limitFall(before + gravity[body] * seconds, gravity[body], maxFallSpeed[body])
    const dx = vx[body] * seconds
    const dy = (before + after) * 0.5 * seconds
    const row = (y[body] + height[body] / 2) / tileSizePx
    const column = Math.floor(x[body] / tileSizePx)
    const walks =
      before === 0 &&
      dy > 0 &&
      row === Math.floor(row) &&
      2 * Math.abs(dx) < width[body] - HAIR_PX &&
      (dropsThrough[body] ? tiles.isSolid(column, row) : tiles.isFloor(column, row))
    const staysInColumns = staysInTiles(x[body], dx, width[body], tileSizePx, tilesPerPx)
    const isPlain = walks
      ? staysInColumns || isOpenAhead(tiles, x[body], dx, width[body], height[body], row)
      : (staysInColumns && staysInTiles(y[body], dy, height[body], tileSizePx, tilesPerPx)) ||
        isAllEmpty(tiles, x[body], y[body], dx, dy, width[body], height[body])
    if (!isPlain) {
      moveAmongTiles(scene, body)
      continue
    }
    if (walks) tick.note(body, 0, 0, 1, 0, x[body], y[body])
    x[body] += dx
    y[body] += walks ? 0 : dy
    vy[body] = walks ? 0 : after
    movedX[body] = dx
    movedY[body] = walks ? 0 : dy
    blockedX[body] = 0
    blockedY[body] = Number(walks)
  }
}

function moveShots(scene: Scene, shots: readonly Entity[]): void {
  const { x, y } = scene.place
  const { x: vx, y: vy } = scene.velocity
  const { width, height, gravity, maxFallSpeed, movedX, movedY, blockedX, blockedY } = scene.body
  const { distancePx, rangePx } = scene.world.columns(Projectile)
  const { seconds } = scene.tick
  const { tileSizePx } = scene.tick.tiles
  const tilesPerPx = 1 / tileSizePx
  const isOpen = listOf(scene.world, obstacles).length === 0
  flight.enter(scene)
  for (let at = 0; at < shots.length; at++) {
    const shot = shots[at]
    const pull = gravity[shot]
    const before = pull === 0 ? vy[shot] : limitFall(vy[shot], pull, maxFallSpeed[shot])
    const after = pull === 0 ? before : limitFall(before + pull * seconds, pull, maxFallSpeed[shot])
    const dx = vx[shot] * seconds
    const dy = (before + after) * 0.5 * seconds
    const distance = distancePx[shot] + (pull === 0 ? Math.sqrt(dx * dx + dy * dy) : Math.abs(dx))
    if (
      isOpen &&
      distance < rangePx[shot] &&
      ((staysInTiles(x[shot], dx, width[shot], tileSizePx, tilesPerPx) &&
        staysInTiles(y[shot], dy, height[shot], tileSizePx, tilesPerPx)) ||
        isAllEmpty(scene.tick.tiles, x[shot], y[shot], dx, dy, width[shot], height[shot]))
    ) {
      x[shot] += dx
      y[shot] += dy
      vy[shot] = after
      movedX[shot] = dx
      movedY[shot] = dy
      blockedX[shot] = blockedY[shot] = 0
      distancePx[shot] = distance
    } else flight.fly(shot)
  }
}

/** False for a number that is not finite, too. It multiplies by `tilesPerPx`, since a division for each body is slow. */
function staysInTiles(
  from: number,
  delta: number,
  size: number,
  tileSize: number,
  tilesPerPx: number,
): boolean {
  const direction = 2 * Number(delta > 0) - 1
  const edge = direction * from + size / 2
  const room = Math.ceil((edge - 2 * HAIR_PX) * tilesPerPx) * tileSize - edge
  return direction * delta < room || (delta === 0 && room <= 0)
}

/** Whether a short way passes only empty tiles, with room to spare. False for a long one, which is better swept. */
function isAllEmpty(
  tiles: TileMap,
  x: number,
  y: number,
  dx: number,
  dy: number,
  width: number,
  height: number,
): boolean {
  const tilesPerPx = 1 / tiles.tileSizePx
  const reachX = (width + Math.abs(dx)) / 2 + HAIR_PX
  const reachY = (height + Math.abs(dy)) / 2 + HAIR_PX
  const isSmall = (reachX + reachY) * tilesPerPx < 3 && Math.abs(x) + Math.abs(y) < FARTHEST_PX
  if (!(isSmall && width >= 0 && height >= 0)) return false
  const left = Math.floor((x + dx / 2 - reachX) * tilesPerPx)
  const right = Math.floor((x + dx / 2 + reachX) * tilesPerPx)
  const bottom = Math.floor((y + dy / 2 + reachY) * tilesPerPx)
  for (let row = Math.floor((y + dy / 2 - reachY) * tilesPerPx); row <= bottom; row++) {
    for (let column = left; column <= right; column++) if (tiles.isFloor(column, row)) return false
  }
  return true
}

/** Whether no tile is in the way of a body that walks on the floor in `floorRow`. */
function isOpenAhead(
  tiles: TileMap,
  x: number,
  dx: number,
  width: number,
  height: number,
  floorRow: number,
): boolean {
  const { tileSizePx } = tiles
  if (!(Math.abs(dx) < tileSizePx / 2 && Number.isFinite(x + width))) return false
  const column = Math.floor((x + dx + (Math.sign(dx) * width) / 2) / tileSizePx)
  for (let row = Math.floor(floorRow - height / tileSizePx); row < floorRow; row++) {
    if (tiles.isSolid(column, row)) return false
  }
  return true
}
