import { element } from '../../../shell/index.ts'
import type { Moment } from '../moment.ts'
import { tellHearts } from '../words.ts'
import { hearts, pictogram, score } from './parts.ts'

export function createStatusBar(maxHealth: number) {
  const place = element('div', { className: 'zork-chip zork-place', role: 'img' })
  const health = element('div', { className: 'zork-chip zork-health', role: 'img' })
  const points = element('div', { className: 'zork-chip zork-score', role: 'img' })
  return {
    root: element('div', { className: 'zork-status' }, place, health, points),
    health,
    points,
    draw({ view, config }: Moment): void {
      place.replaceChildren(pictogram(['📍', view.dark ? '🌑' : config.rooms[view.room].emoji]))
      place.ariaLabel = `Room: ${view.dark ? 'dark' : view.room}`
      points.replaceChildren(...score(view))
      points.ariaLabel = `Score: ${view.score} of ${view.maxScore}`
    },
    /** Apart from `draw`, so that a heart goes when its blow is seen to land. */
    setHealth(current: number): void {
      health.replaceChildren(...hearts(current, maxHealth))
      health.ariaLabel = `Health: ${current} of ${tellHearts(maxHealth)}`
    },
  }
}
