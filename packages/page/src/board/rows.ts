const SMALLEST_IN_HAND_PX = 28
/** A hand gives up room to the table only while its cards still bear their names. */
const NAMED_IN_HAND_PX = 46
const FINGER_PX = 34
const SHRINK = 0.92

export const pixelsOf = (element: Element, name: string) =>
  parseFloat(getComputedStyle(element).getPropertyValue(name))
export const overflows = (box: Element) =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth + 1

/**
 * The cards in hand shrink to stay in one row, while a finger can still hit them. Past that they take more rows, and
 * shrink to stay in sight. `share` is how much of their full size they may have. Tells whether they had room to spare.
 */
export function fitHands(hands: HTMLElement, share: number): boolean {
  const piles = [...hands.querySelectorAll<HTMLElement>('.pile > .things')]
  if (piles.length === 0) return true
  const count = piles.reduce((sum, { children }) => sum + children.length, 0)
  const [full, gap] = [pixelsOf(hands, '--orrery-hand'), pixelsOf(piles[0], 'column-gap')]
  const between = (piles.length - 1) * (pixelsOf(hands, 'column-gap') - gap)
  const room = hands.clientWidth - 1 - 2 * pixelsOf(hands, 'padding-left') - between + gap
  const most = Math.min(full, Math.max(NAMED_IN_HAND_PX, full * share))
  let rows = 1
  while (room / Math.ceil(count / rows) - gap < FINGER_PX && rows < count) rows++
  const largest = Math.min(rows === 1 ? most : NAMED_IN_HAND_PX, room / Math.ceil(count / rows) - gap)
  for (let card = largest; ; card *= SHRINK) {
    const width = Math.floor(Math.max(card, SMALLEST_IN_HAND_PX))
    hands.style.setProperty('--card', `${width}px`)
    for (const things of piles) evenOut(things, Math.floor(room / (width + gap)), width + gap)
    if (card <= SMALLEST_IN_HAND_PX || !overflows(hands)) return card === largest
  }
}

/** Evens out the rows of a pile on the felt. A market's cards are also widened to fill theirs, until they are square. */
export function fitRows(things: HTMLElement): void {
  const cards = [...things.children] as HTMLElement[]
  const across = cards.filter(({ offsetTop }) => offsetTop === cards[0].offsetTop).length
  if (across === cards.length) return
  const [gap, { offsetHeight: height }] = [pixelsOf(things, 'column-gap'), cards[0]]
  let { offsetWidth: width } = cards[0]
  if (things.matches('[data-layout=market] > *')) {
    const roomy = things.clientWidth / evenly(cards.length, across) - gap
    width = Math.floor(Math.max(width, Math.min(roomy, height)))
    things.style.cssText = `--card: ${width}px; --tall: ${(height - 1) / width}`
  }
  evenOut(things, across, width + gap)
}

/** Seventeen cards lie as 6, 6 and 5, and not as 7, 7 and 3. */
const evenly = (count: number, mostAcross: number) => Math.ceil(count / Math.ceil(count / mostAcross))

function evenOut(things: HTMLElement, mostAcross: number, pitch: number): void {
  const { length } = things.children
  things.style.maxWidth = length > mostAcross ? `${evenly(length, mostAcross) * pitch}px` : ''
}
