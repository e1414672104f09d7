import type { Controls } from '@orrery/pixi'
import { element } from '../../../shell/index.ts'
import type { Button } from '../buttons.ts'
import type { ClimbView } from '../climb.ts'
import type { Insets } from '../scene/tracking.ts'
import { icon } from './icons.ts'
import { fireKeys } from './key-names.ts'
import './thumbs.css'

const DIRECTIONS = { left: 'left', right: 'right', up: 'up', down: 'down' } as const

/** The pad and the jump button for touch screens, and the yellow button, which a mouse has too. */
export function createThumbs(parent: HTMLElement, controls: Controls<Button>) {
  const arrows = Object.values(DIRECTIONS).map((direction) => element('i', { className: direction }))
  const pad = element('div', { className: 'climb-pad', role: 'img', ariaLabel: 'Direction pad' }, ...arrows)
  const jump = element('button', { className: 'climb-jump', ariaLabel: 'Jump' }, icon('jump'))
  const keys = element('kbd', { ariaHidden: 'true' }, fireKeys().join(' or '))
  const fire = element('button', { className: 'climb-fire', ariaLabel: 'Fire' }, icon('spark'), keys)
  const row = element('div', { className: 'climb-thumbs' }, pad, fire, jump)
  parent.append(row)
  controls.addPad(pad, DIRECTIONS)
  controls.addButton(jump, 'jump')
  controls.addButton(fire, 'fire')

  return {
    /** They take the bottom of an upright screen and the sides of a turned one. Without a pad they take nothing. */
    measure(): Insets {
      const none = { left: 0, right: 0, bottom: 0 }
      if (pad.offsetHeight === 0) return none
      if (parent.offsetHeight >= parent.offsetWidth) return { ...none, bottom: row.offsetHeight }
      return { ...none, left: pad.offsetLeft + pad.offsetWidth, right: row.offsetWidth - fire.offsetLeft }
    },
    /** They keep their place while out of use, so that the camera does not move. */
    showUsable: (isUsable: boolean) => (row.style.visibility = isUsable ? '' : 'hidden'),
    draw({ timers, player }: ClimbView): void {
      fire.classList.toggle('loaded', timers.crystal > 0)
      fire.classList.toggle('armed', timers.crystal > 0 && !player.climbing)
    },
  }
}
