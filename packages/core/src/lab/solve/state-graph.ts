/** The moment before setup. Its one move is setup, whose draws lead to the first states. */
export const ROOT = 0

export const Outcome = { playing: 0, won: 1, notWon: 2 } as const

const FIRST_ROOM = 256

/**
 * A game as flat arrays. A state has moves; a move has edges, each to a different state with its chance. Under best
 * play the moves are the legal actions in order, and under a policy they are all folded into one.
 *
 * State s owns the moves from `firstMove[s]` up to `firstMove[s + 1]`, and a move owns its edges in the same way.
 */
export class StateGraph {
  states = 1
  moves = 0
  edges = 0
  outcome = new Uint8Array(FIRST_ROOM)
  /** The state from which each was first reached. */
  parent = new Int32Array(FIRST_ROOM)
  firstMove = new Int32Array(FIRST_ROOM)
  firstEdge = new Int32Array(FIRST_ROOM)
  target = new Int32Array(FIRST_ROOM)
  chance = new Float64Array(FIRST_ROOM)
  /** For each state, one past the last edge that led to it. */
  private lastEdgeTo = new Int32Array(FIRST_ROOM)
  /** What rounding has dropped from each edge of the open move, where a million draws may add up. */
  private dropped = new Float64Array(FIRST_ROOM)

  get bytes(): number {
    return this.states * 13 + this.moves * 4 + this.edges * 12
  }

  addState(parent: number, outcome: number): void {
    const state = this.states++
    if (this.states === this.outcome.length) {
      this.outcome = doubled(this.outcome, Uint8Array)
      this.parent = doubled(this.parent, Int32Array)
      this.firstMove = doubled(this.firstMove, Int32Array)
      this.lastEdgeTo = doubled(this.lastEdgeTo, Int32Array)
    }
    this.outcome[state] = outcome
    this.parent[state] = parent
  }

  /** Adds to the open move. */
  addEdge(target: number, chance: number): void {
    const first = this.firstEdge[this.moves]
    const known = this.lastEdgeTo[target] - 1
    if (known >= first) {
      const added = chance + this.dropped[known - first]
      const before = this.chance[known]
      this.chance[known] += added
      this.dropped[known - first] = added - (this.chance[known] - before)
      return
    }
    const edge = this.edges++
    if (edge === this.target.length) {
      this.target = doubled(this.target, Int32Array)
      this.chance = doubled(this.chance, Float64Array)
    }
    if (edge - first === this.dropped.length) this.dropped = doubled(this.dropped, Float64Array)
    this.target[edge] = target
    this.chance[edge] = chance
    this.dropped[edge - first] = 0
    this.lastEdgeTo[target] = edge + 1
  }

  closeMove(): void {
    if (++this.moves === this.firstEdge.length) this.firstEdge = doubled(this.firstEdge, Int32Array)
    this.firstEdge[this.moves] = this.edges
  }

  /** States must be closed in order, finished ones too. */
  closeState(state: number): void {
    this.firstMove[state + 1] = this.moves
  }
}

function doubled<Numbers extends Uint8Array | Int32Array | Float64Array>(
  numbers: Numbers,
  Kind: new (length: number) => Numbers,
): Numbers {
  const larger = new Kind(numbers.length * 2)
  larger.set(numbers)
  return larger
}
