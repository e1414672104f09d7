import { Container } from 'pixi.js'
import { blend } from '../../shell/index.ts'
import { disc, type Brush } from './brush.ts'
import type { Layout, Point } from './layout.ts'
import { orbSprite, readOrb } from './orb.ts'

const ROOMY = { columns: 7, rows: 2, radius: 18.5, pitch: 42 }
const CROWDED = { columns: 11, rows: 3, radius: 12.5, pitch: 28 }

/** The orbs pulled in this level, with a hollow for each one to come. Of a huge bag it shows the latest. */
export function createTray(brush: Brush, { tray: centre }: Layout) {
  const view = new Container()
  let grid = ROOMY
  let places = 0
  /** An orb that is still on its way here has no name yet. */
  let orbs: (string | undefined)[] = []

  const firstShown = () => Math.max(0, orbs.length - places)

  function placeOf(index: number): Point {
    const place = Math.max(0, index - firstShown())
    const rows = Math.ceil(places / grid.columns)
    const columns = Math.ceil(places / rows)
    const row = Math.floor(place / columns)
    const inRow = Math.min(columns, places - row * columns)
    return {
      x: centre.x + ((place % columns) - (inRow - 1) / 2) * grid.pitch,
      y: centre.y + (row - (rows - 1) / 2) * grid.pitch,
    }
  }

  function draw(): void {
    for (const child of view.removeChildren()) child.destroy()
    if (places > 0) view.addChild(board(brush, placeOf(firstShown()), centre, grid.pitch))
    for (let index = firstShown(); index < firstShown() + places; index++) {
      const name = orbs[index]
      const sprite = name === undefined ? hollow(brush, grid.radius) : orbSprite(brush, name, grid.radius)
      view.addChild(sprite).position.copyFrom(placeOf(index))
    }
  }

  return {
    view,
    placeOf,
    get radius() {
      return grid.radius
    },
    show(pulled: readonly string[], orbsLeft: number): void {
      const bagSize = pulled.length + orbsLeft
      grid = bagSize <= ROOMY.columns * ROOMY.rows ? ROOMY : CROWDED
      places = Math.min(bagSize, grid.columns * grid.rows)
      orbs = [...pulled]
      draw()
    },
    /** Keeps the next place for an orb, and returns its index. */
    reserve: () => orbs.push(undefined) - 1,
    fill(index: number, name: string): void {
      orbs[index] = name
      draw()
    },
    bombPlaces: () =>
      orbs.flatMap((name, index) =>
        name && index >= firstShown() && readOrb(name).kind === 'bomb' ? [placeOf(index)] : [],
      ),
  }
}

/** The wooden board that holds the hollows, of which the top left one is `first`. */
function board(brush: Brush, first: Point, centre: Point, pitch: number) {
  const [width, height] = [2 * (centre.x - first.x) + pitch + 10, 2 * (centre.y - first.y) + pitch + 2]
  const sprite = brush.picture(`board ${height}`, width + 12, (pen) => {
    const slab = (fill: string | CanvasGradient, down: number, inset: number) => {
      pen.beginPath()
      pen.roundRect(
        inset - width / 2,
        down + inset - height / 2,
        width - 2 * inset,
        height - 2 * inset,
        18 - inset,
      )
      pen.fillStyle = fill
      pen.fill()
    }
    slab('#1c1230', 4, 0)
    slab('#c89858', 0, 0)
    slab(blend(pen.createLinearGradient(0, -height / 2, 0, height / 2), '#5c3c58', '#3a2444'), 0, 1.5)
  })
  sprite.position.copyFrom(centre)
  return sprite
}

function hollow(brush: Brush, radius: number) {
  return brush.picture('hollow', radius * 2, (pen) => {
    disc(pen, 0, 0, radius * 0.72, '#05061a70')
    pen.strokeStyle = '#ffd66b40'
    pen.stroke()
  })
}
