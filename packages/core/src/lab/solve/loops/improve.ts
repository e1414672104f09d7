import { OUTSIDE, type Loop } from './loop.js'

/** An advantage below this share of the numbers that it was summed from is rounding. */
export const NOISE = 1e-13

interface Estimate {
  /** By state, for those outside the loop. */
  readonly value: Float64Array
  /** Filled in for the loop's moves. */
  readonly isBest: Uint8Array
  /** A node's win chance under the plan is its `nodeValue` plus its `correction`. */
  readonly nodeValue: Float64Array
  readonly correction: Float64Array
  /** The size of the numbers whose rounding is left in that sum. */
  readonly doubt: number
}

/**
 * The plan with each node's best move. A gain is added to `correction` at once, so that it spreads down a whole
 * corridor in one round.
 */
export function improve(loop: Loop, plan: Int32Array, estimate: Estimate): Int32Array {
  const { firstEdge, target, chance } = loop.graph
  const { value, isBest, nodeValue, correction, doubt } = estimate
  return plan.map((planned, node) => {
    let best = planned
    let mostGained = 0
    for (let at = loop.firstMove[node]; at < loop.firstMove[node + 1]; at++) {
      const move = loop.moves[at]
      let advantage = 0
      let scale = 0
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) {
        const next = loop.nodeOf[target[edge]]
        if (next === node) continue
        const rise = (next === OUTSIDE ? value[target[edge]] : nodeValue[next]) - nodeValue[node]
        advantage += chance[edge] * (rise + ((next === OUTSIDE ? 0 : correction[next]) - correction[node]))
        scale += chance[edge] * (Math.abs(rise) + doubt)
      }
      isBest[move] = advantage >= -NOISE * scale ? 1 : 0
      const gained = advantage > NOISE * scale ? advantage / loop.chanceToLeave(node, move) : 0
      if (gained <= mostGained) continue
      mostGained = gained
      best = move
    }
    correction[node] += mostGained
    return best
  })
}
