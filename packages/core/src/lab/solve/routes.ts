import FlatQueue from 'flatqueue'
import type { StateGraph } from './state-graph.js'

export const NO_ROUTE = -1

export interface Routes {
  /** For each state, a move that may lead to a state of lower rank, or `NO_ROUTE`. */
  readonly move: Int32Array
  /** From 1, the order of the states by their distance from a goal. */
  readonly rank: Int32Array
}

/** Keeps distances finite, whatever the chances. */
const LEAST_CHANCE = 1e-100

/**
 * Searches backwards from the goals, nearest first. An edge is as long as the tries that it takes on average, so a
 * sure walk of three steps comes before a roll that ends the game once in a thousand. A state that `resists` has a
 * route only if each of its moves has.
 */
export function findRoutes(
  graph: StateGraph,
  goals: Iterable<number>,
  { isAllowed, resists }: { isAllowed?: (move: number) => boolean; resists?: Uint8Array } = {},
): Routes {
  const { states, firstMove, chance } = graph
  const { firstArrival, arrivals, moveOfEdge, stateOfMove } = reverse(graph)
  const move = new Int32Array(states).fill(NO_ROUTE)
  const rank = new Int32Array(states)
  const distance = new Float64Array(states).fill(Infinity)
  const nearest = new FlatQueue<number>()
  let ranked = 0
  const hasRoute = new Uint8Array(resists ? graph.moves : 0)
  const routed = new Int32Array(resists ? states : 0)

  const settle = (state: number, length: number) => {
    rank[state] = ++ranked
    for (let at = firstArrival[state]; at < firstArrival[state + 1]; at++) {
      const edge = arrivals[at]
      const via = moveOfEdge[edge]
      const from = stateOfMove[via]
      const total = length + 1 / Math.max(chance[edge], LEAST_CHANCE)
      if (rank[from] !== 0 || total >= distance[from] || isAllowed?.(via) === false) continue
      if (resists?.[from] === 1) {
        routed[from] += 1 - hasRoute[via]
        hasRoute[via] = 1
        if (routed[from] < firstMove[from + 1] - firstMove[from]) continue
      }
      distance[from] = total
      move[from] = via
      nearest.push(from, total)
    }
  }
  for (const goal of goals) settle(goal, 0)
  while (nearest.length > 0) {
    const state = nearest.pop()!
    if (rank[state] === 0) settle(state, distance[state])
  }
  return { move, rank }
}

/** The edges by the state at which they arrive. */
export function reverse({ states, moves, edges, firstMove, firstEdge, target }: StateGraph) {
  const stateOfMove = new Int32Array(moves)
  const moveOfEdge = new Int32Array(edges)
  for (let state = 0; state < states; state++) {
    for (let move = firstMove[state]; move < firstMove[state + 1]; move++) {
      stateOfMove[move] = state
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) moveOfEdge[edge] = move
    }
  }
  const firstArrival = new Int32Array(states + 1)
  for (let edge = 0; edge < edges; edge++) firstArrival[target[edge]]++
  for (let state = 1; state <= states; state++) firstArrival[state] += firstArrival[state - 1]
  const arrivals = new Int32Array(edges)
  for (let edge = edges - 1; edge >= 0; edge--) arrivals[--firstArrival[target[edge]]] = edge
  return { firstArrival, arrivals, moveOfEdge, stateOfMove }
}
