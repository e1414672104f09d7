import type { ClimbConfig, Fault } from '../config-shape.js'
import { stridePx, ticksAbove, ticksToRise } from './jump-reach.js'
import { BARRIERS } from './lay-set-pieces.js'

/** How many ticks a jump must have to spare, so that it need not be pressed on one exact tick. */
const SPARE_TICKS = 5

/** Generated towers promise that they can be finished unharmed. This finds a player who could not do it. */
export function towerFault(config: ClimbConfig): Fault | undefined {
  const { player, spikes, towers, tileSizePx } = config
  const fault = (key: string, problem: string): Fault => ({
    path: key.split('.'),
    message: `${problem} Generated towers could not be finished; drawn maps have no such limit.`,
  })
  const stride = stridePx(config)
  const airTicks = ticksAbove(config, 0, player.jumpSpeed)
  const reachPx = (heightPx: number) => (airTicks - 2 * ticksToRise(config, heightPx) - SPARE_TICKS) * stride

  if (player.runSpeed === 0) return fault('player.runSpeed', 'must be above 0.')
  if (player.climbSpeed === 0) return fault('player.climbSpeed', 'must be above 0.')
  if (stride > Math.min(player.widthPx, tileSizePx / 4)) {
    return fault(
      'player.runSpeed',
      "one tick's run must be within a quarter of a tile and the player's width.",
    )
  }
  if (player.widthPx === tileSizePx) return fault('player.widthPx', "must be less than a ladder's hole.")

  const neededPx = Math.ceil((player.jumpSpeed * player.jumpSpeed) / (2 * player.gravity)) + player.heightPx
  const headroomPx = (towers.floorSpacingTiles - 1) * tileSizePx
  if (neededPx > headroomPx) {
    return fault(
      'towers.floorSpacingTiles',
      `leaves ${headroomPx} px, but a jumping player needs ${neededPx}.`,
    )
  }
  const spikesPx = spikes.widthPx + player.widthPx
  if (reachPx(spikes.heightPx) < spikesPx) {
    return fault(
      'player.jumpSpeed',
      `a running jump does not stay above spikes for the ${spikesPx} px that it takes.`,
    )
  }
  const gapPx = towers.widestGapTiles * tileSizePx - player.widthPx
  if (reachPx(0) < gapPx) {
    const problem = `such a gap takes a jump of ${gapPx} px, but a sure one goes ${Math.floor(reachPx(0))}.`
    return fault('towers.widestGapTiles', problem)
  }
  const { flame, crumbling, starlight, water } = config.setPieces
  const ticksToRun = (px: number) => Math.ceil(px / stride) + SPARE_TICKS
  const demands = [
    ['flame', 'offTicks', flame.offTicks, ticksToRun(tileSizePx + player.widthPx)],
    ['crumbling', 'holdTicks', crumbling.holdTicks, ticksToRun(tileSizePx)],
    [
      'starlight',
      'onTicks',
      starlight.onTicks,
      ticksToRun((BARRIERS.starlight.widths[0] + 0.5) * tileSizePx + player.widthPx),
    ],
    ['water', 'crossings', water.crossings, 2],
  ] as const
  for (const [piece, key, value, least] of demands) {
    if (value < least && towers.designs.some(({ setPiece }) => setPiece === piece))
      return fault(`setPieces.${piece}.${key}`, `is ${value}, but the player needs ${least}.`)
  }
  return undefined
}
