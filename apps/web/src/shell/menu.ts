import type { MenuHost } from '@orrery/page'
import { catalogue, type Listing } from './catalogue.ts'
import { element } from './element.ts'
import { emojiImage, loadEmoji } from './emoji.ts'
import { examples, type Example } from './examples.ts'
import './menu-cards.css'
import './menu-examples.css'
import './menu.css'

export function showMenu(host: MenuHost): void {
  const links = catalogue.map((listing) => card(listing, host))
  const cards = element('nav', { className: 'cards', ariaLabel: 'Games' }, ...links)
  // Fetched apart, so that a link to a game does not wait for it.
  const art = import('./examples.emoji').then((list) => loadEmoji(list.default))
  const exampleLinks = examples.map((example) => tile(example, host, art))
  const menu = element(
    'main',
    { className: 'menu' },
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
      'nav',
      { className: 'examples', ariaLabel: 'Examples' },
      element('h2', {}, `Or try one of ${examples.length} examples`),
      ...exampleLinks,
    ),
    element(
      'footer',
      {},
      element('p', {}, 'In any game, the flask opens the Lab.'),
      element('a', { href: './credits.txt' }, 'Credits and licences'),
    ),
  )

  menu.addEventListener('click', (event) => {
    const id = event.target instanceof Element && event.target.closest('a')?.dataset.game
    if (!id || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    host.open(id)
  })

  host.element.append(menu)
  ;[...links, ...exampleLinks].find(({ dataset }) => dataset.game === host.from)?.focus()
}

function card(
  { id, title, pitch, emoji: [sun, ...planets], colour }: Listing,
  host: MenuHost,
): HTMLAnchorElement {
  const { href, bestScore: best, isUnderWay } = host.about(id)
  const link = element(
    'a',
    { className: 'card', href, style: `--accent: ${colour}` },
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
      element('span', { className: 'card-play' }, isUnderWay ? 'Continue' : 'Play'),
      best === undefined
        ? ''
        : element('span', {}, emojiImage('🏆', 'Best score'), ` ${best.toLocaleString('en')}`),
    ),
  )
  link.dataset.game = id
  return link
}

function tile({ id, title, line, emoji }: Example, host: MenuHost, art: Promise<unknown>): HTMLAnchorElement {
  const picture = element('span', { className: 'example-art' })
  // Without a network the words will do.
  art.then(
    () => picture.append(...emoji.map((each) => emojiImage(each))),
    () => {},
  )
  const link = element(
    'a',
    { href: host.about(id).href },
    picture,
    element('b', {}, title),
    element('small', {}, line),
  )
  link.dataset.game = id
  return link
}
