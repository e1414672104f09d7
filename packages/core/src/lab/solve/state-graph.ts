/** The moment before setup. Its one move is setup, whose draws lead to the first states. */
export const ROOT = 0
/** All finished matches count as one of these two, which spares hashing and storing them. */
export const WON = 1
export const NOT_WON = 2
export const FIRST_RUNNING = 3

/** A way out of a state: the branch, from 0, in the order in which a `Brancher` walks them. */
export interface Arrival {
  readonly from: number
  readonly branch: number
}

const FIRST_ROOM = 256

/**
 * A game as flat arrays. A state has moves; a move has edges, each to a different state with its chance. Under best
 * play the moves are the legal actions in order, and under a policy they are all folded into one.
 *
 * State s owns the moves from `firstMove[s]` up to `firstMove[s + 1]`, and a move owns its edges in the same way.
 */
export class StateGraph {
  states = FIRST_RUNNING
  moves = 0
  edges = 0
  firstMove = new Int32Array(FIRST_ROOM)
  firstEdge = new Int32Array(FIRST_ROOM)
  target = new Int32Array(FIRST_ROOM)
  chance = new Float64Array(FIRST_ROOM)
  /** For each state, the two numbers of the `Arrival` by which it was first reached. */
  private arrivals = new Int32Array(FIRST_ROOM * 2)
  /** For each state, one past the last edge that led to it. */
  private lastEdgeTo = new Int32Array(FIRST_ROOM)
  /** What rounding has dropped from each edge of the open move, where a million draws may add up. */
  private dropped = new Float64Array(FIRST_ROOM)

  get bytes(): number {
    return this.states * 16 + this.moves * 4 + this.edges * 12
  }

  get runningStates(): number {
    return this.states - FIRST_RUNNING
  }

  addState(from: number, branch: number): void {
    const state = this.states++
    if (this.states === this.firstMove.length) {
      this.firstMove = doubled(this.firstMove, Int32Array)
      this.arrivals = doubled(this.arrivals, Int32Array)
      this.lastEdgeTo = doubled(this.lastEdgeTo, Int32Array)
    }
    this.arrivals[state * 2] = from
    this.arrivals[state * 2 + 1] = branch
  }

  arrivalAt(state: number): Arrival {
    return { from: this.arrivals[state * 2], branch: this.arrivals[state * 2 + 1] }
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

function doubled<Numbers extends Int32Array | Float64Array>(
  numbers: Numbers,
  Kind: new (length: number) => Numbers,
): Numbers {
  const larger = new Kind(numbers.length * 2)
  larger.set(numbers)
  return larger
}
