import type { Chance } from '../../../index.js'
import type { ClimbConfig, Design } from '../config-shape.js'
import type { SetPieceKind, TowerPiece } from '../kinds.js'
import { spansOf, type Span } from './shapes.js'

/** Beside these, a set piece that takes a column of its own. */
export type Ground = 'floor' | 'gap' | 'spikes' | 'wall' | SetPieceKind
export type Theme = 'stroll' | 'gaps' | 'spikes' | 'gauntlet' | 'den'

export interface Floor {
  readonly theme: Theme
  /** The set piece that it is built round. */
  readonly piece: TowerPiece | undefined
  /** By column. */
  readonly ground: Ground[]
  /** By column: the ice or the belt on top of plain floor. */
  readonly surface: (SetPieceKind | undefined)[]
  /** The columns where the player arrives: the start, or the tops of ladders, lifts and springs. */
  readonly entries: readonly number[]
  /** The columns where the player leaves: the feet of those, or the door. */
  readonly exits: readonly number[]
  /** The columns of what must be jumped or crossed in time, unlike a floor's open ends. */
  readonly hazards: number[]
}

/** A tower's upper floors take the first so many of these, shuffled. So each level adds one, and most are harder. */
// prettier-ignore
const THEMES: readonly Theme[] = [
  'gaps', 'spikes', 'den', 'stroll', 'gauntlet', 'gaps', 'spikes', 'den', 'gauntlet', 'gaps', 'gauntlet', 'den', 'gauntlet',
]

/** Whether a floor has its tower's set piece. One that can be fallen through has a whole floor under it. */
function hasPiece(piece: TowerPiece, at: number, floors: number): boolean {
  const isTop = at === floors - 1
  if (piece === 'water') return at === 0
  if (piece === 'gate') return at % 2 === 0
  if (piece === 'spring') return at % 3 !== 2 && !isTop
  if (piece === 'lift') return at % 2 === 1 && !isTop
  if (piece === 'ice') return true
  if (piece === 'flame') return at > 0 && at % 3 !== 1
  return piece === 'belt' ? at % 3 !== 0 : at % 2 === 1
}

/** The floors of a tower from the ground up, with their ways in and out, and as yet no hazards. */
export function planFloors(
  level: number,
  design: Design | undefined,
  { towers }: ClimbConfig,
  chance: Chance,
): Floor[] {
  const { widthTiles, baseFloors } = towers
  const deck = Array.from({ length: baseFloors + level - 1 }, (_, at) => THEMES[at % THEMES.length])
  const spans = spansOf(design?.shape ?? 'hall', deck.length + 1, widthTiles)
  if (design && chance.int(2) === 0)
    spans.forEach(({ first, end }, at) => (spans[at] = { first: widthTiles - end, end: widthTiles - first }))
  const pieces = spans.map((_, at) =>
    design?.setPiece && hasPiece(design.setPiece, at, spans.length) ? design.setPiece : undefined,
  )
  const floors: Floor[] = []
  let theme: Theme = 'stroll'
  let entries = [spans[0].first + 1 + chance.int(3)]
  for (const [at, { first, end }] of spans.entries()) {
    const piece = pieces[at]
    // A lift's pit opens into the storey below.
    const joined = spans.slice(piece === 'lift' ? at - 1 : at, at + 2)
    const margin = design && piece !== 'spring' ? 0 : 1
    const room = {
      first: Math.max(...joined.map((span) => span.first)) + margin,
      end: Math.min(...joined.map((span) => span.end)) - margin,
    }
    // Most set pieces need the length of their floor, from where the player arrives.
    const isRoomy = [piece, pieces[at + 1]].some((each) => each && each !== 'ice' && each !== 'water')
    const exits = [isRoomy ? farEnd(entries, room, chance) : farColumn(entries, room, chance)]
    const forks = deck.length > 0 && entries.length === 1 && !isRoomy && chance.int(4) === 0
    if (forks) exits.push(farColumn([...entries, ...exits], room, chance))
    const ground = Array.from({ length: widthTiles }, (_, column): Ground =>
      column >= first && column < end ? 'floor' : 'wall',
    )
    floors.push({ theme, piece, ground, surface: [], entries, exits, hazards: [] })
    if (deck.length > 0) theme = dealTheme(deck, theme, chance)
    entries = exits
  }
  return floors
}

/** Takes a theme from the deck, and avoids the one just used. */
function dealTheme(deck: Theme[], last: Theme, chance: Chance): Theme {
  return deck.splice(chance.weighted(deck.map((theme) => (theme === last ? 1 : 20))), 1)[0]
}

/** Never beside a taken column and mostly far from them, so that the way up zigzags across each floor. */
function farColumn(taken: readonly number[], { first, end }: Span, chance: Chance): number {
  const weights: number[] = []
  for (let column = first; column < end; column++) {
    const room = Math.min(Math.max(distanceTo(taken, column) - 1, 0), 7)
    weights.push(room * room * room)
  }
  return first + chance.weighted(weights)
}

/** At the farther wall or, where there is room to spare, perhaps a tile short of it. */
function farEnd([entry]: readonly number[], { first, end }: Span, chance: Chance): number {
  const [toLeft, toRight] = [entry - first, end - 1 - entry]
  const short = Math.max(toLeft, toRight) > 9 ? chance.int(2) : 0
  return toLeft > toRight ? first + short : end - 1 - short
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

/** Plain tiles between two hazards: room to land and take off again. */
const LANDING_TILES = 2

/** Whether a hazard in a column would keep a tile from the ways in and out, and room to land from the others. */
export function hasRoom({ ground, entries, exits, hazards }: Floor, column: number): boolean {
  return (
    ground[column] === 'floor' &&
    ground[column - 1] !== 'plank' &&
    ground[column + 1] !== 'plank' &&
    distanceTo(entries, column) > 1 &&
    distanceTo(exits, column) > 1 &&
    distanceTo(hazards, column) > LANDING_TILES
  )
}

/** The first columns of all the stretches of `width` in which every column fits. */
export function placesFor(floor: Floor, width: number, fits: (column: number) => boolean): number[] {
  const free = floor.ground.map((_, column) => hasRoom(floor, column) && fits(column))
  const isAtWall = (column: number) => [floor.ground[column - 1], floor.ground[column + 1]].some(isWall)
  // A hazard at the wall would guard nothing.
  for (const column of columnsWhere(floor, isAtWall)) free[column] = false
  return columnsWhere(floor, (first) => free.indexOf(false, first) >= first + width)
}

export function lay(floor: Floor, ground: Ground, first: number, width: number): void {
  for (let column = first; column < first + width; column++) {
    floor.ground[column] = ground
    floor.hazards.push(column)
  }
}

export const isWall = (ground: Ground | undefined) => ground === undefined || ground === 'wall'

const OPENINGS: readonly (Ground | undefined)[] = ['gap', 'lift', 'ferry', 'crumbling', 'starlight']

/** Whether the player can fall through. */
export const isOpening = (ground: Ground | undefined) => OPENINGS.includes(ground)
