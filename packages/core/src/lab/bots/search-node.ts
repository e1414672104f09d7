import type { Candidate } from '../../simulator.js'

/** In standard errors. A good guide is wrong less often than a few noisy playouts are. */
const SURE = 1.5

/** One move of a node, and how the playouts that took it went for the seat that chose. */
export class Edge {
  visits = 0
  /** Of the results, each times its weight. */
  sum = 0
  /** A late result weighs a little less than 1, and a playout that never ended weighs nothing. The rest counts as a draw. */
  weight = 0
  /** `1 / √visits`. */
  doubt = 0
  /** Where it leads, once that is known to be always the same place. */
  next: SearchNode | undefined = undefined
  /** What each seat gets, once it is known that it always ends the match so. */
  ending: Float64Array | undefined = undefined

  /** `guess` is its share of a guide's trust. */
  constructor(
    readonly move: Candidate,
    readonly guess: number,
  ) {}

  mean(draw: number): number {
    return (this.sum + (this.visits - this.weight) * draw) / this.visits
  }
}

/** A choice that one seat faces: a state or, with secrets, all the states that the seat cannot tell apart. */
export class SearchNode {
  visits = 0
  /** Those that have been tried. */
  readonly edges: Edge[] = []
  /** Absent where moves are wide, and so are sampled. */
  untried: Candidate[] | undefined = undefined

  constructor(
    readonly player: number,
    /** The half of its key that the table does not index by. */
    readonly check: number,
  ) {}

  add(move: Candidate, guess = 0): Edge {
    const edge = new Edge(move, guess)
    this.edges.push(edge)
    return edge
  }

  /** The upper confidence rule, with a fourth root for the usual logarithm, whose bits differ between engines. */
  mostPromising(draw: number, boldness: number): Edge {
    const { edges } = this
    const reach = boldness * Math.sqrt(Math.sqrt(this.visits))
    let best = edges[0]
    let highest = -Infinity
    for (let at = 0; at < edges.length; at++) {
      const edge = edges[at]
      const promise = edge.visits === 0 ? Infinity : edge.mean(draw) + reach * edge.doubt
      if (promise > highest) {
        best = edge
        highest = promise
      }
    }
    return best
  }

  /** Rosin's rule for a search with a guide. A move that was never tried counts as the mean of those that were. */
  mostFavoured(draw: number, boldness: number): Edge {
    const { edges, visits } = this
    const reach = boldness * Math.sqrt(visits + 1)
    const usual =
      edges.reduce((sum, edge) => sum + (edge.visits && edge.mean(draw) * edge.visits), 0) / (visits || 1)
    const promise = (edge: Edge) =>
      (edge.visits === 0 ? usual : edge.mean(draw)) + (reach * edge.guess) / (1 + edge.visits)
    return edges.reduce((best, edge) => (promise(edge) > promise(best) ? edge : best))
  }

  mostTrusted(draw: number): Edge {
    return this.edges.reduce((best, edge) =>
      (edge.visits - best.visits || edge.mean(draw) - best.mean(draw)) > 0 ? edge : best,
    )
  }

  /** The first guess, unless the most trusted move has done better by more than luck would. */
  surerThanItsGuess(draw: number, spread: number): Edge {
    const guess = this.edges.reduce((best, edge) => (edge.guess > best.guess ? edge : best))
    const trusted = this.mostTrusted(draw)
    const luck = spread * Math.sqrt(1 / guess.visits + 1 / trusted.visits)
    return trusted.mean(draw) - guess.mean(draw) > SURE * luck ? trusted : guess
  }

  /** The most trusted move. If the search expects that to lose, the move whose loss it expects last. */
  choice(draw: number): Edge {
    const lossAfter = (first: Edge) => {
      let steps = 1
      let edge = first
      for (; edge.next?.edges.length; steps++) edge = edge.next.mostTrusted(draw)
      return { first, steps, isLost: edge.ending !== undefined && edge.ending[this.player] < draw }
    }
    const trusted = lossAfter(this.mostTrusted(draw))
    if (!trusted.isLost) return trusted.first
    const lost = this.edges.map(lossAfter).filter(({ isLost }) => isLost)
    return lost.reduce((slowest, line) => (line.steps > slowest.steps ? line : slowest), trusted).first
  }

  record(edge: Edge, result: number, weight: number): void {
    this.visits++
    edge.doubt = 1 / Math.sqrt(++edge.visits)
    edge.sum += result * weight
    edge.weight += weight
  }
}
