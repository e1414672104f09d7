import type { Game } from '../../engine.js'
import type { Plan, Rounds } from '../rounds.js'
import { merge } from './merge.js'
import type { SimulationResult } from './result.js'
import { checkShard, MOST_SHARDS, runsOf, splitShard, WHOLE, type Shard } from './shard.js'
import { Simulation, type SimulateOptions } from './simulate.js'

/** Enough that no worker waits long for a slower one at the end. More runs make more pieces, up to the most. */
const PIECES = { fewest: 128, most: 4096 }
const RUNS_A_PIECE = 50_000

/** A simulation cut into shards. The cut depends on nothing else, so that finished ones serve when it is run again. */
export class SimulationPlan implements Plan<Shard, SimulationResult, SimulationResult> {
  private readonly simulation: Simulation

  constructor(
    game: Game,
    private readonly options: SimulateOptions,
  ) {
    this.simulation = new Simulation(game, options)
  }

  doPiece(shard: Shard, tell: (done: number) => void): SimulationResult {
    const whole = checkShard(this.options.shard ?? WHOLE)
    const isFirst = (shard.index - 1) * whole.count === (whole.index - 1) * shard.count
    return this.simulation.play(shard, ({ done }) => tell(done), isFirst)
  }

  *rounds(): Rounds<Shard, SimulationResult, SimulationResult> {
    const shard = checkShard(this.options.shard ?? WHOLE)
    const sizeOf = (part: Shard) => {
      const { first, end } = runsOf(part, this.options.runs)
      return end - first
    }
    const wanted = Math.max(PIECES.fewest, Math.ceil(sizeOf(shard) / RUNS_A_PIECE))
    const count = Math.min(wanted, PIECES.most, sizeOf(shard) || 1, Math.floor(MOST_SHARDS / shard.count))
    return merge(yield splitShard(shard, count).map((input) => ({ input, size: sizeOf(input) })), { shard })
  }
}
