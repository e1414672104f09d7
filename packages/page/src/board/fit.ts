const SMALLEST_CARD_PX = 38
const SHRINK = 0.93

/** Makes the cards on the felt as large as its room allows, and marks whatever has more beyond an edge. */
export function fit(board: Element): void {
  const seats = board.querySelector('.seats')
  seats?.removeAttribute('data-crowded')
  seats?.toggleAttribute('data-crowded', seats.scrollHeight > seats.clientHeight + 1)
  const felt = board.querySelector<HTMLElement>('.felt')
  if (felt?.querySelector('.piles')) {
    felt.style.removeProperty('--card')
    let size = parseFloat(getComputedStyle(felt).getPropertyValue('--largest'))
    for (; size > SMALLEST_CARD_PX; size *= SHRINK) {
      felt.style.setProperty('--card', `${Math.floor(size)}px`)
      if (felt.scrollHeight <= felt.clientHeight) break
    }
  }
  for (const scroller of board.querySelectorAll('[data-scrolls]')) markEdge(scroller)
}

export function markEdge(scroller: Element): void {
  scroller.toggleAttribute(
    'data-more',
    scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight > 6,
  )
}
