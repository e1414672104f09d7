import {
  checkSeed,
  GENERATOR_WORDS,
  MOST_QUICK_CHOICES,
  nextFraction,
  nextQuick,
  seedGenerator,
  Stream,
  type Seed,
} from '../basics/generator.js'
import { quote } from '../basics/errors.js'
import { StateBag } from './bag.js'
import { Handle } from './handle.js'
import { Memory, Phase } from './memory.js'
import { StatePile } from './pile.js'
import type { Chance } from '../schema/chance.js'
import type { ReadonlyList } from '../schema/state-types.js'

/** Decides draws in the generator's place. A decided draw does not move the generator. */
export interface DrawScript {
  /** The index to choose, or `UNDECIDED`. `weights` is absent when all are equal, and is only valid during the call. */
  choose(count: number, weights: ArrayLike<number> | undefined, total: number): number
  /** The step was given up, and runs again from its start. */
  rewind(): void
  /** It decides nothing, so the step must go just as it would with no script. */
  readonly onlyWatches?: boolean
}

export const UNDECIDED = -1

export type Quick = Pick<ChanceSource, 'quick'>

export class ChanceSource implements Chance {
  script: DrawScript | undefined = undefined
  /** Its first words are the generator. Only while it is `playing` may a draw move them. */
  protected readonly memory: Memory

  constructor(memory = freeMemory()) {
    this.memory = memory
  }

  reseed(seed: Seed, stream: Stream): this {
    seedGenerator(this.memory.words, seed, stream)
    return this
  }

  int(count: number, most?: unknown, mapped?: unknown): number {
    const { words, phase } = this.memory
    return count === (count | 0) &&
      count > 0 &&
      most === undefined &&
      this.script === undefined &&
      phase === Phase.playing
      ? (nextFraction(words) * count) | 0
      : this.anyInt(count, most, mapped)
  }

  /** As `int`, at half the cost and by other bits, for a bot's own source. */
  quick(count: number): number {
    return count <= MOST_QUICK_CHOICES ? nextQuick(this.memory.words, count) : this.int(count)
  }

  pick<Item>(items: readonly Item[] | ReadonlyList<Item>, more?: unknown, mapped?: unknown): Item {
    if (!Array.isArray(items) || (more !== undefined && !Array.isArray(mapped))) checkPickable(items, more)
    const index = this.int(items.length)
    return items instanceof Handle ? (items.at(index) as Item) : (items as readonly Item[])[index]
  }

  weighted(weights: ArrayLike<number>, more?: unknown, mapped?: unknown): number {
    if (typeof weights?.length !== 'number' || (more !== undefined && mapped === undefined)) {
      throw new TypeError(
        'chance.weighted takes one list of weights and gives an index: items[chance.weighted([3, 1])].',
      )
    }
    return this.weightedUpTo(weights, weights.length)
  }

  /** As `weighted`, over the first `count` weights. */
  protected weightedUpTo(weights: ArrayLike<number>, count: number): number {
    let total = 0
    for (let index = 0; index < count; index++) {
      const weight = weights[index]
      if (typeof weight === 'string' || !(weight >= 0)) throw badWeight(weights)
      total += weight
    }
    if (total === 0 || total === Infinity) throw badWeight(weights, total)
    const decided = this.decide(count, weights, total)
    if (decided !== UNDECIDED) return decided

    let remaining = nextFraction(this.memory.words) * total
    // No processor can foresee where it falls, so the weights that it passes are counted and not branched on.
    let passed = 0
    for (let index = 0; index < count; index++) passed += Number((remaining -= weights[index]) >= 0)
    if (passed < count) return passed
    // Rounding has left a little over.
    return Array.from(weights).findLastIndex((weight, index) => weight > 0 && index < count)
  }

  /** As `weighted([first, second])`, with no script and both above 0. */
  protected toss(first: number, second: number): number {
    return nextFraction(this.memory.words) * (first + second) - first < 0 ? 0 : 1
  }

  private anyInt(count: number, most: unknown, mapped: unknown): number {
    checkChoices(count, most, mapped)
    const decided = this.decide(count, undefined, count)
    return decided === UNDECIDED ? Math.floor(nextFraction(this.memory.words) * count) : decided
  }

  private decide(count: number, weights: ArrayLike<number> | undefined, total: number): number {
    if (this.memory.phase !== Phase.playing) throw notPlaying()
    return this.script === undefined ? UNDECIDED : this.script.choose(count, weights, total)
  }
}

/** Memory for a generator alone, which may draw. */
export function freeMemory(): Memory {
  const memory = new Memory(GENERATOR_WORDS)
  memory.phase = Phase.playing
  return memory
}

// The errors stand apart to keep a draw small enough for the JIT compiler to inline.

function badWeight(weights: ArrayLike<number>, total?: number): Error {
  const index = Array.from(weights).findIndex((weight) => typeof weight === 'string' || !(weight >= 0))
  if (index === -1) return new RangeError(`Weights must have a finite sum above 0, not ${total}.`)
  return new RangeError(`A weight must be 0 or more, but weight ${index} is ${quote(weights[index])}.`)
}

function notPlaying(): Error {
  return new Error('Chance can only be used while setup, a move, a system or data is running.')
}

function checkChoices(count: number, most: unknown, mapped: unknown): void {
  // `map` passes an index and a list, which is no mistake.
  if (most !== undefined && mapped === undefined) throw notARange(count, most)
  if (!(Number.isSafeInteger(count) && count > 0))
    throw new RangeError(`A draw needs a whole number of choices from 1, not ${quote(count)}.`)
}

function notARange(least: unknown, most: unknown): Error {
  const cure =
    typeof least === 'number' && typeof most === 'number'
      ? ` For ${least} to ${most}, write ${least} + chance.int(${most - least + 1}).`
      : ''
  return new TypeError(`chance.int(count) takes one number, and gives 0 to count - 1.${cure}`)
}

function checkPickable(items: unknown, more: unknown): void {
  if (items instanceof StatePile && StatePile.stackOf(items)!.order === undefined)
    throw new TypeError(
      'chance.pick takes a list. chance.deal(from, to) moves a card, and chance.pick([...pile]) looks at one.',
    )
  if (items instanceof StateBag) {
    throw new TypeError(
      'chance.pick takes a list. chance.draw(bag) takes a thing out, and chance.pick([...bag]) looks at one.',
    )
  }
  if (more !== undefined) throw new TypeError('chance.pick takes one list, as in chance.pick([a, b]).')
  if (typeof (items as ArrayLike<unknown> | undefined)?.length !== 'number') {
    throw new TypeError(`chance.pick takes a list, not ${quote(items)}.`)
  }
}

/** A seeded chance source apart from any match: for a policy, or for effects on the screen. */
export function createChance(seed: Seed): Chance {
  return new ChanceSource().reseed(checkSeed(seed), Stream.free)
}
