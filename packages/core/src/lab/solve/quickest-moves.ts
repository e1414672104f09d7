import type { Aim, Values } from './aim.js'
import { findRoutes, NO_ROUTE } from './routes.js'
import { SolveLimitError } from './solve-limit-error.js'
import { NOT_WON, partOf, WON, type Part, type StateGraph } from './state-graph.js'
import { findValues, meanValue, safeMoves } from './values.js'

/** Values that differ by less than this share were most likely equal before rounding. */
const NEAR = 1e-13
/** Up to this many steps, what near ties can give away in all stays below a billionth. */
const MOST_STEPS_FOR_NEAR_TIES = 1e4

/**
 * By state, the move that `optimal` plays: of the best ones, that with the fewest expected steps. Best moves alone
 * might go round for ever, and so never get the value that they keep.
 *
 * A player who is ahead of an opponent counts the steps as if that one stalled. One who is behind does stall, which gives
 * a weaker opponent the most chances to go wrong.
 */
export function quickestMoves(graph: StateGraph, aim: Aim, values: Values, report: () => void): Int32Array {
  const { value, isBest } = values
  // A duel's values are differences from a draw, and carry the rounding of the payoffs.
  const floor = aim.kind === 'duel' ? value.reduce((most, each) => Math.max(most, Math.abs(each)), 0) : 0
  const isNear = (move: number, state: number) => {
    if (isBest[move] === 1 || value[state] === -Infinity) return true
    const gain = aim.kind === 'win' ? 0 : graph.gainOf(move)
    const loss = Math.abs(meanValue(graph, move, value, gain) - value[state])
    return loss <= NEAR * (Math.abs(value[state]) + Math.abs(gain) + floor)
  }
  const isLevel = (state: number) => Math.abs(value[state]) <= NEAR * floor || value[state] === -Infinity
  const stalls =
    aim.kind === 'duel'
      ? aim.opposes.map((opposes, state) => Number(!isLevel(state) && value[state] > 0 === (opposes === 1)))
      : undefined
  const only = onlyMoves(graph, isNear)
  if (only !== undefined) return only
  const among = (isEqual: (move: number, state: number) => boolean) =>
    quickestAmong(graph, isEqual, { isLevel, stalls, report })

  const { moves, mostSteps } = among(isNear)
  if (mostSteps <= MOST_STEPS_FOR_NEAR_TIES) return moves
  return among((move, state) => isBest[move] === 1 || value[state] === -Infinity).moves
}

/** By state, its one move that passes the test. Nothing, if some state has several. */
function onlyMoves({ states, firstMove }: StateGraph, passes: (move: number, state: number) => boolean) {
  const only = new Int32Array(states).fill(NO_ROUTE)
  for (let state = 0; state < states; state++) {
    for (let move = firstMove[state]; move < firstMove[state + 1]; move++) {
      if (!passes(move, state)) continue
      if (only[state] !== NO_ROUTE) return undefined
      only[state] = move
    }
  }
  return only
}

interface Race {
  /** Whether playing for ever from this state gives nothing away. */
  readonly isLevel: (state: number) => boolean
  readonly stalls: Uint8Array | undefined
  readonly report: () => void
}

function quickestAmong(
  whole: StateGraph,
  isEqual: (move: number, state: number) => boolean,
  { isLevel, stalls, report }: Race,
): { moves: Int32Array; mostSteps: number } {
  const { graph: equal, original } = surestOf(
    partOf(whole, isEqual, () => -1),
    (state) => !stalls || isLevel(state),
  )
  const { states, firstMove } = equal
  const moves = firstMove.slice(0, states).map((move) => original[move])
  // Steps are counted up to the end or, where that cannot be forced, up to where nothing is left to play for.
  const toEnd = findRoutes(equal, [WON, NOT_WON], { resists: stalls })
  const goals = moves.map((_, state) => state).filter((state) => toEnd.rank[state] === 0 && isLevel(state))
  const isEndless = goals.length > 0 || toEnd.rank.includes(0)
  const routes = isEndless ? findRoutes(equal, [WON, NOT_WON, ...goals], { resists: stalls }) : toEnd
  const hasRoute = (state: number) => routes.move[state] !== NO_ROUTE
  const counted = isEndless ? partOf(equal, (_, state) => hasRoute(state)) : undefined
  const graph = counted?.graph ?? equal
  const wholeMove = (move: number) => original[counted ? counted.original[move] : move]
  const shifted = routes.move.map((move, state) => move - firstMove[state] + graph.firstMove[state])

  try {
    const opposes = stalls ?? new Uint8Array(states)
    const { value, plan } = findValues(
      graph,
      { kind: 'chase', opposes, routes: { ...routes, move: shifted } },
      report,
    )
    for (let state = 0; state < states; state++) {
      if (hasRoute(state)) moves[state] = wholeMove(plan[state])
    }
    return { moves, mostSteps: -value.reduce((least, each) => Math.min(least, each), 0) }
  } catch (error) {
    if (!(error instanceof SolveLimitError && error.reason === 'loops')) throw error
    // The steps are too many to count, and heading for the end is all that can be done.
    return {
      moves: moves.map((move, state) => (hasRoute(state) ? original[routes.move[state]] : move)),
      mostSteps: Infinity,
    }
  }
}

/** Where the game can be ended for sure, a move that may never end it takes infinitely many steps on average. */
function surestOf(part: Part, applies: (state: number) => boolean): Part {
  const isSafe = safeMoves(part.graph)
  if (isSafe === undefined) return part
  const { firstMove } = part.graph
  const hasSafe = firstMove.map((first, state) =>
    Number(isSafe.subarray(first, firstMove[state + 1]).includes(1)),
  )
  const { graph, original } = partOf(
    part.graph,
    (move, state) => isSafe[move] === 1 || !hasSafe[state] || !applies(state),
  )
  return { graph, original: original.map((move) => part.original[move]) }
}
