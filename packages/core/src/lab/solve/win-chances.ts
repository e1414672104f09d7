import { Loop, OUTSIDE } from './loops/loop.js'
import { solveLoop } from './loops/solve-loop.js'
import { findRoutes, type Routes } from './routes.js'
import { WON, type StateGraph } from './state-graph.js'
import { strongComponents } from './strong-components.js'

export interface WinChances {
  /** By state, under best play. */
  readonly value: Float64Array
  /** By state. Apart from `value`, in which a very long shot rounds to 0. */
  readonly canWin: Uint8Array
  /** By move: whether it gives nothing away. */
  readonly isBest: Uint8Array
}

/** Moves whose win chances differ by less than this share are taken as equal: the rest is rounding. */
const TIE = 4e-15

/** Works back from the ends of the game, so that all that a state or a loop leads to is known before it. */
export function findWinChances(graph: StateGraph, report: () => void): WinChances {
  const { states, target } = graph
  const firstEdge = new Int32Array(states + 1)
  for (let state = 0; state <= states; state++) firstEdge[state] = graph.firstEdge[graph.firstMove[state]]
  const { count, members, firstMember } = strongComponents(firstEdge, target)
  const value = new Float64Array(states)
  const canWin = new Uint8Array(states)
  value[WON] = canWin[WON] = 1
  const chances = { value, canWin, isBest: new Uint8Array(graph.moves).fill(1) }
  const moveValues: number[] = []
  let nodeOf: Int32Array | undefined
  let routes: Routes | undefined
  const toWins = () => (routes ??= findRoutes(graph, [WON]))

  for (let component = 0; component < count; component++) {
    const first = firstMember[component]
    const end = firstMember[component + 1]
    let winnable = 0
    for (let at = first; at < end; at++) {
      const state = members[at]
      for (let edge = firstEdge[state]; edge < firstEdge[state + 1]; edge++) winnable |= canWin[target[edge]]
    }
    if (winnable === 0) continue
    for (let at = first; at < end; at++) canWin[members[at]] = 1
    if (end - first > 1) {
      nodeOf ??= new Int32Array(states).fill(OUTSIDE)
      solveLoop(new Loop(graph, members.subarray(first, end), nodeOf), chances, { toWins, report })
    } else {
      solveState(graph, members[first], chances, moveValues)
    }
  }
  return chances
}

function solveState(graph: StateGraph, state: number, { value, isBest }: WinChances, moveValues: number[]) {
  const first = graph.firstMove[state]
  const count = graph.firstMove[state + 1] - first
  let best = 0
  for (let at = 0; at < count; at++) {
    moveValues[at] = meanValue(graph, first + at, value, state)
    best = Math.max(best, moveValues[at])
  }
  value[state] = best
  for (let at = 0; at < count; at++) if (moveValues[at] < best * (1 - TIE)) isBest[first + at] = 0
}

/**
 * The win chance after a move that is repeated until it leaves `repeatAt`, or 0 if it never does. The sums are
 * compensated, since a move may have a million edges.
 */
export function meanValue(graph: StateGraph, move: number, value: Float64Array, repeatAt = -1): number {
  const { firstEdge, target, chance } = graph
  let sum = 0
  let sumDropped = 0
  let weight = 0
  let weightDropped = 0
  for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) {
    if (target[edge] === repeatAt) continue
    const term = chance[edge] * value[target[edge]] + sumDropped
    sumDropped = term - (sum + term - sum)
    sum += term
    const share = chance[edge] + weightDropped
    weightDropped = share - (weight + share - weight)
    weight += share
  }
  return weight === 0 ? 0 : Math.min(1, sum / weight)
}
