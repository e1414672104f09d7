import { ConfigError, quote } from './errors.js'
import { limits } from './limits.js'
import { Mixer } from './mixer.js'

// All of this file but `nextQuick` is part of the save format: a change here changes how every save replays.

/** A safe integer or a string. `42` and `'42'` give the same draws. */
export type Seed = number | string

/** One seed feeds several generators that must not echo each other. */
export const Stream = { play: 0, data: 1, free: 2, deal: 3 } as const
export type Stream = (typeof Stream)[keyof typeof Stream]

export const GENERATOR_WORDS = 4
const WARM_UP_ROUNDS = 12
/** The generator's last word before its first draw. */
export const COUNT_WHEN_SEEDED = 1 + WARM_UP_ROUNDS
const TWO_TO_26 = 67_108_864
const TWO_TO_53 = 9_007_199_254_740_992
const mixer = new Mixer()

export function checkSeed(seed: unknown): Seed {
  if (typeof seed === 'number' && Number.isSafeInteger(seed)) return seed + 0
  if (typeof seed !== 'string') {
    throw new ConfigError('seed', `must be a safe integer or a string, not ${quote(seed)}.`)
  }
  if (seed.length > limits.seedLength) {
    throw new ConfigError('seed', `is longer than the limit of ${limits.seedLength} characters.`)
  }
  return seed
}

export function seedGenerator(words: Int32Array, seed: Seed, stream: Stream): void {
  const { lanes } = mixer.reset(stream).text(String(seed)).finish()
  let a = 0
  let b = lanes[0]
  let c = lanes[1]
  for (let count = 1; count < COUNT_WHEN_SEEDED; count++) {
    const sum = (a + b + count) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + sum) | 0
  }
  words[0] = a
  words[1] = b
  words[2] = c
  words[3] = COUNT_WHEN_SEEDED
}

/**
 * A uniform number in [0, 1) with 53 random bits, from two rounds of the sfc32 algorithm. Its counter, the fourth word,
 * rules out short cycles.
 */
export function nextFraction(words: Int32Array): number {
  const count = words[3]
  const b = words[1]
  const c = words[2]
  const high = (words[0] + b + count) | 0
  const nextB = (c + (c << 3)) | 0
  const nextC = (((c << 21) | (c >>> 11)) + high) | 0
  const low = ((b ^ (b >>> 9)) + nextB + count + 1) | 0
  words[0] = nextB ^ (nextB >>> 9)
  words[1] = nextC + (nextC << 3)
  words[2] = ((nextC << 21) | (nextC >>> 11)) + low
  words[3] = count + 2
  return ((high >>> 5) * TWO_TO_26 + (low >>> 6)) / TWO_TO_53
}

export const MOST_QUICK_CHOICES = 1024

/** A whole number below a small count, from one round. No choice is likelier than another by a part in four million. */
export function nextQuick(words: Int32Array, count: number): number {
  const b = words[1]
  const c = words[2]
  const sum = (words[0] + b + words[3]++) | 0
  words[0] = b ^ (b >>> 9)
  words[1] = c + (c << 3)
  words[2] = ((c << 21) | (c >>> 11)) + sum
  return (Math.imul(sum >>> 16, count) + (Math.imul(sum & 0xffff, count) >>> 16)) >>> 16
}
