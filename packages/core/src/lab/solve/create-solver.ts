import { checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote } from '../../basics/errors.js'
import type { ActionOf, Game, Match } from '../../engine.js'
import { actorIn, retrace, Simulator } from '../../simulator.js'
import { adopt } from '../bots/create-simulator.js'
import { BEST_PLAY_OPTIONS, solveJob, type SolveOptions } from './job.js'
import { Optimal } from './optimal.js'
import type { Prospect } from './play.js'
import { Solution } from './solution.js'
import { summarise, type SolveResult } from './solve.js'
import { WON } from './state-graph.js'

/** A match's odds under best play if a seat moves now, by default the first of `toAct`. With secrets, they rest only on what it may know. */
export interface Odds<Action extends string = string> {
  winChance: number
  /** As `solve`'s, for the whole match: a total counts what it has gathered so far. Infinite if the game may not end. */
  value: number
  /**
   * The same after each legal action, before its draws, and the `share` of times that `optimal` plays it. Without an
   * opponent's secrets, an action that gives nothing away has the match's `value` exactly.
   */
  actions: { action: Action; winChance: number; value: number; share: number }[]
  /** What the policy `optimal` plays, or plays most often. `null` when the match is over. */
  best: Action | null
}

/** A solved game that can be asked about any of its matches. */
export interface Solver<G extends Game = Game> {
  /** What `solve` gives for the same options. */
  readonly result: SolveResult<G>
  /** What the payoffs of two players always add up to. The second's is this less a `value`. */
  readonly payoffSum: number
  /** The match must have the solver's game and config, and also its seed if the game's `data` draws. */
  odds(match: Match, options?: { player?: number }): Odds<ActionOf<G>>
  /** The seats that `odds` takes as `player`: those to act, but only the first where both choose blind and the order cannot matter. */
  movers(match: Match): number[]
}

/** Solves a game under best play, and keeps the value of every state. */
export function createSolver<G extends Game>(
  game: G,
  options: NoInfer<Omit<SolveOptions<G>, 'policy'>> = {},
): Solver<G> {
  checkOptions(options, ['config', 'seed', 'maxStates', 'onProgress', ...BEST_PLAY_OPTIONS])
  const job = solveJob(game, options)
  const solution = new Solution(job)
  const { play, exploration } = solution
  const optimal = new Optimal(solution)
  const simulator = new Simulator(job.rules)
  const shown = ({ winChance, gains }: Prospect) => ({
    winChance,
    value: exploration.measure.valueIn(simulator, gains) + 0,
  })
  return {
    result: summarise(job, solution),
    payoffSum: 2 * exploration.measure.draw,
    movers(match) {
      adopt(simulator, match)
      return simulator.playing ? [...optimal.moversIn(simulator)] : []
    },
    odds(match, asked) {
      adopt(simulator, match)
      if (!optimal.suits(simulator)) {
        const problem = `this game builds its data from the seed, and the solver has the seed ${quote(job.seed)}.`
        throw new ConfigError('match', problem)
      }
      if (!simulator.playing) {
        const winChance = Number(solution.stateOf(simulator, 0) === WON)
        return { ...shown({ winChance, gains: job.total ? 0 : winChance }), actions: [], best: null }
      }
      const movers = optimal.moversIn(simulator)
      const seat = actorIn(asked, job.rules.players) ?? movers[0]
      if (!movers.includes(seat))
        throw new ConfigError('options.player', `best play needs seat ${movers[0]} to move first.`)
      if (solution.recall !== undefined)
        retrace(match, simulator, seat, (...step) => optimal.see(simulator, ...step))
      const { knowledge, places } = optimal.locate(simulator, seat)
      const { now, after } = play.prospects(seat, knowledge)
      const shares = play.shares(seat, knowledge)
      const actions = (simulator.legalActions(seat) as ActionOf<G>[]).map((action, at) => {
        const place = places?.[at] ?? at
        return { action, ...shown(after[place]), share: shares[place] }
      })
      const best = actions.reduce((most, each) => (each.share > most.share ? each : most)).action
      return { ...shown(now), actions, best }
    },
  }
}
