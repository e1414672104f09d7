import {
  defineMessage,
  defineQuery,
  event,
  type Entity,
  type EventsIn,
  type World,
} from '../../../schema/index.js'
import { emitNew } from '../../../schema/edition.js'
import { Body, Position, Projectile, Velocity } from '../components.js'

export const flyingShots = defineQuery({ all: [Position, Velocity, Body, Projectile] })

/** Sent by `hits` when a projectile of `kind` hits `target`, after so many `bounces`. A later system must receive it. */
export const Hit = defineMessage<{ target: Entity; kind: number; bounces: number }>('Hit')

export type BurstCause = 'bounces' | 'range' | 'wall' | 'enemy'

/** The events of `bounce` and `hits`. After a burst, projectile `id` is gone. */
export const projectileEvents = {
  'projectile-bounced': event<{ id: Entity; x: number; y: number }>(),
  'projectile-burst': event<{ id: Entity; cause: BurstCause; x: number; y: number; piercing: boolean }>(),
}

export type ProjectileWorld = World<EventsIn<typeof projectileEvents>>

export function burst(world: ProjectileWorld, shot: Entity, cause: BurstCause): void {
  const { x, y } = world.columns(Position)
  const piercing = world.columns(Projectile).piercing[shot] !== 0
  emitNew(world, { type: 'projectile-burst', id: shot, cause, x: x[shot], y: y[shot], piercing })
  world.despawn(shot)
}
