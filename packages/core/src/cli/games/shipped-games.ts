import type { Game } from '../../engine.js'

/** By id. Each is loaded alone, which keeps the start of the command and of its workers short. */
export const shippedGames = new Map<string, () => Promise<Game>>([
  ['new-moon', async () => (await import('../../games/new-moon/index.js')).newMoon],
  ['emoji-zork', async () => (await import('../../games/emoji-zork/index.js')).emojiZork],
  ['crystal-climb', async () => (await import('../../games/crystal-climb/index.js')).crystalClimb],
])

export const shippedIds = [...shippedGames.keys()].join(', ')
