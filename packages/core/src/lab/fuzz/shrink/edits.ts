import type { Game } from '../../../engine.js'
import { rulesFor } from '../../../simulator.js'
import { stretchesOf, type Line, type Move } from '../line.js'

/** Up to this length, every stretch of a line is tried for removal. */
const SHORT_LINE_STEPS = 64
const MOST_OTHER_SEEDS = 2000
/** A real-time line rarely outlives its seed, which may also have built its levels. */
const MOST_OTHER_SEEDS_IN_REAL_TIME = 50
const MOST_PLAINER = 64
const OTHER_SEEDS_BUDGET_STEPS = 30_000

/** Makes a line that is simpler than its source: shorter, or with fewer changes of action, or with plainer actions. */
export type Edit = () => Line

/** The ways to simplify a line, boldest first. */
export function editsOf(game: Game, line: Line): Edit[] {
  return [...cuts(line), ...swaps(game, line), ...otherSeeds(game, line)]
}

/** Each edit once with its place, from `first` round to the one before it, so that a success need not start over. */
export function* lapFrom(edits: readonly Edit[], first: number): Generator<[place: number, line: Line]> {
  const offset = first < edits.length ? first : 0
  for (let count = 0; count < edits.length; count++) {
    const place = (offset + count) % edits.length
    yield [place, edits[place]()]
  }
}

export function* cuts({ start, moves }: Line): Generator<Edit> {
  const short = moves.length <= SHORT_LINE_STEPS
  for (let size = moves.length; size >= 1; size = short ? size - 1 : Math.floor(size / 2)) {
    for (let from = moves.length - size; from >= 0; from -= short ? 1 : size)
      yield () => ({ start, moves: moves.toSpliced(from, size) })
  }
}

/** Gives a run of one action the action before it, or one with a shorter name: `right` for `right+up+fire`. */
function* swaps(game: Game, { start, moves }: Line): Generator<Edit> {
  // Where actions are not buttons, another action is another story and no simpler.
  if (game.ticksPerSecond === undefined) return
  const names = rulesFor(game, start.config)
    .moves.entries.slice(0, MOST_PLAINER)
    .map(({ name }) => name)
  for (const { action, from, to } of stretchesOf(moves)) {
    const plainer = names.filter((name) => name.length < action.length).sort((a, b) => a.length - b.length)
    const neighbours = [moves[from - 1], moves[to]].flatMap((move?: Move) => (move ? [move.action] : []))
    for (const other of new Set([...neighbours, ...plainer]))
      yield () => ({
        start,
        moves: moves.map((move, at) => (at >= from && at < to ? { ...move, action: other } : move)),
      })
  }
}

/** A move that only waits for a lucky draw can go when another seed brings the luck sooner. */
function* otherSeeds(game: Game, { start, moves }: Line): Generator<Edit> {
  if (moves.length === 0) return
  const most = game.ticksPerSecond === undefined ? MOST_OTHER_SEEDS : MOST_OTHER_SEEDS_IN_REAL_TIME
  for (let seed = 0; seed < Math.min(most, OTHER_SEEDS_BUDGET_STEPS / moves.length); seed++)
    yield () => ({ start: { ...start, seed }, moves: moves.toSpliced(seed % moves.length, 1) })
}
