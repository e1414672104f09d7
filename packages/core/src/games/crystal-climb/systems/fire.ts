import { Body, Position, Projectile, Velocity } from '../../../index.js'
import { Player, Progress } from '../components.js'
import { ticksLeftOf, type ClimbWorld } from '../world.js'

/** While the crystal's timer runs, each press fires one shot from the player's centre, but never from a ladder. */
export function fire(world: ClimbWorld): void {
  if (!world.action.fire) return
  const player = world.only(Player)
  const { facing, climbing } = world.columns(Player)
  if (climbing[player] || ticksLeftOf(world, 'crystal') === 0) return

  const { extras, projectiles, tileSizePx } = world.config
  const has = {
    pendant: ticksLeftOf(world, 'pendant') > 0,
    hourglass: world.columns(Progress).hourglasses[player] > 0,
  }
  const kind = extras ? projectiles.findLastIndex(({ needs }) => needs.every((need) => has[need])) : 0
  const type = projectiles[kind]
  const { x, y } = world.columns(Position)
  const centre = { x: x[player], y: y[player] }
  const id = world.spawn(
    Position.with(centre),
    Velocity.with({ x: facing[player] * type.speed, y: -type.liftSpeed }),
    Body.with({ width: type.sizePx, height: type.sizePx, gravity: type.gravity, dropsThrough: 1 }),
    Projectile.with({
      kind,
      maxBounces: type.bounces,
      bounceHeightPx: type.bounceHeightPx,
      rangePx: type.rangeTiles * tileSizePx,
      piercing: Number(type.piercing),
    }),
  )
  world.emit({ type: 'projectile-fired', id, kind: type.kind, piercing: type.piercing, ...centre })
}
