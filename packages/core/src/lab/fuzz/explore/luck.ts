import { GENERATOR_WORDS, nextFraction, seedGenerator, Stream } from '../../../basics/generator.js'
import type { Chance } from '../../../engine.js'
import { UNDECIDED, type DrawScript } from '../../../simulator.js'

// A failure is a seed and actions, with no forced draw. So a rare draw is had by finding a seed that makes it, which
// takes only the generator, and is hundreds of times faster than playing until it comes.

const LEAST_CHANCE = 1e-6
/** Play alone meets what is likelier than this. */
const MOST_CHANCE = 1 / 30
const MOST_DRAWS = 64
export const SEED_COUNT = 0x7fff_ffff

/** The part of [0, 1) in which a draw must fall. */
type Range = readonly [from: number, to: number]

const words = new Int32Array(GENERATOR_WORDS)
const COUNTER = GENERATOR_WORDS - 1
seedGenerator(words, 0, Stream.play)
const COUNT_AT_START = words[COUNTER]

/** How many draws a match has made, from its simulator's `drawCount`. */
export function drawsIn(drawCount: number): number {
  return (drawCount - COUNT_AT_START) >> 1
}

/** Watches the draws of one step, and wishes that each fell lowest, highest, or the least likely way. */
export class Wish implements DrawScript {
  readonly onlyWatches = true
  private readonly ranges: Range[] = []
  private readonly chance: Chance
  private readonly drawsBefore: number
  private readonly way: number

  constructor(chance: Chance, drawsBefore: number) {
    this.chance = chance
    this.drawsBefore = drawsBefore
    this.way = chance.int(3)
  }

  choose(count: number, weights: ArrayLike<number> | undefined, total: number): number {
    if (this.ranges.length < MOST_DRAWS) this.ranges.push(this.rangeOf(count, weights, total))
    return UNDECIDED
  }

  rewind(): void {
    this.ranges.length = 0
  }

  /** A seed that grants as much of the wish as `mostDraws` are likely to, and how many draws the search took. */
  seed(mostDraws: number): { seed: number | undefined; draws: number } {
    const { ranges, chance } = this
    const first = chance.int(2) === 0 || ranges.length === 0 ? 0 : chance.int(ranges.length)
    const skipped = this.drawsBefore + first
    const drawsASeed = skipped + COUNT_AT_START * 2
    const least = Math.max(LEAST_CHANCE, drawsASeed / mostDraws)
    let [end, likelihood] = [first, 1]
    for (; end < ranges.length && likelihood * widthOf(ranges[end]) >= least; end++)
      likelihood *= widthOf(ranges[end])
    if (likelihood > MOST_CHANCE) return { seed: undefined, draws: 0 }

    const from = chance.int(SEED_COUNT)
    for (let tries = 1; ; tries++) {
      const seed = (from + tries) % SEED_COUNT
      seedGenerator(words, seed, Stream.play)
      for (let draw = 0; draw < skipped; draw++) nextFraction(words)
      let at = first
      while (at < end && holds(ranges[at], nextFraction(words))) at++
      if (at === end || tries * likelihood > 2) return { seed, draws: tries * drawsASeed }
    }
  }

  private rangeOf(count: number, weights: ArrayLike<number> | undefined, total: number): Range {
    if (weights === undefined) {
      const index = [0, count - 1, this.chance.int(count)][this.way]
      return [index / count, (index + 1) / count]
    }
    const possible: Range[] = []
    for (let index = 0, sum = 0; index < count; sum += weights[index++])
      if (weights[index] > 0) possible.push([sum / total, (sum + weights[index]) / total])
    if (this.way < 2) return possible.at(-this.way)!
    return possible.reduce((rarest, range) => (widthOf(range) < widthOf(rarest) ? range : rarest))
  }
}

const widthOf = (range: Range) => range[1] - range[0]
const holds = (range: Range, fraction: number) => fraction >= range[0] && fraction < range[1]
