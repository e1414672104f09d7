import type { FileContent } from '../../basics/json-text.js'
import { valueAt } from '../../basics/json.js'
import { ConfigError, loadMatch, readSave, type Game, type LogEntry, type SaveFile } from '../../engine.js'
import { editionOf, migrate } from '../../simulator.js'
import type { Checks } from './checks.js'
import { Coverage } from './coverage.js'
import { failureOf } from './failure.js'
import { EVERY_RULE_RETURNS } from './laws/law.js'
import type { Line, Move } from './line.js'
import type { FuzzResult } from './options.js'
import { Reproducer, rootCause, THOROUGH } from './reproduce.js'
import { Run } from './run.js'

const LONGEST_CHECKED_WHOLE = 2000

/** Checks the one line of a save. If it is a fuzz failure's, that failure is looked for before any other. */
export function recheck(given: Checks, content: FileContent): FuzzResult {
  const checks = { ...given, checksColumns: true }
  const save = readSave(content)
  const line = lineOf(checks.game, save)
  const manner = { everyStep: line.moves.length <= LONGEST_CHECKED_WHOLE }
  const coverage = new Coverage(checks.game)
  try {
    const invariant = valueAt(save.note, ['fuzz', 'invariant'])
    const noted =
      typeof invariant === 'string' && invariant !== EVERY_RULE_RETURNS
        ? new Reproducer(checks, invariant).breachOf(line, THOROUGH, manner)
        : undefined
    const run = new Run(checks)
    run.onStep = () => coverage.note(run)
    const found = run.attempt(() => {
      run.begin(line.start)
      run.follow(line.moves, manner)
      run.check('last')
    })
    coverage.runs++
    coverage.endRun(found ? undefined : run.simulator)
    const breach = noted ?? (found && rootCause(checks, found))
    const totals = { ...coverage.totals(), stillFinding: false, warnings: [] }
    if (breach) return { ok: false, ...totals, failure: failureOf(checks.game, breach, false) }
    const unplayedSteps = line.moves.length - totals.steps
    return { ok: true, ...totals, ...(unplayedSteps > 0 && { unplayedSteps }) }
  } catch (error) {
    // If the fault is in the save's config or setup draws, loading says so in a save's terms.
    if (error instanceof ConfigError) loadMatch(checks.game, content, { ignoreChangedRules: true })
    throw error
  }
}

function lineOf(game: Game, save: SaveFile): Line {
  const { config, log } = migrate(game, save)
  const draws = log[0]?.[0] === 'setup' ? log[0][1] : undefined
  const start = { seed: save.seed, config, draws, edition: editionOf(save.format) }
  return { start, moves: movesIn([...log, ...throwingStep(save)]) }
}

/** A step that throws cannot be in a log, so a failure's note holds it. */
function throwingStep({ note, result }: SaveFile): LogEntry[] {
  const [step, action, draws, seat] = ['step', 'action', 'draws', 'player'].map((key) =>
    valueAt(note, ['fuzz', key]),
  )
  if (step !== result.steps + 1 || typeof action !== 'string') return []
  const player = typeof seat === 'number' ? seat : undefined
  return [Array.isArray(draws) ? ['forced', action, draws, player] : ['run', action, 1, player]]
}

function movesIn(log: readonly LogEntry[]): Move[] {
  const moves: Move[] = []
  let reseeds: Move['reseeds']
  for (const entry of log) {
    if (entry[0] === 'reseed') reseeds = [...(reseeds ?? []), [entry[1], entry[2]]]
    if (entry[0] === 'setup' || entry[0] === 'reseed') continue
    const again = { action: entry[1], player: entry[3] }
    moves.push({ ...again, reseeds, draws: entry[0] === 'forced' ? entry[2] : undefined })
    reseeds = undefined
    if (entry[0] === 'run') for (let time = 1; time < entry[2]; time++) moves.push(again)
  }
  return moves
}
