import { Body, contacts, Damage, Position, Velocity, type Entity } from '../../index.js'
import { TICKS_PER_SECOND } from './actions.js'
import { currentLevel, isRunning, Player, SetPiece, type ClimbReading, type ClimbWorld } from './world.js'

/** Nearer than this is arrived: a last short step may miss its mark by a rounding error. */
export const ARRIVED_PX = 0.001

/** The player goes at full speed at once, on the ground and in the air, and stops as fast. A knock-back takes over. */
export function run({ world, action }: ClimbWorld): void {
  const player = world.only(Player)
  const hero = world.get(player, Player)
  const reels = hero.knockTicks > 0
  if (reels) hero.knockTicks--
  world.get(player, Velocity).x = reels ? hero.knockSpeed : runningSpeed(world, player)
  if (action.horizontal !== 0) hero.facing = action.horizontal
}

/** A belt adds its own speed, and on ice the speed changes only slowly. */
function runningSpeed({ get, action, config }: ClimbWorld, player: Entity): number {
  const { runSpeed } = config.player
  const wanted = action.horizontal * runSpeed
  const { footing } = get(player, Player)
  const kind = footing === 0 ? undefined : get(footing, SetPiece).kind
  if (kind === 'leftBelt' || kind === 'rightBelt')
    return wanted + (kind === 'leftBelt' ? -1 : 1) * config.setPieces.belt.pace * runSpeed
  if (kind !== 'ice') return wanted
  const [speed, grip] = [get(player, Velocity).x, runSpeed / config.setPieces.ice.slideTicks]
  return Math.max(speed - grip, Math.min(speed + grip, wanted))
}

/** Costs a life and gives a time of safety, unless that or the pendant protects the player. Returns whether it did. */
export function hurt({ world, state, config }: ClimbWorld, player: Entity): boolean {
  if (state.safeTicks > 0 || isRunning(world, 'pendant')) return false
  state.safeTicks = config.player.safeTicks
  world.send(Damage, { target: player, amount: 1 })
  return true
}

/** An enemy's blow throws the player back from it. A ladder is held on to. */
export function knockBack({ get, config }: ClimbWorld, player: Entity, enemy: Entity): void {
  const hero = get(player, Player)
  const { ticks, speed, liftSpeed } = config.knockBack
  if (ticks === 0 || hero.climbing) return
  hero.knockTicks = ticks
  hero.knockSpeed = speed * (Math.sign(get(player, Position).x - get(enemy, Position).x) || -hero.facing)
  if (!hero.onGround || liftSpeed === 0) return
  get(player, Velocity).y = -liftSpeed
  hero.onGround = false
}

/** A jump works from a floor or a ladder, a moment after leaving one, and when pressed a moment before landing. */
export function jump({ world, action, config }: ClimbWorld): void {
  const player = world.only(Player)
  const hero = world.get(player, Player)
  const { coyoteTicks, jumpBufferTicks } = hero
  const hasFooting = hero.onGround || hero.climbing
  if ((action.jump || jumpBufferTicks > 0) && (hasFooting || coyoteTicks > 0)) {
    world.get(player, Velocity).y = -config.player.jumpSpeed
    hero.leaping = hero.climbing || ladderX(world, player, 'behind') !== undefined
    hero.onGround = hero.climbing = false
    hero.coyoteTicks = hero.jumpBufferTicks = 0
    return world.emit({ type: 'jumped', ...world.get(player, Position) })
  }
  hero.coyoteTicks = hasFooting ? config.player.coyoteTicks : Math.max(0, coyoteTicks - 1)
  // One more than the rule says, because the jump comes in the tick after the landing.
  hero.jumpBufferTicks = action.jump ? config.player.jumpBufferTicks + 1 : Math.max(0, jumpBufferTicks - 1)
}

/** Up or down takes hold of a ladder and draws the player to its middle. Left or right alone edges off it. */
export function climb({ world, action: { horizontal, vertical }, config }: ClimbWorld): void {
  const player = world.only(Player)
  const hero = world.get(player, Player)
  const velocity = world.get(player, Velocity)
  if (hero.leaping && (vertical === 0 || velocity.y >= 0)) hero.leaping = false

  const behind =
    vertical < 0 || (vertical > 0 && !hero.onGround) ? ladderX(world, player, 'behind') : undefined
  const below = vertical > 0 && (hero.onGround || hero.climbing) ? ladderX(world, player, 'below') : undefined
  const middle = behind ?? below
  if (middle !== undefined && !hero.leaping) {
    hero.climbing = true
    hero.onGround = false
    hero.jumpBufferTicks = hero.knockTicks = 0
  }
  const { climbing } = hero
  if (climbing) {
    const { climbSpeed, runSpeed } = config.player
    velocity.y = vertical * climbSpeed
    velocity.x =
      middle === undefined
        ? horizontal * climbSpeed
        : speedToward(middle, world.get(player, Position).x, runSpeed)
  }
  const body = world.get(player, Body)
  body.gravity = climbing ? 0 : config.player.gravity
  body.dropsThrough = Number(climbing)
}

/** The player lets go of a ladder at its top, at its foot and off its side. */
export function leaveLadder({ world, action }: ClimbWorld): void {
  const player = world.only(Player)
  const hero = world.get(player, Player)
  if (!hero.climbing || stillHolds(world, player)) return
  hero.climbing = false
  world.get(player, Velocity).y = 0
  if (action.vertical < 0) settleOnTop(world, player)
}

/** Only a floor under the feet is ground. Nothing that the body merely overlaps is. */
export function land(world: ClimbWorld): void {
  const player = world.only(Player)
  const hero = world.get(player, Player)
  const { onGround: wasOnGround, climbing } = hero
  const onFloor = !climbing && world.get(player, Velocity).y >= 0 && standsOnFloor(world, player)
  hero.footing = climbing ? 0 : footingOf(world, player, onFloor)
  const onGround = onFloor || hero.footing !== 0
  hero.onGround = onGround
  if (climbing) hero.floorY = 0
  if (onGround) hero.floorY = feetY(world, player)
  if (onGround && !wasOnGround) world.emit({ type: 'landed', ...world.get(player, Position) })
}

/** Of the set pieces that bear the player, the one nearest to the middle of the feet. */
function footingOf(world: ClimbWorld, player: Entity, onFloor: boolean): Entity {
  const pieces = world.query(SetPiece)
  if (pieces.length === 0) return 0
  const { x, y } = world.columns(Position)
  const { width, height } = world.columns(SetPiece)
  const feet = feetY(world, player)
  let [footing, nearestPx] = [0, world.config.player.widthPx / 2]
  for (const id of pieces) {
    const besidePx = Math.abs(x[id] - x[player]) - width[id] / 2
    if (besidePx >= nearestPx || Math.abs(y[id] - height[id] / 2 - feet) >= ARRIVED_PX) continue
    // What has no body is the top of a tile, and counts only under the middle.
    const bears = world.has(id, Body)
      ? contacts(world, player).some(({ side, other }) => side === 'bottom' && other === id)
      : onFloor && height[id] > 0 && besidePx <= 0
    if (bears) [footing, nearestPx] = [id, besidePx]
  }
  return footing
}

function stillHolds(world: ClimbWorld, player: Entity): boolean {
  if (world.action.vertical === 0 && isAtFoot(world, player)) return false
  if (world.action.vertical > 0) {
    if (ladderX(world, player, 'below') !== undefined) return true
    if (standsOnFloor(world, player)) return false
  }
  return ladderX(world, player, 'behind') !== undefined
}

/** So low that up was only brushed in passing. */
function isAtFoot(world: ClimbWorld, player: Entity): boolean {
  const { tileSizePx } = world.config
  const feet = feetY(world, player)
  const row = Math.ceil(feet / tileSizePx)
  return row * tileSizePx - feet < world.config.player.ladderFootPx && isOverFloor(world, player, row)
}

/** Takes back the part of the last step that went past the top, so that the player stands there at once. */
function settleOnTop(world: ClimbWorld, player: Entity): void {
  const { tileSizePx } = world.config
  const body = world.get(player, Body)
  const feet = feetY(world, player)
  const topY = Math.ceil(feet / tileSizePx) * tileSizePx
  if (topY - feet >= -body.movedY) return
  body.movedY += topY - feet
  world.get(player, Position).y = topY - body.height / 2
}

/** At most `speed`, with a last step that ends on the goal. */
export function speedToward(goalX: number, x: number, speed: number): number {
  return Math.max(-speed, Math.min(speed, (goalX - x) * TICKS_PER_SECOND))
}

export function feetY(world: ClimbReading, player: Entity): number {
  return world.get(player, Position).y + world.config.player.heightPx / 2
}

export function standsOnFloor(world: ClimbReading, player: Entity): boolean {
  const row = feetY(world, player) / world.config.tileSizePx
  return Number.isInteger(row) && isOverFloor(world, player, row)
}

function isOverFloor(world: ClimbReading, player: Entity, row: number): boolean {
  const { tileSizePx } = world.config
  const { tiles } = currentLevel(world)
  const { x } = world.get(player, Position)
  const half = world.config.player.widthPx / 2
  return (
    tiles.isFloor(Math.floor((x - half) / tileSizePx), row) ||
    tiles.isFloor(Math.ceil((x + half) / tileSizePx) - 1, row)
  )
}

/** The centre line of the nearest ladder that the player can grip: `behind` the body, or just `below` the feet. */
function ladderX(world: ClimbReading, player: Entity, where: 'behind' | 'below'): number | undefined {
  const { tileSizePx } = world.config
  const { widthPx, heightPx, ladderReachPx } = world.config.player
  const { map } = currentLevel(world)
  const x = world.get(player, Position).x
  const feet = feetY(world, player)
  const firstRow = Math.floor((where === 'behind' ? feet - heightPx : feet) / tileSizePx)
  const lastRow = where === 'behind' ? Math.ceil(feet / tileSizePx) - 1 : firstRow
  // Some of the body is always over the ladder, so being drawn to its middle enters no other column.
  const reachPx = tileSizePx / 2 + Math.min(ladderReachPx, (widthPx - 1) / 2)

  const own = Math.floor(x / tileSizePx)
  const neighbour = x < (own + 0.5) * tileSizePx ? own - 1 : own + 1
  for (const column of [own, neighbour]) {
    const centre = (column + 0.5) * tileSizePx
    const isLadder = map[firstRow]?.[column] === 'H' || map[lastRow]?.[column] === 'H'
    if (isLadder && Math.abs(centre - x) <= reachPx) return centre
  }
  return undefined
}
