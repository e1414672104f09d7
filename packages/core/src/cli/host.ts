// What a server of matches, such as @orrery/online, needs besides the public API. It runs only in Node.

import type { Game, Match, SaveFile } from '../engine.js'
import { playoutsOf as playoutsOfChosen } from '../lab/bots/chooser.js'
import { checkPolicy } from '../lab/policies.js'
import { checksumOf, completeGame, overlay, rulesFor, simulatorOf } from '../simulator.js'

export { resultOf, seatText } from '../simulator.js'
export { explainError } from './explain-error.js'
export { loadGame } from './games/load-game.js'

/** The text of a save that was kept in parts. `loadMatch` checks that its log leads to its result. */
export function sealSave(save: SaveFile): string {
  return JSON.stringify({ ...save, checksum: checksumOf(save) })
}

/** Lays one config over another, and measures the result before any match is made of it. Throws a `ConfigError`. */
export function sizeUp(game: Game, base: unknown, given: unknown) {
  const { config, players, layout } = rulesFor(game, overlay(completeGame(game).config, base, given))
  return { config, players, stateBytes: layout.startingWords.byteLength }
}

/** How many playouts a policy takes for a move of this match: `Infinity` for best play. Throws a `ConfigError` if there is no such policy. */
export function playoutsOf(match: Match, policy: string): number {
  return playoutsOfChosen(checkPolicy(match.game, policy), simulatorOf(match).rules)
}
