import type { Chance } from '../../../index.js'
import { columnsWhere, isOnTheWay, isWall, lay, placesFor, type Floor } from './floor-plan.js'

/** What bars the way across a floor: how many there are at most, and the widths that each may have. */
export const BARRIERS = {
  gate: { most: 2, widths: [1] },
  flame: { most: 3, widths: [1] },
  crumbling: { most: 2, widths: [4, 3] },
  starlight: { most: 2, widths: [4, 3, 2] },
  ferry: { most: 1, widths: [6, 5, 4] },
} as const

/** Lays what a floor is built round, before any gap or spike takes its room. */
export function laySetPieces(floors: readonly Floor[], chance: Chance): void {
  for (const [at, floor] of floors.entries()) {
    const { piece, ground, exits } = floor
    if (piece === 'spring' || piece === 'lift') {
      const [exit] = exits
      const above = floors[at + 1].ground
      ground[exit] = piece
      if (piece === 'lift') above[exit] = 'lift'
      // A jumper may drift, and so comes up through a wide plank.
      else above.fill('plank', exit - 1, exit + 2)
    } else if (piece && piece !== 'water' && piece !== 'ice' && piece !== 'belt') {
      const fits = (column: number) =>
        isOnTheWay(floor, column) && !isWall((floors[at - 1] ?? floor).ground[column])
      for (let count = 0; count < BARRIERS[piece].most; count++) {
        const width = BARRIERS[piece].widths.find((tiles) => placesFor(floor, tiles, fits).length > 0)
        if (width === undefined) break
        const places = placesFor(floor, width, fits)
        // Ferries lie one above another, and so part the tower in two.
        const offCentre = (first: number) => Math.abs(2 * first + width - ground.length)
        const first =
          piece === 'ferry' ? places.toSorted((a, b) => offCentre(a) - offCentre(b))[0] : chance.pick(places)
        lay(floor, piece, first, width)
      }
    }
  }
}

/** Ice covers a floor, and belts the way across, each stretch running its own way. Beside spikes there is firm ground. */
export function laySurfaces(floors: readonly Floor[], chance: Chance): void {
  for (const floor of floors) {
    const { piece, ground, surface } = floor
    if (piece !== 'ice' && piece !== 'belt') continue
    const covers = (column: number) =>
      ground[column] === 'floor' &&
      ground[column - 1] !== 'spikes' &&
      ground[column + 1] !== 'spikes' &&
      (piece === 'ice' || isOnTheWay(floor, column))
    for (const column of columnsWhere(floor, covers))
      surface[column] =
        piece === 'ice' ? 'ice' : (surface[column - 1] ?? chance.pick(['leftBelt', 'rightBelt'] as const))
  }
}
