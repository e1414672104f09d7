import * as fc from 'fast-check'
import { checkOptions } from '../basics/check-options.js'
import type {
  ActionOf,
  ConfigInputOf,
  ConfigOf,
  EventOf,
  Game,
  Match,
  MatchOf,
  Seed,
  ViewOf,
} from '../engine.js'
import { checkGame, rulesFor } from '../simulator.js'
import { checkMaxSteps, isArbitrary } from '../lab/fuzz/options.js'
import { LineArbitrary } from './line-arbitrary.js'
import { printLine, type PlayedLine } from './played-line.js'

const REAL_TIME_LINE_SECONDS = 10

/** What {@link playthrough} and {@link reachableMatch} take. */
export interface PlaythroughOptions<G extends Game = Game> {
  /** Laid over the game's default. An arbitrary gives each line a config of its own. */
  config?: ConfigInputOf<G> | fc.Arbitrary<ConfigInputOf<G>>
  /** Where a line is cut off. The default is 200, or ten seconds of a real-time game. */
  maxSteps?: number
}

/** A match from its setup on, step by step. */
export interface Playthrough<G extends Game = Game> {
  readonly seed: Seed
  /** The whole config. */
  readonly config: ConfigOf<G>
  readonly actions: readonly ActionOf<G>[]
  /** `before` and `after` are the views of the seat that moved, which is `player` in a game for several. */
  readonly steps: readonly {
    readonly before: ViewOf<G>
    readonly action: ActionOf<G>
    readonly player?: number
    readonly events: readonly EventOf<G>[]
    readonly after: ViewOf<G>
  }[]
  /** As the last step left it. */
  readonly match: MatchOf<G>
}

/** Lines of legal play, to the end of the match or to `maxSteps`. A counterexample shrinks, and prints as a seed and actions. */
export function playthrough<G extends Game>(
  game: G,
  options?: NoInfer<PlaythroughOptions<G>>,
): fc.Arbitrary<Playthrough<G>>
export function playthrough(game: Game, options: PlaythroughOptions = {}): fc.Arbitrary<unknown> {
  return lines(game, options, false).map((line) =>
    presented(line, (match) => ({
      seed: match.seed,
      config: match.config,
      actions: line.moves.map(({ action }) => action),
      steps: line.steps,
      match,
    })),
  )
}

/** Matches at any point of legal play, from setup to the end. A property may play on from there. */
export function reachableMatch<G extends Game>(
  game: G,
  options?: NoInfer<PlaythroughOptions<G>>,
): fc.Arbitrary<MatchOf<G>>
export function reachableMatch(game: Game, options: PlaythroughOptions = {}): fc.Arbitrary<unknown> {
  return lines(game, options, true).map((line) => presented(line, (match) => match))
}

function lines(game: Game, options: PlaythroughOptions, stopAnywhere: boolean): LineArbitrary {
  checkGame(game)
  checkOptions(options, ['config', 'maxSteps'])
  const { ticksPerSecond } = game
  const { config, maxSteps = ticksPerSecond ? ticksPerSecond * REAL_TIME_LINE_SECONDS : 200 } = options
  checkMaxSteps(maxSteps)
  if (!isArbitrary(config)) rulesFor(game, config)
  return new LineArbitrary({
    game,
    configs: isArbitrary(config) ? config : fc.constant(config),
    maxSteps,
    stopAnywhere,
  })
}

/** fast-check may hand one value to a property many times, so each use gets a match that no other has played on. */
function presented(line: PlayedLine, present: (match: Match) => object): object {
  return Object.defineProperties(present(line.match.clone()), {
    [fc.toStringMethod]: { value: () => printLine(line) },
    [fc.cloneMethod]: { value: () => presented(line, present) },
  })
}
