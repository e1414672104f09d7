import FlatQueue from 'flatqueue'
import { checkOptions } from '../../basics/check-options.js'
import { SystemError } from '../../basics/errors.js'
import { GENERATOR_WORDS } from '../../basics/generator.js'
import { Mixer } from '../../basics/mixer.js'
import type { ActionOf, Game } from '../../engine.js'
import { Simulator, type Candidate, type Image } from '../../simulator.js'
import { checkValues } from '../audit.js'
import { allowedMoves } from '../bots/ban.js'
import { canonicalKey } from '../canonical.js'
import { impure } from '../draw-tree.js'
import { guess } from '../readings.js'
import type { SubjectOptions } from '../subject.js'
import { ImageShelf } from './image-shelf.js'
import { solveJob, type SolveJob, type SolveProgress } from './job.js'
import { checkMemory, SolveLimitError } from './solve-limit-error.js'
import { StateTable } from './state-table.js'
import { UnsolvableError } from './unsolvable-error.js'

const NODES_BETWEEN_REPORTS = 2048
const BYTES_A_NODE = 48
/** So many lines are played again before it is said that there is no win. */
const LINES_CHECKED = 16
const NO_NODE = -1

/** What {@link findWin} found. */
export interface FoundWin<Action extends string = string> {
  /** A shortest win, to be played in a match with the same seed and config. `null` if there is none. */
  actions: Action[] | null
  /** How many different running states were met. */
  states: number
}

/**
 * Finds a shortest win of a puzzle, and looks no further. All draws follow the seed, as in a match. The search is
 * breadth first, or A* if the game has `stepsLeft`.
 */
export function findWin<G extends Game>(
  game: G,
  options: NoInfer<SubjectOptions<G, SolveProgress>> = {},
): FoundWin<ActionOf<G>> {
  checkOptions(options, ['config', 'seed', 'maxStates', 'onProgress'])
  const job = solveJob(game, options)
  if (job.rules.players > 1) {
    throw new UnsolvableError(
      'players',
      `findWin is for one player, not ${job.rules.players}. Use solve for two, and simulate for more.`,
    )
  }
  const search = new Search(job)
  const moves = search.run()
  return { actions: moves?.map(({ name }) => name as ActionOf<G>) ?? null, states: search.states }
}

/** A node is a way to a state. A shorter way to the same state is a new node, and the old one is passed over. */
class Search {
  states = 0
  private readonly job: SolveJob
  private readonly simulator: Simulator
  private readonly table = new StateTable()
  private readonly mixer = new Mixer()
  private readonly images = new ImageShelf()
  /** Without a bound, nodes are explored in the order in which they were made. */
  private readonly open: FlatQueue<number> | undefined
  /** By node. */
  private readonly parents: number[] = []
  private readonly moves: (Candidate | undefined)[] = []
  private readonly depths: number[] = []
  private readonly stateOf: number[] = []
  /** By state, from 1: its best node. */
  private readonly nodeOf = [NO_NODE]
  private explored = 0

  constructor(job: SolveJob) {
    this.job = job
    this.simulator = new Simulator(job.rules)
    this.open = job.rules.game.stepsLeft && new FlatQueue<number>()
  }

  run(): Candidate[] | undefined {
    const { simulator, open, parents } = this
    this.replay([])
    if (!simulator.playing) return simulator.status === 'won' ? [] : undefined
    this.add(NO_NODE, undefined)
    for (let turn = 0; open ? open.length > 0 : turn < parents.length; turn++) {
      const node = open ? open.pop()! : turn
      if (this.nodeOf[this.stateOf[node]] !== node) continue
      // Every bound is at least 1, so no node that waits can lead to a shorter win than one step from this.
      const winning = this.expand(node)
      if (winning !== undefined) return this.checked([...this.lineTo(node), winning])
      if (++this.explored % NODES_BETWEEN_REPORTS === 0) this.report()
    }
    for (let line = 1; line <= LINES_CHECKED; line++) {
      const node = Math.ceil((parents.length * line) / LINES_CHECKED) - 1
      this.replay(this.lineTo(node))
      if (this.table.find(this.key()) !== this.stateOf[node]) throw impure(this.simulator.steps)
    }
    this.report()
    return undefined
  }

  /** Gives the move that wins, if one does. */
  private expand(node: number): Candidate | undefined {
    const { simulator } = this
    const image = this.images.at(node)
    simulator.load(image)
    for (const move of allowedMoves(simulator, 0)) {
      this.step(image, move)
      if (simulator.playing) this.add(node, move)
      else if (simulator.status === 'won') return move
    }
    return undefined
  }

  private step(from: Image, move: Candidate): void {
    const { simulator } = this
    simulator.load(from)
    simulator.step(move, 0, undefined, undefined, from)
    checkValues(simulator)
  }

  /** Notes the state in which the simulator stands, unless as short a way to it is known. */
  private add(parent: number, move: Candidate | undefined): void {
    const { simulator, depths, job } = this
    const depth = parent === NO_NODE ? 0 : depths[parent] + 1
    const state = this.table.findOrAdd(this.key(), this.states + 1)
    if (state <= this.states && depths[this.nodeOf[state]] <= depth) return
    if (state > this.states && ++this.states > job.maxStates) {
      const advice = this.open
        ? 'A closer stepsLeft would spare some.'
        : 'Give the game a stepsLeft, to guide the search.'
      throw new SolveLimitError('states', job.maxStates, { advice })
    }
    const node = (this.nodeOf[state] = depths.push(depth) - 1)
    this.parents.push(parent)
    this.moves.push(move)
    this.stateOf.push(state)
    this.images.push(simulator.peek())
    if (this.open === undefined) return
    const left = this.stepsLeft()
    // Of nodes with equal totals, the nearest to a win comes first.
    if (left < Infinity) this.open.push(node, depth + left + left / (left + 1) / 2)
  }

  private stepsLeft(): number {
    return Math.max(1, Math.ceil((guess(this.simulator, 'stepsLeft') ?? 0) - 1e-9))
  }

  /** With the generator, since what is drawn next depends on it. */
  private key(): Int32Array {
    const { simulator, mixer } = this
    const key = canonicalKey(simulator)
    mixer.reset(key[0]).word(key[1])
    mixer.words(simulator.peek().words, 0, GENERATOR_WORDS)
    return mixer.finish().lanes
  }

  private lineTo(last: number): Candidate[] {
    const line: Candidate[] = []
    for (let node = last; node > 0; node = this.parents[node]) line.push(this.moves[node]!)
    return line.toReversed()
  }

  private replay(line: readonly Candidate[], before?: (at: number) => void): void {
    const { simulator } = this
    simulator.start(this.job.seed)
    line.forEach((move, at) => {
      if (!simulator.playing) throw impure(at + 1, move.name)
      before?.(at)
      simulator.step(move, 0)
    })
    checkValues(simulator)
  }

  private checked(line: Candidate[]): Candidate[] {
    this.replay(line, (at) => {
      const [bound, left] = [this.stepsLeft(), line.length - at]
      if (bound <= left) return
      throw new SystemError(
        'stepsLeft',
        at,
        `it gave ${bound}, but ${left} will do. It must never be too high.`,
      )
    })
    if (this.simulator.status !== 'won') throw impure(this.simulator.steps)
    this.report()
    return line
  }

  private report(): void {
    checkMemory(this.images.bytes + this.table.bytes + this.parents.length * BYTES_A_NODE)
    this.job.onProgress?.({ states: this.states, explored: this.explored })
  }
}
