import { element, emojiImage } from '../../../shell/index.ts'
import type { Pictogram } from '../pictograms.ts'

const MOST_HEARTS_DRAWN = 6

export function pictogram(signs: Pictogram): HTMLElement {
  const nodes = signs.map((sign) =>
    typeof sign === 'number' ? element('b', {}, String(sign)) : emojiImage(sign),
  )
  return element('span', { className: 'zork-pictogram' }, ...nodes)
}

/** A row of hearts, each full, half or empty. Too many for a row are one heart and a number. */
export function hearts(health: number, maxHealth: number): HTMLElement[] {
  if (maxHealth > MOST_HEARTS_DRAWN) return [pictogram(['❤️', health])]
  return Array.from({ length: Math.ceil(maxHealth) }, (_, at) => {
    const fill = Math.min(1, Math.max(0, health - at))
    return element(
      'span',
      { className: 'zork-heart', style: `--fill: ${fill}` },
      emojiImage('❤️'),
      emojiImage('❤️'),
    )
  })
}

export function score({ score, maxScore }: { score: number; maxScore: number }): (Node | string)[] {
  return [emojiImage('💰'), String(score), element('small', {}, '/', emojiImage('💰'), String(maxScore))]
}

/** Replaces a group of buttons. If one had the focus, its successor of the same name or place gets it. */
export function replaceButtons(parent: HTMLElement, buttons: readonly HTMLElement[]): void {
  const focused = document.activeElement
  const place = focused ? [...parent.children].indexOf(focused) : -1
  parent.replaceChildren(...buttons)
  if (place === -1) return
  const successor = buttons.find(({ ariaLabel }) => ariaLabel === focused?.ariaLabel)
  ;(successor ?? buttons.at(Math.min(place, buttons.length - 1)))?.focus({ preventScroll: true })
}
