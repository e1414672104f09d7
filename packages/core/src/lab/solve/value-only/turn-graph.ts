import type { Oracle } from './oracle.js'
import { CELLS_AN_OUTCOME, GAIN, OUTCOMES, WIDTH } from './outcomes.js'
import type { TurnShape } from './turn-shape.js'

const MOST_STEPS = 200
const MOST_NODES = 100_000
const MOST_EDGES = 1_000_000
/** Edges that are followed while it is built, and nodes that are listed in orders. */
const MOST_EFFORT = 10_000_000
const OPEN = -1

/** A state, whose edges are its choices. */
export const CHOICE = 0
/** An action, whose edges are its outcomes. */
export const MEAN = 1
/** A move that ends the turn. In place of edges it has its index, and then each of the turn's words with its shares. */
const EXIT = 2

/** Thrown when a turn is too large for a graph, has a loop, or has a state with no legal action. */
export const NO_TURNS = new Error('This game is not to be searched by turns.')

/** The nodes that a state of the turn leads to, each after those that it needs. The last is that state. */
export interface Order {
  readonly nodes: Int32Array
  readonly edges: number
}

/** One graph for all the turns of a {@link TurnShape}, in flat arrays. Equal nodes are one. */
export class TurnGraph {
  readonly shape: TurnShape
  size = 0
  readonly kind = new Uint8Array(MOST_NODES)
  readonly firstEdge = new Int32Array(MOST_NODES + 1)
  /** What a mean gains. For an exit, how many steps into the turn it was first met. */
  readonly gain = new Float64Array(MOST_NODES)
  readonly target = new Int32Array(MOST_EDGES)
  readonly chance = new Float64Array(MOST_EDGES)
  private readonly oracle: Oracle
  private readonly nodeByText = new Map<string, number>()
  private readonly orders = new Map<string, Order>()
  private effort = 0

  constructor(oracle: Oracle, shape: TurnShape) {
    this.oracle = oracle
    this.shape = shape
  }

  /** From the oracle's position. */
  order(): Order {
    const text = this.textOf(this.shape.places)
    let order = this.orders.get(text)
    if (order === undefined) this.orders.set(text, (order = this.orderFrom(this.choice(0))))
    return order
  }

  private orderFrom(start: number): Order {
    const { kind, firstEdge, target } = this
    const isNeeded = new Uint8Array(start + 1).fill(1, start)
    const nodes: number[] = []
    let edges = 0
    for (let node = start; node >= 0; node--) {
      if (isNeeded[node] === 0) continue
      nodes.push(node)
      if (kind[node] === EXIT) continue
      edges += firstEdge[node + 1] - firstEdge[node]
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) isNeeded[target[edge]] = 1
    }
    this.spend(nodes.length)
    return { nodes: Int32Array.from(nodes).reverse(), edges }
  }

  private choice(steps: number): number {
    const { oracle, shape, nodeByText } = this
    const { memo } = oracle
    const text = `state ${this.textOf(shape.places)}`
    const known = nodeByText.get(text)
    if (known === OPEN || steps === MOST_STEPS) throw NO_TURNS
    if (known !== undefined) return known
    nodeByText.set(text, OPEN)
    const { top } = memo
    const choices = new Set(shape.exits.map((_, index) => this.exit(index, steps)))
    for (const { question } of shape.inner) {
      const legal = oracle.watchedAnswer(question)
      for (let at = 1; at <= memo.cells[legal]; at++) {
        choices.add(this.mean(oracle.watchedAnswer(memo.cells[legal + at]), steps))
      }
    }
    memo.top = top
    return this.add(text, CHOICE, 0, [...choices])
  }

  private mean(move: number, steps: number): number {
    const { oracle } = this
    const { position } = oracle
    const { cells, doubles } = oracle.memo
    const [count, width, gain] = [cells[move], cells[move + WIDTH], doubles[(move + GAIN) >> 1]]
    const placesAt = move + OUTCOMES + count * CELLS_AN_OUTCOME
    const places = cells.subarray(placesAt, placesAt + width)
    const before = places.map((place) => position.words[place])
    const [targets, chances]: number[][] = [[], []]
    this.spend(count)
    oracle.steps++
    for (let outcome = 0; outcome < count; outcome++) {
      places.forEach((place, column) => position.set(place, cells[placesAt + (outcome + 1) * width + column]))
      targets.push(this.choice(steps + 1))
      chances.push(doubles[(move + OUTCOMES + outcome * CELLS_AN_OUTCOME) >> 1])
    }
    oracle.steps--
    places.forEach((place, column) => position.set(place, before[column]))
    if (count === 1 && chances[0] === 1 && gain === 0) return targets[0]
    const text = `mean ${gain} ${targets.join()} ${chances.join()}`
    return this.nodeByText.get(text) ?? this.add(text, MEAN, gain, targets, chances)
  }

  private exit(index: number, steps: number): number {
    const { words, shares } = this.oracle.position
    const text = `exit ${index} ${this.textOf(this.shape.exits[index].minds)}`
    const withShares = (place: number) => [words[place], shares[2 * place], shares[2 * place + 1]]
    return (
      this.nodeByText.get(text) ??
      this.add(text, EXIT, steps, [index, ...this.shape.places.flatMap(withShares)])
    )
  }

  private add(text: string, kind: number, gain: number, targets: number[], chances: number[] = []): number {
    const first = this.firstEdge[this.size]
    if (this.size === MOST_NODES || first + targets.length > MOST_EDGES) throw NO_TURNS
    this.kind[this.size] = kind
    this.gain[this.size] = gain
    this.target.set(targets, first)
    this.chance.set(chances, first)
    this.firstEdge[this.size + 1] = first + targets.length
    this.nodeByText.set(text, this.size)
    return this.size++
  }

  private textOf(places: readonly number[]): string {
    return places.map((place) => this.oracle.position.words[place]).join()
  }

  private spend(effort: number): void {
    if ((this.effort += effort) > MOST_EFFORT) throw NO_TURNS
  }
}
