import { element, emojiImage } from '../../../shell/index.ts'
import { facadeOf } from '../art/facades.ts'
import type { ClimbEvent, ClimbHost, ClimbView } from '../climb.ts'
import { fireKeys } from './key-names.ts'

const BANNER_MS = 2200
const POWER_NAMES = { crystal: 'The crystal ball', pendant: 'The pendant' }

/** Tells what matters of an event in words: in a banner, and to screen readers. */
export function tellNews(host: ClimbHost, event: ClimbEvent, view: ClimbView): void {
  switch (event.type) {
    case 'level-started':
      return host.announce(`Level ${event.level} of ${view.levels}.`)
    case 'pickup-collected':
      if (event.kind === 'crystal') host.announce(`Crystal ball. Fire with ${fireKeys().join(' or ')}.`)
      if (event.kind === 'pendant') host.announce('Pendant. Nothing can harm you.')
      return
    case 'timer-warning':
      return host.announce(`${POWER_NAMES[event.kind]} is running out.`)
    case 'timer-expired':
      return host.announce(`${POWER_NAMES[event.kind]} has run out.`)
    case 'damaged':
      return host.announce(`Hurt. Lives: ${view.lives}.`)
  }
}

export function awardMedal(host: ClimbHost, name: string): void {
  const remark = host.achievements.add(name) ? 'A medal!' : 'No medal in a game that had help'
  showBanner(host, element('small', {}, remark), emojiImage('🏅'), ' Crystal Hunter')
  host.announce(`Crystal Hunter. ${remark}`)
}

export function nameTower(host: ClimbHost, { level, levels }: ClimbView): void {
  showBanner(host, element('small', {}, `Level ${level} of ${levels}`), `The ${facadeOf(level).name}`)
}

function showBanner(host: ClimbHost, ...content: (Node | string)[]): void {
  const banner = element(
    'div',
    { className: 'climb-banner', ariaHidden: 'true', style: 'opacity: 0' },
    ...content,
  )
  host.element.append(banner)
  host.tweens.add({
    durationMs: BANNER_MS,
    update: (t) => (banner.style.opacity = String(Math.min(1, 10 * t, 5 * (1 - t)))),
    done: () => banner.remove(),
  })
}
