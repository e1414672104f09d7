import { element, emojiImage } from '../../../shell/index.ts'
import { depths } from '../later-art.ts'
import { carried } from '../moment.ts'
import { lightFor, type Pictogram } from '../pictograms.ts'
import { sounds } from '../sounds.ts'
import type { Host, ItemConfig, View } from '../types.ts'
import { tellEnding } from '../words.ts'
import { pictogram, score } from './parts.ts'

const MOST_LOOT = 8

/** The curtain over a finished game, on which its ending is painted. Under the score is the winner's loot, or what would have lit the dark. */
export function createEnding(host: Host, covered: readonly HTMLElement[]) {
  const signs = element('div', { className: 'zork-signs' })
  const points = element('div', { className: 'zork-score', ariaHidden: 'true' })
  const retry = element(
    'button',
    { className: 'zork-key ready', ariaLabel: 'Try again', onclick: restart },
    emojiImage('🔄'),
  )
  const lesson = element('div', { className: 'zork-lesson', ariaHidden: 'true' })
  const outcome = element('div', { className: 'zork-outcome' }, points, lesson, retry)
  const picture = element('canvas', { ariaHidden: 'true' })
  const root = element('div', { role: 'dialog', hidden: true }, picture, signs, outcome)

  function restart(): void {
    host.playSound(sounds.click)
    host.restart()
  }

  /** Draws the curtain with nothing on it yet, or takes it away if the game runs. */
  function begin(view: View): void {
    const { status } = host.match
    root.hidden = status === 'playing'
    root.className = `zork-ending ${status}`
    root.ariaLabel = tellEnding(status === 'won', view)
    for (const part of covered) part.inert = !root.hidden
    signs.replaceChildren()
    outcome.classList.add('waiting')
  }

  const setSigns = (next: Pictogram) => signs.replaceChildren(pictogram(next))

  function show(view: View): void {
    begin(view)
    if (root.hidden) return
    setSigns(host.match.status === 'won' ? ['🏆', '🎉', '👑'] : ['💀'])
    points.replaceChildren(
      ...score(view),
      ...(host.isNewBest && host.match.status === 'won' ? [emojiImage('⭐')] : []),
    )
    const light = view.dark ? lightFor(host.match.config) : undefined
    const loot = [...new Set(view.inventory)]
      .slice(-MOST_LOOT)
      .map((name) => host.match.config.items[name].emoji)
    const remark = host.match.status === 'won' ? loot : light
    lesson.replaceChildren(...(remark ? [pictogram(remark)] : []))
    paint(view)
    outcome.classList.remove('waiting')
  }

  function paint(view: View): void {
    const { config, status } = host.match
    const emojiFor = (effect: ItemConfig['effect']) =>
      [...new Set(carried({ view, config }, effect))].map((name) => config.items[name].emoji)
    const [[prize], [weapon], [shield]] = [emojiFor('win'), emojiFor('attack'), emojiFor('block')]
    depths?.paintEnding(picture, host.stage, status === 'won', {
      prize,
      weapon,
      shield,
      treasures: emojiFor('score'),
    })
  }

  return { root, picture, signs, outcome, retry, begin, setSigns, show }
}
