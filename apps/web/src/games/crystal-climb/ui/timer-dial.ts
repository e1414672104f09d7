import { element } from '../../../shell/index.ts'
import { CRYSTAL_GREEN, PENDANT_GOLD } from '../art/colours.ts'
import type { TimerKind } from '../climb.ts'
import { icon } from './icons.ts'

/** Two and a half flashes a second, under the three that are safe for everyone. */
const FLASH_TICKS = 24

/** A circular countdown. Its sweep and its flashing follow from the ticks left, so any moment can be drawn. */
export function createTimerDial(kind: TimerKind, warningTicks: number) {
  const isCrystal = kind === 'crystal'
  const dial = element(
    'div',
    {
      className: 'climb-timer',
      role: 'timer',
      ariaLabel: isCrystal ? 'Crystal ball' : 'Pendant',
      style: `color: ${isCrystal ? CRYSTAL_GREEN : PENDANT_GOLD}`,
      hidden: true,
    },
    icon(kind),
  )

  return {
    element: dial,
    draw(ticksLeft: number, fullTicks: number): void {
      if (dial.hidden !== (ticksLeft === 0)) dial.hidden = ticksLeft === 0
      if (ticksLeft === 0) return
      const flash = ticksLeft > warningTicks ? 0 : Math.sin((Math.PI * ticksLeft) / FLASH_TICKS) ** 2
      dial.style.setProperty('--left', Math.min(1, ticksLeft / fullTicks).toFixed(4))
      dial.style.setProperty('--flash', flash.toFixed(2))
    },
  }
}
