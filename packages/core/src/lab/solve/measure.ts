import type { Rules, Simulator } from '../../simulator.js'
import { readScore } from '../readings.js'
import type { Assumptions } from './assumptions.js'
import { goalOf, type Goal, type Total } from './goal.js'
import { NOT_WON, WON } from './state-graph.js'
import type { ScoreSum } from './tallies/score-sum.js'
import { UnsolvableError } from './unsolvable-error.js'

const USE_SIMULATE = 'Use simulate, with the policy mcts for strong play.'

/** What a solve measures, read off the real rules as a gain for each step, which is to be made large. */
export class Measure {
  readonly goal: Goal
  /** Whether some step has a gain below 0. */
  hasCosts = false
  /** The most by which a payoff differs from a draw. */
  stakes = 0
  private readonly players: number
  private readonly total: Total | undefined
  private readonly sum: ScoreSum | undefined
  /** The payoffs of the first ending of a game for two. */
  private firstPayoffs: readonly [number, number] | undefined = undefined
  private isAlwaysWon = true

  constructor(rules: Rules, { goal, sum }: Assumptions) {
    this.players = rules.players
    this.total = typeof goal === 'string' ? undefined : goal
    this.goal = typeof goal === 'string' ? goal : goalOf(goal)
    this.sum = sum
    if (this.players > 2) {
      throw new UnsolvableError(
        'players',
        `best play is defined for one or two players, not ${this.players}. ${USE_SIMULATE}`,
      )
    }
  }

  /** Which of the two kinds of ending the simulator stands at. Of two players, seat 0 wins by getting more. */
  endingOf(simulator: Simulator): number {
    const isWon = this.players === 1 ? simulator.status === 'won' : simulator.payoff(0) > simulator.payoff(1)
    return isWon ? WON : NOT_WON
  }

  /** Of the step that has just run, from a state with these tallies, or with all at 0. */
  gainOf(simulator: Simulator, isSetup: boolean, before?: readonly number[]): number {
    const { total } = this
    let gain = 0
    if (total === undefined) {
      if (!simulator.playing) gain = this.beyondDraw(simulator)
    } else if (total.of === 'steps') {
      gain = isSetup ? 0 : total.sign
    } else if (total.of === 'score') {
      const { sum } = this
      const rest = simulator.playing ? 0 : sum === undefined ? readScore(simulator) : sum.rest(simulator)
      gain = total.sign * (rest + (sum?.ofTallies(simulator) ?? 0))
    } else {
      gain = total.sign * (simulator.tally(total.of) - (before?.[total.of] ?? 0))
    }
    if (gain < 0) this.hasCosts = true
    return gain
  }

  /** The value that a sum of gains stands for. */
  valueOf(gains: number): number {
    return (this.total?.sign ?? 1) * gains + this.draw
  }

  /** The value of a real match, with its own tallies, that has `gains` to come. */
  valueIn(simulator: Simulator, gains: number): number {
    const { total } = this
    if (this.goal === 'win') return gains
    if (total === undefined) return simulator.playing ? this.valueOf(gains) : simulator.payoff(0)
    if (total.of === 'score' && !simulator.playing) return readScore(simulator)
    if (total.of === 'score') return this.valueOf(gains) + (this.sum?.ofTallies(simulator) ?? 0)
    return this.valueOf(gains) + (total.of === 'steps' ? simulator.steps : simulator.tally(total.of))
  }

  /** To be called when every ending has been seen. */
  checkRivalry(): void {
    if (this.firstPayoffs === undefined || !this.isAlwaysWon) return
    throw new UnsolvableError(
      'payoffs',
      `both players win together, and solve needs rivals, as with end({ winner }). ${USE_SIMULATE}`,
    )
  }

  /** Seat 0's payoff for playing for ever. */
  get draw(): number {
    if (this.players === 1 || this.total !== undefined) return 0
    return this.firstPayoffs === undefined ? 0.5 : (this.firstPayoffs[0] + this.firstPayoffs[1]) / 2
  }

  private beyondDraw(simulator: Simulator): number {
    if (this.players === 1) return simulator.payoff(0)
    const mine = simulator.payoff(0)
    const theirs = simulator.payoff(1)
    const first = (this.firstPayoffs ??= [mine, theirs])
    const size = Math.abs(mine) + Math.abs(theirs) + Math.abs(first[0]) + Math.abs(first[1])
    if (Math.abs(mine + theirs - first[0] - first[1]) > 1e-12 * size) {
      const endings = `one ending pays [${first.join(', ')}] and another [${mine}, ${theirs}]`
      throw new UnsolvableError(
        'payoffs',
        `the payoffs have no constant sum, since ${endings}. ${USE_SIMULATE}`,
      )
    }
    if (simulator.status !== 'won') this.isAlwaysWon = false
    const gain = (mine - theirs) / 2
    this.stakes = Math.max(this.stakes, Math.abs(gain))
    return gain
  }
}
