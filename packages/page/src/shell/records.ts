import { carryOver } from './old-slots.js'
import { expecting, isBoolean, isNumber, isStoredGame, isText, listOf, shaped } from './shapes.js'
import type { StoredGame } from './shapes.js'
import type { Store } from './storage.js'

export type ListedGame = StoredGame & { readonly id: string }
export type Records = ReturnType<typeof recordsOf>

/** The newest `version` of the game that has been opened, and when the last page that has it was loaded. */
interface Edition {
  readonly version: number
  readonly loadedAtMs: number
}

const isEdition = shaped<Edition>({ version: isNumber, loadedAtMs: isNumber })
let lastStampMs = 0

/** The time, but never the same twice, since it orders the list. */
export const stampMs = () => (lastStampMs = Math.max(Date.now(), lastStampMs + 1))

/** Whether opening the game may lead to it. The others wait until they are chosen from the list. */
export const canContinue = ({ status, edited, isFromLab, isGivenUp }: StoredGame) =>
  status === 'playing' && !edited && !isFromLab && !isGivenUp

/** What the browser keeps of one game. A change of these keys or shapes needs a migration in storage.ts. */
export function recordsOf(store: Store, gameId: string) {
  const achievements = () => store.read(`achievements:${gameId}`, expecting(listOf(isText))) ?? []
  // One key a game, so that two tabs never write over each other's.
  const keyOf = (id: string) => `played:${id}:${gameId}`
  const setGame = (id: string, stored: StoredGame) => store.write(keyOf(id), stored)
  const game = (id: string) => store.read(keyOf(id), expecting(isStoredGame))
  let isCarriedOver = false

  return {
    /** `variant` tells of the options that are not the standard's. */
    bestScore: (variant = '') => store.read(`best${variant}:${gameId}`, expecting(isNumber)),
    setBestScore: (score: number, variant = '') => store.write(`best${variant}:${gameId}`, score),

    furthestStage: () => store.read(`furthest:${gameId}`, expecting(isNumber)),
    setFurthestStage: (stage: number) => store.write(`furthest:${gameId}`, stage),

    achievements,
    addAchievement(achievement: string): void {
      const held = achievements()
      if (!held.includes(achievement)) store.write(`achievements:${gameId}`, [...held, achievement])
    },

    bots: () =>
      store.read(`bots:${gameId}`, expecting(listOf((each) => each === null || isText(each)))) ?? [],
    setBots: (policies: readonly (string | null)[]) => store.write(`bots:${gameId}`, policies),

    edition: () => store.read(`edition:${gameId}`, expecting(isEdition)),
    setEdition: (edition: Edition) => store.write(`edition:${gameId}`, edition),

    game,
    setGame,
    removeGame: (id: string) => store.remove(keyOf(id)),
    /** The last that was played comes first. */
    games(): ListedGame[] {
      if (!isCarriedOver)
        carryOver(store, gameId, (id, old) => setGame(id, { ...old, playedAtMs: stampMs() }))
      isCarriedOver = true
      return store
        .keys()
        .flatMap((key) => {
          const [, id] = key.split(':')
          const stored = key === keyOf(id) && game(id)
          return stored ? [{ ...stored, id }] : []
        })
        .sort((a, b) => b.playedAtMs - a.playedAtMs)
    },
  }
}

export const isMuted = (store: Store) => store.read('muted', expecting(isBoolean)) ?? false
