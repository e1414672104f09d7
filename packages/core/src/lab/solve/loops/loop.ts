import type { StateGraph } from '../state-graph.js'
import { strongComponents, type Components } from '../strong-components.js'

export const OUTSIDE = -1

/**
 * States that can all reach each other, as nodes. States between which a player can walk to and fro with no draw are
 * worth the same, and share a node. Sure moves lead to earlier nodes.
 */
export class Loop {
  readonly graph: StateGraph
  readonly states: Int32Array
  readonly nodes: number
  /** By state of the whole graph. All loops share this list, each until its `release`. */
  readonly nodeOf: Int32Array
  /** Node n's moves are `moves` from `firstMove[n]` up to `firstMove[n + 1]`: those that can leave the node. */
  readonly firstMove: Int32Array
  readonly moves: number[] = []

  constructor(graph: StateGraph, states: Int32Array, nodeOf: Int32Array) {
    this.graph = graph
    this.states = states
    this.nodeOf = nodeOf
    const { count, members, firstMember, componentOf } = this.joinedBySureMoves()
    states.forEach((state, at) => (nodeOf[state] = componentOf[at]))
    this.nodes = count
    this.firstMove = new Int32Array(count + 1)
    for (let node = 0; node < count; node++) {
      for (let at = firstMember[node]; at < firstMember[node + 1]; at++) {
        const state = states[members[at]]
        for (let move = graph.firstMove[state]; move < graph.firstMove[state + 1]; move++) {
          if (this.chanceToLeave(node, move) > 0) this.moves.push(move)
        }
      }
      this.firstMove[node + 1] = this.moves.length
    }
  }

  chanceToLeave(node: number, move: number): number {
    const { firstEdge, target, chance } = this.graph
    let sum = 0
    for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) {
      if (this.nodeOf[target[edge]] !== node) sum += chance[edge]
    }
    return sum
  }

  /** The least and the most that a state is worth to which the loop can be left. */
  rangeOfExits(value: Float64Array): { least: number; most: number } {
    const { firstEdge, target } = this.graph
    let least = 1
    let most = 0
    for (const move of this.moves) {
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) {
        if (this.nodeOf[target[edge]] !== OUTSIDE) continue
        least = Math.min(least, value[target[edge]])
        most = Math.max(most, value[target[edge]])
      }
    }
    return { least: Math.min(least, most), most }
  }

  release(): void {
    for (const state of this.states) this.nodeOf[state] = OUTSIDE
  }

  private joinedBySureMoves(): Components {
    const { states, nodeOf } = this
    const { firstMove, firstEdge, target } = this.graph
    states.forEach((state, at) => (nodeOf[state] = at))
    const firstSure = new Int32Array(states.length + 1)
    const sure: number[] = []
    states.forEach((state, at) => {
      for (let move = firstMove[state]; move < firstMove[state + 1]; move++) {
        const next = nodeOf[target[firstEdge[move]]]
        if (firstEdge[move + 1] - firstEdge[move] === 1 && next !== OUTSIDE) sure.push(next)
      }
      firstSure[at + 1] = sure.length
    })
    return strongComponents(firstSure, Int32Array.from(sure))
  }
}
