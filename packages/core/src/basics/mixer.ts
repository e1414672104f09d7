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

  word(value: number): void {
    const { lanes } = this
    const stirred = stir(lanes[0], value)
    lanes[0] = lanes[1] + stirred
    lanes[1] = spread(stirred)
  }

  /** The same as `word` for each, with the lanes in registers. */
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

  /** The words at the first `count` of these places. It is in no stored format. */
  wordsAt(values: Int32Array, places: readonly number[], count: number): void {
    const { lanes } = this
    let first = lanes[0]
    let second = lanes[1]
    for (let at = 0; at < count; at++) {
      const stirred = stir(first, values[places[at]])
      first = (second + stirred) | 0
      second = spread(stirred)
    }
    lanes[0] = first
    lanes[1] = second
  }

  /** Only the words that are not 0, each with its place from `from` and the `salt`. It is in no stored format. */
  sparse(values: Int32Array, from: number, to: number, salt: number): void {
    const { lanes } = this
    const offset = Math.imul(salt + 1, 0x2545f491) - from
    let first = lanes[0]
    let second = lanes[1]
    for (let at = from; at < to; at++) {
      if (values[at] === 0) continue
      const stirred = stir(first, values[at])
      first = (second + stirred) | 0
      second = spread((stirred + Math.imul(offset + at, 0x7feb352d)) | 0)
    }
    lanes[0] = first
    lanes[1] = second
  }

  text(value: string): this {
    this.letters(value).word(value.length)
    return this
  }

  /** A part of a text, for one that is hashed in pieces. Its length must follow them all. */
  letters(value: string): this {
    const { lanes } = this
    let first = lanes[0]
    let second = lanes[1]
    for (let at = 0; at < value.length; at++) {
      const stirred = stir(first, value.charCodeAt(at))
      first = (second + stirred) | 0
      second = spread(stirred)
    }
    lanes[0] = first
    lanes[1] = second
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

function stir(lane: number, value: number): number {
  const product = Math.imul(lane ^ value, 0x9e3779b1)
  return product ^ (product >>> 15)
}

function spread(stirred: number): number {
  const product = Math.imul(stirred, 0x85ebca77)
  return product ^ (product >>> 13)
}
