import { FIRST_RUNNING, type StateGraph } from '../state-graph.js'

/**
 * A game's true states, with what each seat sees on the way. Edges that a seat can tell apart are kept apart, though
 * they lead to the same state.
 */
export interface SeenGame {
  readonly graph: StateGraph
  /** By state, the seat that moves. */
  readonly seatOf: Uint8Array
  /**
   * By seat and by edge, a number below `sightCount` for all that the seat learns there: of the step, apart from its own
   * choice, and of the state that follows, with who moves in it and its own legal actions.
   */
  readonly sights: readonly Int32Array[]
  readonly sightCount: number
}

/** Whether each seat can always tell which state a step has led to. */
export function isAllSeen({ graph, seatOf, sights }: SeenGame): boolean {
  const { firstMove, firstEdge, target } = graph
  return sights.every((sightOf, seat) => {
    const ledTo = new Map<number, number>()
    for (let state = 0; state < graph.states; state++) {
      for (let move = firstMove[state]; move < firstMove[state + 1]; move++) {
        if (move === firstMove[state] || seatOf[state] === seat) ledTo.clear()
        for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) {
          if (target[edge] < FIRST_RUNNING) continue
          if ((ledTo.get(sightOf[edge]) ?? target[edge]) !== target[edge]) return false
          ledTo.set(sightOf[edge], target[edge])
        }
      }
    }
    return true
  })
}

/** Follows what a seat knows through a match. Before setup that is 0. */
export interface Recall {
  /** `place` is that of the action among the legal ones, if the seat moved. Gives nothing for what was not solved. */
  after(seat: number, knowledge: number, place: number, sight: number): number | undefined
}

/** What stops the work, and what is told of it. */
export interface Budget {
  readonly maxStates: number
  readonly report: () => void
}

/** Chances that agree in this many bits are the same chance, reached by other roundings. */
const BITS = 42
const SPLITTER = 2 ** (53 - BITS) + 1

export function roughly(chance: number): number {
  const scaled = chance * SPLITTER
  return scaled - (scaled - chance)
}
