import { Counts } from './bag.js'
import type { Asked, Confidences } from './asked.js'
import { Memo, type Stack } from './knowledge.js'
import { wordsOfMemo, type Layout, type Place, type Viewers } from './layout.js'
import type { Memory } from './memory.js'

/** How a card passes. */
export interface Passage {
  /** Whether all see it. */
  readonly isOpen: boolean
  /** Whether a list's card was asked for by its name, and not by its position. */
  readonly isByName: boolean
  /** The viewers that do not know where in a list it goes. */
  readonly misled: Viewers
}

export const DEALT: Passage = { isOpen: false, isByName: false, misled: 0 }

/**
 * A card that has moved, or with no `to` was shown, and the viewers that know which it is. It is told among a step's
 * events, to whoever asked for that.
 */
export class MovedCard {
  readonly type = 'moved'

  constructor(
    readonly from: Place,
    readonly to: Place | undefined,
    readonly card: number,
    readonly knowers: Viewers,
    /** If its whole pile is told of, how many came before it. If it was shown alone, its position. */
    readonly rank = 0,
    readonly isAlone = false,
  ) {}
}

/** The piles of a kernel's decks. Cards move only through this, which follows what each viewer sees of them. */
export class Decks {
  readonly stacks: Stack[] = []
  /** While it is false, nothing is followed. A playout, in which nobody looks, is several times faster for it. */
  follows = true
  witness: ((moved: MovedCard) => void) | undefined = undefined
  private held: Confidences['held'][number][] = []

  constructor(
    readonly memory: Memory,
    readonly layout: Layout,
  ) {
    const viewers = layout.players + 1
    const siblings = layout.decks.map(() => Array.from({ length: viewers }, (): Memo[] => []))
    for (const place of layout.places) {
      if (place.deck === undefined) continue
      const { hiddenFrom, knownAt, room, field } = place
      const counts = new Counts(memory, place)
      const order = field.kind === 'list' ? memory.wordsFrom(place.at, room) : undefined
      const placedAt = knownAt + viewers * wordsOfMemo(counts.room)
      const memos: (Memo | undefined)[] = []
      const stack = {
        index: this.stacks.length,
        place,
        counts,
        order,
        placed: order && hiddenFrom ? memory.wordsFrom(placedAt, room) : undefined,
        memos,
      }
      for (let viewer = 0; hiddenFrom !== 0 && viewer < viewers; viewer++)
        memos.push(
          (hiddenFrom >> viewer) & 1 ? new Memo(stack, viewer, siblings[place.deck][viewer]) : undefined,
        )
      this.stacks.push(stack)
    }
  }

  stackAt(place: Place): Stack {
    return this.stacks.find((stack) => stack.place === place)!
  }

  /** Puts each deck of a layout like its own into its full pile, for all to know. The piles must be empty. */
  fill({ decks, fullPiles }: Layout): void {
    for (const [deck, { cards }] of decks.entries()) {
      const stack = this.stackAt(this.layout.places[fullPiles[deck]])
      for (const name of cards) put(stack, stack.counts.indexOf(name), stack.counts.size)
      for (const memo of stack.memos) memo?.learnAll()
    }
  }

  /** Moves the card that a pile has at a position, which is 0 in a bag, to a position of another. */
  move(from: Stack, card: number, position: number, to: Stack, at: number, passage: Passage): void {
    if (this.follows && (from.place.hiddenFrom | to.place.hiddenFrom) !== 0)
      return this.follow(from, card, position, to, at, passage)
    this.witness?.(new MovedCard(from.place, to.place, card, -1))
    take(from, card, position)
    put(to, card, at)
  }

  private follow(from: Stack, card: number, position: number, to: Stack, at: number, passage: Passage): void {
    const hidden = from.place.hiddenFrom | to.place.hiddenFrom
    let knowers = ~hidden
    for (let viewer = 0; viewer < from.memos.length; viewer++) {
      const source = from.memos[viewer]
      const sees = passage.isOpen || to.memos[viewer] === undefined
      if (source === undefined || source.lose(card, position, sees, passage.isByName)) knowers |= 1 << viewer
      else to.memos[viewer]!.linkTo(source)
    }
    if (from.memos.length === 0) knowers = -1
    this.witness?.(new MovedCard(from.place, to.place, card, knowers))
    take(from, card, position)
    if (from.placed !== undefined) close(from.placed, position, from.counts.size)
    const placers = to.order === undefined ? 0 : knowers & ~passage.misled & to.place.hiddenFrom
    for (let viewer = 0; viewer < to.memos.length; viewer++) {
      if ((passage.misled >> viewer) & 1) to.memos[viewer]?.forgetPlaces()
      if ((knowers >> viewer) & 1) to.memos[viewer]?.gain(card, ((placers >> viewer) & 1) === 1)
    }
    if (to.placed !== undefined) open(to.placed, at, to.counts.size, placers)
    put(to, card, at)
    for (const memo of from.memos) memo?.settle()
    if (passage.isByName) this.letGo(from, card, knowers)
  }

  /** Moves all the cards of a pile to the top of another: a list's in their order, and a bag's in that of their names. */
  moveAll(from: Stack, to: Stack): void {
    const { counts, order } = from
    const { size } = counts
    if (size === 0) return
    if (this.witness !== undefined)
      this.tellAll(from, to.place, ~(from.place.hiddenFrom & to.place.hiddenFrom))
    if (this.follows) this.followAll(from, to)
    let top = to.counts.size
    for (let at = 0; order !== undefined && at < size; at++) {
      if (to.order !== undefined) to.order[top++] = order[at]
      order[at] = 0
    }
    for (let at = 0, kinds = counts.listPlaces(); at < kinds; at++) {
      const card = counts.places[at]
      const count = counts.at(card)
      if (order === undefined && to.order !== undefined)
        for (const end = top + count; top < end; top++) to.order[top] = card
      to.counts.change(card, count)
      counts.change(card, -count)
    }
    for (let viewer = 0; this.follows && viewer < from.memos.length; viewer++) from.memos[viewer]?.clear()
  }

  /** Shows these viewers a pile, or the card at one position of a list. */
  show(stack: Stack, viewers: Viewers, position?: number): void {
    if (position !== undefined)
      this.witness?.(new MovedCard(stack.place, undefined, stack.order![position], viewers, position, true))
    else if (this.witness !== undefined) this.tellAll(stack, undefined, viewers)
    this.teach(stack, viewers, (memo) =>
      position === undefined ? memo.learnAll() : memo.learnPlace(position),
    )
  }

  private tellAll({ place, counts, order }: Stack, to: Place | undefined, knowers: Viewers): void {
    let rank = 0
    const tell = (card: number) => this.witness!(new MovedCard(place, to, card, knowers, rank++))
    if (order !== undefined) for (let at = 0; at < counts.size; at++) tell(order[at])
    else
      for (let card = 0; card < counts.room; card++)
        for (let left = counts.at(card); left > 0; left--) tell(card)
  }

  private followAll(from: Stack, to: Stack): void {
    let placers = 0
    for (const [viewer, target] of to.memos.entries())
      if (target !== undefined && carry(from.memos.at(viewer), target, from)) placers |= 1 << viewer
    for (let at = 0; to.placed !== undefined && at < from.counts.size; at++)
      to.placed[to.counts.size + at] = (placers | (from.placed?.[at] ?? 0)) & to.place.hiddenFrom
    from.placed?.fill(0, 0, from.counts.size)
  }

  /** To be called before a list is shuffled. */
  forgetOrder({ memos }: Stack): void {
    for (let viewer = 0; this.follows && viewer < memos.length; viewer++) memos[viewer]?.forgetPlaces()
  }

  /** Tells these viewers something of a pile, if they cannot see it. */
  teach({ memos }: Stack, viewers: Viewers, lesson: (memo: Memo) => void): void {
    for (let viewer = 0; this.follows && viewer < memos.length; viewer++) {
      const memo = memos[viewer]
      if (memo === undefined || ((viewers >> viewer) & 1) === 0) continue
      lesson(memo)
      memo.settle()
    }
  }

  /** A seat that picks from a pile that it cannot see learns what it is offered. */
  showOffers(asked: readonly Asked[]): void {
    for (let at = 0; this.follows && at < asked.length; at++) {
      const { seat, pile, values, counts } = asked[at]
      if (pile !== -1) this.showCounts(this.stacks[pile], 1 << seat, values, (place) => counts[place])
    }
  }

  /** An open answer from a secret pile shows that card. */
  showPicks(asked: readonly Asked[], areAllDone: boolean): void {
    for (let at = 0; this.follows && at < asked.length; at++) {
      const { pile, picked, isSecret, isSealed } = asked[at]
      if (pile === -1 || isSecret || (isSealed && !areAllDone)) continue
      this.showCounts(
        this.stacks[pile],
        -1,
        picked,
        (place) => picked.filter((name) => name === picked[place]).length,
      )
    }
  }

  /** To be called when the running move is given an answer. */
  hold({ seat, isSecret, pile, picked }: Asked): void {
    if (!isSecret) return
    const hiddenFrom = this.layout.allBut(seat)
    if (pile === -1 || picked.length === 0) return void (this.memory.told |= hiddenFrom)
    const { counts } = this.stacks[pile]
    for (const name of picked) this.held.push({ pile, card: counts.indexOf(name), hiddenFrom })
  }

  /** To be called as a move begins. `told` are the viewers that do not know its arguments. */
  beginMove(told: Viewers): void {
    this.memory.told = told
    this.memory.luck = 0
    if (this.held.length > 0) this.held.length = 0
  }

  /** The viewers from which the running move may be keeping something. */
  get told(): Viewers {
    return this.held.reduce((told, { hiddenFrom }) => told | hiddenFrom, this.memory.told)
  }

  get confidences(): Confidences {
    return { told: this.memory.told, held: this.held.filter(({ hiddenFrom }) => hiddenFrom !== 0) }
  }

  set confidences({ told, held }: Confidences) {
    this.memory.told = told
    this.held = held.slice()
  }

  private showCounts(
    stack: Stack,
    viewers: Viewers,
    names: readonly unknown[],
    countAt: (place: number) => number,
  ): void {
    this.teach(stack, viewers, (memo) =>
      names.forEach((name, place) => memo.learnCount(stack.counts.indexOf(name), countAt(place))),
    )
  }

  private letGo({ index }: Stack, card: number, knowers: Viewers): void {
    const { held } = this
    const at = held.findIndex(
      (each) => each.pile === index && each.card === card && (each.hiddenFrom & knowers) !== 0,
    )
    if (at !== -1) held[at] = { pile: index, card, hiddenFrom: held[at].hiddenFrom & ~knowers }
  }
}

/** Hands one viewer's knowledge of a whole pile on. Gives whether it then knows where each card lies. */
function carry(source: Memo | undefined, target: Memo, { counts, order }: Stack): boolean {
  const hasOrder = target.stack.order !== undefined
  if (source !== undefined && !hasOrder) source.forgetPlaces()
  // A bag's cards go in the order of their names, which only one who knows them all can tell.
  if (source === undefined || (order === undefined && source.unknown === 0)) {
    for (let card = 0; card < counts.room; card++)
      for (let left = counts.at(card); left > 0; left--) target.gain(card, hasOrder)
    return hasOrder
  }
  for (let card = 0; card < counts.room; card++) target.addLoose(card, source.looseOf(card))
  for (let at = 0; order !== undefined && at < counts.size; at++)
    if (source.knowsPlace(at)) target.gain(order[at], true)
  if (source.unknown > 0) target.linkTo(source, true)
  return false
}

function take({ counts, order }: Stack, card: number, position: number): void {
  counts.change(card, -1)
  if (order !== undefined) close(order, position, counts.size)
}

function put({ counts, order }: Stack, card: number, position: number): void {
  if (order !== undefined) open(order, position, counts.size, card)
  counts.change(card, 1)
}

/** Drops a value, to leave so many. The last cell is cleared, since equal contents must be equal states. */
function close(cells: Int32Array, position: number, size: number): void {
  for (let at = position; at < size; at++) cells[at] = cells[at + 1]
  cells[size] = 0
}

/** Puts a value in among so many. */
function open(cells: Int32Array, position: number, size: number, value: number): void {
  for (let at = size; at > position; at--) cells[at] = cells[at - 1]
  cells[position] = value
}
