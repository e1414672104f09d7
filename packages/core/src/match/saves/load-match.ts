import { checkGame } from '../../schema/check-game.js'
import { checkOptions } from '../../basics/check-options.js'
import { ConfigError, IllegalActionError, SaveError, SystemError } from '../../basics/errors.js'
import type { GameEvent } from '../../schema/event.js'
import type { Game } from '../../schema/game.js'
import type { FileContent } from '../../basics/json-text.js'
import { firstKeyNotIn } from '../../basics/json.js'
import { LoggedMatch, simulatorOf } from '../logged-match.js'
import type { Match, MatchOf } from '../match.js'
import { rulesFor } from '../../kernel/rules.js'
import { migrate } from './migrate.js'
import { readSave } from './read-save.js'
import type { LogEntry } from '../../schema/migration.js'
import { differingField } from './digest.js'
import { editionOf } from './editions/index.js'
import { storedScore, type SaveFile } from './save-file.js'

export interface LoadOptions {
  /** Opens a save even though it no longer plays out as recorded. The match stops where its log stops being legal. */
  ignoreChangedRules?: boolean
  /** Gives the match as it began, with none of its log played or checked. */
  atStart?: boolean
}

/** Opens a save by playing it again. Throws a `SaveError` that says what is wrong with it. */
export function loadMatch<G extends Game>(
  game: G,
  content: FileContent,
  options: LoadOptions = {},
): MatchOf<G> {
  checkGame(game)
  checkOptions(options, ['ignoreChangedRules', 'atStart'])
  const save = readSave(content)
  const { config, log, changed: meant } = migrate(game, save)
  const match = begin(game, save, config, log)
  const changeInPlay = options.atStart
    ? undefined
    : (replay(match, log) ?? differenceInResult(match, save, meant))
  const change = missingKey(match, config) ?? changeInPlay
  if (change && !options.ignoreChangedRules) throw change
  return match as Match as MatchOf<G>
}

/** Plays one entry of a save's log on a match that stands just before it. `onStep` is told of each step and its events. */
export function playEntry(
  match: Match,
  entry: LogEntry,
  onStep?: (action: string, events: GameEvent[]) => void,
): void {
  if (entry[0] === 'setup') return
  if (entry[0] === 'reseed') return (match as LoggedMatch).reseed(entry[1], entry[2])
  const [tag, action, , player] = entry
  const seat = player === undefined ? undefined : { player }
  const options = tag === 'forced' ? { ...seat, draws: entry[2] } : seat
  for (let left = tag === 'run' ? entry[2] : 1; left > 0; left--) {
    const events = match.step(action, options)
    onStep?.(action, events)
  }
}

function begin(
  game: Game,
  { seed, format, position }: SaveFile,
  config: SaveFile['config'],
  log: readonly LogEntry[],
): LoggedMatch {
  try {
    const draws = log[0]?.[0] === 'setup' ? log[0][1] : undefined
    const rules = rulesFor(game, config, editionOf(format))
    return position ? LoggedMatch.at(rules, seed, position) : LoggedMatch.begin(rules, seed, draws)
  } catch (cause) {
    if (!(cause instanceof ConfigError)) throw cause
    throw new SaveError('no-migration', `This save does not fit the game any more. ${cause.message}`, {
      cause,
    })
  }
}

/** A save's config is whole. Filling a gap from today's defaults would change an old game without a word. */
function missingKey(match: Match, config: SaveFile['config']): SaveError | undefined {
  const path = firstKeyNotIn(config, match.config)
  return path && changed(`its config has no "${path.join('.')}", and no migration adds it.`)
}

function replay(match: LoggedMatch, log: readonly LogEntry[]): SaveError | undefined {
  try {
    for (const entry of log) {
      const player = entry[0] === 'reseed' ? entry[2] : entry[3]
      if (player !== undefined && player >= match.players)
        return changed(`it names seat ${player}, which the game does not have.`)
      playEntry(match, entry)
    }
    return undefined
  } catch (cause) {
    if (!(cause instanceof IllegalActionError || cause instanceof SystemError)) throw cause
    return changed(`step ${match.steps + 1} can no longer be played. ${cause.message}`, cause)
  }
}

function differenceInResult(
  match: Match,
  { result }: SaveFile,
  meant: readonly string[],
): SaveError | undefined {
  const describe = ({ status, score, steps }: SaveFile['result']) =>
    `"${status}" with score ${score} after ${steps} steps`
  const now = describe({ status: match.status, score: storedScore(match.score), steps: match.steps })
  if (now !== describe(result)) return changed(`it was ${describe(result)}, and is now ${now}.`)
  const [paid, pays] = [result.payoffs, match.payoffs].map((payoffs) => payoffs?.join(', '))
  if (paid !== undefined && paid !== pays) return changed(`it paid ${paid}, and now pays ${pays}.`)
  const field = differingField(simulatorOf(match), result.fields ?? {}, meant)
  return field === undefined ? undefined : changed(`it now leads to other values of ${field}.`)
}

function changed(problem: string, cause?: Error): SaveError {
  return new SaveError(
    'rules-changed',
    `The rules have changed since this save was made: ${problem}`,
    cause && { cause },
  )
}
