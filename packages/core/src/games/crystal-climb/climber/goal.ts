import type { PickupKind } from '../kinds.js'
import { isOnFloor, type Survey } from './survey.js'

const WORTH_A_DETOUR: readonly PickupKind[] = ['crystal', 'pendant', 'hourglass', 'life']

/** Where to go on this floor, and whether to go up (-1) or down (1) from there. */
export interface Goal {
  readonly x: number
  readonly vertical: number
}

/** A power-up on this floor, or else the door, or else the nearest ladder, lift or spring that leads toward the door. */
export function chooseGoal({ view, config, floorRow, pieces }: Survey): Goal {
  const { player, door, map, pickups } = view
  const { tileSizePx } = config
  const prizes = pickups.filter(
    ({ kind, y }) => Math.floor(y / tileSizePx) === floorRow - 1 && WORTH_A_DETOUR.includes(kind),
  )
  const nearest = (xs: number[]) =>
    xs.reduce((a, b) => (Math.abs(b - player.x) < Math.abs(a - player.x) ? b : a))
  if (prizes.length > 0) return { x: nearest(prizes.map(({ x }) => x)), vertical: 0 }
  if (isOnFloor(door.y, floorRow, config)) return { x: door.x, vertical: 0 }

  const vertical = door.y < floorRow * tileSizePx ? -1 : 1
  const ride = pieces.find(({ kind, row }) => (kind === 'lift' || kind === 'spring') && row < floorRow)
  if (ride && vertical < 0) return { x: ride.x, vertical: 0 }
  const row = map[vertical < 0 ? floorRow - 1 : floorRow] ?? ''
  const ladders: number[] = []
  for (let at = row.indexOf('H'); at !== -1; at = row.indexOf('H', at + 1))
    ladders.push((at + 0.5) * tileSizePx)
  return ladders.length > 0 ? { x: nearest(ladders), vertical } : { x: door.x, vertical: 0 }
}
