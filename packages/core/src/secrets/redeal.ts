import { SystemError } from '../basics/errors.js'
import { Stream, type Seed } from '../basics/generator.js'
import { grouped } from '../basics/limits.js'
import { ChanceSource, type DrawScript } from '../kernel/chance.js'
import type { Image } from '../kernel/image.js'
import { viewerBit } from '../kernel/layout.js'
import type { Simulator } from '../kernel/simulator.js'
import { SecondTelling } from './second-telling.js'
import { distance, sightOf } from './sight.js'
import { checkRedealable } from './unfair.js'
import { forgetOthers, unknownsOf, type Unknown } from './unknowns.js'

const MOST_TRIES = 20_000
/** So many whole deals are tried before one is mended piece by piece, which is quicker but less even. */
const FRESH_TRIES = 2000
const TRIES_TO_MEND_A_PIECE = 40
/** A search that has spent more than this on its deals is given earlier ones again. */
const FREE_TRIES = 4000
const TRIES_A_DEAL = 16
const SEEDS = 1 << 30

/**
 * Deals again what one seat cannot see of a simulator's present state, as often as asked. A deal follows from its seed and
 * from what the seat knows, and from nothing else.
 */
export class Redealer {
  private readonly chance = new ChanceSource()
  private readonly from: Image
  private readonly unknowns: readonly Unknown[]
  private readonly telling: SecondTelling | undefined
  /** What a deal must show the seat, unless every deal does. */
  private readonly sight: unknown[] | undefined
  private readonly found: Image[] = []
  private freshTries = FRESH_TRIES
  private triesLeft = FREE_TRIES

  /** It leaves the simulator in any state. Without a seat it deals for a spectator. */
  constructor(
    private readonly simulator: Simulator,
    private readonly player: number | undefined,
  ) {
    const { rules, pending } = simulator
    checkRedealable(rules)
    const now = simulator.image()
    const telling = pending && new SecondTelling(simulator, player)
    simulator.load(telling?.from ?? now)
    forgetOthers(simulator, player)
    this.unknowns = unknownsOf(simulator, player)
    const isOpen = this.unknowns.length === 0 && rules.game.redeal === undefined && !rules.hasSecrets
    this.telling = isOpen && telling?.isPresent && !telling.hidesPicks ? undefined : telling
    this.from = simulator.image()
    if (isOpen && this.telling === undefined) return

    simulator.load(now)
    const { memory } = simulator.kernel
    memory.told = 0
    const sight = sightOf(simulator, player)
    const restsOnSecrets = (memory.told & viewerBit(player, rules.players)) !== 0
    if (restsOnSecrets || rules.game.redeal !== undefined || this.telling)
      this.sight = [sight, this.telling?.truth()]
  }

  /** Leaves the simulator in a state that the seat cannot tell from the true one, with the generator at a new seed. */
  deal(seed: Seed): void {
    const { simulator, chance, found } = this
    if (this.sight !== undefined || this.unknowns.length > 0) chance.reseed(seed, Stream.deal)
    this.triesLeft += TRIES_A_DEAL
    if (this.sight === undefined) this.scramble()
    else if (this.triesLeft < 0 && found.length > 0) simulator.load(chance.pick(found))
    else if (this.search() > TRIES_A_DEAL) found.push(simulator.image())
    simulator.reseed(seed)
  }

  private scramble(): void {
    this.simulator.load(this.from)
    for (const unknown of this.unknowns) unknown.deal(this.chance)
  }

  /** Finds a deal that fits, and gives how many tries that took. */
  private search(): number {
    const { simulator, chance, unknowns } = this
    let best: { image: Image; luck: Luck; misses: number; until: number } | undefined
    for (let tries = 1; tries <= MOST_TRIES; tries++, this.triesLeft--) {
      const luck = new Luck(chance, best?.luck)
      const pieces = unknowns.length + (best?.luck.length ?? 0)
      const piece = best === undefined || pieces === 0 ? -1 : chance.int(pieces)
      if (piece === -1) this.scramble()
      else simulator.load(best!.image)
      if (piece >= unknowns.length) luck.change(piece - unknowns.length)
      else if (piece >= 0) unknowns[piece].deal(chance)
      const image = tries > this.freshTries ? simulator.image() : undefined
      const misses = this.misses(luck)
      if (misses === 0) return tries
      if (image === undefined) continue
      this.freshTries = TRIES_A_DEAL
      const until = tries + TRIES_TO_MEND_A_PIECE * (unknowns.length + luck.length)
      if (best === undefined || misses <= best.misses)
        best = { image, luck, misses, until: misses === best?.misses ? best.until : until }
      if (tries > best.until) best = undefined
    }
    if (this.telling?.isPresent === false) throw this.telling.refusal()
    const problem = `None of ${grouped(MOST_TRIES)} deals left seat ${this.player} with the same view, turn and legal actions. Give the game a "redeal" that does.`
    throw new SystemError('redeal', simulator.steps, problem)
  }

  /** Finishes the deal that the simulator holds. Gives in how many things the seat could tell it from the truth. */
  private misses(luck: Luck): number {
    const { simulator, player, telling } = this
    simulator.reseed(this.chance.int(SEEDS))
    if (!telling?.isBeforeSetup && !inferFor(simulator, player, luck)) return Infinity
    const seen = telling?.tell(luck)
    return telling !== undefined && seen === undefined
      ? Infinity
      : distance(this.sight, [sightOf(simulator, player), seen])
  }
}

/** Runs the game's `redeal`, which nobody sees move the cards. Gives whether the seat's knowledge of them still holds. */
export function inferFor(simulator: Simulator, player: number | undefined, luck?: DrawScript): boolean {
  const { redeal } = simulator.rules.game
  if (redeal === undefined || player === undefined) return true
  const { kernel } = simulator
  const { decks } = kernel
  const lookAt = () =>
    decks.stacks.map(({ counts, memos }) =>
      memos.at(player) ? [counts.size, memos[player]!.known()] : counts.things(),
    )
  const before = decks.stacks.length > 0 ? JSON.stringify(lookAt()) : undefined
  const placed = decks.stacks.map((stack) => stack.placed?.slice())
  decks.follows = false
  try {
    kernel.direct(luck, undefined, () => simulator.rewrite('redeal', redeal, player))
  } finally {
    decks.follows = true
  }
  decks.stacks.forEach((stack, at) => stack.placed?.set(placed[at]!))
  return (
    before === undefined ||
    (before === JSON.stringify(lookAt()) &&
      decks.stacks.every(({ memos }) => memos.at(player)?.isTrue() ?? true))
  )
}

/** Decides draws and choices from a list of fractions, so that one can be changed while the others stay. */
class Luck implements DrawScript {
  private readonly fractions: number[]
  /** How many have been used. */
  length = 0

  constructor(
    private readonly chance: ChanceSource,
    like: Luck | undefined,
  ) {
    this.fractions = like?.fractions.slice() ?? []
  }

  change(place: number): void {
    this.fractions[place] = this.chance.int(SEEDS) / SEEDS
  }

  quick(count: number): number {
    return this.choose(count, undefined, count)
  }

  choose(count: number, weights: ArrayLike<number> | undefined, total: number): number {
    if (this.length === this.fractions.length) this.change(this.length)
    let left = this.fractions[this.length++] * total
    if (weights === undefined) return Math.floor(left)
    let last = 0
    for (let choice = 0; choice < count && left >= 0; choice++) {
      if (weights[choice] > 0) last = choice
      left -= weights[choice]
    }
    return last
  }

  rewind(): void {}
}
