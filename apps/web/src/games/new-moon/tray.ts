import { Container } from 'pixi.js'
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

function hollow(brush: Brush, radius: number) {
  return brush.picture('hollow', radius * 2, (pen) => {
    disc(pen, 0, 0, radius * 0.72, '#05061a70')
    pen.strokeStyle = '#a99bff38'
    pen.stroke()
  })
}
