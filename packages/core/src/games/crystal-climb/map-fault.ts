import type { Fault } from './config-shape.js'
import { KIND_BY_SYMBOL, SYMBOLS } from './kinds.js'

const MOST_TILES_A_SIDE = 1000
const MOST_THINGS = 10_000
const SCENERY = ['#', 'H', '.', ' ']

/** The first thing wrong with a drawn map. Its path is that of the row; its message counts rows and columns from 1. */
export function mapFault(rows: readonly string[]): Fault | undefined {
  if (rows.length > MOST_TILES_A_SIDE) {
    return { path: [], message: `has ${rows.length} rows, and the limit is ${MOST_TILES_A_SIDE}.` }
  }
  let playerPlace: string | undefined
  let things = 0
  for (const [row, text] of rows.entries()) {
    let column = 0
    const place = () => `row ${row + 1}, column ${column + 1}`
    const fault = (problem: string) => ({ path: [row], message: `${place()}: ${problem}` })
    for (const symbol of text) {
      const kind = KIND_BY_SYMBOL.get(symbol)
      if (column === MOST_TILES_A_SIDE) return fault(`the limit is ${MOST_TILES_A_SIDE} columns.`)
      if (kind === undefined && !SCENERY.includes(symbol)) {
        const known = ['#', 'H', '.', ...KIND_BY_SYMBOL.keys()].join(' ')
        return fault(`unknown character ${JSON.stringify(symbol)}. A map holds spaces and these: ${known}`)
      }
      if (kind !== undefined && ++things > MOST_THINGS) {
        return fault(`the limit is ${MOST_THINGS} things in one map, of all kinds.`)
      }
      if (kind === 'player') {
        if (playerPlace !== undefined) return fault(`a second player. The first is at ${playerPlace}.`)
        playerPlace = place()
      }
      column++
    }
    if (text.length !== rows[0].length) {
      column = Math.min(text.length, rows[0].length)
      return fault(`this row has ${text.length} tiles, but row 1 has ${rows[0].length}.`)
    }
  }
  const missing = (['player', 'door'] as const).find(
    (kind) => !rows.some((text) => text.includes(SYMBOLS[kind])),
  )
  return missing && { path: [], message: `has no ${missing}: no row holds a "${SYMBOLS[missing]}".` }
}
