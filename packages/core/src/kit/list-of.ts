import type { Entity, Query, ReadonlyWorld } from '../engine/index.js'
import { LiveWorld } from '../engine/rules/live-world.js'

/** `world.query` without the copy, for lists that stay inside the kit. */
export function listOf(world: ReadonlyWorld, query: Query): readonly Entity[] {
  return LiveWorld.coreOf(world).store.answers.shared(query)
}
