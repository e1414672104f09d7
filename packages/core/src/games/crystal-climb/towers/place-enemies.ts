import type { Chance } from '../../../index.js'
import { ENEMY_KINDS } from '../kinds.js'
import { distanceTo, type Floor } from './floor-plan.js'
import { plainColumns, type Placing } from './place-pickups.js'

/** No enemy starts within this many tiles of the crystal ball on its floor. */
const CRYSTAL_CLEARANCE_TILES = 3
const ENTRY_CLEARANCE_TILES = 2
/** Each enemy needs this much of a stretch between gaps, so that there is always room to land beside it. */
const TILES_EACH = 4

/** More and tougher ones in higher levels and on higher floors. The ground floor, where the player starts, has none. */
export function placeEnemies(
  floors: readonly Floor[],
  pickups: readonly Placing[],
  level: number,
  chance: Chance,
): Placing[] {
  return floors.slice(1).flatMap((floor, at) => {
    const danger = level + Math.floor((4 * at) / (floors.length - 1))
    const wanted = Math.floor((danger + chance.int(7)) / 7) + (floor.theme === 'den' ? 1 : 0)
    const here = pickups.filter((pickup) => pickup.floor === floor && pickup.lift === 0)
    const enemies: Placing[] = []
    while (enemies.length < wanted) {
      const columns = plainColumns(floor).filter((column) => hasRoom(floor, column, here, enemies))
      if (columns.length === 0) break
      const hasSpider = enemies.some(({ kind }) => kind === 'spider')
      const weights = [
        Math.max(1, 8 - danger),
        Math.min(5, danger - 1),
        level < 3 ? 0 : Math.min(5, danger - 2),
        level < 5 || hasSpider ? 0 : Math.min(5, danger - 4),
      ]
      enemies.push({
        kind: ENEMY_KINDS[chance.weighted(weights)],
        floor,
        column: chance.pick(columns),
        lift: 0,
      })
    }
    return enemies
  })
}

export function passesCrystal({ floor, column }: Placing, pickups: readonly Placing[]): boolean {
  const { first, end } = beatAt(floor, column)
  return pickups.some(
    (ball) => ball.kind === 'crystal' && ball.floor === floor && ball.column >= first && ball.column < end,
  )
}

/** The columns that an enemy can walk to, from `first` to before `end`. */
function beatAt({ ground }: Floor, column: number) {
  const walkable = (at: number) => ground[at] === 'floor' || ground[at] === 'spikes'
  let [first, end] = [column, column]
  while (walkable(first - 1)) first--
  while (walkable(end)) end++
  return { first, end }
}

function hasRoom(
  floor: Floor,
  column: number,
  pickups: readonly Placing[],
  enemies: readonly Placing[],
): boolean {
  const { first, end } = beatAt(floor, column)
  const neighbours = enemies.filter((enemy) => enemy.column >= first && enemy.column < end)
  const clearance = ({ kind }: Placing) => (kind === 'crystal' ? CRYSTAL_CLEARANCE_TILES : 0)
  return (
    (neighbours.length + 1) * TILES_EACH <= end - first &&
    distanceTo(floor.entries, column) > ENTRY_CLEARANCE_TILES &&
    neighbours.every((enemy) => Math.abs(enemy.column - column) > 1) &&
    pickups.every((pickup) => Math.abs(pickup.column - column) > clearance(pickup))
  )
}
