import { stridePx } from '../towers/jump-reach.js'
import type { ClimbView } from '../view.js'
import type { Survey } from './survey.js'

type Piece = ClimbView['setPieces'][number]

/** A ferry that has just docked may be off its mark by a rounding error. */
const DOCKED_PX = 0.01
const SPARE_TICKS = 2

/** Whether to stand still for now, since a set piece just ahead could not be passed. */
export function mustWait(here: Survey, direction: number): boolean {
  const { config, view, pieces } = here
  const { x } = view.player
  const stride = stridePx(config)
  const reachPx = config.player.widthPx / 2
  const ahead = (piece: Piece) => (piece.x - x) * direction
  const beginsPx = (piece: Piece) => ahead(piece) - piece.width / 2 - reachPx
  const isNext = (piece: Piece) => beginsPx(piece) >= 0 && beginsPx(piece) < 2 * stride
  const lasts = (piece: Piece) =>
    piece.ticksLeft > (ahead(piece) + piece.width / 2 + reachPx) / stride + SPARE_TICKS

  return pieces.some((piece) => {
    switch (piece.kind) {
      case 'flame':
        return isNext(piece) && (piece.on || !lasts(piece))
      case 'starlight':
        return isNext(piece) && !(piece.on && lasts(piece))
      case 'crumbling': {
        const isOnBridge = pieces.some(({ kind, id }) => kind === 'crumbling' && id === view.player.footing)
        const isBroken = (other: Piece) =>
          other.kind === 'crumbling' && other.ticksLeft > 0 && ahead(other) > 0
        return isNext(piece) && !isOnBridge && view.player.onGround && pieces.some(isBroken)
      }
      case 'ferry': {
        const nextX = x + direction * stride
        const column = nextX / config.tileSizePx
        const isOverTrack = column >= piece.column && column <= piece.column + piece.columns
        return isOverTrack && Math.abs(nextX - piece.x) > piece.width / 2 + DOCKED_PX
      }
      default:
        return false
    }
  })
}
