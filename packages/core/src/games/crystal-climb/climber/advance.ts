import { stridePx, ticksAbove, ticksToRise } from '../towers/jump-reach.js'
import { mustWait } from './cross.js'
import type { Survey } from './survey.js'

/** Kept from every edge, against rounding. */
const MARGIN_PX = 0.25

/** How far the player's centre must go to be over an obstacle and to be past it, and how high the feet must be between. */
interface Obstacle {
  readonly beginsPx: number
  readonly endsPx: number
  readonly heightPx: number
}

/** One tick toward `goalX`: jump at an obstacle, and in the air hold back from one that this jump would not clear. */
export function advance(here: Survey, goalX: number): { horizontal: number; jump: boolean } {
  const { config, heightPx } = here
  const { player } = here.view
  const stride = stridePx(config)
  const direction = Math.sign(goalX - player.x)
  if (mustWait(here, direction)) return { horizontal: 0, jump: false }
  // Only in the air does a slide stop at once.
  if (player.footing !== 0 && player.vx * direction < -config.player.runSpeed * 0.8)
    return { horizontal: 0, jump: true }
  const obstacle = direction === 0 ? undefined : nextObstacle(here, direction)
  if (obstacle === undefined || obstacle.beginsPx < -MARGIN_PX / 2) {
    // Over an obstacle the only way is on. Standing in one, a jump is the quickest way out.
    return { horizontal: direction, jump: obstacle !== undefined && player.onGround }
  }
  // On a belt or on ice, a tick may carry the player on though no direction is held.
  const slipPx = player.footing === 0 ? 0 : stride
  const entering = obstacle.beginsPx < stride + slipPx
  if (player.onGround) {
    const runUpPx = Math.floor(Math.min(ticksToRise(config, obstacle.heightPx), 10)) * stride
    const jump =
      obstacle.beginsPx < runUpPx + stride + slipPx && obstacle.beginsPx < Math.abs(goalX - player.x)
    return { horizontal: entering ? 0 : direction, jump }
  }
  const above = heightPx - obstacle.heightPx
  const clears = above > 0 && ticksAbove(config, above, -player.vy) > Math.ceil(obstacle.endsPx / stride)
  return { horizontal: entering && !clears ? 0 : direction, jump: false }
}

/** The first gap, spikes or step within three tiles that the player is not yet past. */
function nextObstacle({ view, config, floorRow, pieces }: Survey, direction: number): Obstacle | undefined {
  const { tileSizePx, spikes } = config
  const halfPx = config.player.widthPx / 2
  const standingAt = (column: number) => view.map[floorRow - 1]?.[column]
  // A lift that has brought the player up goes down again.
  const isBridged = (at: number) =>
    pieces.some(
      ({ column, columns, row, rows }) =>
        at >= column && at < column + columns && row + rows - 1 === floorRow,
    )
  const isGap = (column: number) => ['.', '^'].includes(view.map[floorRow]?.[column]) && !isBridged(column)
  const toMiddleOf = (column: number) => ((column + 0.5) * tileSizePx - view.player.x) * direction
  const own = Math.floor(view.player.x / tileSizePx)

  for (let ahead = -1; ahead <= 3; ahead++) {
    const column = own + ahead * direction
    let obstacle: Obstacle | undefined
    if (standingAt(column) === '#' && ahead > 0) {
      const beginsPx = Math.max(0, toMiddleOf(column) - tileSizePx / 2 - halfPx)
      obstacle = { beginsPx, endsPx: beginsPx + 1, heightPx: tileSizePx }
    } else if (standingAt(column) === '^') {
      const reachPx = spikes.widthPx / 2 + halfPx + MARGIN_PX
      const middlePx = toMiddleOf(column)
      obstacle = { beginsPx: middlePx - reachPx, endsPx: middlePx + reachPx, heightPx: spikes.heightPx }
    } else if (isGap(column)) {
      let [first, last] = [column, column]
      while (isGap(first - direction)) first -= direction
      while (isGap(last + direction)) last += direction
      const reachPx = tileSizePx / 2 - halfPx + MARGIN_PX
      // A drop with no far side in reach is walked off.
      if (Math.abs(last - first) >= config.towers.widestGapTiles) continue
      obstacle = { beginsPx: toMiddleOf(first) - reachPx, endsPx: toMiddleOf(last) + reachPx, heightPx: 0 }
    }
    if (obstacle !== undefined && obstacle.endsPx > MARGIN_PX / 2) return obstacle
  }
  return undefined
}
