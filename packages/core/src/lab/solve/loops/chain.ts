import { strongComponents } from '../strong-components.js'
import { OUTSIDE, type Loop } from './loop.js'

/**
 * A loop with one move fixed for each node, as the equations x[n] = gain[n] + Σ chance × x[target]. No node has an edge
 * to itself, and its chances add up to 1 with its `exit`, the chance to leave the loop.
 */
export interface Chain {
  readonly nodes: number
  readonly firstEdge: Int32Array
  readonly target: Int32Array
  readonly chance: Float64Array
  readonly exit: Float64Array
  readonly gain: Float64Array
}

/** The chain whose solution is what must be added to `nodeValue` to give the win chances of `plan`. */
export function chainOf(loop: Loop, plan: Int32Array, value: Float64Array, nodeValue: Float64Array): Chain {
  const { nodes, nodeOf, graph } = loop
  const room = plan.reduce((sum, move) => sum + graph.firstEdge[move + 1] - graph.firstEdge[move], 0)
  const firstEdge = new Int32Array(nodes + 1)
  const target = new Int32Array(room)
  const chance = new Float64Array(room)
  const exit = new Float64Array(nodes)
  const gain = new Float64Array(nodes)
  let edges = 0
  plan.forEach((move, node) => {
    const leaving = loop.chanceToLeave(node, move)
    for (let edge = graph.firstEdge[move]; edge < graph.firstEdge[move + 1]; edge++) {
      const state = graph.target[edge]
      const next = nodeOf[state]
      if (next === node || graph.chance[edge] === 0) continue
      const share = graph.chance[edge] / leaving
      gain[node] += share * ((next === OUTSIDE ? value[state] : nodeValue[next]) - nodeValue[node])
      if (next === OUTSIDE) {
        exit[node] += share
      } else {
        target[edges] = next
        chance[edges++] = share
      }
    }
    firstEdge[node + 1] = edges
  })
  return { nodes, firstEdge, target, chance, exit, gain }
}

/** The nodes that go round for ever. */
export function trappedNodes({ nodes, firstEdge, target, exit }: Chain): number[] {
  const { count, componentOf } = strongComponents(firstEdge, target)
  const leaks = new Uint8Array(count)
  for (let node = 0; node < nodes; node++) {
    if (exit[node] > 0) leaks[componentOf[node]] = 1
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (componentOf[target[edge]] !== componentOf[node]) leaks[componentOf[node]] = 1
    }
  }
  const trapped: number[] = []
  for (let node = 0; node < nodes; node++) if (leaks[componentOf[node]] === 0) trapped.push(node)
  return trapped
}
