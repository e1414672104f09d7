import type { Counts } from './bag.js'
import { wordsOfMemo, type Place, type Viewers } from './layout.js'

// What each viewer knows of a pile that it cannot see. Every change here rests only on what that viewer saw, which is what
// keeps a redeal from telling it anything else.

/** The cards of one pile, by the places of their names. */
export interface Stack {
  /** Its place among the piles of all decks. */
  readonly index: number
  readonly place: Place
  readonly counts: Counts
  /** For a list, its cards from the bottom. */
  readonly order: Int32Array | undefined
  /** For a secret list, by position, the viewers that know which card is there. */
  readonly placed: Int32Array | undefined
  /** By viewer, if it cannot see the pile. */
  readonly memos: readonly (Memo | undefined)[]
}

const enum At {
  /** How many cards are known without their position, and how many with it. */
  loose,
  placed,
  /** How far before it among its deck's piles the first of its linked piles stands. */
  link,
  /** 1 once an unseen card has left. The loose cards are then only a count that must have stayed, and not cards that were seen. */
  isCounted,
  /** By name, the loose cards. A bit for each name follows: whether an unknown card may have it. */
  names,
}

/**
 * One viewer's knowledge of one pile. Its cards are known where they lie, known to be somewhere in it, or unknown. Piles
 * between which unknown cards have passed are linked: the viewer knows what their unknown cards are all together.
 */
export class Memo {
  /** That viewer's memos of all the deck's piles, this among them. */
  private readonly siblings: Memo[]
  private readonly index: number
  readonly words: Int32Array
  private readonly names: number
  private readonly bit: Viewers

  constructor(
    readonly stack: Stack,
    readonly viewer: number,
    siblings: Memo[],
  ) {
    const { counts, place } = stack
    const length = wordsOfMemo((this.names = counts.room))
    this.words = counts.memory.wordsFrom(place.knownAt + viewer * length, length)
    this.bit = 1 << viewer
    this.siblings = siblings
    this.index = siblings.push(this) - 1
  }

  get unknown(): number {
    return this.stack.counts.size - this.words[At.loose] - this.words[At.placed]
  }

  /** The same for all piles that are linked. */
  get group(): number {
    return this.index - this.words[At.link]
  }

  get isCounted(): boolean {
    return this.words[At.isCounted] === 1
  }

  looseOf(card: number): number {
    return this.words[At.names + card]
  }

  knowsPlace(position: number): boolean {
    return ((this.stack.placed?.[position] ?? 0) & this.bit) !== 0
  }

  mayHide(card: number): boolean {
    return ((this.words[At.names + this.names + (card >> 5)] >>> card) & 1) === 1
  }

  /** By name, the cards that it knows to be there, loose or placed. */
  known(): number[] {
    const known = Array.from(this.words.subarray(At.names, At.names + this.names))
    const { order, counts } = this.stack
    for (let at = 0; order !== undefined && at < counts.size; at++)
      if (this.knowsPlace(at)) known[order[at]]++
    return known
  }

  /**
   * To be called before a card leaves from a position. Gives whether the viewer knows the card, as it does if it `sees` it
   * pass. `isByName` says that the position was found from the card, and so is not public.
   */
  lose(card: number, position: number, sees: boolean, isByName: boolean): boolean {
    const { words, stack } = this
    const { size } = stack.counts
    if (isByName && words[At.placed] > 0) {
      // It knows where the card was only if it knows each one from there to the top.
      let known = size
      while (sees && known > position && this.knowsPlace(known - 1)) known--
      if (known > position) this.forgetPlaces(known)
    }
    if (this.knowsPlace(position)) {
      words[At.placed]--
      return true
    }
    const knows = sees || this.looseOf(card) === size - words[At.placed]
    if (knows && this.looseOf(card) > 0) this.addLoose(card, -1)
    // Whichever it was, there may now be one less of each.
    for (let name = 0; !knows && words[At.loose] > 0 && name < this.names; name++) {
      if (this.looseOf(name) === 0) continue
      this.addLoose(name, -1)
      words[At.names + this.names + (name >> 5)] |= 1 << name
      words[At.isCounted] = 1
    }
    return knows
  }

  /** A card that it knows is about to come, to a position that it knows or not. */
  gain(card: number, isPlaced: boolean): void {
    if (isPlaced) this.words[At.placed]++
    else this.addLoose(card, 1)
  }

  /** Unknown cards are about to come from another pile, or the whole of it is. */
  linkTo(from: Memo, isWhole = false): void {
    const { words, names } = this
    for (let at = At.names + names; at < words.length; at++) words[at] |= from.words[at]
    if (isWhole && from.isCounted) words[At.isCounted] = 1
    const [first, second] = [Math.min(this.group, from.group), Math.max(this.group, from.group)]
    for (const memo of this.siblings) if (memo.group === second) memo.words[At.link] = memo.index - first
  }

  /** The positions below `end` become unknown, and their cards loose. */
  forgetPlaces(end = this.stack.counts.size): void {
    const { placed, order } = this.stack
    for (let at = 0; at < end && this.words[At.placed] > 0; at++) {
      if (!this.knowsPlace(at)) continue
      placed![at] &= ~this.bit
      this.words[At.placed]--
      this.addLoose(order![at], 1)
    }
  }

  learnPlace(position: number): void {
    if (this.knowsPlace(position)) return
    const card = this.stack.order![position]
    if (this.looseOf(card) > 0) this.addLoose(card, -1)
    this.stack.placed![position] |= this.bit
    this.words[At.placed]++
  }

  /** It learns that there are at least so many of a card. */
  learnCount(card: number, count: number): void {
    const known = this.words[At.placed] === 0 ? this.looseOf(card) : this.known()[card]
    if (count > known) this.addLoose(card, count - known)
  }

  learnAll(): void {
    const { order, counts } = this.stack
    if (order !== undefined) for (let at = 0; at < counts.size; at++) this.learnPlace(at)
    else for (let card = 0; card < this.names; card++) this.learnCount(card, counts.at(card))
    this.settle()
  }

  /** It learns that no unknown card has this name. */
  ruleOut(card: number): void {
    this.words[At.names + this.names + (card >> 5)] &= ~(1 << card)
  }

  /** To be called when the pile has changed. With no unknown card, it is linked to nothing. */
  settle(): void {
    const { words, index, siblings } = this
    if (words[At.loose] === 0) words[At.isCounted] = 0
    if (this.unknown > 0) return
    for (let at = At.names + this.names; at < words.length; at++) words[at] = 0
    words[At.link] = words[At.isCounted] = 0
    for (let at = index + 1, first = 0; at < siblings.length; at++)
      if (siblings[at].group === index) siblings[at].words[At.link] = at - (first ||= at)
  }

  /** To be called when all the cards have left. */
  clear(): void {
    this.words[At.loose] = this.words[At.placed] = 0
    this.words.fill(0, At.names, At.names + this.names)
    this.settle()
  }

  addLoose(card: number, count: number): void {
    this.words[At.names + card] += count
    this.words[At.loose] += count
  }

  /** Whether the pile's cards are such as it knows them to be, apart from their order. */
  isTrue(): boolean {
    const { counts } = this.stack
    return this.known().every(
      (known, card) => known === counts.at(card) || (known < counts.at(card) && this.mayHide(card)),
    )
  }

  /** Takes on the knowledge of a viewer that sees no more piles than its own. */
  become(other: Memo): void {
    const { counts, placed } = this.stack
    this.words.set(other.words)
    // Its own first linked pile may not be the other's.
    const first = this.siblings.find(({ stack }) => stack.memos[other.viewer]!.group === other.group)!
    this.words[At.link] = this.index - first.index
    for (let at = 0; placed !== undefined && at < counts.size; at++)
      placed[at] = other.knowsPlace(at) ? placed[at] | this.bit : placed[at] & ~this.bit
  }

  /** Knows no more than which cards all the deck's hidden piles have together. */
  forget(): void {
    this.forgetPlaces()
    this.words.fill(0).fill(-1, At.names + this.names)[At.link] = this.index
  }
}
