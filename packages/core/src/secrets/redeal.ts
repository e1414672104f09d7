import { SystemError } from '../basics/errors.js'
import { GENERATOR_WORDS, type Seed } from '../basics/generator.js'
import { grouped } from '../basics/limits.js'
import { cellsOf, write } from '../kernel/place.js'
import type { StateImage } from '../kernel/state-buffer.js'
import { visibleState } from '../schema/check-game.js'
import { withRoom, type Machine } from '../kernel/machine.js'
import { holdersOf, poolsOf, thingsIn, type Holder } from './pools.js'

// The draws of a redeal are part of the save format, since a redealt clone can be saved.

const MOST_TRIES = 10_000
/** A field of more values than this was given no bounds. */
const MOST_VALUES = 1_000_000_000

/** Deals again what one seat cannot see of a machine's present state, as often as asked. */
export class Redealer {
  private readonly machine: Machine
  private readonly player: number
  private readonly image: StateImage
  private sight: string | undefined
  /** The things of each pool are sorted, so that nothing remains of where they lay. */
  private readonly pools: { holders: Holder[]; things: unknown[] }[]
  private readonly loose: Holder[]

  constructor(machine: Machine, player: number) {
    const { rules, buffer } = machine
    this.machine = machine
    this.player = player
    this.image = machine.image()
    this.pools = poolsOf(rules).map((pool) => {
      const takesPart = (holder: Holder) =>
        holder.field.kind !== 'scalar' || pool.things.includes(thingsIn(buffer, holder)[0])
      const holders = pool.holders.filter((holder) => holder.owner !== player && takesPart(holder))
      const things = holders.flatMap((holder) => thingsIn(buffer, holder))
      return {
        holders,
        things: things
          .map((thing) => [`${typeof thing}${String(thing)}`, thing] as const)
          .sort(byText)
          .map(([, thing]) => thing),
      }
    })
    const pooled = new Set(poolsOf(rules).flatMap(({ holders }) => holders.map(({ place }) => place)))
    this.loose = rules.plan.fields
      .filter(({ secret }) => secret)
      .flatMap(holdersOf)
      .filter(({ owner, place }) => owner !== player && !pooled.has(place))
  }

  get hidesAnything(): boolean {
    return this.pools.length + this.loose.length > 0 || this.machine.rules.game.redeal !== undefined
  }

  /** Leaves the machine in a state that the seat cannot tell from the true one, with the generator at a new seed. */
  deal(seed: Seed): void {
    withRoom(() => this.dealUntilItFits(seed))
  }

  /**
   * One deal, whatever it does to the seat's sight, for the fuzzer to see whether that rests on a secret. A single secret
   * that still has the first of its many values stays, since that often means "not yet chosen", which is no secret.
   */
  shuffle(seed: Seed): void {
    const { machine, image, player } = this
    const { game, plan } = machine.rules
    const isUnset = (words: Int32Array, { field, place: { at, scalar } }: Holder) =>
      field.kind === 'scalar' &&
      scalar.kind !== 'float' &&
      scalar.max - scalar.min > 1 &&
      words[at] === plan.startingWords[at]
    withRoom(() => {
      machine.load(image)
      machine.reseed(seed)
      machine.rewrite('redeal', this.scramble, player)
      const { words } = machine.buffer
      for (const holder of this.loose)
        if (isUnset(image, holder) || isUnset(words, holder)) words[holder.place.at] = image[holder.place.at]
      if (game.redeal !== undefined && player >= 0) machine.rewrite('redeal', game.redeal, player)
    })
  }

  private dealUntilItFits(seed: Seed): void {
    const { machine, image } = this
    const { redeal } = machine.rules.game
    machine.load(image)
    machine.reseed(seed)
    if (!this.hidesAnything) return
    this.sight ??= this.look()
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      machine.rewrite('redeal', this.scramble, this.player)
      if (redeal !== undefined) machine.rewrite('redeal', redeal, this.player)
      if (this.look() === this.sight) return
      const generator = machine.buffer.words.slice(0, GENERATOR_WORDS)
      machine.load(image)
      machine.buffer.words.set(generator)
    }
    const problem = `None of ${grouped(MOST_TRIES)} deals left seat ${this.player} with the same view, turn and legal actions. Give the game a "redeal" that does.`
    throw new SystemError('redeal', machine.steps, problem)
  }

  private look(): string {
    const { machine, player } = this
    const { view, redeal } = machine.rules.game
    const staysTheSame = view === visibleState && redeal === undefined
    return JSON.stringify([
      staysTheSame || machine.view(player),
      machine.toAct(),
      machine.legalActions(player),
    ])
  }

  private readonly scramble = (): void => {
    const { chance } = this.machine.world
    for (const { holders, things } of this.pools) {
      const left = [...things]
      const take = () => {
        const at = chance.int(left.length)
        const thing = left[at]
        left[at] = left[left.length - 1]
        left.pop()
        return thing
      }
      for (const holder of holders)
        this.fill(holder, () => holder.place.scalar.encode(take(), holder.place.path))
    }
    for (const holder of this.loose) this.fill(holder, () => this.anyValue(holder))
  }

  /** Keeps the size of a list or a bag, which is public. */
  private fill({ field, place }: Holder, next: () => number): void {
    const { buffer } = this.machine
    const size = field.kind === 'list' || field.kind === 'bag' ? buffer.words[place.sizeAt] : place.room
    if (field.kind === 'bag') cellsOf(buffer, place).fill(0, place.at, place.at + place.room)
    for (let index = 0; index < size; index++) {
      if (field.kind === 'bag') buffer.words[place.at + next()]++
      else write(buffer, place, index, next())
    }
  }

  private anyValue({ field, place: { scalar, path } }: Holder): number {
    const count = scalar.max - scalar.min + 1
    if (count <= MOST_VALUES) return scalar.min + this.machine.world.chance.int(count)
    if (field.kind === 'tally' || this.machine.rules.game.redeal !== undefined)
      return scalar.encode(scalar.start, path)
    throw new Error(
      `${path} is secret, and could be any number. Declare it as int({ min, max }), or give the game a "redeal".`,
    )
  }
}

function byText([one]: readonly [string, unknown], [other]: readonly [string, unknown]): number {
  return one < other ? -1 : one > other ? 1 : 0
}
