import type { Chance } from '../../engine.js'
import { Observer, type Candidate, type Rules, type Simulator } from '../../simulator.js'
import { allowedMove, allowedMoves, type Ban } from '../bots/ban.js'
import { Network, softmax } from './network.js'
import { Wordings } from './wordings.js'

/** What has been learnt, for one game and config. It can pass between threads. */
export interface Learnt {
  /** As {@link Network} lays them out. */
  readonly weights: Float64Array
  /** By input. */
  readonly centres: Float32Array
  /** The words of actions that have a row. */
  readonly words: readonly string[]
}

/** Where there are more actions than this, it chooses among a sample of them. */
export const MOST_OPTIONS = 512
const SAMPLED = 64

/** A network at a game's table: it says how good each action looks to a seat. */
export class Brain {
  readonly observer: Observer
  readonly network: Network
  readonly wordings: Wordings
  /** For the options of the last `weigh`. */
  readonly scores = new Float64Array(MOST_OPTIONS)
  readonly chances = new Float64Array(MOST_OPTIONS)
  private readonly seen
  private rowOf = new Map<string, number>()
  private lessons = 0

  constructor(rules: Rules) {
    this.observer = new Observer(rules)
    this.network = new Network(this.observer.names.length)
    this.wordings = new Wordings(this.observer.likeness, rules.players)
    this.seen = { rows: this.observer.inputs, factors: this.observer.values }
  }

  know({ weights, centres, words }: Learnt): this {
    this.network.weights = weights
    this.observer.centres.set(centres)
    this.rowOf = new Map(words.map((word, at) => [word, this.network.wordsAt + at]))
    this.lessons++
    return this
  }

  /** Fills `scores` and `chances`. */
  weigh(simulator: Simulator, player: number, options: readonly Candidate[], sharpness: number): void {
    const { observer, network, scores } = this
    observer.read(simulator, player)
    network.see(this.seen, 0, observer.count)
    for (let at = 0; at < options.length; at++) {
      let score = 0
      for (const row of this.rowsOf(options[at], player)) score += network.output(row)
      scores[at] = score
    }
    softmax(scores, options.length, sharpness, this.chances)
  }

  /** The place of one of so many options, by their chances. */
  draw(count: number, chance: Chance): number {
    return chance.weighted(this.chances.subarray(0, count))
  }

  private rowsOf(action: Candidate, player: number): number[] {
    const wording = this.wordings.of(action, player)
    if (wording.lesson !== this.lessons) {
      wording.rows = wording.words.flatMap((word) => this.rowOf.get(word) ?? [])
      wording.lesson = this.lessons
    }
    return wording.rows
  }
}

/** The actions among which a bot chooses: all that it is allowed, unless they are very many. */
export function optionsOf(simulator: Simulator, player: number, chance: Chance, ban?: Ban): Candidate[] {
  const all =
    simulator.isWideNow && roughCount(simulator, player) > MOST_OPTIONS
      ? []
      : allowedMoves(simulator, player, ban)
  if (all.length > 0 && all.length <= MOST_OPTIONS) return all
  const sample = () => (all.length > 0 ? chance.pick(all) : allowedMove(simulator, player, chance, ban))
  return [...new Set(Array.from({ length: SAMPLED }, sample))]
}

function roughCount(simulator: Simulator, player: number): number {
  return simulator.rules.moves.entries.reduce((sum, entry) => {
    let ways = 1
    if (!entry.isWhole) simulator.attempt(entry, player, (values) => ((ways *= values.length), values[0]))
    return sum + ways
  }, 0)
}
