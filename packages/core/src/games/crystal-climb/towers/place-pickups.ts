import type { Chance } from '../../../index.js'
import type { ClimbConfig } from '../config-shape.js'
import type { PickupKind, ThingKind } from '../kinds.js'
import { columnsWhere, distanceTo, isOnTheWay, type Floor } from './floor-plan.js'

/** A thing in a tower, `lift` tiles above standing on its floor. */
export interface Placing {
  readonly kind: ThingKind
  readonly floor: Floor
  readonly column: number
  readonly lift: number
}

/** Where the top of a jump passes. */
const JUMP_LIFT = 2
const COINS_IN_A_ROW = 4
/** A tile this far from the way across its floor is worth a gem. */
const DETOUR_TILES = 3

/** Power-ups lie anywhere on plain floor. Coins mark the jumps and fill quiet floors, and gems reward detours. */
export function placePickups(
  floors: readonly Floor[],
  level: number,
  config: ClimbConfig,
  chance: Chance,
): Placing[] {
  const free = floors.flatMap((floor) => plainColumns(floor).map((column) => ({ floor, column })))
  const placings: Placing[] = []
  const take = (kind: PickupKind, at: number, lift = 0) =>
    placings.push({ kind, ...free.splice(at, 1)[0], lift })

  for (const kind of powerUps(level, config)) take(kind, chance.int(free.length))

  const floorsWithGem = new Set<Floor>()
  for (let gems = 1 + Math.floor(level / 4); gems > 0; gems--) {
    const at = chance.weighted(
      free.map(({ floor, column }) => (floorsWithGem.has(floor) ? 1 : isDetour(floor, column) ? 1000 : 10)),
    )
    floorsWithGem.add(free[at].floor)
    take('gem', at, chance.int(JUMP_LIFT + 1))
  }

  for (const floor of floors) {
    for (const column of floor.hazards) {
      const ground = floor.ground[column]
      const lift = ground === 'gap' || ground === 'spikes' ? JUMP_LIFT : 0
      if (ground !== 'gate' && ground !== 'flame') placings.push({ kind: 'coin', floor, column, lift })
    }
    if (floor.piece === 'spring')
      for (const lift of [1, 2]) placings.push({ kind: 'coin', floor, column: floor.exits[0], lift })
    if (floor.theme !== 'stroll' && (floor.hazards.length > 1 || chance.int(2) === 0)) continue
    const first = 1 + chance.int(floor.ground.length - COINS_IN_A_ROW - 1)
    const arched = chance.int(3) === 0
    for (let step = 0; step < COINS_IN_A_ROW; step++) {
      const at = free.findIndex((spot) => spot.floor === floor && spot.column === first + step)
      if (at !== -1) take('coin', at, arched && step > 0 && step < COINS_IN_A_ROW - 1 ? 1 : 0)
    }
  }
  return placings
}

function powerUps(level: number, { towers }: ClimbConfig): PickupKind[] {
  const kinds: PickupKind[] = []
  if (level >= towers.crystalFromLevel) kinds.push('crystal')
  if (level >= towers.pendantFromLevel) kinds.push('pendant')
  if (towers.hourglassLevels.includes(level)) kinds.push('hourglass')
  if (towers.lifeLevels.includes(level)) kinds.push('life')
  return kinds
}

/** Floor that is not beside spikes or a flame, nor past a spring or a lift, and holds no ladder, start or door. */
export function plainColumns(floor: Floor): number[] {
  const { ground, entries, exits, piece } = floor
  const harms = (column: number) => ground[column] === 'spikes' || ground[column] === 'flame'
  const isCutOff = (column: number) =>
    (piece === 'spring' || piece === 'lift') && (column - exits[0]) * (entries[0] - exits[0]) < 0
  return columnsWhere(
    floor,
    (column) =>
      ground[column] === 'floor' &&
      !harms(column - 1) &&
      !harms(column + 1) &&
      !isCutOff(column) &&
      !entries.includes(column) &&
      !exits.includes(column),
  )
}

function isDetour(floor: Floor, column: number): boolean {
  const nearestWay = Math.min(distanceTo(floor.entries, column), distanceTo(floor.exits, column))
  return nearestWay >= DETOUR_TILES && !isOnTheWay(floor, column)
}
