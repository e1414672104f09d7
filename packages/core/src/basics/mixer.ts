const floatBits = new DataView(new ArrayBuffer(8))

/**
 * A 64-bit running hash in two 32-bit lanes. Each word moves the pair through a bijection, so inputs that differ in
 * one word never collide. Save checksums and seeding use it, which makes it part of the save format.
 */
export class Mixer {
  readonly lanes = new Int32Array(2)

  reset(salt: number): this {
    this.lanes[0] = 0x243f6a88 ^ salt
    this.lanes[1] = 0x13198a2e
    return this
  }

  continueFrom(other: Mixer): this {
    this.lanes[0] = other.lanes[0]
    this.lanes[1] = other.lanes[1]
    return this
  }

  word(value: number): void {
    const { lanes } = this
    const stirred = stir(lanes[0], value)
    lanes[0] = lanes[1] + stirred
    lanes[1] = spread(stirred)
  }

  // The next three are the same as `word` or `number` for each, with the lanes in registers.

  words(values: Int32Array, from: number, to: number): void {
    const { lanes } = this
    let first = lanes[0]
    let second = lanes[1]
    for (let at = from; at < to; at++) {
      const stirred = stir(first, values[at])
      first = (second + stirred) | 0
      second = spread(stirred)
    }
    lanes[0] = first
    lanes[1] = second
  }

  wordsAt(values: Int32Array, places: readonly number[]): void {
    const { lanes } = this
    let first = lanes[0]
    let second = lanes[1]
    for (let at = 0; at < places.length; at++) {
      const stirred = stir(first, values[places[at]])
      first = (second + stirred) | 0
      second = spread(stirred)
    }
    lanes[0] = first
    lanes[1] = second
  }

  numbersAt(values: Float64Array, places: readonly number[]): void {
    const { lanes } = this
    let first = lanes[0]
    let second = lanes[1]
    let at = 0
    for (; at < places.length; at++) {
      const value = values[places[at]]
      if (!isWord(value)) break
      const stirred = stir(first, value)
      first = (second + stirred) | 0
      second = spread(stirred)
    }
    lanes[0] = first
    lanes[1] = second
    for (; at < places.length; at++) this.number(values[places[at]])
  }

  /** Every NaN counts as the same one. `-0` does not count as `0`, since a rule can tell them apart. */
  number(value: number): void {
    if (isWord(value)) return this.word(value)
    this.word(0x7ff4a5c3)
    if (Number.isNaN(value)) return this.word(-1)
    floatBits.setFloat64(0, value)
    this.word(floatBits.getInt32(0))
    this.word(floatBits.getInt32(4))
  }

  text(value: string): this {
    for (let at = 0; at < value.length; at++) this.word(value.charCodeAt(at))
    this.word(value.length)
    return this
  }

  /** Spreads the last words over both lanes. */
  finish(): this {
    this.word(0)
    this.word(0)
    this.word(0)
    return this
  }

  hex(): string {
    const digits = (lane: number) => (lane >>> 0).toString(16).padStart(8, '0')
    return digits(this.lanes[0]) + digits(this.lanes[1])
  }
}

function isWord(value: number): boolean {
  return Object.is(value | 0, value)
}

function stir(lane: number, value: number): number {
  const product = Math.imul(lane ^ value, 0x9e3779b1)
  return product ^ (product >>> 15)
}

function spread(stirred: number): number {
  const product = Math.imul(stirred, 0x85ebca77)
  return product ^ (product >>> 13)
}
