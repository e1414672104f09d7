import type { Entity, Query, ReadonlyWorld } from '../engine.js'
import { LiveWorld } from '../kernel/live-world.js'

/** `world.query` without the copy, for lists that stay inside the kit. */
export function listOf(world: ReadonlyWorld, query: Query): readonly Entity[] {
  return LiveWorld.coreOf(world).store.answers.shared(query)
}
