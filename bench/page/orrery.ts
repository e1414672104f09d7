import {
  Body,
  bounce,
  createMatch,
  createTileMap,
  defineGame,
  movement,
  Position,
  Projectile,
  projectileEvents,
  Velocity,
} from '@orrery/core'
import * as z from 'zod'
import { SHOT_PX, solids, TICKS_PER_SECOND, TILE_PX, type Range, type Shot } from './arena.js'

export function createRange(shots: Shot[]): Range {
  const rows = solids.map((row) => row.map((solid) => (solid ? '#' : '.')).join(''))
  const physics = { tiles: createTileMap(rows, { tileSizePx: TILE_PX }), ticksPerSecond: TICKS_PER_SECOND }
  const match = createMatch(
    defineGame({
      id: 'range',
      version: 1,
      config: z.object({}),
      components: [Position, Velocity, Body, Projectile],
      events: projectileEvents,
      actions: ['tick'],
      setup(world) {
        for (const { x, y, vx, vy } of shots) {
          const body = Body.with({ width: SHOT_PX, height: SHOT_PX })
          world.spawn(
            Position.with({ x, y }),
            Velocity.with({ x: vx, y: vy }),
            body,
            Projectile.with({ ricochets: 1 }),
          )
        }
      },
      systems: [(world) => movement(world, physics), bounce],
      view({ world }) {
        const [at, velocity] = [world.columns(Position), world.columns(Velocity)]
        return world
          .query(Projectile)
          .map((id) => ({ x: at.x[id], y: at.y[id], vx: velocity.x[id], vy: velocity.y[id] }))
      },
    }),
  )
  return { tick: () => match.step('tick'), shots: () => match.view() }
}
