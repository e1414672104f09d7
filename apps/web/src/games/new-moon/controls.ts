import type { ViewOf } from '@orrery/core'
import { bindKeys } from '@orrery/pixi'
import { element, emojiImage, type ScreenHost } from '../../shell/index.ts'
import { scatter } from '../painting.ts'
import { BAG_SIZE } from './bag.ts'
import type { NewMoon } from './board.ts'
import { createEndCard, keyHint } from './end-card.ts'
import { onScreen, type Layout } from './layout.ts'
import { describeBoard } from './narration.ts'
import { pulledOrbs } from './pulled-orbs.ts'
import { sceneOf } from './scenes/scenes.ts'

const MOTE_COUNT = 12

export type Controls = ReturnType<typeof createControls>

/** The keys, and the DOM over the board: the bag's button, the way on, and the end card. */
export function createControls(host: ScreenHost<NewMoon>, act: (action: 'pull' | 'advance') => void) {
  const { match } = host
  const summary = element('p', { className: 'visually-hidden moon-summary' })
  const bag = element('button', {
    className: 'moon-bag',
    ariaLabel: 'Pull an orb',
    onclick: () => act('pull'),
    // Enter means the way on whenever there is one, even with the focus here.
    onkeydown(event) {
      if (event.key !== 'Enter' || !match.legalActions().includes('advance')) return
      event.preventDefault()
      if (!event.repeat) act('advance')
    },
  })
  const advance = element('button', {
    className: 'button primary moon-advance',
    onclick: () => act('advance'),
  })
  const hint = element(
    'p',
    { className: 'moon-hint' },
    element('span', { className: 'moon-by-touch' }, 'Tap the bag'),
    element('span', { className: 'moon-by-mouse' }, 'Click the bag or press', element('kbd', {}, 'Space')),
  )
  const motes = element(
    'div',
    { className: 'moon-motes' },
    ...Array.from({ length: MOTE_COUNT }, (_, at) =>
      element('i', {
        style: `left: ${100 * scatter(at)}%; top: ${100 * scatter(at, 0.755)}%; animation-delay: ${-1.3 * at}s`,
      }),
    ),
  )
  const root = element(
    'div',
    { className: 'moon' },
    element('h1', { className: 'visually-hidden' }, 'New Moon'),
    motes,
    summary,
    bag,
    advance,
    hint,
  )
  let endCard: HTMLElement | undefined
  host.element.append(root)

  const onEnter = () => (endCard ? host.restart() : act('advance'))
  bindKeys({ Space: () => act('pull'), Enter: onEnter, NumpadEnter: onEnter }, { signal: host.signal })

  function offerAdvance(): void {
    const view = match.view()
    advance.hidden = !match.legalActions().includes('advance')
    const isLast = view.level === view.levels
    advance.replaceChildren(
      isLast ? 'Finish' : 'Next level',
      keyHint('Enter'),
      isLast ? '' : whatCarriesOver(view),
    )
    hint.hidden = match.steps > 0
  }

  function showEnd(): void {
    const hadFocus = root.contains(document.activeElement)
    endCard?.remove()
    endCard = match.status === 'playing' ? undefined : root.appendChild(createEndCard(host))
    bag.hidden = endCard !== undefined
    offerAdvance()
    if (hadFocus) endCard?.querySelector('button')?.focus()
  }

  /** The way on is only withdrawn here. It is offered when the moon is seen to fill. */
  function stepped(): void {
    summary.textContent = describeBoard(match.view(), pulledOrbs(match))
    motes.style.color = sceneOf(match.view().level).motes
    hint.hidden = true
    if (!advance.hidden) offerAdvance()
  }

  return {
    offerAdvance,
    showEnd,
    stepped,
    show(): void {
      stepped()
      showEnd()
    },
    place(layout: Layout): void {
      const pixels = (name: string, value: number) => root.style.setProperty(`--${name}`, `${value}px`)
      for (const part of ['bag', 'advance', 'hint'] as const) {
        const { x, y } = onScreen(layout, layout[part])
        pixels(`${part}-x`, x)
        pixels(`${part}-y`, y)
      }
      pixels('unit', layout.scale)
      pixels('bag-size', BAG_SIZE * layout.scale)
    },
  }
}

/** The game's one decision is whether to leave now, so the way on says what leaving brings. */
function whatCarriesOver({ score, milestone }: ViewOf<NewMoon>): HTMLElement {
  const headStart = score > milestone ? `+${score - milestone} head start · ` : ''
  return element('small', {}, headStart, emojiImage('❤️', 'hearts'), ' refill')
}
