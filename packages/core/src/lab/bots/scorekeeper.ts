import type { Simulator } from '../../simulator.js'
import { guess, readScore } from '../readings.js'
import type { Total } from '../solve/goal.js'

/** So little that it only decides between results that are otherwise the same. */
const WORTH_OF_A_POINT = 1e-12
/** What a step takes from a result's weight. It makes a bot finish a game that it has won. */
const COST_OF_DELAY = 1e-4

/** Says what each playout of one search was worth to each seat, and learns the scale of the results as they come. */
export class Scorekeeper {
  /** By seat, for the last playout. */
  readonly results: Float64Array
  weight = 0
  /** What playing for ever is worth: nothing, or an even share of the least that an ending has paid out. */
  draw = 0
  private hasSeenAnEnd = false
  private playouts = 0
  private readonly means: Float64Array
  private readonly squares: Float64Array

  constructor(
    private readonly simulator: Simulator,
    private readonly total: Total | undefined,
  ) {
    const { players } = simulator.rules
    this.results = new Float64Array(players)
    this.means = new Float64Array(players)
    this.squares = new Float64Array(players)
  }

  /** The standard deviation of a seat's results. While they are all the same, any number above 0 will do. */
  spread(seat: number): number {
    return Math.sqrt(this.squares[seat] / this.playouts) || 1
  }

  /** Reads the state in which a playout stopped, `steps` after the choice. */
  read(steps: number): void {
    const { simulator, total, results, means } = this
    this.weight = 1
    if (total !== undefined) results.fill(total.sign * readTotal(simulator, total))
    else if (!simulator.playing) this.readEnding(steps)
    else if (simulator.rules.game.estimate !== undefined)
      for (let seat = 0; seat < results.length; seat++) results[seat] = guess(simulator, 'estimate', seat)!
    else if (results.length === 1) results[0] = this.draw + WORTH_OF_A_POINT * readScore(simulator)
    else this.weight = 0

    this.playouts++
    for (let seat = 0; seat < results.length; seat++) {
      const result = this.draw + this.weight * (results[seat] - this.draw)
      const surprise = result - means[seat]
      means[seat] += surprise / this.playouts
      this.squares[seat] += surprise * (result - means[seat])
    }
  }

  private readEnding(steps: number): void {
    const { simulator, results } = this
    let paid = 0
    for (let seat = 0; seat < results.length; seat++) paid += results[seat] = simulator.reward(seat)
    const share = simulator.status === 'ended' ? paid / results.length : 0
    if (!this.hasSeenAnEnd || share < this.draw) this.draw = share
    this.hasSeenAnEnd = true
    // Where no playout wins, a lone player can still play for the score.
    if (results.length === 1 && paid === 0) results[0] = WORTH_OF_A_POINT * readScore(simulator)
    else this.weight = 1 / (1 + COST_OF_DELAY * steps)
  }
}

/** What the goal's total stands at. */
export function readTotal(simulator: Simulator, { of }: Total): number {
  return of === 'steps' ? simulator.steps : of === 'score' ? readScore(simulator) : simulator.tally(of)
}
