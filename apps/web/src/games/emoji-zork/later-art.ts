import { hasEmoji, loadEmoji } from '../../shell/index.ts'
import { EXTERIORS } from './art/exteriors.ts'
import { carried, type Moment } from './moment.ts'
import type { Config } from './types.ts'

/** The rooms indoors, the map, the endings and most emoji, once they have come. */
export let depths: typeof import('./depths.ts') | undefined

/** Fetches the depths, and the pictures of other dungeons if this one names any. */
export async function loadLaterArt(config: Config): Promise<void> {
  const loaded = await import('./depths.ts')
  await loadEmoji(loaded.emoji)
  depths = loaded
  const named = Object.keys(config.rooms).flatMap((name) => emojiOf(name, config))
  if (!named.every(hasEmoji)) await loadEmoji((await import('./more-art.emoji')).default)
}

/** Whether the art at hand is enough to draw a moment. */
export function canDraw(moment: Moment): boolean {
  const { view, config, legal } = moment
  const exterior = EXTERIORS.find(({ rooms }) => rooms.includes(config.rooms[view.room].emoji))
  const carriedEmoji = view.inventory.map((name) => config.items[name].emoji)
  const isOutdoorsAndPlain = exterior && legal.length > 0 && carried(moment, 'reveal').length === 0
  return (
    Boolean(depths ?? isOutdoorsAndPlain) &&
    [...emojiOf(view.room, config), ...carriedEmoji].every(
      (each) => hasEmoji(each) || exterior?.depicts?.includes(each),
    )
  )
}

function emojiOf(name: string, { rooms, items, enemies }: Config): string[] {
  const { emoji, scenery = [], fixtures = {}, items: things, enemy: dweller } = rooms[name]
  const enemy = dweller === undefined ? undefined : enemies[dweller]
  return [
    emoji,
    ...things.map((thing) => items[typeof thing === 'string' ? thing : thing.item].emoji),
    ...(enemy ? [enemy.emoji, (!enemy.lurks && enemy.breath) || enemy.emoji] : []),
    ...scenery.flatMap((group) => group.emoji),
    ...Object.values(fixtures).flatMap((fixture) => [fixture.emoji, ...fixture.leaflet.flat()]),
  ]
}
