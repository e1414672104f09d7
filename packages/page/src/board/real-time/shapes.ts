import type { Entity, TileMap } from '@orrery/core'
import type { Box, Figure } from './figures.js'

const MOST_TILES_A_SIDE = 512
/** A map is shown whole down to the first size of a tile. A larger one scrolls, at the second. */
const SMALLEST_TILE_PX = 12
const SCROLLING_TILE_PX = 18
/** Without a map, the smallest figure is never magnified past this. */
const LARGEST_FIGURE_PX = 32
const COLOURS = ['#5fe0ff', '#ff9ec9', '#44d0a7', '#b48bff', '#ffa14a', '#f4f1ff', '#c4e86b', '#58a6ff']

/** Draws a match's tiles and figures on a canvas. A large map follows the figure that the display names, or else the first that moves. */
export class Shapes {
  /** Of each kind of figure that has been seen. */
  readonly colours = new Map<string, string>()
  #figures: readonly Figure[] = []
  #tiles: TileMap | undefined
  /** The map, or without one all that has been seen. */
  #extent: Box | undefined
  #camera = { x: 0, y: 0, scale: 1 }

  toElement({ x, y }: { x: number; y: number }) {
    const camera = this.#camera
    return { x: (x - camera.x) * camera.scale, y: (y - camera.y) * camera.scale }
  }

  boundsOf(entity: Entity): Box | undefined {
    const box = this.#figures.find((figure) => figure.entity === entity)
    const { scale } = this.#camera
    return box && { ...this.toElement(box), width: box.width * scale, height: box.height * scale }
  }

  draw(canvas: HTMLCanvasElement, figures: readonly Figure[], tiles: TileMap | undefined): void {
    const { clientWidth: width, clientHeight: height } = canvas
    this.#figures = figures
    this.#aim(tiles, width, height)
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio })
    const pen = canvas.getContext('2d')!
    const { x, y, scale } = this.#camera
    pen.scale(scale * devicePixelRatio, scale * devicePixelRatio)
    pen.translate(-x, -y)
    pen.fillStyle = '#12133a'
    if (this.#extent) pen.fillRect(this.#extent.x, this.#extent.y, this.#extent.width, this.#extent.height)
    this.#drawTiles(pen, { x, y, width: width / scale, height: height / scale })
    pen.strokeStyle = '#12133a'
    pen.lineWidth = 1 / scale
    for (const { x, y, width, height, kind, look, isRound } of figures) {
      if (!this.colours.has(kind))
        this.colours.set(kind, look.face?.colour ?? COLOURS[this.colours.size % COLOURS.length])
      pen.fillStyle = this.colours.get(kind)!
      pen.beginPath()
      pen.roundRect(x, y, width, height, Math.abs(Math.min(width, height)) / (isRound ? 2 : 5))
      pen.fill()
      pen.stroke()
    }
  }

  #aim(tiles: TileMap | undefined, width: number, height: number): void {
    const figures = this.#figures
    if (tiles !== this.#tiles) this.#extent = tiles && extentOf(tiles)
    this.#tiles = tiles
    if (!tiles) for (const figure of figures) this.#extent = joined(figure, this.#extent)
    const extent = this.#extent ?? { x: 0, y: 0, width, height }
    const smallest = Math.min(...figures.map((figure) => Math.max(figure.width, figure.height)), 16)
    const whole = Math.min(width / extent.width, height / extent.height)
    let scale = tiles ? whole : Math.min(whole, LARGEST_FIGURE_PX / smallest)
    if (tiles && scale * tiles.tileSizePx < SMALLEST_TILE_PX) scale = SCROLLING_TILE_PX / tiles.tileSizePx
    const focus = figures.find(({ look }) => look.follow) ?? figures.find(({ moves }) => moves) ?? extent
    const from = (start: number, size: number, seen: number, centre: number) =>
      size <= seen
        ? start + (size - seen) / 2
        : Math.min(Math.max(centre - seen / 2, start), start + size - seen)
    this.#camera = {
      x: from(extent.x, extent.width, width / scale, focus.x),
      y: from(extent.y, extent.height, height / scale, focus.y),
      scale,
    }
  }

  #drawTiles(pen: CanvasRenderingContext2D, seen: Box): void {
    const [tiles, extent] = [this.#tiles, this.#extent]
    if (!tiles || !extent) return
    const size = tiles.tileSizePx
    const [right, bottom] = [
      Math.min(seen.x + seen.width, extent.width),
      Math.min(seen.y + seen.height, extent.height),
    ]
    pen.fillStyle = '#454a8f'
    pen.beginPath()
    for (let row = Math.max(0, Math.floor(seen.y / size)); row * size < bottom; row++) {
      for (let column = Math.max(0, Math.floor(seen.x / size)); column * size < right; column++)
        if (tiles.isFloor(column, row))
          pen.rect(column * size, row * size, size, tiles.isSolid(column, row) ? size : size / 4)
    }
    pen.fill()
  }
}

/** All outside a map is solid, so it ends after its last open tile, and a wall if it begins with one. */
function extentOf(tiles: TileMap): Box {
  let [left, top, right, bottom] = [1, 1, 0, 0]
  for (let row = 0; row < MOST_TILES_A_SIDE; row++) {
    for (let column = 0; column < MOST_TILES_A_SIDE; column++) {
      if (!tiles.isSolid(column, row))
        [left, top, right, bottom] = [
          Math.min(left, column),
          Math.min(top, row),
          Math.max(right, column),
          row,
        ]
    }
  }
  return {
    x: 0,
    y: 0,
    width: (left + right + 1) * tiles.tileSizePx,
    height: (top + bottom + 1) * tiles.tileSizePx,
  }
}

function joined(one: Box, other = one): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)]
  const right = Math.max(one.x + one.width, other.x + other.width)
  return { x, y, width: right - x, height: Math.max(one.y + one.height, other.y + other.height) - y }
}
