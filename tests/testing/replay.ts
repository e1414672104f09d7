import { loadMatch, readSave } from '@orrery/core'
import * as games from '@orrery/core/games'

/** Text in and text out, so that it can be called across the border of any JS engine. */
export function replay(save) {
  const { id } = readSave(save).game
  const match = loadMatch(
    Object.values(games).find((game) => game.id === id),
    save,
  )
  return JSON.stringify({ hash: match.hash(), status: match.status, steps: match.steps, view: match.view() })
}
