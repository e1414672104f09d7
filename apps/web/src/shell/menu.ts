import type { MenuHost } from '@orrery/page'
import { catalogue, type Listing } from './catalogue.ts'
import { element } from './element.ts'
import { emojiImage, loadEmoji } from './emoji.ts'
import { examples, type Example } from './examples.ts'
import './menu-cards.css'
import './menu-examples.css'
import './menu.css'

/** Settles only if the pictures come. */
type Art = Promise<void>

export function showMenu(host: MenuHost): void {
  // Fetched apart, so that a link to a game does not wait for it. Without a network the words will do.
  const art: Art = Promise.all([import('./menu.emoji'), import('./examples.emoji')]).then(
    (lists) => lists.forEach((list) => void loadEmoji(list.default)),
    () => new Promise(() => {}),
  )
  const links = catalogue.map((listing) => card(listing, host, art))
  const cards = element('nav', { className: 'cards', ariaLabel: 'Games' }, ...links)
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
    signOfMore(exampleLinks),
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

/** Counts the examples that lie below the screen, and scrolls on to them. Keys reach them without it. */
function signOfMore(links: readonly HTMLElement[]): HTMLElement {
  const below = () =>
    links.filter((link) => {
      const { top, height } = link.getBoundingClientRect()
      return top + height / 2 > innerHeight
    })
  const count = element('span', { onclick: () => below()[0]?.scrollIntoView() })
  const sign = element('p', { className: 'more-examples', ariaHidden: 'true', hidden: true }, count)
  const observer = new IntersectionObserver(
    () => {
      const { length } = below()
      sign.hidden = length === 0
      count.textContent = `${length} more`
    },
    { threshold: [0, 0.5] },
  )
  for (const link of links) observer.observe(link)
  return sign
}

function card(
  { id, title, pitch, emoji: [sun, ...planets], colour }: Listing,
  host: MenuHost,
  art: Art,
): HTMLAnchorElement {
  const { href, bestScore: best, isUnderWay } = host.about(id)
  const picture = element('div', { className: 'card-art' })
  const score = best === undefined ? undefined : element('span', {}, ` ${best.toLocaleString('en')}`)
  void art.then(() => {
    picture.append(
      emojiImage(sun),
      ...planets.map((planet, at) =>
        element('span', { style: `--turn: ${at / planets.length}turn` }, emojiImage(planet)),
      ),
    )
    score?.prepend(emojiImage('🏆', 'Best score'))
  })
  const link = element(
    'a',
    { className: 'card', href, style: `--accent: ${colour}` },
    picture,
    element('h2', {}, title),
    element('p', {}, pitch),
    element(
      'div',
      { className: 'card-foot' },
      element('span', { className: 'card-play' }, isUnderWay ? 'Continue' : 'Play'),
      score ?? '',
    ),
  )
  link.dataset.game = id
  return link
}

function tile({ id, title, line, emoji }: Example, host: MenuHost, art: Art): HTMLAnchorElement {
  const picture = element('span', { className: 'example-art' })
  void art.then(() => picture.append(...emoji.map((each) => emojiImage(each))))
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
