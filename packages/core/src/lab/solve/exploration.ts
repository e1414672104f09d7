import type { Brancher, BranchListener } from './brancher.js'
import { ImageQueue } from './image-queue.js'
import { Landmarks } from './landmarks.js'
import { SolveLimitError, solveLimits } from './solve-limit-error.js'
import { Outcome, ROOT, StateGraph } from './state-graph.js'
import { StateTable } from './state-table.js'

/** How far a solve has come. The total is not known until the two are equal. */
export interface SolveProgress {
  /** The states found so far. */
  states: number
  /** Those whose moves have all been tried. */
  explored: number
}

const STEPS_BETWEEN_CHECKS = 4096

/** Finds every reachable state, breadth first. */
export class Exploration implements BranchListener {
  readonly graph = new StateGraph()
  readonly table = new StateTable()
  readonly landmarks = new Landmarks()
  private readonly queue = new ImageQueue()
  private readonly brancher: Brancher
  private readonly maxStates: number
  private readonly onProgress: ((progress: SolveProgress) => void) | undefined
  private current = ROOT
  private stepsToCheck = STEPS_BETWEEN_CHECKS

  constructor(brancher: Brancher, maxStates: number, onProgress?: (progress: SolveProgress) => void) {
    this.brancher = brancher
    this.maxStates = maxStates
    this.onProgress = onProgress
  }

  run(): this {
    const { graph, brancher, queue } = this
    for (let state = ROOT; state < graph.states; state++) {
      this.current = state
      if (state === ROOT) brancher.branch(undefined, this)
      else if (graph.outcome[state] === Outcome.playing) brancher.branch(queue.shift(), this)
      graph.closeState(state)
    }
    this.report()
    return this
  }

  reached(chance: number): void {
    const { graph } = this
    const fresh = graph.states
    const state = this.table.findOrAdd(this.brancher.machine.key(), fresh)
    if (state === fresh) this.admit(state)
    graph.addEdge(state, chance)
    if (--this.stepsToCheck > 0) return
    this.stepsToCheck = STEPS_BETWEEN_CHECKS
    this.checkMemory()
    this.report()
  }

  moveDone(): void {
    this.graph.closeMove()
  }

  private admit(state: number): void {
    if (state > this.maxStates) throw new SolveLimitError('states', this.maxStates)
    const { machine } = this.brancher
    const { playing } = machine
    const won = !playing && machine.world.status === 'won'
    this.graph.addState(this.current, playing ? Outcome.playing : won ? Outcome.won : Outcome.notWon)
    this.landmarks.see(state, machine, won)
    if (!playing) return
    const queueBytes = this.queue.bytes
    this.queue.push(machine.world.state.words)
    if (this.queue.bytes !== queueBytes) this.checkMemory()
  }

  private checkMemory(): void {
    const { memoryMegabytes } = solveLimits
    if (this.graph.bytes + this.table.bytes + this.queue.bytes > memoryMegabytes * 1e6) {
      throw new SolveLimitError('memory', memoryMegabytes)
    }
  }

  report(): void {
    this.onProgress?.({ states: this.graph.states - 1, explored: this.current })
  }
}
