import { element, emojiImage } from '../../../shell/index.ts'
import { ACHIEVEMENT, type ClimbHost } from '../climb.ts'
import { furthestLevel } from '../levels.ts'
import { fireKeys, moveKeys } from './key-names.ts'
import './cards.css'

export function button(label: string, onclick: () => void, isPrimary = false): HTMLElement {
  return element('button', { className: isPrimary ? 'button primary' : 'button', onclick }, label)
}

export function legend(): HTMLElement {
  const entry = (keys: string[], what: string) =>
    element('li', {}, element('span', {}, ...keys.map((key) => element('kbd', {}, key))), what)
  return element(
    'ul',
    { className: 'climb-legend' },
    entry(moveKeys(), 'move'),
    entry(['Space'], 'jump'),
    entry(fireKeys(), 'fire'),
    entry(['Esc'], 'pause'),
  )
}

export function records(host: ClimbHost): HTMLElement {
  const { bestScore, isNewBest, achievements } = host
  const line = element('p', { className: 'climb-records' })
  const add = (emoji: string, text: string) => line.append(element('span', {}, emojiImage(emoji), ` ${text}`))
  if (isNewBest) add('🏆', 'A new best!')
  else if (bestScore !== undefined) add('🏆', `Best ${bestScore.toLocaleString('en')}`)
  if (furthestLevel(host) > 1) add('🚩', `Furthest ${furthestLevel(host)}`)
  if (achievements.has(ACHIEVEMENT)) add('🏅', 'Crystal Hunter')
  return line
}
