import type { ToldStep } from '@orrery/core'
import { render } from 'preact'
import { markOf, Print } from './card.js'
import { keyOf } from './sight.js'
import type { Wording } from './wording.js'

type Pile = ToldStep['cards'][number]['to']

const FLIGHT_MS = 380
const BETWEEN_CARDS_MS = 50
const BETWEEN_RUNS_MS = 170
const MOST_OF_A_RUN = 5
const MOST_RUNS = 8

/** Where each pile, card and plaque of a board lies, under one key each. */
function placesOn(board: Element): Map<string, { element: Element; box: DOMRect }[]> {
  const places = new Map<string, { element: Element; box: DOMRect }[]>()
  const note = (key: string, element: Element) =>
    places.set(key, [...(places.get(key) ?? []), { element, box: element.getBoundingClientRect() }])
  for (const plaque of board.querySelectorAll<HTMLElement>('[data-seat]'))
    note(`seat ${plaque.dataset.seat}`, plaque)
  for (const pile of board.querySelectorAll<HTMLElement>('[data-pile]')) {
    note(pile.dataset.pile!, pile)
    for (const card of pile.querySelectorAll<HTMLElement>('[data-thing]'))
      note(`${pile.dataset.pile} ${card.dataset.thing}`, card.querySelector('.print')!)
  }
  return places
}

/** To be called before the board is drawn anew. The function that it gives then sends the cards of these steps on their way. */
export function prepareTravel(board: Element) {
  const before = placesOn(board)
  return (steps: readonly ToldStep[], words: Wording): void => {
    const after = placesOn(board)
    const sky = board.querySelector('.sky')!
    const origin = sky.getBoundingClientRect()
    // Beside the Lab, the whole table may be drawn smaller.
    const zoom = origin.width / sky.clientWidth
    const runs = steps.flatMap(({ cards }) => cards)
    const arrived = new Set<Element>()
    const find = (maps: (typeof before)[], { field, seat }: Pile, thing: unknown) => {
      const pile = keyOf({ name: field, seat })
      const keys = [`${pile} ${markOf(thing)}`, pile, `seat ${seat}`]
      return keys
        .flatMap((key) => maps.map((map) => ({ found: map.get(key), isCard: key === keys[0] })))
        .find(({ found }) => found)
    }

    for (const [run, { from, to, names }] of runs.slice(0, MOST_RUNS).entries()) {
      // A finished trick stays where it is.
      if (after.get(keyOf({ name: from.field, seat: from.seat }))?.[0].element.hasAttribute('data-gone'))
        continue
      for (const [at, thing] of names.slice(-MOST_OF_A_RUN).entries()) {
        const [source, target] = [find([before, after], from, thing), find([after], to, thing)]
        if (!source || !target) continue
        const start = source.found!.at(-1 - (at % source.found!.length))!.box
        const { element, box: end } = target.found!.at(-1 - (at % target.found!.length))!
        const width = target.isCard ? end.width : source.isCard ? Math.min(start.width, 48) : 36
        const ghost = sky.appendChild(Object.assign(document.createElement('span'), { className: 'thing' }))
        ghost.style.setProperty('--card', `${width / zoom}px`)
        render(<Print thing={thing} field={to.field} words={words} />, ghost)
        const centre = ({ x, y, width, height }: DOMRect) =>
          `calc(${(x + width / 2 - origin.x) / zoom}px - 50%) calc(${(y + height / 2 - origin.y) / zoom}px - 50%)`
        const delay = run * BETWEEN_RUNS_MS + at * BETWEEN_CARDS_MS
        const frames = [
          { translate: centre(start), scale: source.isCard ? start.width / width : 1, opacity: 1 },
          { translate: centre(end), scale: 1, opacity: target.isCard ? 1 : 0.3 },
        ]
        ghost.animate(frames, { duration: FLIGHT_MS, delay, easing: 'ease-in-out' }).onfinish = () =>
          ghost.remove()
        if (!target.isCard || element.nextElementSibling?.matches('.count') || arrived.has(element)) continue
        arrived.add(element)
        element.animate({ opacity: [0, 0] }, delay + FLIGHT_MS)
      }
    }
    turnOver(before, after, arrived)
  }
}

/** A card that is face up where its pile had only backs, and has not travelled there, has been shown. */
function turnOver(
  before: ReturnType<typeof placesOn>,
  after: typeof before,
  arrived: ReadonlySet<Element>,
): void {
  for (const [key, cards] of after) {
    const pile = cards[0].element.closest<HTMLElement>('[data-pile]')?.dataset.pile
    if (before.has(key) || key === pile || !before.has(`${pile} `)) continue
    for (const { element } of cards)
      if (!arrived.has(element)) element.animate([{ rotate: 'y 90deg', offset: 0 }], 450)
  }
}
