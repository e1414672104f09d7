import type { Candidate, Pending, Simulator } from '../../simulator.js'
import { checkValues } from '../audit.js'
import { canonicalKey, makeCanonical } from '../canonical.js'
import { assuming, checkEnding, Disproved, firstTerms, type Assumptions } from './assumptions.js'
import { Brancher, type BranchListener } from './brancher.js'
import { ImageQueue } from './image-queue.js'
import type { SolveJob } from './job.js'
import { Landmarks } from './landmarks.js'
import { Measure } from './measure.js'
import { isAllSeen, type SeenGame } from './secrets/seen-game.js'
import { Sights } from './secrets/sights.js'
import { checkMemory, SolveLimitError, VALUE_ADVICE } from './solve-limit-error.js'
import { doubled, FIRST_RUNNING, ROOT, StateGraph } from './state-graph.js'
import { StateTable } from './state-table.js'
import { setTallies, type ScoreTerms } from './tallies.js'

const STEPS_BETWEEN_CHECKS = 4096

/** Finds every reachable state. */
export function explore(job: SolveJob): Exploration {
  return assuming(job, firstTerms(job), (assumptions) => new Exploration(job, assumptions).run())
}

/** A breadth-first walk over a game's states, and what it found. */
export class Exploration implements BranchListener {
  readonly graph = new StateGraph()
  readonly brancher: Brancher
  readonly measure: Measure
  readonly landmarks: Landmarks
  readonly terms: ScoreTerms | undefined
  /** Only for best play with secrets. */
  readonly sights: Sights | undefined
  /** Whether symmetric twins are one state. A policy, or a seat that cannot see all, may treat them differently. */
  readonly isCanonical: boolean
  /** By state, the seat that moves. */
  seatOf = new Uint8Array(FIRST_RUNNING)
  /** Whether several seats were ever to act at once. */
  isSimultaneous = false
  /** By edge, the most that it can add to the score by way of tallies, if they count. */
  luck: Float64Array | undefined
  private readonly simulator: Simulator
  private readonly job: SolveJob
  private readonly assumptions: Assumptions
  private readonly table = new StateTable()
  private queue = new ImageQueue()
  /** By seat and by edge. */
  private readonly seen: Int32Array[]
  private current = ROOT
  private steps = 0

  constructor(job: SolveJob, assumptions: Assumptions) {
    const { rules, policy } = job
    const hides = (rules.hasSecrets || assumptions.questionsHide === true) && policy === undefined
    this.job = job
    this.assumptions = assumptions
    this.terms = assumptions.terms
    this.measure = new Measure(rules, assumptions.goal, this.terms)
    this.brancher = new Brancher(job, hides)
    this.simulator = this.brancher.simulator
    this.landmarks = new Landmarks(this.terms)
    this.sights = hides ? new Sights() : undefined
    this.seen = hides ? rules.alone.map(() => new Int32Array(0)) : []
    this.isCanonical = rules.game.canonical !== undefined && policy === undefined && !hides
    this.luck = this.terms?.countsTallies ? new Float64Array(0) : undefined
  }

  get seenGame(): SeenGame {
    return { graph: this.graph, seatOf: this.seatOf, sights: this.seen, sightCount: this.sights!.count }
  }

  run(): this {
    const { graph, brancher, queue } = this
    for (let state = ROOT; state < graph.states; state++) {
      this.current = state
      if (state === ROOT) brancher.branch(undefined, this)
      else if (state >= FIRST_RUNNING) brancher.branch(queue.shift(), this)
      graph.closeState(state)
    }
    this.queue = new ImageQueue()
    brancher.outcomes.settle()
    this.measure.checkRivalry()
    if (this.assumptions.questionsHide && isAllSeen(this.seenGame))
      throw new Disproved({ ...this.assumptions, questionsHide: false })
    if (this.sights !== undefined) this.sights.isComplete = true
    this.report()
    return this
  }

  /** The state or the ending at which a simulator stands, or `ROOT` if it was never reached. */
  find(simulator = this.simulator): number {
    if (!simulator.playing) return this.measure.endingOf(simulator)
    return this.table.find(this.isCanonical ? canonicalKey(simulator) : simulator.key())
  }

  reached(chance: number, candidate: Candidate | undefined): void {
    const { graph, simulator, measure } = this
    const { playing } = simulator
    if (simulator.pending !== undefined) this.checkQuestion(simulator.pending)
    if (playing && this.isCanonical) makeCanonical(simulator)
    const target = playing ? this.table.findOrAdd(simulator.key(), graph.states) : this.end()
    const isNew = target === graph.states
    if (isNew) this.admit()
    if (isNew || !playing) this.landmarks.see(simulator, this.current, target)
    if (measure.goal !== 'win') graph.addGain(chance * measure.gainOf(simulator, candidate === undefined))
    const { edges } = graph
    const edge =
      this.sights && playing ? this.addSeenEdge(target, chance, candidate) : graph.addEdge(target, chance)
    if (this.luck !== undefined) this.noteLuck(this.luck, edge, edge === edges)
    if (isNew) this.enqueue()
    if (++this.steps % STEPS_BETWEEN_CHECKS !== 0) return
    this.checkMemory()
    this.report()
  }

  moveDone(): void {
    this.graph.closeMove()
  }

  readonly report = (): void => {
    this.job.onProgress?.({
      states: this.graph.runningStates,
      explored: Math.max(0, this.current + 1 - FIRST_RUNNING),
    })
  }

  private get advice(): string | undefined {
    const { rules, policy } = this.job
    const suits = policy === undefined && !rules.hasSecrets && rules.game.ticksPerSecond === undefined
    return suits ? VALUE_ADVICE : undefined
  }

  private checkQuestion({ told, asked }: Pending): void {
    const { assumptions } = this
    if (this.sights !== undefined || this.job.policy !== undefined || assumptions.questionsHide === false)
      return
    if (told !== 0 || asked.some(({ isSecret, isSealed }) => isSecret || isSealed))
      throw new Disproved({ ...assumptions, questionsHide: true })
  }

  private end(): number {
    checkEnding(this.assumptions, this.simulator)
    return this.measure.endingOf(this.simulator)
  }

  private admit(): void {
    const { graph, job } = this
    if (graph.runningStates === job.maxStates)
      throw new SolveLimitError('states', job.maxStates, { advice: this.advice })
    if (graph.states === this.seatOf.length) this.seatOf = doubled(this.seatOf, Uint8Array)
    if (job.rules.players > 1) {
      const seats = this.simulator.toAct()
      this.seatOf[graph.states] = seats[0]
      this.isSimultaneous ||= seats.length > 1
    }
    graph.addState(this.current)
  }

  private enqueue(): void {
    const { simulator, queue } = this
    const { bytes } = queue
    checkValues(simulator)
    setTallies(simulator)
    queue.push(simulator.peek())
    if (queue.bytes !== bytes) this.checkMemory()
  }

  private addSeenEdge(target: number, chance: number, candidate: Candidate | undefined): number {
    const { graph, brancher, seen } = this
    const step = { candidate, player: brancher.player, events: brancher.events! }
    const sights = seen.map((_, seat) => this.sights!.of(this.simulator, seat, step, target))
    const known = graph.openEdgeTo(target)
    const isApart = known !== undefined && sights.some((sight, seat) => sight !== seen[seat][known])
    const edge = graph.addEdge(target, chance, isApart)
    sights.forEach((sight, seat) => {
      while (edge >= seen[seat].length) seen[seat] = doubled(seen[seat], Int32Array)
      seen[seat][edge] = sight
    })
    return edge
  }

  private noteLuck(known: Float64Array, edge: number, isNew: boolean): void {
    const luck = edge === known.length ? (this.luck = doubled(known, Float64Array)) : known
    const added = this.terms!.ofTallies(this.simulator)
    if (isNew || added > luck[edge]) luck[edge] = added
  }

  private checkMemory(): void {
    const bytesAnEdge = 4 * this.seen.length + (this.luck ? 8 : 0)
    checkMemory(
      this.graph.bytes + this.graph.edges * bytesAnEdge + this.table.bytes + this.queue.bytes,
      this.advice,
    )
  }
}
