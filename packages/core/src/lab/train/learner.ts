import { Stream, type Seed } from '../../basics/generator.js'
import { ChanceSource, type Observer } from '../../simulator.js'
import { MOST_OPTIONS, type Learnt } from './brain.js'
import { Network, softmax, WIDTH } from './network.js'
import type { Experience } from './self-play.js'

const RATE = 0.002
/** A small round is learnt in smaller steps, so that there are still so many. */
const STEPS = { choices: 256, fewest: 16 }
/** How much it is paid for keeping its options open, at the start and at the end, in standard deviations of the advantages. */
const CURIOSITY = { first: 0.1, last: 0.01 }
/** How far a result is carried back to earlier choices, in place of what the network expects of them. */
const CARRY = 0.8
/** What a payoff keeps of its worth for each choice that comes before it. */
const PATIENCE = 0.999
export const WEIGHT_OF_THE_VALUE = 0.5
/** A choice stops teaching once its chance has moved by this part. */
const CLIP = 0.2
const LARGEST_RATIO = 3
/** Bounds a bot's file. Actions that are met later are known by their other words. */
const MOST_WORDS = 4096
/** The part of a size that is taken from each round. */
const FRESHNESS = 0.2

/** One round's experience, ready to learn from. */
export interface Lesson {
  readonly experience: Experience
  /** By action, the rows of its words. */
  readonly rows: readonly (readonly number[])[]
  /** By choice: how much better it went than was expected, and what should have been. */
  readonly advantages: Float32Array
  readonly targets: Float32Array
}

/**
 * Proximal policy optimisation (Schulman et al., 2017) with generalised advantages and Adam. Inputs and payoffs come in
 * any size, so each row learns at a rate that is scaled to them. That leaves nothing to normalise when the bot plays.
 */
export class Learner {
  readonly network: Network
  gradient: Float64Array
  curiosity = CURIOSITY.first
  private readonly centres: Float32Array
  private readonly words: string[]
  private readonly rowOf: Map<string, number>
  private readonly chance: ChanceSource
  /** By input, its usual size where it is not 0. It is 0 for one that was never met. */
  private readonly sizes: Float64Array
  private payoffSize = 0
  private means: Float64Array
  private squares: Float64Array
  private touched: Uint8Array
  private fade = { means: 1, squares: 1 }
  private readonly scores = new Float64Array(MOST_OPTIONS)
  private readonly chances = new Float64Array(MOST_OPTIONS)
  private readonly outputs = {
    rows: new Int32Array(MOST_WORDS + 1),
    factors: new Float64Array(MOST_WORDS + 1),
  }
  private readonly placeOfWord = new Int32Array(MOST_WORDS)
  private isNew: boolean

  constructor(
    private readonly observer: Observer,
    seed: Seed,
    from?: Learnt,
  ) {
    const inputs = observer.names.length
    this.network = new Network(inputs, from?.weights.slice())
    this.centres = from?.centres.slice() ?? new Float32Array(inputs)
    this.words = [...(from?.words ?? [])]
    this.rowOf = new Map(this.words.map((word, at) => [word, this.network.wordsAt + at]))
    this.isNew = from === undefined
    this.chance = new ChanceSource().reseed(seed, Stream.deal)
    this.sizes = new Float64Array(inputs)
    this.gradient = this.means = this.squares = new Float64Array(0)
    this.touched = new Uint8Array(0)
    this.makeRoom()
  }

  /** It holds until the next lesson. */
  get learnt(): Learnt {
    return { weights: this.network.weights, centres: this.centres, words: this.words }
  }

  /** `pace` goes from 1 to 0 as training comes to its end. */
  learn(experiences: readonly Experience[], pace: number, isForAPayoff: boolean): void {
    const choices = experiences.reduce((sum, { taken }) => sum + taken.length, 0)
    if (choices === 0) return
    const shifts = this.measureInputs(experiences, choices)
    const lessons = this.prepare(experiences, isForAPayoff ? PATIENCE : 1)
    if (this.isNew) return this.begin(experiences, shifts, choices)
    this.curiosity = CURIOSITY.last + (CURIOSITY.first - CURIOSITY.last) * pace
    const order = lessons.flatMap(({ targets }, part) =>
      Array.from(targets, (_, choice) => choice * lessons.length + part),
    )
    const stepSize = Math.min(STEPS.choices, Math.ceil(choices / STEPS.fewest))
    for (let left = choices; left > 0; left--) {
      const at = this.chance.int(left)
      const pick = order[at]
      order[at] = order[left - 1]
      this.addGradient(lessons[pick % lessons.length], Math.floor(pick / lessons.length))
      if ((left - 1) % stepSize === 0) this.step(RATE * Math.min(1, 0.05 + 1.5 * pace))
    }
    this.recentre(shifts)
  }

  /** Works out the advantages, in standard deviations, and gives each new word a row. */
  prepare(experiences: readonly Experience[], discount: number): Lesson[] {
    const lessons = experiences.map((experience): Lesson => {
      const { values, rewards, next, actions } = experience
      const advantages = new Float32Array(values.length)
      for (let choice = values.length - 1; choice >= 0; choice--) {
        const then = next[choice]
        const later = then === -1 ? 0 : discount * (values[then] + CARRY * advantages[then])
        advantages[choice] = rewards[choice] + later - values[choice]
      }
      const targets = advantages.map((advantage, choice) => advantage + values[choice])
      return { experience, rows: actions.map((words) => this.rowsFor(words)), advantages, targets }
    })
    const size = sizeOf(lessons.map(({ targets }) => targets))
    this.payoffSize += (this.payoffSize === 0 ? 1 : FRESHNESS) * (size - this.payoffSize)
    const spread = sizeOf(lessons.map(({ advantages }) => advantages)) || 1
    for (const { advantages } of lessons) advantages.forEach((value, at) => (advantages[at] = value / spread))
    this.makeRoom()
    return lessons
  }

  /** For one choice, whose loss is the clipped gain, the entropy and the squared error of the value. */
  addGradient({ experience, rows, advantages, targets }: Lesson, choice: number): void {
    const { network, scores, chances, outputs, placeOfWord, touched } = this
    const { inputStarts, optionStarts, options } = experience
    const inputs = { rows: experience.inputs, factors: experience.amounts }
    const first = optionStarts[choice]
    const count = optionStarts[choice + 1] - first
    network.see(inputs, inputStarts[choice], inputStarts[choice + 1])
    for (let at = 0; at < count; at++) {
      scores[at] = 0
      for (const row of rows[options[first + at]]) scores[at] += network.output(row)
    }
    softmax(scores, count, 1, chances)

    const taken = experience.taken[choice]
    const advantage = advantages[choice]
    const ratio = chances[taken] / experience.likelihoods[choice]
    const push = (advantage > 0 ? ratio < 1 + CLIP : ratio > 1 - CLIP)
      ? advantage * Math.min(ratio, LARGEST_RATIO)
      : 0
    let meanScore = 0
    for (let at = 0; at < count; at++) meanScore += chances[at] * scores[at]
    const size = this.payoffSize || 1
    outputs.rows[0] = network.valueAt
    outputs.factors[0] =
      (WEIGHT_OF_THE_VALUE * (network.output(network.valueAt) - targets[choice])) / (size * size)
    let used = 1
    for (let at = 0; at < count; at++) {
      const slope =
        push * (chances[at] - Number(at === taken)) + this.curiosity * chances[at] * (scores[at] - meanScore)
      for (const row of rows[options[first + at]]) {
        const word = row - network.wordsAt
        if (placeOfWord[word] >= used || outputs.rows[placeOfWord[word]] !== row) {
          outputs.rows[(placeOfWord[word] = used)] = row
          outputs.factors[used++] = 0
          touched[row] = 1
        }
        outputs.factors[placeOfWord[word]] += slope
      }
    }
    for (let at = inputStarts[choice]; at < inputStarts[choice + 1]; at++) touched[inputs.rows[at]] = 1
    network.addGradient(this.gradient, outputs, used, inputs, inputStarts[choice], inputStarts[choice + 1])
  }

  /** Adam, for the rows that have had a part since the last step. */
  private step(rate: number): void {
    const { gradient, means, squares, touched, fade, sizes } = this
    const { weights, unitsAt, valueAt } = this.network
    const corrected = (rate * Math.sqrt(1 - (fade.squares *= 0.999))) / (1 - (fade.means *= 0.9))
    touched.fill(1, unitsAt, valueAt + 1)
    for (let row = 0; row < touched.length; row++) {
      if (touched[row] === 0) continue
      touched[row] = 0
      const size = row < unitsAt ? sizes[row] : row === valueAt ? 1 / (this.payoffSize || 1) : 1
      const stride = corrected / size
      const floor = 0.03 * size
      for (let at = row * WIDTH, end = at + WIDTH; at < end; at++) {
        const slope = gradient[at]
        const mean = (means[at] += 0.1 * (slope - means[at]))
        const square = (squares[at] += 0.001 * (slope * slope - squares[at]))
        weights[at] -= (stride * mean) / (Math.sqrt(square) + floor)
        gradient[at] = 0
      }
    }
  }

  /** Follows the sizes of the inputs, and gives how far each amount's centre should move. */
  private measureInputs(experiences: readonly Experience[], choices: number): Float64Array {
    const { sizes } = this
    const [counts, sums, squares, shifts] = [0, 1, 2, 3].map(() => new Float64Array(sizes.length))
    for (const { inputs, amounts } of experiences) {
      for (let at = 0; at < inputs.length; at++) {
        counts[inputs[at]]++
        sums[inputs[at]] += amounts[at]
        squares[inputs[at]] += amounts[at] * amounts[at]
      }
    }
    for (let input = 0; input < sizes.length; input++) {
      const mean = sums[input] / choices
      const isOffCentre = this.observer.isAmount[input] && 2 * mean * mean > squares[input] / choices
      const shift = (shifts[input] = isOffCentre ? Math.round(mean) : 0)
      if (counts[input] === 0) continue
      const square =
        this.isNew && shift !== 0
          ? squares[input] / choices - 2 * shift * mean + shift * shift
          : squares[input] / counts[input]
      const size = Math.max(1, Math.sqrt(Math.max(0, square)))
      sizes[input] = Math.max(size, sizes[input] + FRESHNESS * (size - sizes[input]))
    }
    return shifts
  }

  /** The first games were random, and serve to size the first weights. The outputs stay at 0. */
  private begin(experiences: readonly Experience[], shifts: Float64Array, choices: number): void {
    const { weights, unitsAt, valueAt } = this.network
    const told = experiences.reduce((sum, { inputs }) => sum + inputs.length, 0) / choices
    for (let row = 0; row < valueAt; row++) {
      const size = row < unitsAt ? this.sizes[row] * Math.sqrt(told) : Math.sqrt(WIDTH)
      for (let unit = 0; size > 0 && unit < WIDTH; unit++)
        weights[row * WIDTH + unit] = (this.chance.int(2001) - 1000) / 1000 / size
    }
    shifts.forEach((shift, input) => (this.centres[input] += shift))
    this.isNew = false
  }

  /** The row of the input that is always 1 makes up for each move of a centre. */
  private recentre(shifts: Float64Array): void {
    const { weights } = this.network
    for (const [input, shift] of shifts.entries()) {
      this.centres[input] += shift
      for (let unit = 0; shift !== 0 && unit < WIDTH; unit++)
        weights[unit] += shift * weights[input * WIDTH + unit]
    }
  }

  private rowsFor(words: readonly string[]): number[] {
    for (const word of words) {
      if (this.rowOf.has(word) || this.words.length === MOST_WORDS) continue
      this.rowOf.set(word, this.network.wordsAt + this.words.push(word) - 1)
    }
    return words.flatMap((word) => this.rowOf.get(word) ?? [])
  }

  private makeRoom(): void {
    const { network } = this
    const rows = network.wordsAt + this.words.length
    if (this.touched.length === rows) return
    const grown = (old: Float64Array) => {
      const table = new Float64Array(rows * WIDTH)
      table.set(old)
      return table
    }
    network.weights = grown(network.weights)
    this.gradient = grown(this.gradient)
    this.means = grown(this.means)
    this.squares = grown(this.squares)
    this.touched = new Uint8Array(rows)
  }
}

/** The root of the mean square. */
function sizeOf(columns: readonly Float32Array[]): number {
  let sum = 0
  let count = 0
  for (const column of columns) {
    for (const value of column) sum += value * value
    count += column.length
  }
  return Math.sqrt(sum / count)
}
