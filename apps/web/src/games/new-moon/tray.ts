import { Container } from 'pixi.js'
import { blend, type Pen } from '../../shell/index.ts'
import { FAINT, fit, GOLD, INK, type Brush } from './brush.ts'
import type { Layout, Point } from './layout.ts'
import { orbSprite, readOrb } from './orb.ts'

const BOARD = { width: 336, height: 98 }
const LEFT = { y: -21, width: 320, radius: 17, pitch: 54, most: 12 }
const PULLED = { x: -98, y: 32, width: 246, radius: 12.5, pitch: 27, most: 24 }

type Counts = Readonly<Record<string, number>>

/** Above, what is still in the bag, by kind. Below, the orbs pulled in this level, or the latest of very many. */
export function createTray(brush: Brush, { tray: centre }: Layout) {
  const kinds = new Container({ y: LEFT.y })
  const row = new Container()
  const titles = [
    Object.assign(brush.text('In the bag', 13, GOLD), { y: -BOARD.height / 2 }),
    Object.assign(brush.text('Pulled', 13, FAINT), { x: -138, y: PULLED.y }),
  ]
  const board = brush.picture('board', BOARD.width + 12, paintBoard)
  let left: Record<string, number> = {}
  /** An orb that is still on its way here has no name yet. */
  let orbs: (string | undefined)[] = []

  const firstShown = () => Math.max(0, orbs.length - PULLED.most)

  function placeOf(index: number): Point {
    const pitch = Math.min(PULLED.pitch, PULLED.width / (orbs.length - firstShown() - 1))
    return { x: centre.x + PULLED.x + Math.max(0, index - firstShown()) * pitch, y: centre.y + PULLED.y }
  }

  function drawPulled(): void {
    for (const child of row.removeChildren()) child.destroy()
    // Where they overlap, the earlier lies on top, which leaves each number in sight.
    for (let index = orbs.length - 1; index >= firstShown(); index--) {
      const name = orbs[index]
      if (name) row.addChild(orbSprite(brush, name, PULLED.radius)).position.copyFrom(placeOf(index))
    }
  }

  /** A kind that has run out keeps its place, and is dim. Kinds that find no place are counted together. */
  function drawLeft(): void {
    for (const child of kinds.removeChildren()) child.destroy()
    const cells = Object.entries(left)
    if (cells.length > LEFT.most)
      cells.push(['other', cells.splice(LEFT.most - 1).reduce((sum, [, count]) => sum + count, 0)])
    const pitch = Math.min(LEFT.pitch, LEFT.width / cells.length)
    for (const [at, [name, count]] of cells.entries()) {
      const orb = orbSprite(brush, name, Math.min(LEFT.radius, pitch / 2))
      const label = brush.text(`×${count}`, 15, INK)
      fit(label, pitch - 2)
      label.y = 26
      for (const part of [orb, label])
        kinds.addChild(
          Object.assign(part, { x: (at - (cells.length - 1) / 2) * pitch, alpha: count ? 1 : 0.22 }),
        )
    }
  }

  return {
    view: new Container({
      children: [new Container({ ...centre, children: [board, kinds, ...titles] }), row],
    }),
    placeOf,
    radius: PULLED.radius,
    show(pulled: readonly string[], inBag: Counts): void {
      const names = [...new Set([...pulled, ...Object.keys(inBag)])].sort()
      left = Object.fromEntries(names.map((name) => [name, inBag[name] ?? 0]))
      orbs = [...pulled]
      drawLeft()
      drawPulled()
    },
    /** Counts an orb out of the bag, keeps the next place for it, and returns its index. */
    take(name: string): number {
      left[name]--
      drawLeft()
      return orbs.push(undefined) - 1
    },
    fill(index: number, name: string): void {
      orbs[index] = name
      drawPulled()
    },
    bombPlaces: () =>
      orbs.flatMap((name, index) =>
        name && index >= firstShown() && readOrb(name).kind === 'bomb' ? [placeOf(index)] : [],
      ),
  }
}

/** Wood, with a plate for its title and a groove for the pulled orbs. */
function paintBoard(pen: Pen): void {
  const { width, height } = BOARD
  const slab = (fill: string | CanvasGradient, y: number, across: number, down: number) => {
    pen.beginPath()
    pen.roundRect(-across / 2, y - down / 2, across, down, 16)
    pen.fillStyle = fill
    pen.fill()
  }
  slab('#1c1230', 4, width, height)
  slab('#c89858', 0, width, height)
  slab('#c89858', -height / 2, 88, 20)
  slab(
    blend(pen.createLinearGradient(0, -height / 2, 0, height / 2), '#4c3050', '#33203e'),
    0,
    width - 3,
    height - 3,
  )
  slab('#4c3050', -height / 2, 85, 17)
  slab('#05061a70', PULLED.y, width - 8, 27)
}
