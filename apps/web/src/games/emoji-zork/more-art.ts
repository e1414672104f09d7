import { hasEmoji, loadEmoji } from '../../shell/index.ts'
import type { Config } from './types.ts'

/** Whether a dungeon names an emoji whose picture is not at hand. */
export function lacksArt({ rooms, items, enemies }: Config): boolean {
  return ![
    ...Object.values(items).map(({ emoji }) => emoji),
    ...Object.values(enemies).flatMap((enemy) => [
      enemy.emoji,
      (!enemy.lurks && enemy.breath) || enemy.emoji,
    ]),
    ...Object.values(rooms).flatMap(({ emoji, scenery = [], fixtures = {} }) => [
      emoji,
      ...scenery.flatMap((group) => group.emoji),
      ...Object.values(fixtures).flatMap((fixture) => [fixture.emoji, ...fixture.leaflet.flat()]),
    ]),
  ].every(hasEmoji)
}

export async function loadMoreArt(): Promise<void> {
  await loadEmoji((await import('./more-art.emoji')).default)
}
