import type { PointData, Size } from 'pixi.js'

/** Where the towers of the map stand, and how large they are. */
export interface MapLayout {
  /** The foot of each tower, from the first. */
  readonly places: readonly PointData[]
  /** The hills that they stand on, from the front. Each is the places of its towers. */
  readonly hills: readonly (readonly PointData[])[]
  /** The room that one tower has. */
  readonly cell: Size
}

const UPRIGHT = { columns: [4, 3, 3], titleShare: 0.21 }

/** The road winds up three hills on an upright screen. On a turned one it climbs to the right, under the title. */
export function layOutMap(count: number, { width, height }: Size): MapLayout {
  if (height > width) {
    const cell = {
      width: Math.min(width / 4, height / 6),
      height: (height * (0.91 - UPRIGHT.titleShare)) / 3,
    }
    let left = count
    const hills = UPRIGHT.columns
      .map((most, row) => {
        const columns = Math.min(most, left)
        left -= columns
        return Array.from({ length: columns }, (_, at) => {
          const along = (at + 0.5) / columns
          const share = row % 2 === 0 ? along : 1 - along
          const x = width * (row === 0 ? share : 0.04 + 0.92 * share)
          return { x, y: height * 0.91 - cell.height * (row + 0.16 * along) }
        })
      })
      .filter((hill) => hill.length > 0)
    return { places: hills.flat(), hills, cell }
  }
  const cell = { width: Math.min(width / (count + 0.4), height / 4.4), height: height * 0.46 }
  const places = Array.from({ length: count }, (_, at) => ({
    x: width / 2 + ((at - (count - 1) / 2) * width) / (count + 0.9),
    y: height * (0.86 - (0.17 * at) / count - 0.1 * (at % 2)),
  }))
  const hills = [0, 1].map((row) => places.filter((_, at) => at % 2 === row))
  return { places, hills: hills.filter((hill) => hill.length > 0), cell }
}
