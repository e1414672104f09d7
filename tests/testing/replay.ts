import { atan2, cos, loadMatch, range, readSave, sin } from '@orrery/core'
import { allGames } from './all-games.ts'

/** Text in and text out, so that it can be called across the border of any JS engine. */
export function replay(save) {
  const { id } = readSave(save).game
  const match = loadMatch(
    allGames.find((game) => game.id === id),
    save,
  )
  const views = match.players > 1 ? range(0, match.players - 1).map((player) => match.view({ player })) : []
  const { status, steps, payoffs } = match
  return JSON.stringify({ hash: match.hash(), status, steps, payoffs, view: match.view(), views })
}

/** Sines, cosines and angles over all sizes of number, as text that keeps every bit. */
export function angles() {
  const values = []
  for (let x = 1e-3; x < 1e300; x *= x < 1e7 ? 1.01 : 1e7)
    values.push(sin(x), cos(-x), atan2(x, 3), atan2(-2, -x))
  return values.join()
}
