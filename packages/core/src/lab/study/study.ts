import { checkCount, checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote, SaveError } from '../../basics/errors.js'
import type { FileContent } from '../../basics/json-text.js'
import { canonicalText, valueAt } from '../../basics/json.js'
import { loadMatch, playEntry, readSave, type ConfigOf, type Game, type Seed } from '../../engine.js'
import { checkGame, migrate, simulatorOf } from '../../simulator.js'
import { checkPolicy, type WithPolicy } from '../policies.js'
import { runJob, Runner } from '../simulate/runner.js'
import { checkPolicies } from '../simulate/simulate.js'
import { Observer, type Observed } from './observer.js'

/** What {@link study} takes. It is all about the bots that play the same configs, to compare with. */
export interface StudyOptions {
  /** The default is `random`. */
  policy?: string
  /** How many games they play of each config. The default is 200. */
  runs?: number
  /** The default is 0. */
  seed?: Seed
  /** Where their game is left unfinished. The default is ten times the people's longest, and at least 1,000. */
  maxSteps?: number
}

/** The people's games of one config, and the bots' beside them. */
interface Studied<G extends Game> extends Observed {
  config: ConfigOf<G>
  bots: Observed & { policy: string }
}

/** What {@link study} gives. Its own figures are those of the config that was played most. */
export interface StudyResult<G extends Game = Game> extends Studied<G> {
  game: { id: string; version: number }
  /** How many saves were studied, of every config. */
  games: number
  /** Figures for three players say nothing of four, so each config stands apart. */
  otherConfigs: Studied<G>[]
  /** The saves that were left out, each by its place among those given, from 0. */
  refused: { index: number; reason: SaveError['reason']; message: string }[]
}

interface Group {
  readonly config: unknown
  readonly observer: Observer
  games: number
  longest: number
}

const DEFAULT_RUNS = 200

/**
 * Reports on games that people played, beside games of bots. A save's note may list the steps that a bot made, from 0, as
 * `botSteps`. Throws the first save's `SaveError` if none of them opens.
 */
export function study<G extends Game, const Name extends string = string>(
  game: G,
  saves: Iterable<FileContent>,
  options: WithPolicy<StudyOptions, G, Name> = {},
): StudyResult<G> {
  checkGame(game)
  checkOptions(options, ['policy', 'runs', 'seed', 'maxSteps'])
  const { policy = 'random', runs = DEFAULT_RUNS, seed, maxSteps } = options as StudyOptions
  checkPolicy(game, policy)
  checkCount('runs', runs)
  if (typeof saves !== 'object' || ArrayBuffer.isView(saves) || !saves?.[Symbol.iterator])
    throw new ConfigError('saves', `must be a list of saves, not ${quote(saves)}.`)

  const groups = new Map<string, Group>()
  const refused: StudyResult['refused'] = []
  let index = 0
  for (const content of saves) {
    try {
      observe(game, content, groups)
    } catch (error) {
      if (!(error instanceof SaveError)) throw error
      refused.push({ index, reason: error.reason, message: error.message })
    }
    index++
  }
  if (index === 0) throw new ConfigError('saves', 'there is none to study.')
  if (groups.size === 0) throw new SaveError(refused[0].reason, refused[0].message)

  const [commonest, ...otherConfigs] = [...groups.values()]
    .toSorted((a, b) => b.games - a.games)
    .map(({ config, observer, longest }) => ({
      config: JSON.parse(JSON.stringify(config)) as ConfigOf<G>,
      ...observer.result(),
      bots: playBots(game, config, {
        policy,
        runs,
        seed,
        maxSteps: maxSteps ?? Math.max(1000, 10 * longest),
      }),
    }))
  const { id, version } = game
  return { game: { id, version }, games: index - refused.length, ...commonest, otherConfigs, refused }
}

function observe(game: Game, content: FileContent, groups: Map<string, Group>): void {
  // Opened whole first, so that a save that is refused halfway leaves no mark on the figures.
  const { steps, config } = loadMatch(game, content)
  const match = loadMatch(game, content, { atStart: true })
  const simulator = simulatorOf(match)
  const key = canonicalText(config)
  const group = groups.get(key) ?? { config, observer: new Observer(simulator.rules), games: 0, longest: 0 }
  groups.set(key, group)
  group.games++
  group.longest = Math.max(group.longest, steps)

  const save = readSave(content)
  const noted = valueAt(save.note, ['botSteps'])
  const botSteps = new Set<unknown>(Array.isArray(noted) ? noted : [])
  for (const entry of migrate(game, save).log) {
    if (entry[0] === 'setup' || entry[0] === 'reseed') {
      playEntry(match, entry)
      continue
    }
    for (let left = entry[0] === 'run' ? entry[2] : 1; left > 0; left--) {
      const player = entry[3] ?? match.toAct[0]
      group.observer.step(simulator, simulator.legal(entry[1], player), player, botSteps.has(match.steps))
      playEntry(match, entry[0] === 'run' ? ['run', entry[1], 1, player] : entry)
    }
  }
  group.observer.end(simulator)
}

function playBots(game: Game, config: unknown, { policy, runs, ...rest }: StudyOptions & { runs: number }) {
  const job = runJob(game, { ...rest, config })
  const lineup = { policies: checkPolicies(job, { policy }) }
  const observer = new Observer(job.rules)
  const runner = new Runner(job, () => {})
  runner.onChoice = (move, player) => observer.step(runner.simulator, move, player)
  runner.run(
    0,
    runs,
    () => lineup,
    () => observer.end(runner.simulator),
  )
  return { policy: lineup.policies[0].name, ...observer.result() }
}
