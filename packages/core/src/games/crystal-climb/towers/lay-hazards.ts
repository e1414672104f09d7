import type { Chance } from '../../../index.js'
import type { ClimbConfig } from '../config-shape.js'
import { columnsWhere, distanceTo, isOnTheWay, type Floor, type Ground, type Theme } from './floor-plan.js'

type Hazard = Exclude<Ground, 'floor'>

/** In the order in which they come, as far as the level and the room allow. */
const HAZARDS: Record<Theme, readonly Hazard[]> = {
  stroll: [],
  den: [],
  gaps: ['gap', 'gap', 'gap'],
  spikes: ['spikes', 'spikes', 'spikes'],
  gauntlet: ['gap', 'spikes', 'spikes', 'gap'],
}

/** Plain tiles between two hazards: room to land and take off again. */
const LANDING_TILES = 2
const WIDE_GAPS_FROM_LEVEL = 3

/**
 * Lays gaps and spikes, and cuts some floors short. Each hazard is one jump wide and keeps a tile from the ways in and
 * out, so every tile of a floor can be reached from every other. No fall ends on or beside spikes.
 */
export function layHazards(
  floors: readonly Floor[],
  level: number,
  { towers }: ClimbConfig,
  chance: Chance,
): void {
  let fallEndsOn = floors[0].ground
  for (const [at, floor] of floors.entries()) {
    if (at === 0) continue
    const below = floors[at - 1].ground
    const safeFall = (column: number) =>
      !fallEndsOn.slice(Math.max(0, column - 1), column + 2).includes('spikes')
    const mayOpen = (column: number) => below[column] === 'floor' && safeFall(column)

    const wanted = (floor.theme === 'gauntlet' ? 2 : 1) + Math.floor((level + chance.int(4)) / 4)
    for (const hazard of HAZARDS[floor.theme].slice(0, wanted)) {
      if (hazard === 'spikes') lay(floor, hazard, 1, () => true, chance)
      else {
        let width = level < WIDE_GAPS_FROM_LEVEL ? 1 : 1 + chance.int(towers.widestGapTiles)
        while (width > 0 && !lay(floor, hazard, width, mayOpen, chance)) width--
      }
    }
    for (const side of ['left', 'right'] as const) cutShort(floor, side, chance.int(5) - 1, safeFall)
    fallEndsOn = floor.ground.map((ground, column) => (ground === 'gap' ? fallEndsOn[column] : ground))
  }
}

/** Mostly on the way across the floor. Returns whether there was room. */
function lay(
  floor: Floor,
  hazard: Hazard,
  width: number,
  allowed: (column: number) => boolean,
  chance: Chance,
) {
  const fits = floor.ground.map((_, column) => hasRoom(floor, column) && allowed(column))
  // A hazard at the wall would guard nothing.
  fits[0] = fits[fits.length - 1] = false
  const places = columnsWhere(floor, (first) => fits.indexOf(false, first) >= first + width)
  if (places.length === 0) return false
  const first = places[chance.weighted(places.map((column) => (isOnTheWay(floor, column) ? 6 : 1)))]
  for (let column = first; column < first + width; column++) {
    floor.ground[column] = hazard
    floor.hazards.push(column)
  }
  return true
}

function cutShort(
  floor: Floor,
  side: 'left' | 'right',
  tiles: number,
  allowed: (column: number) => boolean,
): void {
  for (let at = 0; at < tiles; at++) {
    const column = side === 'left' ? at : floor.ground.length - 1 - at
    if (!hasRoom(floor, column) || !allowed(column)) return
    floor.ground[column] = 'gap'
  }
}

function hasRoom({ entries, exits, hazards }: Floor, column: number): boolean {
  return (
    distanceTo(entries, column) > 1 &&
    distanceTo(exits, column) > 1 &&
    distanceTo(hazards, column) > LANDING_TILES
  )
}
