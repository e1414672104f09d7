import { SystemError } from '../../../../basics/errors.js'
import { GENERATOR_WORDS, type Seed } from '../../../../basics/generator.js'
import { grouped } from '../../../../basics/limits.js'
import { Counts } from '../../../../kernel/bag.js'
import { cellsOf, valuesIn } from '../../../../kernel/contents.js'
import type { Image } from '../../../../kernel/image.js'
import type { Place } from '../../../../kernel/layout.js'
import type { Simulator } from '../../../../kernel/simulator.js'
import { visibleState } from '../../../../schema/check-game.js'
import { poolsOf } from './pools.js'

// In format 2 a redealt clone was saved as the true match and the seed of its redeal, so these draws are part of that format.

const MOST_TRIES = 10_000
/** A field of more values than this was given no bounds. */
const MOST_VALUES = 1_000_000_000

export function firstRedeal(simulator: Simulator, seed: Seed, player: number): void {
  new Redealer(simulator, player).deal(seed)
}

class Redealer {
  private readonly simulator: Simulator
  private readonly player: number
  private readonly image: Image
  private sight: string | undefined
  /** The things of each pool are sorted, so that nothing remains of where they lay. */
  private readonly pools: { holders: Place[]; things: unknown[] }[]
  private readonly loose: Place[]

  constructor(simulator: Simulator, player: number) {
    const { rules } = simulator
    const pools = poolsOf(rules)
    const { contents } = simulator
    this.simulator = simulator
    this.player = player
    this.image = simulator.image()
    this.pools = pools.map((pool) => {
      const takesPart = (holder: Place) =>
        holder.field.kind !== 'scalar' || pool.things.includes(valuesIn(contents, holder)[0])
      const holders = pool.holders.filter((holder) => holder.seat !== player && takesPart(holder))
      const things = holders.flatMap((holder) => valuesIn(contents, holder))
      return {
        holders,
        things: things
          .map((thing) => [`${typeof thing}${String(thing)}`, thing] as const)
          .sort(byText)
          .map(([, thing]) => thing),
      }
    })
    const pooled = new Set(pools.flatMap(({ holders }) => holders))
    this.loose = rules.layout.fields
      .filter(({ seenBy }) => seenBy)
      .flatMap(({ places }) => places)
      .filter((place) => place.seat !== player && !pooled.has(place))
  }

  get hidesAnything(): boolean {
    return this.pools.length + this.loose.length > 0 || this.simulator.rules.game.redeal !== undefined
  }

  deal(seed: Seed): void {
    const { simulator, image } = this
    const { redeal } = simulator.rules.game
    simulator.load(image)
    simulator.reseed(seed)
    if (!this.hidesAnything) return
    this.sight ??= this.look()
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      simulator.rewrite('redeal', this.scramble, this.player)
      for (const { memos } of simulator.kernel.decks.stacks) for (const memo of memos) memo?.forget()
      if (redeal !== undefined) simulator.rewrite('redeal', redeal, this.player)
      if (this.look() === this.sight) return
      const generator = simulator.contents.words.slice(0, GENERATOR_WORDS)
      simulator.load(image)
      simulator.contents.words.set(generator)
    }
    const problem = `None of ${grouped(MOST_TRIES)} deals left seat ${this.player} with the same view, turn and legal actions. Give the game a "redeal" that does.`
    throw new SystemError('redeal', simulator.steps, problem)
  }

  private look(): string {
    const { simulator, player } = this
    const { view, redeal } = simulator.rules.game
    const staysTheSame = view === visibleState && redeal === undefined
    return JSON.stringify([
      staysTheSame || simulator.view(player),
      simulator.toAct(),
      simulator.legalActions(player),
    ])
  }

  private readonly scramble = (): void => {
    const { chance } = this.simulator.kernel
    for (const { holders, things } of this.pools) {
      const left = [...things]
      const take = () => {
        const at = chance.int(left.length)
        const thing = left[at]
        left[at] = left[left.length - 1]
        left.pop()
        return thing
      }
      for (const holder of holders) this.fill(holder, () => holder.scalar.encode(take(), holder.path))
    }
    for (const holder of this.loose) this.fill(holder, () => this.anyValue(holder))
  }

  /** Keeps the size of a list or a bag, which is public. */
  private fill(place: Place, next: () => number): void {
    const { contents, kernel } = this.simulator
    const { kind } = place.field
    const size = kind === 'list' || kind === 'bag' ? contents.words[place.sizeAt] : place.room
    const counts = kind === 'bag' ? new Counts(kernel.memory, place) : undefined
    counts?.clear()
    for (let index = 0; index < size; index++) {
      if (counts) counts.change(next(), 1)
      else cellsOf(contents, place)[place.at + index] = next()
    }
  }

  private anyValue({ field, scalar, path }: Place): number {
    const count = scalar.max - scalar.min + 1
    if (count <= MOST_VALUES) return scalar.min + this.simulator.kernel.chance.int(count)
    if (field.kind === 'tally' || this.simulator.rules.game.redeal !== undefined)
      return scalar.encode(scalar.start, path)
    throw new Error(
      `${path} is secret, and could be any number. Declare it as int({ min, max }), or give the game a "redeal".`,
    )
  }
}

function byText([one]: readonly [string, unknown], [other]: readonly [string, unknown]): number {
  return one < other ? -1 : one > other ? 1 : 0
}
