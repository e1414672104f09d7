/** Units in each of the two hidden layers, and so the length of every row of weights. */
export const WIDTH = 64

/** Some rows of the weights, each with a factor. */
export interface Sparse {
  readonly rows: Int32Array
  readonly factors: Float32Array | Float64Array
}

/**
 * A network that scores actions and values positions. All its weights are rows of one table: one for each input, one
 * for each unit of the first layer, one for the value, and one for each word of an action. The second layer adds to
 * the first, and an action's score is the sum of its words' rows times the result.
 */
export class Network {
  weights: Float64Array
  readonly unitsAt: number
  readonly valueAt: number
  readonly wordsAt: number
  /** The units of the first layer that fire, as rows of the second. */
  private readonly firing = { rows: new Int32Array(WIDTH), factors: new Float64Array(WIDTH) }
  private fired = 0
  private readonly first = new Float64Array(WIDTH)
  private readonly second = new Float64Array(WIDTH)
  private readonly top = new Float64Array(WIDTH)
  private readonly slopes = new Float64Array(WIDTH)
  private readonly secondSlopes = new Float64Array(WIDTH)
  /** By row, its last output, and for which position that was. Many actions may share a word. */
  private outputs = new Float64Array(0)
  private outputsFor = new Float64Array(0)
  private position = 0

  constructor(inputs: number, weights?: Float64Array) {
    this.unitsAt = inputs
    this.valueAt = inputs + WIDTH
    this.wordsAt = this.valueAt + 1
    this.weights = weights ?? new Float64Array(this.wordsAt * WIDTH)
  }

  /** Takes in a position, whose inputs are those from `from` up to `to`. */
  see(inputs: Sparse, from: number, to: number): void {
    const { weights, first, second, top, unitsAt } = this
    const { rows, factors } = this.firing
    this.position++
    if (this.outputs.length * WIDTH < weights.length) {
      this.outputs = new Float64Array(weights.length / WIDTH)
      this.outputsFor = new Float64Array(weights.length / WIDTH)
    }
    sumRows(first, weights, inputs, from, to)
    // The first unit of each layer always holds 1, and so gives the next its bias.
    first[0] = 1
    let fired = 0
    for (let unit = 0; unit < WIDTH; unit++) {
      if (first[unit] <= 0) continue
      rows[fired] = unitsAt + unit
      factors[fired++] = first[unit]
    }
    sumRows(second, weights, this.firing, 0, (this.fired = fired))
    second[0] = 0
    for (let unit = 0; unit < WIDTH; unit++) top[unit] = positive(first[unit]) + positive(second[unit])
  }

  /** What the row of a word, or of the value, gives for the position. */
  output(row: number): number {
    if (this.outputsFor[row] === this.position) return this.outputs[row]
    this.outputsFor[row] = this.position
    return (this.outputs[row] = dot(this.weights, row * WIDTH, this.top))
  }

  /** Adds to `gradient` that of a loss, whose slopes by some outputs are the first `count` of `outputs`. */
  addGradient(
    gradient: Float64Array,
    outputs: Sparse,
    count: number,
    inputs: Sparse,
    from: number,
    to: number,
  ) {
    const { weights, first, second, slopes, secondSlopes, unitsAt } = this
    addToRows(gradient, outputs, 0, count, this.top)
    sumRows(slopes, weights, outputs, 0, count)
    for (let unit = 0; unit < WIDTH; unit++) secondSlopes[unit] = second[unit] > 0 ? slopes[unit] : 0
    addToRows(gradient, this.firing, 0, this.fired, secondSlopes)
    slopes[0] = 0
    for (let unit = 1; unit < WIDTH; unit++)
      slopes[unit] = first[unit] > 0 ? slopes[unit] + dot(weights, (unitsAt + unit) * WIDTH, secondSlopes) : 0
    addToRows(gradient, inputs, from, to, slopes)
  }
}

/** Turns the first `count` scores into chances. The higher the `sharpness`, the more goes to the best. */
export function softmax(scores: Float64Array, count: number, sharpness: number, chances: Float64Array): void {
  let highest = -Infinity
  for (let at = 0; at < count; at++) highest = Math.max(highest, scores[at])
  let sum = 0
  for (let at = 0; at < count; at++) sum += chances[at] = exp((scores[at] - highest) * sharpness)
  for (let at = 0; at < count; at++) chances[at] /= sum
}

/** For powers up to 0. The bits of `Math.exp` differ between engines, and a bot must play the same on all. */
function exp(power: number): number {
  if (power < -32) return 0
  const x = power / 256
  let result = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120 + x / 720)))))
  for (let squarings = 0; squarings < 8; squarings++) result *= result
  return result
}

function positive(value: number): number {
  return (value + Math.abs(value)) / 2
}

// Nearly all the time of training goes here. Four rows at once share each read and write of the other array.

function sumRows(
  sum: Float64Array,
  table: Float64Array,
  { rows, factors }: Sparse,
  from: number,
  to: number,
) {
  for (let unit = 0; unit < WIDTH; unit++) sum[unit] = 0
  let at = from
  for (; at + 3 < to; at += 4) {
    const a = Math.imul(rows[at], WIDTH)
    const b = Math.imul(rows[at + 1], WIDTH)
    const c = Math.imul(rows[at + 2], WIDTH)
    const d = Math.imul(rows[at + 3], WIDTH)
    const ofA = factors[at]
    const ofB = factors[at + 1]
    const ofC = factors[at + 2]
    const ofD = factors[at + 3]
    for (let unit = 0; unit < WIDTH; unit++) {
      sum[unit] +=
        ofA * table[a | unit] + ofB * table[b | unit] + (ofC * table[c | unit] + ofD * table[d | unit])
    }
  }
  for (; at < to; at++) {
    const start = Math.imul(rows[at], WIDTH)
    const factor = factors[at]
    for (let unit = 0; unit < WIDTH; unit++) sum[unit] += factor * table[start | unit]
  }
}

function addToRows(
  table: Float64Array,
  { rows, factors }: Sparse,
  from: number,
  to: number,
  add: Float64Array,
) {
  let at = from
  for (; at + 3 < to; at += 4) {
    const a = Math.imul(rows[at], WIDTH)
    const b = Math.imul(rows[at + 1], WIDTH)
    const c = Math.imul(rows[at + 2], WIDTH)
    const d = Math.imul(rows[at + 3], WIDTH)
    const ofA = factors[at]
    const ofB = factors[at + 1]
    const ofC = factors[at + 2]
    const ofD = factors[at + 3]
    for (let unit = 0; unit < WIDTH; unit++) {
      const value = add[unit]
      if (value === 0) continue
      table[a | unit] += ofA * value
      table[b | unit] += ofB * value
      table[c | unit] += ofC * value
      table[d | unit] += ofD * value
    }
  }
  for (; at < to; at++) {
    const start = Math.imul(rows[at], WIDTH)
    const factor = factors[at]
    for (let unit = 0; unit < WIDTH; unit++) table[start | unit] += factor * add[unit]
  }
}

function dot(table: Float64Array, start: number, vector: Float64Array): number {
  let even = 0
  let odd = 0
  for (let unit = 0; unit < WIDTH; unit += 2) {
    even += table[start | unit] * vector[unit]
    odd += table[start | unit | 1] * vector[unit | 1]
  }
  return even + odd
}
