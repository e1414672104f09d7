import type { Game } from '@orrery/core'
import type { Listing, ScreenDefinition } from '@orrery/page'
import table from './examples.emoji?raw'

export interface Example extends Listing {
  /** A large one, and perhaps a small one beside it. */
  readonly emoji: readonly string[]
  readonly line: string
}

const files = import.meta.glob<Game>(
  ['../../../../examples/games/*.ts', '../../../../examples/*/game.ts', '!**/*.test.ts'],
  {
    import: 'default',
  },
)

const screens: Partial<Record<string, () => Promise<ScreenDefinition>>> = import.meta.glob<ScreenDefinition>(
  ['../../../../examples/*/screen.ts', '!**/arcade/*'],
  { import: 'default' },
)

const captions = new Map(
  Array.from(table.matchAll(/^([^#\n]+) # (.+?) \| (.+?) \| (.+)$/gm), ([, emoji, id, title, line]) => [
    id,
    { emoji: emoji.trim().split(/\s+/), title, line },
  ]),
)

/** Every example. Its file or folder is named for its game's id, and without a screen it is played on the plain board. */
export const examples: readonly Example[] = Object.entries(files)
  .map(([file, loadGame]) => {
    const id = /([^/]+?)(?:\/game)?\.ts$/.exec(file)![1]
    const loadScreen = screens[file.replace('/game.ts', '/screen.ts')]
    const load = async () =>
      loadScreen
        ? { game: await loadGame(), screen: await loadScreen() }
        : { game: (await import('./with-art.ts')).withArt(await loadGame()) }
    return { id, load, ...(captions.get(id) ?? { emoji: ['🎲'], title: id, line: '' }) }
  })
  .sort((a, b) => a.title.localeCompare(b.title, 'en'))
