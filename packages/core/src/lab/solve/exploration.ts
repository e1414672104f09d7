import { quote } from '../../basics/errors.js'
import { Mixer } from '../../basics/mixer.js'
import { visibleState, type Candidate, type Pending, type Simulator } from '../../simulator.js'
import { checkValues } from '../audit.js'
import { canonicalKey, makeCanonical } from '../canonical.js'
import { assuming, checkEnding, Disproved, keeping, type Assumptions } from './assumptions.js'
import { Brancher, type BranchListener } from './brancher.js'
import { ImageQueue } from './image-queue.js'
import type { SolveJob } from './job.js'
import { Landmarks } from './landmarks.js'
import { Measure } from './measure.js'
import { OrderCheck } from './secrets/order-check.js'
import { isAllSeen, type SeenGame } from './secrets/seen-game.js'
import { Sights } from './secrets/sights.js'
import { checkMemory, SolveLimitError, VALUE_ADVICE } from './solve-limit-error.js'
import { doubled, FIRST_RUNNING, ROOT, StateGraph } from './state-graph.js'
import { StateTable } from './state-table.js'
import { Additions } from './tallies/gathering.js'
import { Spots } from './tallies/spots.js'
import { includes, setTallies, type TallyMask } from './tallies/tallies.js'
import { UnsolvableError } from './unsolvable-error.js'

const STEPS_BETWEEN_CHECKS = 4096

/** Finds every reachable state. */
export function explore(job: SolveJob): Exploration {
  return assuming(job, (assumptions) => {
    try {
      return new Exploration(job, assumptions).run()
    } catch (error) {
      const isTooLarge = error instanceof SolveLimitError && ['states', 'memory'].includes(error.reason)
      throw isTooLarge && assumptions.kept !== 0 ? tooManyTotals(job, assumptions.kept) : error
    }
  })
}

function tooManyTotals({ rules, total }: SolveJob, tallies: TallyMask): UnsolvableError {
  const names = rules.tallyNames.filter((_, index) => includes(tallies, index)).map((name) => quote(name))
  const goal = total?.of === 'score' ? `If the score is that tally, name ${names[0]} as the goal. ` : ''
  return new UnsolvableError(
    'tally',
    `the score, the view or the policy reads ${names.join(' and ')}, which can have too many totals to try them all. ${goal}Bound it with int(), raise maxStates, or use simulate.`,
  )
}

/** A breadth-first walk over a game's states, and what it found. */
export class Exploration implements BranchListener {
  readonly graph = new StateGraph()
  readonly brancher: Brancher
  readonly measure: Measure
  readonly landmarks: Landmarks
  /** The tallies that are part of a state. */
  readonly kept: TallyMask
  /** Only for best play with secrets. */
  readonly sights: Sights | undefined
  /** Whether symmetric twins are one state. A policy, or a seat that cannot see all, may treat them differently. */
  readonly isCanonical: boolean
  /** By state, the seat that moves. */
  seatOf = new Uint8Array(FIRST_RUNNING)
  /** Whether several seats were ever to act at once. */
  isSimultaneous = false
  private readonly simulator: Simulator
  private readonly job: SolveJob
  private readonly assumptions: Assumptions
  private readonly table = new StateTable()
  private queue = new ImageQueue()
  /** By seat and by edge. */
  private readonly seen: Int32Array[]
  private readonly additions: Additions
  /** Whether anything may read a tally later on, so that `additions` must be kept up. */
  private readonly notesAdditions: boolean
  /** Where the goal's score, and the policy, have read a tally that is no part of the state. */
  private readonly scored: Spots
  private readonly asked: Spots
  private orderCheck: OrderCheck | undefined = undefined
  private readonly mixer = new Mixer()
  private current = ROOT
  private steps = 0

  constructor(job: SolveJob, assumptions: Assumptions) {
    const { rules, policy } = job
    const hides = (rules.hasSecrets || assumptions.questionsHide === true) && policy === undefined
    this.job = job
    this.assumptions = assumptions
    this.kept = assumptions.kept
    this.measure = new Measure(rules, assumptions)
    this.brancher = new Brancher(job, hides, this.kept)
    this.simulator = this.brancher.simulator
    this.additions = new Additions(this.graph, this.simulator, this.kept)
    this.notesAdditions =
      rules.tallyNames.length > 0 && Boolean(policy ?? rules.game.score ?? rules.game.stage)
    this.scored = new Spots(this.simulator, this.additions)
    this.asked = new Spots(this.simulator, this.additions)
    this.landmarks = new Landmarks(this.simulator, this.additions, () => this.keyOf(this.simulator))
    this.sights = hides ? new Sights() : undefined
    this.seen = hides ? rules.alone.map(() => new Int32Array(0)) : []
    this.isCanonical = rules.game.canonical !== undefined && policy === undefined && !hides && !job.ban
  }

  get seenGame(): SeenGame {
    return { graph: this.graph, seatOf: this.seatOf, sights: this.seen, sightCount: this.sights!.count }
  }

  run(): this {
    const { graph, brancher, queue } = this
    for (let state = ROOT; state < graph.states; state++) {
      this.current = state
      if (state === ROOT) brancher.branch(undefined, 0, this)
      else if (state >= FIRST_RUNNING) brancher.branch(queue.shift(), this.seatOf[state], this)
      graph.closeState(state)
    }
    this.queue = new ImageQueue()
    brancher.outcomes.settle()
    this.checkTotals()
    this.measure.checkRivalry()
    if (this.assumptions.questionsHide && isAllSeen(this.seenGame))
      throw new Disproved({ ...this.assumptions, questionsHide: false })
    if (this.sights !== undefined) this.sights.isComplete = true
    this.report()
    return this
  }

  /** The seats of a running state that were solved as the next to move. */
  moversIn(simulator: Simulator): readonly number[] {
    const seats = simulator.toAct()
    return seats.length === 1 || this.assumptions.orderMatters ? seats : [seats[0]]
  }

  /** The ending at which a simulator stands, or its state with this seat to move, or `ROOT` if that was never reached. */
  find(simulator: Simulator, mover: number): number {
    if (!simulator.playing) return this.measure.endingOf(simulator)
    if (this.isSimultaneous && !this.moversIn(simulator).includes(mover)) return ROOT
    const key = this.isCanonical ? canonicalKey(simulator) : simulator.key()
    return this.table.find(this.keyOf(simulator, key, mover))
  }

  reached(chance: number, candidate: Candidate | undefined): void {
    const { graph, simulator, measure } = this
    const { playing, pending } = simulator
    if (pending !== undefined) this.checkQuestion(pending)
    if (playing && this.isCanonical) makeCanonical(simulator)
    if (!playing) this.end(chance)
    if (measure.goal !== 'win')
      graph.addGain(chance * measure.gainOf(simulator, candidate === undefined, this.brancher.before))
    if (playing) {
      const { states } = graph
      if (!this.assumptions.orderMatters) this.arrive(chance, candidate)
      else simulator.toAct().forEach((mover, _, all) => this.arrive(chance / all.length, candidate, mover))
      if (graph.states > states) this.enqueue(graph.states - states)
    }
    if (++this.steps % STEPS_BETWEEN_CHECKS !== 0) return
    this.checkMemory()
    this.report()
  }

  policyRead(tallies: TallyMask, hasFailed: boolean): void {
    if (hasFailed) throw keeping(this.assumptions, tallies)
    this.asked.addState(this.current, tallies)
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

  private keyOf(simulator: Simulator, key = simulator.key(), mover = 0): Int32Array {
    const { kept, mixer } = this
    if (kept === 0 && !this.assumptions.orderMatters) return key
    mixer.reset(this.assumptions.orderMatters ? mover : 0).words(key, 0, 2)
    for (let index = 0; index < simulator.rules.tallyNames.length; index++)
      if (includes(kept, index)) mixer.text(String(simulator.tally(index)))
    return mixer.finish().lanes
  }

  private end(chance: number): void {
    const { graph, simulator, assumptions } = this
    const read = checkEnding(assumptions, simulator)
    if (assumptions.sum !== undefined) {
      if (Number.isNaN(assumptions.sum.rest(simulator))) throw keeping(assumptions, read)
      this.scored.addEnding(this.current, this.keyOf(simulator), read | assumptions.sum.mask)
    }
    const target = this.measure.endingOf(simulator)
    this.landmarks.see(this.current, target)
    const { edges } = graph
    const edge = graph.addEdge(target, chance)
    if (this.notesAdditions) this.additions.note(edge, edge === edges)
  }

  private arrive(chance: number, candidate: Candidate | undefined, mover?: number): void {
    const { graph, simulator, job } = this
    const { states, edges } = graph
    const target = this.table.findOrAdd(this.keyOf(simulator, simulator.key(), mover), states)
    if (target === states) {
      if (graph.runningStates === job.maxStates)
        throw new SolveLimitError('states', job.maxStates, { advice: this.advice })
      if (states === this.seatOf.length) this.seatOf = doubled(this.seatOf, Uint8Array)
      this.seatOf[target] = mover ?? simulator.toAct()[0]
      graph.addState(this.current)
      this.landmarks.see(this.current, target)
    }
    const edge = this.sights ? this.addSeenEdge(target, chance, candidate) : graph.addEdge(target, chance)
    if (this.notesAdditions) this.additions.note(edge, edge === edges)
  }

  /** A state is explored once for each seat that may be the next to move. */
  private enqueue(times: number): void {
    const { simulator, queue } = this
    const { bytes } = queue
    checkValues(simulator)
    setTallies(simulator, this.kept)
    for (let time = 0; time < times; time++) queue.push(simulator.peek())
    if (queue.bytes !== bytes) this.checkMemory()
    if (simulator.rules.players > 1 && simulator.toAct().length > 1) this.checkOrder()
  }

  private checkOrder(): void {
    const { assumptions, simulator } = this
    this.isSimultaneous = true
    // Seats that are asked at once learn nothing, and the rule waits for both.
    if (assumptions.orderMatters || simulator.pending !== undefined) return
    if (
      this.sights === undefined ||
      (this.orderCheck ??= new OrderCheck(this.job)).matters(simulator.image())
    )
      throw new Disproved({ ...assumptions, orderMatters: true })
  }

  /** Tries the goal's score and the policy with all the totals that the tallies they read can have. */
  private checkTotals(): void {
    const { assumptions, simulator, brancher, scored, asked, job } = this
    const { sum } = assumptions
    const prove = (spots: Spots, readerAt: (state: number) => () => boolean) => {
      const ending = spots.tryAll({ mayRound: true, readerAt, accept: (holds) => holds })
      // Only a policy that acts on the totals could make them fewer.
      if (ending === 'too-many' && job.policy === undefined) throw tooManyTotals(job, spots.read)
      if (ending !== 'done') throw keeping(assumptions, spots.read)
    }
    prove(asked, (state) => brancher.policyTest(this.seatOf[state]))
    prove(scored, () => {
      const rest = sum!.rest(simulator)
      return () => sum!.holds(simulator, rest)
    })
  }

  private addSeenEdge(target: number, chance: number, candidate: Candidate | undefined): number {
    const { graph, brancher, seen, simulator } = this
    const step = { candidate, player: brancher.player, events: brancher.events!, mover: this.seatOf[target] }
    simulator.takeTallyReads()
    const sights = seen.map((_, seat) => this.sights!.of(simulator, seat, step, target))
    // There is no telling what a game's own view gives away of a total.
    const read = simulator.takeTallyReads() & ~this.kept
    if (read !== 0 && simulator.rules.game.view !== visibleState) throw keeping(this.assumptions, read)
    const known = graph.openEdgeTo(target)
    const isApart = known !== undefined && sights.some((sight, seat) => sight !== seen[seat][known])
    const edge = graph.addEdge(target, chance, isApart)
    sights.forEach((sight, seat) => {
      while (edge >= seen[seat].length) seen[seat] = doubled(seen[seat], Int32Array)
      seen[seat][edge] = sight
    })
    return edge
  }

  private checkMemory(): void {
    const { graph, seen, additions, table, queue } = this
    const ofEdges = graph.edges * 4 * seen.length + additions.bytes
    checkMemory(graph.bytes + ofEdges + table.bytes + queue.bytes, this.advice)
  }
}
