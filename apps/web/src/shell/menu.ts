import { addressOf } from './address.ts'
import { catalogue, type Listing } from './catalogue.ts'
import { element } from './element.ts'
import { emojiImage } from './emoji.ts'
import './menu-cards.css'
import './menu.css'
import type { Records } from './records.ts'

export interface Menu {
  readonly element: HTMLElement
  /** `from` is the game that was just left. Its card gets the focus. */
  show(from: string | undefined): void
  hide(): void
}

export function createMenu({
  records,
  onChoose,
}: {
  records: Records
  onChoose: (id: string) => void
}): Menu {
  const cards = element('nav', { className: 'cards', ariaLabel: 'Games' })
  const menu = element(
    'main',
    { className: 'menu', hidden: true },
    element(
      'header',
      {},
      element(
        'h1',
        { ariaLabel: 'Orrery' },
        element('span', { className: 'logo' }, element('i'), element('i')),
        'rrery',
      ),
      element('p', {}, 'Three games, one clockwork engine.'),
    ),
    cards,
    element(
      'footer',
      {},
      element('p', {}, 'In any game, ', emojiImage('🔬', 'the microscope'), ' opens the Lab.'),
      element('a', { href: './credits.txt' }, 'Credits and licences'),
    ),
  )

  cards.addEventListener('click', (event) => {
    const id = event.target instanceof Element && event.target.closest('a')?.dataset.game
    if (!id || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    onChoose(id)
  })

  return {
    element: menu,
    show(from) {
      const links = catalogue.map((listing) => card(listing, records))
      cards.replaceChildren(...links)
      menu.hidden = false
      links.find(({ dataset }) => dataset.game === from)?.focus()
    },
    hide() {
      // A hidden link keeps the focus until the next frame, and would take the game's first key.
      cards.replaceChildren()
      menu.hidden = true
    },
  }
}

function card(
  { id, title, pitch, emoji: [sun, ...planets], colour }: Listing,
  records: Records,
): HTMLAnchorElement {
  const best = records.bestScore(id)
  const inProgress = records.game(id, () => true)
  const link = element(
    'a',
    { className: 'card', href: addressOf(id), style: `--accent: ${colour}` },
    element(
      'div',
      { className: 'card-art' },
      emojiImage(sun),
      ...planets.map((planet, at) =>
        element('span', { style: `--turn: ${at / planets.length}turn` }, emojiImage(planet)),
      ),
    ),
    element('h2', {}, title),
    element('p', {}, pitch),
    element(
      'div',
      { className: 'card-foot' },
      element('span', { className: 'card-play' }, inProgress ? 'Continue' : 'Play'),
      best === undefined
        ? ''
        : element('span', {}, emojiImage('🏆', 'Best score'), ` ${best.toLocaleString('en')}`),
    ),
  )
  link.dataset.game = id
  return link
}
