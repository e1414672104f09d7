import type { Container } from 'pixi.js'
import { compass } from '../compass.ts'
import { darknessOf } from '../pictograms.ts'
import type { Config, Exit } from '../types.ts'
import type { Painter } from './painter.ts'

const CENTRE = { x: 0, y: 0 }

/** Returns what stands in an exit, which the backdrop has painted: an arrow, a locked door, or what lurks in the dark. */
export function paintDoorway(painter: Painter, exit: Exit, config: Config): Container {
  const { plan, group, shape, emoji, move } = painter
  const { x, y } = compass[exit.direction]
  const sign = group(plan.doorway(exit.direction))
  if (exit.lockedBy !== null) {
    paintLockedDoor(painter, sign)
  } else if (exit.dark) {
    shape('glow', { ...CENTRE, width: 64, tint: '#07040d' }, sign)
    shape('glow', { ...CENTRE, width: 52, tint: '#ff2040', alpha: 0.7 }, sign)
    const lurker = emoji(darknessOf(exit.to, config)[1], 30, CENTRE, sign)
    move((seconds) => (lurker.alpha = 0.7 + 0.25 * Math.cos(seconds * 1.6)))
  } else {
    shape('glow', { ...CENTRE, width: 44, tint: '#1d1235', alpha: 0.7 }, sign)
    const arrow = shape('arrow', { ...CENTRE, width: 22, tint: '#fff8ea' }, sign)
    arrow.rotation = Math.atan2(x, -y)
    move((seconds) => arrow.position.set(x * 1.5 * Math.sin(seconds * 3), y * 1.5 * Math.sin(seconds * 3)))
  }
  if (exit.guarded) emoji('💔', 18, { x: y === 0 ? 0 : -32, y: y === 0 ? -34 : 0 }, sign)
  return sign
}

export function paintLockedDoor({ figure }: Painter, parent: Container): void {
  figure('🚪', 52, { x: 0, y: -3 }, parent)
  figure('🔒', 26, { x: 9, y: 5 }, parent)
}
