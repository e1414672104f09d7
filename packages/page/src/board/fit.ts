import { range } from '@orrery/core'

const SMALLEST_CARD_PX = 38
const SMALLEST_IN_HAND_PX = 28
/** A hand gives up room to the table only while its cards still bear their names. */
const NAMED_IN_HAND_PX = 46
const FINGER_PX = 33
const SHRINK = 0.95
const NARROWEST_PLAQUE_PX = 98
/** In a narrower plaque, the name always has a line to itself. */
const WIDE_PLAQUE_PX = 220
/** The first that fits is taken: how much the players' face-up cards grow, and how much of its full size the hand has. */
const SHARES = [...[2.1, 1.75, 1.45, 1.2, 1].map((growth) => ({ growth, hand: 1 })), { growth: 1, hand: 0.6 }]
/** The cards on the felt stay so many times as large as those, and a market's larger. */
const FELT_LEAD = { usual: 1.4, market: 2.2 }
/** What has been laid out one way changes only for this much more room, so that the table does not twitch. */
const RELUCTANCE = 1.2
const ROOM_FOR_NEWS_PX = 44

const pixelsOf = (element: Element, name: string) =>
  parseFloat(getComputedStyle(element).getPropertyValue(name))
const rowsOf = (cards: readonly HTMLElement[]) => new Set(cards.map(({ offsetTop }) => offsetTop)).size
const overflows = (box: Element) =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth + 1

/** Shares out the room between the hand, the players and the felt, and marks whatever has more beyond an edge. */
export function fit(screen: Element): void {
  const board = screen.querySelector<HTMLElement>('.board')
  if (!board) return
  const felt = board.querySelector<HTMLElement>('.felt')!
  const piles = felt.querySelectorAll<HTMLElement>('.pile > .things')
  for (const part of [felt, ...piles]) part.removeAttribute('style')
  board.querySelector('.bar')!.removeAttribute('data-tall')
  fitPlayers(board, felt)
  fitFelt(felt)
  piles.forEach(evenOut)
  fitNews(board)
  for (const scroller of board.querySelectorAll('[data-scrolls]')) markEdge(scroller)
}

export function markEdge(scroller: Element): void {
  scroller.toggleAttribute(
    'data-more',
    scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight > 6,
  )
}

/** On a flat felt the facts stand beside the piles, and not above them. */
const flatnesses = (felt: Element) =>
  felt.matches(':has(> .facts + .piles:last-child):not(:has([data-layout=market], .scorecard))')
    ? [false, true]
    : [false]

function holds(felt: HTMLElement, card: number, isFlat: boolean): boolean {
  felt.style.setProperty('--card', `${Math.floor(card)}px`)
  felt.toggleAttribute('data-flat', isFlat)
  return !overflows(felt)
}

/** Gives the players' cards what room the felt can spare. */
function fitPlayers(board: HTMLElement, felt: HTMLElement): void {
  const [seats, hands] = ['.seats', '.hands'].map((part) => board.querySelector<HTMLElement>(part))
  const least = pixelsOf(board, '--least-mini')
  const before = parseFloat(board.style.getPropertyValue('--mini')) || Infinity
  const lead = felt.querySelector('[data-layout=market]') ? FELT_LEAD.market : FELT_LEAD.usual
  const canGrow = board.querySelector('.plaque .stack[data-spread]') && !felt.querySelector('.grid')
  const feltHolds = (card: number) =>
    flatnesses(felt).some((isFlat) => holds(felt, Math.max(card, SMALLEST_CARD_PX), isFlat))
  seats?.removeAttribute('data-crowded')
  const isRoomy = SHARES.filter(({ growth }) => canGrow || growth === 1).some(({ growth, hand }) => {
    const mini = Math.round(least * growth)
    board.style.setProperty('--mini', `${mini}px`)
    if (hands) fitHands(hands, hand)
    if (seats) arrange(seats)
    const card = growth === 1 ? 0 : mini * lead * (mini > before ? RELUCTANCE : 1)
    return feltHolds(card) && ![seats, hands].some((box) => box && overflows(box))
  })
  if (isRoomy || !seats || (!overflows(felt) && !overflows(seats))) return
  seats.toggleAttribute('data-crowded')
  arrange(seats)
  if (!feltHolds(0)) felt.style.minHeight = `min(55%, ${felt.scrollHeight + 3 * felt.clientTop}px)`
}

function fitFelt(felt: HTMLElement): void {
  const [upright, flat = 0] = flatnesses(felt).map((isFlat) => {
    let [held, tooLarge] = [0, pixelsOf(felt, '--largest') + 1]
    for (
      let card = SMALLEST_CARD_PX;
      card > held && card < tooLarge;
      card = Math.floor((held + tooLarge) / 2)
    ) {
      if (holds(felt, card, isFlat)) held = card
      else if (held === 0) break
      else tooLarge = card
    }
    return held
  })
  const isFlat = flat > upright * RELUCTANCE
  holds(felt, isFlat ? flat : upright || SMALLEST_CARD_PX, isFlat)
}

/** Lays the plaques out in the way that takes the least height. */
function arrange(seats: HTMLElement): void {
  const {
    children: { length },
    clientWidth: width,
  } = seats
  const before = [Number(seats.style.getPropertyValue('--columns')), seats.hasAttribute('data-narrow')]
  const heightWith = ([columns, isNarrow]: readonly [number, boolean]) => {
    seats.style.setProperty('--columns', String(columns))
    seats.toggleAttribute('data-narrow', isNarrow)
    return seats.scrollHeight / (columns === before[0] && isNarrow === before[1] ? RELUCTANCE : 1)
  }
  const ways = [...new Set(range(1, length).map((rows) => Math.ceil(length / rows)))]
    .flatMap((columns) => [[columns, false] as const, [columns, true] as const])
    .filter(
      ([columns, isNarrow]) =>
        columns === 1 || width / columns >= (isNarrow ? NARROWEST_PLAQUE_PX : WIDE_PLAQUE_PX),
    )
  const heights = ways.map(heightWith)
  heightWith(ways[heights.indexOf(Math.min(...heights))])
}

/** The cards in hand shrink to stay in one row, while a finger can still hit them. Past that they shrink to stay in sight. */
function fitHands(hands: HTMLElement, most: number): void {
  const piles = [...hands.querySelectorAll<HTMLElement>('.pile > .things')]
  const cards = [...hands.querySelectorAll<HTMLElement>('.thing')]
  const widthAt = (share: number) => {
    hands.style.setProperty('--card', `max(${SMALLEST_IN_HAND_PX}px, var(--hand) * ${share})`)
    return cards.at(0)?.offsetWidth ?? 0
  }
  const shrink = (from: number, least: number, isDone: () => boolean) => {
    let share = from
    while (widthAt(share) * SHRINK > least && !isDone()) share *= SHRINK
    return share
  }
  for (const things of piles) things.style.maxWidth = ''
  const largest = shrink(1, Math.max(NAMED_IN_HAND_PX, most * widthAt(1)), () => false)
  const share = shrink(largest, FINGER_PX, () => rowsOf(cards) === 1)
  shrink(
    rowsOf(cards) === 1 ? share : Math.min(largest, share * 1.25),
    SMALLEST_IN_HAND_PX,
    () => !overflows(hands),
  )
  piles.forEach(evenOut)
}

/** Seventeen cards lie as 6, 6 and 5, and not as 7, 7 and 3. */
function evenOut(things: HTMLElement): void {
  const cards = [...things.children] as HTMLElement[]
  const rows = rowsOf(cards)
  if (rows < 2) return
  const [across, gap] = [Math.ceil(cards.length / rows), pixelsOf(things, 'column-gap')]
  let { offsetWidth: width } = cards[0]
  // A market's cards are widened to fill their rows, until they are square.
  if (things.matches('[data-layout=market] > *')) {
    const { offsetHeight: height } = cards[0]
    width = Math.floor(Math.max(width, Math.min(things.clientWidth / across - gap, height)))
    things.style.cssText = `--card: ${width}px; --tall: ${Math.floor(height - 0.5) / width}`
  }
  things.style.maxWidth = `${across * (width + gap)}px`
}

/** Beside the felt there may be room for more of the log than fits between the buttons. */
function fitNews(board: Element): void {
  const [bar, dock] = ['.bar', '.dock'].map((part) => board.querySelector<HTMLElement>(part)!)
  bar.toggleAttribute('data-tall', dock.offsetTop - bar.offsetTop - bar.offsetHeight > ROOM_FOR_NEWS_PX)
}
