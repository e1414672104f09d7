import { quote, SaveError } from '../../basics/errors.js'
import { loadMatch, readSave, type Game, type SaveFile } from '../../engine.js'
import { valueAt } from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import { currentRun } from '../../lab/current-run.js'
import { migrate } from '../../simulator.js'
import { ExitCode } from '../exit-code.js'
import { CommandError, inFile } from '../explain-error.js'
import type { OutputFlags } from '../files/outputs.js'
import { readInput } from '../files/read-input.js'
import { createWatchdog } from '../fuzz/watchdog.js'
import { loadGame } from '../games/load-game.js'
import { shippedGames } from '../games/shipped-games.js'
import { present } from '../report/present.js'
import { replayReport, replayResult } from '../summaries/replay.js'
import { retell } from '../summaries/story.js'
import type { Terminal } from '../terminal.js'

interface Flags extends OutputFlags {
  readonly game?: string
  readonly all?: boolean
  readonly ignoreChangedRules?: boolean
}

const LAST_BEATS = 50

export async function replayCommand(path: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const content = await readInput(path, limits.saveLength)
  const save = inFile(path, () => readSave(content))
  const game = await loadGame(flags.game ?? shippedId(path, save))
  currentRun.seed = save.seed
  const { config, log } = inFile(path, () => migrate(game, save))

  // A fuzz failure may well replay differently: that can be the failure itself, or its fix.
  const isFuzzFailure = valueAt(save.note, ['fuzz']) !== undefined
  const recheck = isFuzzFailure
    ? (await import('../../lab/fuzz/fuzz.js')).fuzzWatched(game, { save: content }, createWatchdog(0))
    : undefined
  if (!isFuzzFailure) inFile(path, () => checkReplays(game, content, flags))

  const story = retell(game, { seed: save.seed, config, log }, flags.all || flags.csv ? Infinity : LAST_BEATS)
  const result = replayResult(save, story, recheck?.failure)
  await present(terminal, flags, {
    result,
    report: replayReport(game, { save, story, result, recheck }),
  })
  return result.ok ? ExitCode.fine : ExitCode.finding
}

function shippedId(path: string, { game: { id } }: SaveFile): string {
  // Whatever a save names, only a flag makes the command load a module.
  if (shippedGames.has(id)) return id
  throw new CommandError(
    `${path} is a save of ${quote(id)}, which is not a shipped game. Give its module with --game.`,
  )
}

function checkReplays(game: Game, content: Uint8Array, { ignoreChangedRules }: Flags): void {
  try {
    loadMatch(game, content, { ignoreChangedRules })
  } catch (error) {
    if (!(error instanceof SaveError && error.reason === 'rules-changed')) throw error
    throw new CommandError(`${error.message} Add --ignore-changed-rules to replay it all the same.`)
  }
}
