import type { Container } from 'pixi.js'
import type { Moment } from '../moment.ts'
import { frontOf } from '../shelf-places.ts'
import { SIZES } from './floor-plan.ts'
import type { Painter } from './painter.ts'

const HEIGHT = 48
const CREAM = '#fff8ea'

/** 👁️ and the items in sight. Returns their pictures by place on the shelf. */
export function paintShelf(
  { plan, shape, emoji, move }: Painter,
  { shelf, view, config }: Moment,
): (Container | undefined)[] {
  if (view.items.length === 0) return []
  const first = plan.shelf(-1, shelf.length)
  const last = plan.shelf(shelf.length - 1, shelf.length)
  for (const end of [first, last]) shape('disc', { ...end, width: (HEIGHT * 32) / 31, tint: CREAM })
  shape('block', {
    x: (first.x + last.x) / 2,
    y: first.y,
    width: last.x - first.x,
    height: HEIGHT,
    tint: CREAM,
  })
  emoji('👁️', 24, first)

  return frontOf(shelf, plan.shelfPlaces).shown.map((name, at) => {
    const place = plan.shelf(at, shelf.length)
    shape('disc', { ...place, width: SIZES.item + 3, tint: '#d8ccf5' })
    if (name === undefined) return undefined
    const item = emoji(config.items[name].emoji, SIZES.item, place)
    if (view.enemy && view.guarded.includes(name)) {
      const corner = { x: place.x + 15, y: place.y - 17 }
      shape('disc', { ...corner, width: 24, tint: CREAM })
      emoji(config.enemies[view.enemy.kind].emoji, 19, corner)
    } else {
      move((seconds) => (item.rotation = 0.12 * Math.sin(seconds * 2.5 + at)))
    }
    return item
  })
}
