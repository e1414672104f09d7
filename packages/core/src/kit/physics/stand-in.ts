import { backstageOf } from '../../schema/edition.js'
import type { Entity, Query, ReadonlyWorld, World } from '../../schema/index.js'
import type { ProjectileWorld } from './shots/burst.js'
import type { TileMap } from './tile-map.js'

/** The physics of an earlier release. */
export interface Physics {
  move(
    world: World,
    bodies: readonly Entity[],
    shots: readonly Entity[],
    tiles: TileMap,
    seconds: number,
  ): void
  hits(world: ProjectileWorld, shots: readonly Entity[], targets: readonly Entity[]): void
  bounce(world: ProjectileWorld, shots: readonly Entity[]): void
  touching(world: ReadonlyWorld, entity: Entity, query: Query): Entity[]
}

/** What stands in for today's physics, in a match that was loaded from an old save. */
export function standInFor(world: ReadonlyWorld): Physics | undefined {
  return backstageOf(world).edition.physics?.(world) as Physics | undefined
}
