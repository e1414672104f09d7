import type { Game } from '../../engine.js'
import { currentRun } from '../../lab/current-run.js'
import { checkOutputs, type OutputFlags } from '../files/outputs.js'
import { configFiles, readConfig } from '../files/read-input.js'
import { botFileIn, type GameFlags } from '../flags.js'
import { loadGame, sourcesOf } from './load-game.js'

export interface OpenGame {
  readonly game: Game
  readonly config: Record<string, unknown>
  /** The files that the game and its config come from. */
  readonly inputs: readonly string[]
  /** The flags that name policies, as the Lab's options. A bot's file has been read, whatever their types say. */
  readonly bots: Pick<GameFlags, 'policy' | 'policies' | 'ladder'>
}

/** How every command that plays begins. `editable` is the one input that its `--out` may name. */
export async function openGame(
  name: string,
  flags: GameFlags & OutputFlags,
  editable?: string,
  otherPolicies: readonly string[] = [],
): Promise<OpenGame> {
  const game = await loadGame(name)
  const inputs = [...sourcesOf(game).keys(), ...configFiles(flags)]
  const names = [flags.policy, flags.policies, flags.ladder, otherPolicies].flatMap((given) => given ?? [])
  const botFiles = names.flatMap((policy) => botFileIn(policy) ?? [])
  checkOutputs(flags, [...inputs, ...botFiles], editable)
  const config = await readConfig(game, flags)
  currentRun.seed = flags.seed ?? 0
  const read = async (policy: string) =>
    botFileIn(policy) ? (await import('../files/read-bots.js')).readPolicy(policy, game, config) : policy
  const bots: Record<string, unknown> = {}
  for (const key of ['policy', 'policies', 'ladder'] as const) {
    const given = flags[key]
    if (given !== undefined)
      bots[key] = await (typeof given === 'string' ? read(given) : Promise.all(given.map(read)))
  }
  return { game, config, inputs: [...inputs, ...botFiles], bots }
}
