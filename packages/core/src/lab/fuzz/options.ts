import type { Arbitrary } from 'fast-check'
import { checkCount, checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import { checkListener, type Progress } from '../progress.js'
import type {
  ActionOf,
  ConfigInputOf,
  ConfigOf,
  EventOf,
  Game,
  InvariantContext,
  Seed,
  ViewOf,
} from '../../engine.js'
import type { DataOf, GameStateOf, Seated } from '../../simulator.js'
import type { FileContent } from '../../basics/json-text.js'
import type { FuzzLine } from './explore/stored-lines.js'
import type { FuzzFailure } from './failure.js'

/** What {@link fuzz} takes. */
export interface FuzzOptions<G extends Game = Game> {
  /**
   * How many matches to play, each to its end or to `maxSteps`. Some begin as an earlier one did. Without this or
   * `seconds`, a fixed amount of work is done, in many short runs: about 5 s of it, or 30 s for a real-time game.
   */
  runs?: number
  /** How long to search. How far that gets depends on the machine. Shrinking comes on top. */
  seconds?: number
  /** The `corpus` of an earlier result, to go on from, or `[]` to begin one. */
  corpus?: readonly FuzzLine[]
  /** Decides all the runs. The default is 0. */
  seed?: Seed
  /** Laid over the game's default. An arbitrary gives each run from setup a config of its own. */
  config?: ConfigInputOf<G> | Arbitrary<ConfigInputOf<G>>
  /** The longest line. The default is 10,000, or 30 minutes in real time; with `runs`, 500 or five minutes. */
  maxSteps?: number
  /** How many steps may be played to shrink a failure. The default is 1,000,000. */
  maxShrinkSteps?: number
  /** Checked after every step, beside the game's own. One that returns `false` or throws is broken. */
  invariants?: Record<
    string,
    (
      step: InvariantContext<ActionOf<G>, EventOf<G>, ViewOf<G>, ConfigOf<G>, DataOf<G>, GameStateOf<G>> &
        Seated & { readonly state: GameStateOf<G> },
    ) => boolean | void
  >
  /** Called after each run that passes. Without `runs`, the total is a guess. What it throws stops the work. */
  onProgress?: (progress: Progress) => void
  /** Checks the line of this save in place of random ones. Only `invariants` can go with it. */
  save?: FileContent
}

/** What {@link fuzz} found. The counts leave out the steps played to check laws and to shrink. */
export interface FuzzResult<G extends Game = Game> {
  /** Whether nothing broke. Otherwise there is a `failure`. */
  ok: boolean
  /** How many runs were played. Fuzzing stops at the first that fails. */
  runs: number
  steps: number
  /** How many runs were stopped by `maxSteps`. */
  cutOff: number
  /** Whether the last tenth of the work still met new states, so that more work would check more. */
  stillFinding: boolean
  /** How often each move, or each of the game's `actions`, was played. */
  moves: Record<string, number>
  /** How often each of the game's event types was seen. A 0 marks a rule that was never reached. */
  events: Record<keyof G['events'] & string, number>
  /** How many runs reached each stage. */
  stages: Record<string, number>
  /** How often each reason was given for a move that was tried. */
  refusals: Record<string, number>
  /** How many runs had each ending: a status or, for several players, `seat 0 wins` or `draw`. */
  endings: Record<string, number>
  /**
   * What no run reached, and so was never checked. An argument is a move's first, if it is text, as in `cast:strike`.
   * A refusal is `move: reason`, for a reason that stands in the text of
   * its `refuse`. Stages are known if `stage` gives a field with names or a `min` and `max`, and otherwise only as gaps.
   */
  unreached: Record<'moves' | 'arguments' | 'events' | 'refusals' | 'stages' | 'endings', string[]>
  /** What is no failure but may become one, such as a rule that calls `Math.sin`. */
  warnings: string[]
  /** If a `corpus` was given: the lines to the most telling states, for a later search to go on from. */
  corpus?: FuzzLine[]
  /** With `save`: how many of its steps were left out, if the rules have changed and no longer allow them. */
  unplayedSteps?: number
  failure?: FuzzFailure<G>
}

const FOR_RANDOM_RUNS = [
  'runs',
  'seconds',
  'corpus',
  'seed',
  'config',
  'maxSteps',
  'maxShrinkSteps',
  'onProgress',
] as const

export function checkFuzzOptions(options: FuzzOptions): void {
  checkOptions(options, [...FOR_RANDOM_RUNS, 'invariants', 'save'])
  const { runs, seconds, maxSteps, maxShrinkSteps, invariants = {}, onProgress, save } = options
  const needless = FOR_RANDOM_RUNS.find((key) => save !== undefined && options[key] !== undefined)
  if (needless)
    throw new ConfigError(`options.${needless}`, 'cannot go with "save", which holds its own line.')

  if (runs !== undefined) checkCount('runs', runs)
  if (seconds !== undefined && !(Number.isFinite(seconds) && seconds > 0))
    throw new ConfigError('options.seconds', `must be a number above 0, not ${quote(seconds)}.`)
  if (maxSteps !== undefined) checkMaxSteps(maxSteps)
  if (maxShrinkSteps !== undefined) checkCount('maxShrinkSteps', maxShrinkSteps, { least: 0 })
  checkListener(onProgress)
  if (!isRecord(invariants)) {
    throw new ConfigError('options.invariants', `must hold functions by name, not be ${quote(invariants)}.`)
  }
  for (const [name, invariant] of Object.entries(invariants)) {
    if (typeof invariant !== 'function')
      throw new ConfigError(`options.invariants.${name}`, `must be a function, not ${quote(invariant)}.`)
  }
}

/** A longer run could not be saved. */
export function checkMaxSteps(maxSteps: number): void {
  checkCount('maxSteps', maxSteps, { most: limits.saveSteps })
}

/** By shape, because a user's arbitrary may come from another copy of fast-check. */
export function isArbitrary(value: unknown): value is Arbitrary<unknown> {
  return isRecord(value) && typeof value.generate === 'function' && typeof value.shrink === 'function'
}
