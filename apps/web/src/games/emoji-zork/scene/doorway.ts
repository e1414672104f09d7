import type { Container } from 'pixi.js'
import { compass } from '../compass.ts'
import type { Exit } from '../types.ts'
import { shade } from './backdrop.ts'
import { SIZES } from './floor-plan.ts'
import type { Painter } from './painter.ts'

const CENTRE = { x: 0, y: 0 }

/** An opening in the room's edge. Returns what stands in it: an arrow, a locked door, or eyes in the dark. */
export function paintDoorway(painter: Painter, exit: Exit, colour: string): Container {
  const { plan, group, shape, emoji, move } = painter
  const { x, y } = compass[exit.direction]
  const place = plan.doorway(exit.direction)
  const opening = group(place)
  opening.rotation = Math.atan2(x, -y)
  shape('arch', { x: 0, y: 1, width: SIZES.doorway + 8, height: 48, tint: '#fff', alpha: 0.55 }, opening)
  shape(
    'arch',
    { x: 0, y: -1, width: SIZES.doorway, height: 44, tint: exit.dark ? '#07040d' : shade(colour, '#6a5c7c') },
    opening,
  )

  const sign = group(place)
  if (exit.lockedBy !== null) {
    paintLockedDoor(painter, sign)
  } else if (exit.dark) {
    const eyes = emoji('👀', 24, CENTRE, sign)
    move((seconds) => (eyes.scale.y = seconds % 3 > 2.82 ? 0.1 : 1))
  } else {
    shape('arrow', { ...CENTRE, width: 24, tint: '#fff' }, sign).rotation = opening.rotation
  }
  if (exit.guarded) emoji('💔', 20, { x: y === 0 ? 0 : -38, y: y === 0 ? -38 : 0 }, sign)
  return sign
}

export function paintLockedDoor({ emoji }: Painter, parent: Container): void {
  emoji('🚪', 42, CENTRE, parent)
  emoji('🔒', 24, { x: 9, y: 5 }, parent)
}
