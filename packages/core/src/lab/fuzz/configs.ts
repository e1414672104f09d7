import * as fc from 'fast-check'

// This file is loaded late, and imports nothing of the engine: esbuild would then leave parts of that uninitialised.

/** Gives the source of randomness itself, which fast-check has no other way to make from a seed. */
class Randomness extends fc.Arbitrary<fc.Random> {
  generate(random: fc.Random): fc.Value<fc.Random> {
    return new fc.Value(random.clone(), undefined)
  }

  canShrinkWithoutContext(_value: unknown): _value is fc.Random {
    return false
  }

  shrink(): never {
    throw new TypeError('Randomness is only sampled.')
  }
}

/** The configs of an arbitrary, one for each run from setup, and smaller ones for the run that fails. */
export class Configs {
  private readonly arbitrary: fc.Arbitrary<unknown>
  private readonly random: fc.Random
  private readonly made = new WeakMap<object, fc.Value<unknown>>()
  private count = 0

  private constructor(arbitrary: fc.Arbitrary<unknown>, random: fc.Random) {
    this.arbitrary = arbitrary
    this.random = random
  }

  static async of(arbitrary: fc.Arbitrary<unknown>, seed: number): Promise<Configs> {
    const parameters = { seed, numRuns: 1 }
    // fast-check 4 gives the samples, and 5 a promise of them.
    const [random] = await Promise.resolve(fc.sample(new Randomness(), parameters))
    return new Configs(arbitrary, random)
  }

  /** As in `fc.assert`, early ones are more often small or at the end of a range. */
  next(): unknown {
    const bias = 1 + String(++this.count).length
    return this.noted(this.arbitrary.generate(this.random, bias))
  }

  *smallerThan(config: unknown): Generator {
    const made = this.made.get(config as object)
    if (made !== undefined)
      for (const smaller of this.arbitrary.shrink(made.value, made.context)) yield this.noted(smaller)
  }

  private noted(made: fc.Value<unknown>): unknown {
    const config = made.value
    if (typeof config === 'object' && config !== null) this.made.set(config, made)
    return config
  }
}
