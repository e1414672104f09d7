import type { Chance } from '../../../index.js'
import type { ClimbConfig } from '../config-shape.js'

export type Ground = 'floor' | 'gap' | 'spikes'
export type Theme = 'stroll' | 'gaps' | 'spikes' | 'gauntlet' | 'den'

export interface Floor {
  readonly theme: Theme
  /** By column. */
  readonly ground: Ground[]
  /** The columns where the player arrives: the start, or the tops of ladders. */
  readonly entries: readonly number[]
  /** The columns where the player leaves: the feet of ladders, or the door. */
  readonly exits: readonly number[]
  /** The columns of the gaps and spikes that can be jumped, unlike a floor's open ends. */
  readonly hazards: number[]
}

/** A tower's upper floors take the first so many of these, shuffled. So each level adds one, and most are harder. */
// prettier-ignore
const THEMES: readonly Theme[] = [
  'gaps', 'spikes', 'den', 'stroll', 'gauntlet', 'gaps', 'spikes', 'den', 'gauntlet', 'gaps', 'gauntlet', 'den', 'gauntlet',
]

/** The floors of a tower from the ground up, with their ways in and out, and as yet no hazards. */
export function planFloors(level: number, { towers }: ClimbConfig, chance: Chance): Floor[] {
  const { widthTiles, baseFloors } = towers
  const deck = Array.from({ length: baseFloors + level - 1 }, (_, at) => THEMES[at % THEMES.length])
  const floors: Floor[] = []
  let theme: Theme = 'stroll'
  let entries = [1 + chance.int(3)]
  for (;;) {
    const exits = [farColumn(entries, widthTiles, chance)]
    const forks = deck.length > 0 && entries.length === 1 && chance.int(4) === 0
    if (forks) exits.push(farColumn([...entries, ...exits], widthTiles, chance))
    floors.push({ theme, ground: Array<Ground>(widthTiles).fill('floor'), entries, exits, hazards: [] })
    if (deck.length === 0) return floors
    theme = dealTheme(deck, theme, chance)
    entries = exits
  }
}

/** Takes a theme from the deck, and avoids the one just used. */
function dealTheme(deck: Theme[], last: Theme, chance: Chance): Theme {
  return deck.splice(chance.weighted(deck.map((theme) => (theme === last ? 1 : 20))), 1)[0]
}

/** Never beside a taken column and mostly far from them, so that the way up zigzags across each floor. */
function farColumn(taken: readonly number[], widthTiles: number, chance: Chance): number {
  const weights: number[] = []
  for (let column = 1; column < widthTiles - 1; column++) {
    const room = Math.min(Math.max(distanceTo(taken, column) - 1, 0), 7)
    weights.push(room * room * room)
  }
  return 1 + chance.weighted(weights)
}

/** `Infinity` if there are no columns. */
export function distanceTo(columns: readonly number[], column: number): number {
  let least = Infinity
  for (const other of columns) least = Math.min(least, Math.abs(other - column))
  return least
}

export function columnsWhere({ ground }: Floor, test: (column: number) => boolean): number[] {
  const columns: number[] = []
  for (let column = 0; column < ground.length; column++) if (test(column)) columns.push(column)
  return columns
}

/** Whether a column lies between a floor's ways in and out. */
export function isOnTheWay({ entries, exits }: Floor, column: number): boolean {
  return column > Math.min(...entries, ...exits) && column < Math.max(...entries, ...exits)
}
