import type { Face, Look } from '../../engine.js'
import { CommandError } from '../explain-error.js'
import { amount } from './format.js'
import { element, type Markup } from './markup.js'

/** In millimetres, as all sizes here. */
const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] }
const [CARD_WIDTH, CARD_HEIGHT] = [63.5, 88.9]
const ACROSS = 3
const PER_PAGE = ACROSS * ACROSS
const MARK_LENGTH = 4
/** More would need type too small to read. */
const MOST_LETTERS = 900
/** A colour goes into a style, where anything else could end the rule or fetch something. */
const COLOUR = /^(?:#[\da-f]+|[a-z]+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\w\s,.%/-]*\))$/i
const PLAYING_CARD = /^\w{0,2}([♠♣♥♦])\w{0,2}$/

export type Paper = keyof typeof PAPERS

/** A page of HTML with every card of every deck at poker size, nine to a sheet, with cut marks. */
export function cardSheets({ id, title = id, decks, fields, labels }: Look, paper: Paper): string {
  const cards = decks.flatMap((deck) =>
    deck.cards.flatMap(({ name, count, face }, place) => {
      const own = new Map(Object.entries(fields[deck.name].faces ?? {})).get(String(name))
      const label = new Map(Object.entries(labels)).get(String(name)) ?? titled(String(name))
      // Steps of the golden angle keep neighbours apart.
      const colour = PLAYING_CARD.test(label) ? undefined : `oklch(72% 0.13 ${(235 + 137.5 * place) % 360})`
      return Array<Markup>(count).fill(cardOf({ title: label, colour, ...face, ...own }))
    }),
  )
  const sheets = Array.from({ length: Math.ceil(cards.length / PER_PAGE) }, (_, page) =>
    element(
      'section',
      {},
      cutMarks(paper),
      element('div', { class: 'cards' }, cards.slice(page * PER_PAGE, (page + 1) * PER_PAGE)),
    ),
  )
  const head = [
    { source: '<meta charset="utf-8">' },
    element('title', {}, `${title}: cards`),
    element('style', {}, { source: styleFor(paper) }),
  ]
  const advice = `${title}: ${amount(cards.length)} cards. Print at 100%, with no margins, and cut along the marks.`
  const body = element('body', {}, element('p', { class: 'advice' }, advice), sheets)
  return `<!doctype html>\n${element('html', { lang: 'en' }, element('head', {}, head), body).source}\n`
}

const titled = (name: string) =>
  /^[a-z][\w-]*$/.test(name) ? name[0].toUpperCase() + name.slice(1).replaceAll(/[-_]/g, ' ') : name

function cardOf({ corner, text = '', emoji, image, colour = '', ...face }: Face): Markup {
  const title = String(face.title)
  if (title.length + text.length > MOST_LETTERS)
    throw new CommandError(
      `The card "${title.slice(0, 40)}" has ${amount(title.length + text.length)} letters, and at most ${MOST_LETTERS} fit.`,
    )
  const isBare = !emoji && !image && !text
  const suit = isBare ? PLAYING_CARD.exec(title)?.[1] : undefined
  const index = String(corner ?? (isBare && title.length <= 3 ? title : ''))
  const longestWord = Math.max(...title.split(' ').map(({ length }) => length))
  const sizes = [
    `--title: ${Math.min(isBare ? 24 : 6, (suit ? 56 : 76) / longestWord, 42 / Math.sqrt(title.length)).toFixed(1)}mm`,
    `--text: ${Math.min(3.8, 56 / Math.sqrt(text.length || 1)).toFixed(1)}mm`,
    ...(COLOUR.test(colour) ? [`--tint: ${colour}`] : []),
  ]
  const picture = image ? element('img', { src: image, alt: '' }) : emoji
  return element(
    'article',
    { class: suit === '♥' || suit === '♦' ? 'red' : undefined, style: sizes.join('; ') },
    index && element('b', {}, index),
    picture && element('figure', {}, picture),
    element('h2', {}, title),
    text && element('p', {}, text),
  )
}

/** They lie in the margin, in line with each cut, so that none is left on a card. */
function cutMarks(paper: Paper): Markup {
  const [width, height] = PAPERS[paper]
  const [left, top] = [(width - ACROSS * CARD_WIDTH) / 2, (height - ACROSS * CARD_HEIGHT) / 2]
  const cuts = Array.from({ length: ACROSS + 1 }, (_, cut) => {
    const [x, y] = [left + cut * CARD_WIDTH, top + cut * CARD_HEIGHT].map((at) => at.toFixed(2))
    return `M${x} ${top}v-${MARK_LENGTH}M${x} ${height - top}v${MARK_LENGTH}M${left} ${y}h-${MARK_LENGTH}M${width - left} ${y}h${MARK_LENGTH}`
  })
  return element('svg', { viewBox: `0 0 ${width} ${height}` }, element('path', { d: cuts.join('') }))
}

function styleFor(paper: Paper): string {
  const [width, height] = PAPERS[paper]
  return `
@page { size: ${width}mm ${height}mm; margin: 0 }
* { box-sizing: border-box; margin: 0 }
body { color: #201a33; font-family: system-ui, sans-serif; print-color-adjust: exact }
section { position: relative; display: grid; place-content: center; width: ${width}mm; height: ${height}mm; overflow: hidden; background: #fff; break-inside: avoid }
svg { position: absolute; inset: 0; stroke: #000; stroke-width: 0.2 }
.cards { display: grid; grid-template: repeat(${ACROSS}, ${CARD_HEIGHT}mm) / repeat(${ACROSS}, ${CARD_WIDTH}mm) }
article { position: relative; display: flex; flex-direction: column; justify-content: center; gap: 2mm; padding: 5mm; text-align: center; overflow-wrap: anywhere }
article::before { content: ''; position: absolute; inset: 2.5mm; border: 0.8mm solid var(--tint, #b9b4c9); border-radius: 3mm }
article b { position: absolute; top: 5mm; left: 5mm; z-index: 1; max-width: 53mm; padding: 0 1.5mm; border-radius: 1.5mm; background: #fff; font-size: 7mm; font-variant-emoji: text }
figure { position: relative; flex: 1; display: grid; place-items: center; min-height: 0; overflow: hidden; container-type: size; border-radius: 1.5mm; background: color-mix(in srgb, var(--tint, #b9b4c9) 30%, #fff); font-size: 20mm; line-height: 1 }
img { position: absolute; width: 100%; height: 100%; object-fit: contain }
h2 { font-size: var(--title); line-height: 1.1; font-variant-emoji: text }
article p { min-height: 20mm; font-size: var(--text); line-height: 1.2 }
.red { color: #c81e3c }
@media screen { body { background: #ddd } section { margin: 8mm auto } .advice { margin: 8mm; text-align: center } }
@media print { .advice { display: none } }
`
}
