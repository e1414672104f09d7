import {
  Body,
  Heal,
  Health,
  Points,
  Position,
  PowerUpTimer,
  Projectile,
  touching,
  Velocity,
  type Entity,
} from '../../index.js'
import type { PickupKind, TimerKind } from './kinds.js'
import { isRunning, Pickup, Player, timerOf, type ClimbWorld } from './world.js'

const effects: Record<PickupKind, (world: ClimbWorld, player: Entity) => void> = {
  coin: ({ send, config }, target) => send(Points, { target, base: config.pickups.coinPoints, flat: true }),
  gem: ({ send, config }, target) => send(Points, { target, base: config.pickups.gemPoints, flat: true }),
  life: ({ send }, target) => send(Heal, { target, amount: 1 }),
  crystal: ({ world, state, config }) =>
    restart(world, 'crystal', state.hourglasses * config.hourglass.bonusTicks),
  pendant: (world) => restart(world, 'pendant', 0),
  hourglass({ state, config }) {
    if (config.extras) state.hourglasses++
  },
}

export function collect(world: ClimbWorld): void {
  const player = world.only(Player)
  let hearts = 0
  for (const id of touching(world, player, Pickup)) {
    const { kind } = world.get(id, Pickup)
    world.emit({ type: 'pickup-collected', id, kind, ...world.get(id, Position) })
    effects[kind](world, player)
    if (kind === 'life') scoreIfSpare(world, player, ++hearts)
    world.despawn(id)
  }
}

/** Hearts heal only later in the tick, so it counts which of this tick's this one is. */
function scoreIfSpare({ get, send, config }: ClimbWorld, player: Entity, nth: number): void {
  const { current, max } = get(player, Health)
  const base = config.pickups.spareLifePoints
  if (current + nth > max && base > 0) send(Points, { target: player, base, flat: true })
}

/** Time never adds up. */
function restart(world: ClimbWorld, kind: TimerKind, bonusTicks: number): void {
  const timer = world.get(timerOf(world, kind), PowerUpTimer)
  timer.ticksLeft = timer.fullTicks = world.config[kind].durationTicks + bonusTicks
}

/** While the crystal's timer runs, each press fires one shot from the player's centre, but never from a ladder. */
export function fire({ world, state, config, action }: ClimbWorld): void {
  if (!action.fire) return
  const player = world.only(Player)
  const { facing, climbing } = world.get(player, Player)
  if (climbing || !isRunning(world, 'crystal')) return

  const has = { pendant: isRunning(world, 'pendant'), hourglass: state.hourglasses > 0 }
  const kind = config.extras
    ? config.projectiles.findLastIndex(({ needs }) => needs.every((need) => has[need]))
    : 0
  const type = config.projectiles[kind]
  const { x, y } = world.get(player, Position)
  const id = world.spawn(
    Position.with({ x, y }),
    Velocity.with({ x: facing * type.speed, y: -type.liftSpeed }),
    Body.with({
      width: type.sizePx,
      height: type.sizePx,
      gravity: type.gravity,
      dropsThrough: Number(config.shotsDropThrough),
    }),
    Projectile.with({
      kind,
      maxBounces: type.bounces,
      bounceHeightPx: type.bounceHeightPx,
      rangePx: type.rangeTiles * config.tileSizePx,
      piercing: Number(type.piercing),
    }),
  )
  world.emit({ type: 'projectile-fired', id, kind: type.kind, piercing: type.piercing, x, y })
}
