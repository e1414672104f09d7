import type { Game } from '../../engine.js'
import { currentRun } from '../../lab/current-run.js'
import { checkOutputs, type OutputFlags } from '../files/outputs.js'
import { configFiles, readConfig } from '../files/read-input.js'
import type { GameFlags } from '../flags.js'
import { loadGame, sourcesOf } from './load-game.js'

export interface OpenGame {
  readonly game: Game
  readonly config: Record<string, unknown>
  /** The files that the game and its config come from. */
  readonly inputs: readonly string[]
}

/** How every command that plays begins. `editable` is the one input that its `--out` may name. */
export async function openGame(
  name: string,
  flags: GameFlags & OutputFlags,
  editable?: string,
): Promise<OpenGame> {
  const game = await loadGame(name)
  const inputs = [...sourcesOf(game).keys(), ...configFiles(flags)]
  checkOutputs(flags, inputs, editable)
  const config = await readConfig(game, flags)
  currentRun.seed = flags.seed ?? 0
  return { game, config, inputs }
}
