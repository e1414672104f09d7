import { range } from '@orrery/core'
import { fitHands, fitRows, overflows, pixelsOf } from './rows.js'

const SMALLEST_CARD_PX = 38
const CARD_STEP_PX = 3
const NARROWEST_PLAQUE_PX = 98
/** In a narrower plaque, the name always has a line to itself. */
const WIDE_PLAQUE_PX = 220
/**
 * The first that fits is taken: how much the players' face-up cards grow, how much of its full size the hand has, and
 * whether the stacks on the felt are small. Where the felt shows only backs, it gives way before the hand does.
 */
const SHARES = [
  ...[2.1, 1.75, 1.45, 1.2, 1].map((growth) => ({ growth, hand: 1, isSlim: false })),
  { growth: 1, hand: 1, isSlim: true },
  { growth: 1, hand: 0.6, isSlim: false },
  { growth: 1, hand: 0.6, isSlim: true },
]
/** The cards on the felt stay so many times as large as those, and a market's larger. */
const FELT_LEAD = { usual: 1.4, market: 2.2 }
/** What has been laid out one way changes only for this much more room, so that the table does not twitch. */
const RELUCTANCE = 1.2
const ROOM_FOR_NEWS_PX = 44

/**
 * Shares out a board's room between the hand, the players and the felt. Each size that it tries costs a layout, so it
 * begins from what fitted the last time.
 */
export class Fitter {
  readonly #screen: Element
  #growth = Infinity
  #card = 0
  #isFlat = false
  #isWide = false
  #arrangement = { columns: 0, isNarrow: false, size: '' }

  constructor(screen: Element) {
    this.#screen = screen
  }

  fit({ isResized = false } = {}): void {
    const board = this.#find('.board')
    if (!board) return
    const [felt, bar, dock] = ['.felt', '.bar', '.dock'].map((part) => this.#find(part)!)
    if (isResized) [this.#growth, this.#card, this.#arrangement.columns] = [Infinity, 0, 0]
    const piles = felt.querySelectorAll<HTMLElement>('.pile > .things')
    for (const things of piles) things.removeAttribute('style')
    felt.style.minHeight = ''
    bar.removeAttribute('data-tall')
    // On a turned phone, many buttons and a hand need more than their usual column.
    this.#isWide &&= !isResized
    board.toggleAttribute('data-wide', this.#isWide)
    if (!this.#fitPlayers(board, felt) && !this.#isWide) {
      board.toggleAttribute('data-wide', (this.#isWide = true))
      this.#fitPlayers(board, felt)
    }
    if (felt.querySelector('.piles')) this.#fitFelt(felt)
    else felt.removeAttribute('data-flat')
    piles.forEach(fitRows)
    // Beside the felt there may be room for more of the log than fits between the buttons.
    bar.toggleAttribute('data-tall', dock.offsetTop - bar.offsetTop - bar.offsetHeight > ROOM_FOR_NEWS_PX)
    for (const scroller of board.querySelectorAll('[data-scrolls]')) markEdge(scroller)
  }

  #find(selector: string): HTMLElement | null {
    return this.#screen.querySelector(selector)
  }

  /** Gives the players' cards what room the felt can spare. Tells whether the hand and the choices are all in sight. */
  #fitPlayers(board: HTMLElement, felt: HTMLElement): boolean {
    const [seats, hands] = [this.#find('.seats'), this.#find('.hands')]
    const least = pixelsOf(board, '--least-mini')
    const lead = least * (this.#find('[data-layout=market]') ? FELT_LEAD.market : FELT_LEAD.usual)
    const canGrow = this.#find('.plaque .stack[data-spread]') && !this.#find('.felt .grid')
    const needOf = (growth: number) =>
      growth === 1 ? SMALLEST_CARD_PX : growth * lead * (growth > this.#growth ? RELUCTANCE : 1)
    const isWorthTrying = (growth: number) =>
      canGrow && (growth <= this.#growth || needOf(growth) < (this.#card || Infinity))
    const feltHolds = (card: number) =>
      flatnesses(felt, this.#isFlat).some((isFlat) => holds(felt, Math.max(card, SMALLEST_CARD_PX), isFlat))
    seats?.removeAttribute('data-crowded')
    const showsFaces = this.#find('.felt .print:not(.back)') !== null
    const found = SHARES.find(({ growth, hand, isSlim }) => {
      if (growth > 1 ? !isWorthTrying(growth) : isSlim && hand === 1 && showsFaces) return false
      felt.toggleAttribute('data-slim', isSlim)
      board.style.setProperty('--mini', `${Math.round(least * growth)}px`)
      if (hands && !fitHands(hands, hand) && growth > 1) return false
      if (seats) this.#arrange(seats)
      return feltHolds(needOf(growth)) && ![seats, hands].some((box) => box && overflows(box))
    })
    this.#growth = canGrow ? (found?.growth ?? 1) : Infinity
    if (!found && seats && (!feltHolds(SMALLEST_CARD_PX) || overflows(seats))) {
      seats.toggleAttribute('data-crowded')
      this.#arrange(seats)
      if (!feltHolds(SMALLEST_CARD_PX))
        felt.style.minHeight = `min(55%, ${felt.scrollHeight + 3 * felt.clientTop}px)`
    }
    const isSqueezed = (this.#find('.hands .thing')?.offsetWidth ?? Infinity) < SMALLEST_CARD_PX
    return !isSqueezed && ![...board.querySelectorAll('.dock, .dock > [data-scrolls]')].some(overflows)
  }

  /** Lays the plaques out in the way that takes the least height. */
  #arrange(seats: HTMLElement): void {
    const [count, width, last] = [seats.children.length, seats.clientWidth, this.#arrangement]
    const sizeNow = () => `${count} ${width} ${seats.scrollHeight}`
    if (last.size === sizeNow()) return
    const heightWith = ({ columns, isNarrow }: { columns: number; isNarrow: boolean }) => {
      seats.style.setProperty('--columns', String(columns))
      seats.toggleAttribute('data-narrow', isNarrow)
      return seats.scrollHeight / (columns === last.columns && isNarrow === last.isNarrow ? RELUCTANCE : 1)
    }
    const ways = [...new Set(range(1, count).map((rows) => Math.ceil(count / rows)))]
      .flatMap((columns) => [false, true].map((isNarrow) => ({ columns, isNarrow })))
      .filter(
        ({ columns, isNarrow }) =>
          columns === 1 || width / columns >= (isNarrow ? NARROWEST_PLAQUE_PX : WIDE_PLAQUE_PX),
      )
    const heights = ways.map(heightWith)
    const best = ways[heights.indexOf(Math.min(...heights))]
    heightWith(best)
    this.#arrangement = { ...best, size: sizeNow() }
  }

  /** Makes the cards on the felt as large as its room allows. */
  #fitFelt(felt: HTMLElement): void {
    const largest = pixelsOf(felt, '--largest')
    const largestWith = (isFlat: boolean) => {
      let [held, tooLarge] = [SMALLEST_CARD_PX - CARD_STEP_PX, largest + CARD_STEP_PX]
      const guesses = [this.#card, this.#card + CARD_STEP_PX, largest, SMALLEST_CARD_PX]
      while (tooLarge - held > CARD_STEP_PX) {
        const isOpen = (card: number) =>
          card > held && card < tooLarge && card >= SMALLEST_CARD_PX && card <= largest
        const card = guesses.find(isOpen) ?? Math.floor((held + tooLarge) / 2)
        if (holds(felt, card, isFlat)) held = card
        else tooLarge = card
      }
      return held < SMALLEST_CARD_PX ? 0 : held
    }
    const [usual, ...others] = flatnesses(felt, this.#isFlat)
    const card = largestWith(usual)
    const enough = Math.max(SMALLEST_CARD_PX, usual ? card : card * RELUCTANCE)
    this.#isFlat = others.find((other) => enough <= largest && holds(felt, enough, other)) ?? usual
    this.#card = this.#isFlat === usual ? card || SMALLEST_CARD_PX : largestWith(this.#isFlat)
    holds(felt, this.#card, this.#isFlat)
  }
}

/** Marks a box that has more beyond its lower edge. */
export function markEdge(scroller: Element): void {
  scroller.toggleAttribute(
    'data-more',
    scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight > 6,
  )
}

/** On a flat felt the facts stand beside the piles, and not above them. */
const flatnesses = (felt: Element, first: boolean): boolean[] =>
  felt.matches(':has(> .facts + .piles:last-child):not(:has([data-layout=market], .scorecard))')
    ? [first, !first]
    : [false]

function holds(felt: HTMLElement, card: number, isFlat: boolean): boolean {
  if (felt.querySelector('.piles')) felt.style.setProperty('--card', `${Math.floor(card)}px`)
  felt.toggleAttribute('data-flat', isFlat)
  return !overflows(felt)
}
