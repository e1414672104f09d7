import type { Listing as PageListing } from '@orrery/page'

/** What the menu knows of a game before its script is loaded. */
export interface Listing extends PageListing {
  readonly pitch: string
  /** One large emoji and three that circle it. They are listed in menu.emoji. */
  readonly emoji: readonly [string, string, string, string]
  readonly colour: string
}

const folders = import.meta.glob<Awaited<ReturnType<Listing['load']>>>('../games/*/index.ts', {
  import: 'default',
})

const games: Omit<Listing, 'load'>[] = [
  {
    id: 'new-moon',
    title: 'New Moon',
    pitch: 'Pull orbs, push your luck, and don’t blow up.',
    emoji: ['🌙', '💣', '✨', '❤️'],
    colour: '#a99bff',
  },
  {
    id: 'emoji-zork',
    title: 'Emoji Zork',
    pitch: 'A dungeon without a single word. Find the crown.',
    emoji: ['🏰', '🗡️', '🐉', '👑'],
    colour: '#ffb65c',
  },
  {
    id: 'crystal-climb',
    title: 'Crystal Climb',
    pitch: 'Run, jump and bounce your shots up ten towers.',
    emoji: ['🧗', '🔮', '🪙', '💎'],
    colour: '#44d0a7',
  },
]

export const catalogue: readonly Listing[] = games.flatMap((game) => {
  const file = `../games/${game.id}/index.ts`
  return file in folders ? [{ ...game, load: folders[file] }] : []
})
