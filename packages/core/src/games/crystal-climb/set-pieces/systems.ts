import { Body, Position, Solid, touching, Velocity, type Entity } from '../../../index.js'
import { TICKS_PER_SECOND } from '../actions.js'
import type { SetPieceKind } from '../kinds.js'
import { ARRIVED_PX, feetY, hurt, speedToward } from '../player.js'
import { currentLevel, Player, Rhythm, SetPiece, type ClimbWorld } from '../world.js'
import { ledge } from './place.js'

/** Water that is far behind hurries, and water that has just taken a life drains, this many times as fast as it rises. */
const SURGE = 8

type Behaviour = (world: ClimbWorld, id: Entity, player: Entity) => void

const behaviours: { readonly [_ in SetPieceKind]?: Behaviour } = {
  gate: keepRhythm,
  flame: keepRhythm,
  starlight: keepRhythm,
  crumbling: crumble,
  lift: answerRider,
  ferry: shuttle,
  water: rise,
}

/** Each set piece does what it does of itself, before anything moves. */
export function workSetPieces(world: ClimbWorld): void {
  const player = world.only(Player)
  for (const id of world.query(SetPiece)) behaviours[world.get(id, SetPiece).kind]?.(world, id, player)
}

/** A flame burns, water drowns, and a spring throws the player up to the next floor. */
export function meetSetPieces(world: ClimbWorld): void {
  const player = world.only(Player)
  const pieces = world.query(SetPiece)
  if (pieces.length === 0) return
  for (const id of touching(world, player, SetPiece)) {
    const { kind, on } = world.get(id, SetPiece)
    if (kind === 'flame' && on) hurt(world, player)
    if (kind === 'spring' && world.get(player, Velocity).y >= 0) launch(world, id, player)
  }
  const headY = feetY(world, player) - world.config.player.heightPx
  if (pieces.some((id) => world.get(id, SetPiece).kind === 'water' && world.get(id, Position).y < headY))
    hurt(world, player)
}

function keepRhythm(world: ClimbWorld, id: Entity, player: Entity): void {
  const rhythm = world.get(id, Rhythm)
  const piece = world.get(id, SetPiece)
  const lastsTicks = () => (piece.on ? rhythm.onTicks : rhythm.offTicks)
  if (rhythm.ticks < lastsTicks() - 1) rhythm.ticks++
  else if (piece.kind !== 'gate' || piece.on || !overlap(world, id, player)) {
    rhythm.ticks = 0
    turn(world, id, !piece.on)
  }
  piece.ticksLeft = lastsTicks() - rhythm.ticks
}

/** From the first step on it, it holds for a moment, is gone for a while, and comes back. */
function crumble(world: ClimbWorld, id: Entity, player: Entity): void {
  const piece = world.get(id, SetPiece)
  const { holdTicks, goneTicks } = world.config.setPieces.crumbling
  if (piece.ticksLeft === 0) {
    if (world.get(player, Player).footing === id) piece.ticksLeft = holdTicks
  } else if (--piece.ticksLeft === 0) {
    if (piece.on) piece.ticksLeft = goneTicks
    turn(world, id, !piece.on)
  }
}

/** A lift waits at the bottom. It goes up a moment after it is stepped on, and down a moment after it is left. */
function answerRider(world: ClimbWorld, id: Entity, player: Entity): void {
  const { tileSizePx, setPieces } = world.config
  const piece = world.get(id, SetPiece)
  const { x, y } = world.get(id, Position)
  const isRidden = world.get(player, Player).footing === id
  // Being `on` is being at the bottom, or on the way there.
  if (piece.on !== isRidden) piece.ticksLeft = setPieces.lift.waitTicks
  else if (piece.ticksLeft > 0) piece.ticksLeft--
  else turn(world, id, !isRidden)

  const goalY = (piece.row + (piece.on ? piece.rows - 1 : 0)) * tileSizePx + piece.height / 2
  world.get(id, Velocity).y = speedToward(goalY, y, setPieces.lift.speed)
  // As on a ladder, a rider is drawn to the middle, and so fits through the hole above.
  if (isRidden && world.action.horizontal === 0)
    world.get(player, Velocity).x = speedToward(
      x,
      world.get(player, Position).x,
      world.config.player.runSpeed,
    )
}

/** A ferry goes to and fro, and rests at each end. Being `on` is going left, or resting there. */
function shuttle(world: ClimbWorld, id: Entity): void {
  const { tileSizePx, setPieces } = world.config
  const piece = world.get(id, SetPiece)
  const { x } = world.get(id, Position)
  const goalX = piece.on
    ? piece.column * tileSizePx + piece.width / 2
    : (piece.column + piece.columns) * tileSizePx - piece.width / 2
  world.get(id, Velocity).x = speedToward(goalX, x, setPieces.ferry.speed)
  if (Math.abs(goalX - x) >= ARRIVED_PX) return
  if (piece.ticksLeft === 0) piece.ticksLeft = setPieces.ferry.restTicks
  else if (--piece.ticksLeft === 0) turn(world, id, !piece.on)
}

/**
 * Water waits until the player stands above it, and then rises. Its pace follows from the player's, so that it is fair
 * at any speed and in a tower of any width.
 */
function rise(world: ClimbWorld, id: Entity, player: Entity): void {
  const { tileSizePx, setPieces, player: hero } = world.config
  const surface = world.get(id, Position)
  const lagPx = setPieces.water.lagTiles * tileSizePx
  const crossingSeconds = (currentLevel(world).map[0].length * tileSizePx) / hero.runSpeed
  const speed = Math.min(lagPx / (setPieces.water.crossings * crossingSeconds), hero.climbSpeed / 2)
  const stepPx = speed / TICKS_PER_SECOND
  const bedY = world.get(id, SetPiece).row * tileSizePx
  const feet = feetY(world, player)
  const { onGround, climbing } = world.get(player, Player)

  if (world.state.safeTicks > 0)
    surface.y = Math.max(surface.y, Math.min(surface.y + SURGE * stepPx, feet + lagPx, bedY))
  else if ((onGround || climbing) && surface.y > feet + lagPx + SURGE * stepPx) surface.y -= SURGE * stepPx
  else if (surface.y < bedY || (onGround && feet < bedY)) surface.y = Math.max(0, surface.y - stepPx)
}

function launch(world: ClimbWorld, id: Entity, player: Entity): void {
  const { tileSizePx, towers, setPieces, player: body } = world.config
  const hero = world.get(player, Player)
  const goalY = (world.get(id, SetPiece).row + 1 - towers.floorSpacingTiles) * tileSizePx
  const heightPx = feetY(world, player) - goalY + setPieces.spring.clearancePx
  world.get(player, Velocity).y = -Math.sqrt(2 * body.gravity * heightPx)
  hero.onGround = hero.climbing = false
  hero.coyoteTicks = hero.jumpBufferTicks = hero.footing = 0
  world.emit({ type: 'sprung', id, ...world.get(id, Position) })
}

function turn(world: ClimbWorld, id: Entity, on: boolean): void {
  const piece = world.get(id, SetPiece)
  const { kind } = piece
  piece.on = on
  if (kind === 'gate' || kind === 'starlight' || kind === 'crumbling') {
    if (on) world.add(id, kind === 'gate' ? Solid : ledge())
    else world.remove(id, Solid)
  }
  world.emit({ type: 'set-piece-turned', id, kind, on, ...world.get(id, Position) })
}

function overlap({ get }: ClimbWorld, one: Entity, other: Entity): boolean {
  const [a, b, sizeA, sizeB] = [get(one, Position), get(other, Position), get(one, Body), get(other, Body)]
  return (
    2 * Math.abs(a.x - b.x) < sizeA.width + sizeB.width &&
    2 * Math.abs(a.y - b.y) < sizeA.height + sizeB.height
  )
}
