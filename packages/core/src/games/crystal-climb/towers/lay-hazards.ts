import type { Chance } from '../../../index.js'
import type { ClimbConfig } from '../config-shape.js'
import { hasRoom, isOnTheWay, isOpening, lay, placesFor, type Floor, type Theme } from './floor-plan.js'

type Hazard = 'gap' | 'spikes'

/** In the order in which they come, as far as the level and the room allow. */
const HAZARDS: Record<Theme, readonly Hazard[]> = {
  stroll: [],
  den: [],
  gaps: ['gap', 'gap', 'gap'],
  spikes: ['spikes', 'spikes', 'spikes'],
  gauntlet: ['gap', 'spikes', 'spikes', 'gap'],
}

const WIDE_GAPS_FROM_LEVEL = 3

/**
 * Lays gaps and spikes. Each is one jump wide and keeps a tile from the ways in and out, so every tile of a floor can be
 * reached from every other. No fall ends on or beside spikes or a flame. In a tower with no design, some floors are
 * cut short.
 */
export function layHazards(
  floors: readonly Floor[],
  level: number,
  { towers }: ClimbConfig,
  chance: Chance,
): void {
  const isPlain = towers.designs.length === 0
  let fallEndsOn = floors[0].ground
  for (const [at, floor] of floors.entries()) {
    if (at === 0) continue
    const below = floors[at - 1].ground
    const around = <Item>(list: readonly Item[], column: number) =>
      list.slice(Math.max(0, column - 1), column + 2)
    const safeFall = (column: number) =>
      !around(fallEndsOn, column).some((ground) => ground === 'spikes' || ground === 'flame')
    // So far, only a set piece has opened the floor above.
    const isSheltered = (column: number) => !around(floors[at + 1]?.ground ?? [], column).some(isOpening)
    const mayOpen = (column: number) => below[column] === 'floor' && safeFall(column)

    const wanted = (floor.theme === 'gauntlet' ? 2 : 1) + Math.floor((level + chance.int(4)) / 4)
    // Set pieces leave little room, so the first that there is goes to a gap and to spikes.
    const lacking = (['gap', 'spikes'] as const).filter(
      (hazard) => !isPlain && !floors.some(({ ground }) => ground.includes(hazard)),
    )
    for (const hazard of [...lacking, ...HAZARDS[floor.theme].slice(lacking.length, wanted)]) {
      if (hazard === 'spikes') layOne(floor, hazard, 1, isSheltered, chance)
      else {
        let width = level < WIDE_GAPS_FROM_LEVEL ? 1 : 1 + chance.int(towers.widestGapTiles)
        while (width > 0 && !layOne(floor, hazard, width, mayOpen, chance)) width--
      }
    }
    if (isPlain)
      for (const side of ['left', 'right'] as const) cutShort(floor, side, chance.int(5) - 1, safeFall)
    fallEndsOn = floor.ground.map((ground, column) => (isOpening(ground) ? fallEndsOn[column] : ground))
  }
}

/** Mostly on the way across the floor. Returns whether there was room. */
function layOne(
  floor: Floor,
  hazard: Hazard,
  width: number,
  allowed: (column: number) => boolean,
  chance: Chance,
) {
  const places = placesFor(floor, width, allowed)
  if (places.length === 0) return false
  lay(
    floor,
    hazard,
    places[chance.weighted(places.map((column) => (isOnTheWay(floor, column) ? 6 : 1)))],
    width,
  )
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
