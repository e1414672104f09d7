import { SystemError } from '../../basics/errors.js'
import { Stream } from '../../basics/generator.js'
import { Mixer } from '../../basics/mixer.js'
import type { Chance } from '../../engine.js'
import {
  anySeat,
  Candidate,
  ChanceSource,
  keyFor,
  Redealer,
  Simulator,
  type Image,
  type Rules,
} from '../../simulator.js'
import { checkValues } from '../audit.js'
import type { Total } from '../solve/goal.js'
import { allowedMove, allowedMoves, type Ban } from './ban.js'
import { Scorekeeper } from './scorekeeper.js'
import { SearchNode, type Edge } from './search-node.js'

/** A playout stops after this many steps, since a game may never end. */
export const LONGEST_PLAYOUT = 1000
/** Where the game can estimate a payoff, it stops this many steps beyond the tree. */
const STEPS_BEFORE_ESTIMATE = 8
/** How far a move that is little known is given the benefit of the doubt, in standard deviations of the results. */
const BOLDNESS = 1
const BOLDNESS_WITH_A_GUIDE = 3
/** A node tries this many wide moves, times the root of its visits. */
const WIDENING = 2
/** A wide choice at which so many samples were all the same is taken as forced. */
const SAMPLES_OF_A_FORCED_MOVE = 32
/** A search gives up once so many playouts in a row have failed. */
const FAILURES_FORGIVEN = 300
const IMAGINED =
  ' This was in a game that a bot imagined, from its guess at the secrets. If real play cannot get there, give the game a "redeal" that mends the guess.'
/** Bounds memory. Past it, playouts go on but the tree stops growing. */
const MOST_NODES = 200_000
/** Keeps the table's keys small integers. */
const INDEX_MASK = 0x3fffffff
const SEEDS = Number.MAX_SAFE_INTEGER

/** A policy that a search follows, for the position of the search's own simulator. */
export interface Guide {
  move(player: number, ban: Ban | undefined, hasLuck: boolean): Candidate
  /** The moves to try, and how its trust is shared among them. */
  guesses(player: number, ban: Ban | undefined): { moves: readonly Candidate[]; shares: ArrayLike<number> }
}

/**
 * Monte Carlo tree search, in which each seat chooses for its own result. Nodes are found by what their seat can see,
 * so chance, transpositions, secrets and simultaneous moves need no cases of their own.
 */
export class Mcts {
  private readonly simulator: Simulator
  private readonly chance = new ChanceSource()
  private readonly mixer = new Mixer()
  private readonly nodes = new Map<number, SearchNode>()
  /** The way of the running playout through the tree. */
  private readonly path: { nodes: SearchNode[]; edges: Edge[] } = { nodes: [], edges: [] }
  private readonly guide: Guide | undefined
  /** Whether this search has met a secret or a draw. */
  private hasLuck = false
  private spare: Image | undefined = undefined
  private ban: Ban | undefined = undefined

  constructor(
    rules: Rules,
    private readonly playouts: number,
    private readonly total: Total | undefined,
    guideFor?: (simulator: Simulator, chance: Chance) => Guide,
  ) {
    this.simulator = new Simulator(rules)
    this.guide = guideFor?.(this.simulator, this.chance)
  }

  /** It reads `position` only through redeals, each with a generator of its own, and makes one draw from `chance`. */
  choose(position: Simulator, player: number, chance: Chance, ban?: Ban): Candidate {
    const { simulator } = this
    this.ban = ban
    this.chance.reseed(chance.int(SEEDS), Stream.free)
    simulator.copy(position)
    const scores = new Scorekeeper(simulator, this.total)
    const redealer = new Redealer(simulator, player)
    const root = new SearchNode(player, 0)
    this.nodes.clear()
    this.hasLuck = simulator.rules.hasSecrets
    for (let played = 0, failed = 0; played < this.playouts && !isForced(root);) {
      redealer.deal(this.chance.int(INDEX_MASK))
      const { drawCount } = simulator
      try {
        this.playOut(root, scores)
        played++
        failed = 0
      } catch (error) {
        // A guess at the secrets may be one that play could never reach, and that the rules cannot go on from.
        if (!(error instanceof SystemError) || !simulator.rules.hasSecrets) throw error
        if (++failed > FAILURES_FORGIVEN) throw Object.assign(error, { message: error.message + IMAGINED })
      }
      this.hasLuck ||= simulator.drawCount !== drawCount
    }
    checkValues(simulator)
    const { draw } = scores
    return (
      this.guide && this.hasLuck ? root.surerThanItsGuess(draw, scores.spread(player)) : root.choice(draw)
    ).move
  }

  private playOut(root: SearchNode, scores: Scorekeeper): void {
    const { simulator, chance, ban, guide } = this
    const start = simulator.steps
    const depth = this.descend(root, scores)
    const canEstimate = simulator.rules.game.estimate !== undefined && this.total === undefined
    const last = canEstimate ? simulator.steps + STEPS_BEFORE_ESTIMATE : start + LONGEST_PLAYOUT
    if (ban === undefined && guide === undefined) simulator.playOut(chance, last, canEstimate)
    while (simulator.playing && simulator.steps < last) {
      const player = anySeat(simulator.toAct(), chance)
      simulator.step(
        guide ? this.guidedMove(guide, player) : allowedMove(simulator, player, chance, ban),
        player,
      )
    }
    scores.read(simulator.steps - start)
    const { nodes, edges } = this.path
    for (let at = 0; at < depth; at++)
      nodes[at].record(edges[at], scores.results[nodes[at].player], scores.weight)
  }

  /** Plays down the tree as far as a move that was never tried, and gives the length of the path. */
  private descend(root: SearchNode, scores: Scorekeeper): number {
    const { simulator, path } = this
    // A question may hide an answer, or a draw in a variable.
    let hasSecrets = simulator.rules.hasSecrets || simulator.pending !== undefined
    for (let node: SearchNode | undefined = root, depth = 0; ;) {
      const spread = scores.spread(node.player)
      const edge: Edge = this.guide
        ? this.guessAt(node, this.guide).mostFavoured(scores.draw, BOLDNESS_WITH_A_GUIDE * spread)
        : (this.expand(node) ?? node.mostPromising(scores.draw, BOLDNESS * spread))
      // What is legal may hang on a secret that the node's key leaves out.
      const move = hasSecrets ? simulator.judge(edge.move.name, node.player) : edge.move
      if (!(move instanceof Candidate)) return depth
      const { drawCount } = simulator
      simulator.step(move, node.player)
      path.nodes[depth] = node
      path.edges[depth++] = edge
      if (!simulator.playing && !hasSecrets && simulator.drawCount === drawCount && this.total === undefined)
        edge.ending ??= Float64Array.from(simulator.payoffs()!)
      if (!simulator.playing || edge.visits === 0 || depth === LONGEST_PLAYOUT) return depth
      if ((node = edge.next) !== undefined) continue
      hasSecrets ||= simulator.pending !== undefined
      const seats = simulator.toAct()
      node = this.nodeAt(depth, anySeat(seats, this.chance), hasSecrets)
      if (node === undefined) return depth
      if (!hasSecrets && simulator.drawCount === drawCount && seats.length === 1) edge.next = node
    }
  }

  /** Gives the node the guide's moves. Where moves are wide, it also widens as any node does. */
  private guessAt(node: SearchNode, guide: Guide): SearchNode {
    const { simulator, chance, ban } = this
    const { edges, player, visits } = node
    const isWide = simulator.isWideNow
    if (edges.length === 0) {
      const { moves, shares } = guide.guesses(player, ban)
      const win = isWide ? undefined : this.winAmong(moves, player)
      if (win !== undefined) node.add(win, 1)
      else moves.forEach((move, at) => node.add(move, shares[at]))
      if (!isWide) node.untried = []
    } else if (isWide && edges.length <= WIDENING * Math.sqrt(visits)) {
      const move = allowedMove(simulator, player, chance, ban)
      if (edges.every((edge) => edge.move.name !== move.name)) node.add(move, 1 / (1 + edges.length))
    }
    return node
  }

  /** A guide may overlook a move that wins on the spot, and one step for each costs little beside its own thought. */
  private winAmong(moves: readonly Candidate[], player: number): Candidate | undefined {
    const { simulator } = this
    if (simulator.rules.hasSecrets || simulator.pending !== undefined || this.total !== undefined)
      return undefined
    const { drawCount } = simulator
    const before = (this.spare = simulator.image(this.spare))
    return moves.find((move) => {
      simulator.step(move, player)
      const isWin =
        simulator.drawCount === drawCount &&
        simulator.payoffs()?.every((paid, seat) => paid === Number(seat === player))
      simulator.load(before)
      return isWin
    })
  }

  private guidedMove(guide: Guide, player: number): Candidate {
    const { simulator, ban, hasLuck } = this
    const looks = !hasLuck && !simulator.rules.moves.isWide
    return (
      (looks && this.winAmong(allowedMoves(simulator, player, ban), player)) ||
      guide.move(player, ban, hasLuck)
    )
  }

  /** A move that the node has not tried yet, if it should try one now. */
  private expand(node: SearchNode): Edge | undefined {
    const { simulator, chance, ban } = this
    const { player, edges } = node
    if (simulator.isWideNow) {
      if (edges.length > WIDENING * Math.sqrt(node.visits)) return undefined
      const move = allowedMove(simulator, player, chance, ban)
      return edges.some((edge) => edge.move.name === move.name) ? undefined : node.add(move)
    }
    node.untried ??= allowedMoves(simulator, player, ban)
    const { untried } = node
    if (untried.length === 0) return undefined
    const at = chance.int(untried.length)
    const move = untried[at]
    untried[at] = untried[untried.length - 1]
    untried.pop()
    return node.add(move)
  }

  /** The depth is part of the key, so that no path goes round in a circle. With secrets, so is what the seat saw played. */
  private nodeAt(depth: number, player: number, hasSecrets: boolean): SearchNode | undefined {
    const { simulator, mixer, nodes, path } = this
    mixer.reset(depth).words(hasSecrets ? keyFor(simulator, player) : simulator.key(), 0, 2)
    mixer.word(player)
    for (let at = 0; hasSecrets && at < depth; at++) {
      const { move } = path.edges[at]
      mixer.text(path.nodes[at].player === player ? move.name : move.publicName)
    }
    const { lanes } = mixer.finish()
    let node = nodes.get(lanes[0] & INDEX_MASK)
    if (node?.check === lanes[1]) return node
    if (nodes.size === MOST_NODES) return undefined
    nodes.set(lanes[0] & INDEX_MASK, (node = new SearchNode(player, lanes[1])))
    return node
  }
}

function isForced({ edges, untried, visits }: SearchNode): boolean {
  return edges.length === 1 && (untried ? untried.length === 0 : visits >= SAMPLES_OF_A_FORCED_MOVE)
}
