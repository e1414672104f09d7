import type { Entity, Match } from '@orrery/core'

/** The game's name for an entity, or else its components. */
export function labelOf({ game, world }: Match, entity: Entity): string {
  return game.label?.({ world, entity } as never) ?? Object.keys(world.inspect(entity)).join(' ')
}
