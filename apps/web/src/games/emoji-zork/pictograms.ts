import type { Refusal } from './commands.ts'
import type { Moment } from './moment.ts'
import type { Config, ItemConfig } from './types.ts'

/** A sentence without words. A number is written in digits. */
export type Pictogram = readonly (string | number)[]

export function purposeOf(item: ItemConfig): Pictogram {
  return [item.emoji, '➡️', ...outcomeOf(item)]
}

function outcomeOf(item: ItemConfig): Pictogram {
  switch (item.effect) {
    case 'attack':
      return ['⚔️', ...times(item.damage, '💔')]
    case 'block':
      return ['🚫', ...times(item.blocks, '💔')]
    case 'heal':
      return times(item.heals, '❤️')
    case 'light':
      return ['🌑', '💡']
    case 'unlock':
      return ['🚪', '🔓']
    case 'reveal':
      return ['📍', '🧭']
    case 'score':
      return ['💰', item.points]
    case 'win':
      return ['🏆']
  }
}

function times(count: number, emoji: string): Pictogram {
  return Number.isInteger(count) && count <= 3 ? Array.from({ length: count }, () => emoji) : [count, emoji]
}

/** What would get past a refusal, where that can be drawn. */
export function remedyFor(
  { reason, action, missing }: Refusal,
  { view, config }: Moment,
): Pictogram | undefined {
  const enemy = view.enemy && config.enemies[view.enemy.kind].emoji
  const lacking = reason === 'no-weapon' ? 'attack' : missing
  const wanted = Object.values(config.items).find(({ effect }) => effect === lacking)
  const key = view.exits.find(({ direction }) => action === `go:${direction}`)?.lockedBy
  if (reason === 'guarded' && enemy) return ['⚔️', enemy, '➡️', '🖐️']
  if (wanted) return [wanted.emoji, '❓']
  if (reason === 'door-locked' && key) return [config.items[key].emoji, '➡️', '🔒']
  if (reason === 'no-lock') return ['🔒', '❓']
  return reason === 'full-health' ? ['❤️', '💯'] : undefined
}

/** All that is seen of a dark room: the dark, and what lives in it. */
export function darknessOf(room: string, { rooms, enemies }: Config): [string, string] {
  const { enemy } = rooms[room]
  return ['🌑', enemy === undefined ? '👀' : enemies[enemy].emoji]
}

/** The emoji that stand for dark rooms and no others. */
export function darkSigns({ rooms }: Config): string[] {
  const all = Object.values(rooms)
  return all
    .map(({ emoji }) => emoji)
    .filter((sign) => all.every(({ emoji, dark }) => dark || emoji !== sign))
}

/** What would have saved a player from the dark. */
export function lightFor({ items }: Config): Pictogram | undefined {
  const light = Object.values(items).find(({ effect }) => effect === 'light')
  return light && [light.emoji, '➡️', '🌑']
}
