import type { Store } from './storage.ts'

/** A game in progress: the text of its save, and whether the Lab has touched it. */
export interface StoredGame {
  readonly save: string
  readonly touched: boolean
}

export type Records = ReturnType<typeof createRecords>

/** Everything that the app keeps in the browser. A change of these keys or shapes needs a migration in storage.ts. */
export function createRecords(store: Store) {
  const achievements = (id: string) => store.read(`achievements:${id}`, expecting(isTextList)) ?? []
  return {
    muted: () => store.read('muted', expecting(isBoolean)) ?? false,
    setMuted: (muted: boolean) => store.write('muted', muted),

    bestScore: (id: string) => store.read(`best:${id}`, expecting(isNumber)),
    setBestScore: (id: string, score: number) => store.write(`best:${id}`, score),

    achievements,
    addAchievement(id: string, achievement: string): void {
      const held = achievements(id)
      if (!held.includes(achievement)) store.write(`achievements:${id}`, [...held, achievement])
    },

    /** If `open` throws, the stored game is set aside. */
    game: <Opened>(id: string, open: (stored: StoredGame) => Opened) =>
      store.read(`game:${id}`, (value) => open(expecting(isStoredGame)(value))),
    setGame: (id: string, game: StoredGame) => store.write(`game:${id}`, game),
    removeGame: (id: string) => store.remove(`game:${id}`),
  }
}

function expecting<Value>(fits: (value: unknown) => value is Value): (value: unknown) => Value {
  return (value) => {
    if (fits(value)) return value
    throw new Error('It is damaged.')
  }
}

const isBoolean = (value: unknown) => typeof value === 'boolean'
const isNumber = (value: unknown) => typeof value === 'number'

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === 'string')
}

function isStoredGame(value: unknown): value is StoredGame {
  if (typeof value !== 'object' || value === null) return false
  return 'save' in value && typeof value.save === 'string' && 'touched' in value && isBoolean(value.touched)
}
