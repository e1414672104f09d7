import { quote } from '../../basics/errors.js'
import { Stream } from '../../basics/generator.js'
import type { GameEvent } from '../../engine.js'
import { Simulator, type Candidate, type Image } from '../../simulator.js'
import { DrawTree } from '../draw-tree.js'
import { Outcomes } from '../outcomes.js'
import { PolicyError, type Policy } from '../policies.js'
import { Turn } from '../turn.js'
import type { SolveJob } from './job.js'
import { pastLimit } from './solve-limit-error.js'
import { TallyTrials } from './tallies.js'
import { UnsolvableError } from './unsolvable-error.js'

/** Told of each branch while the simulator stands at its end. */
export interface BranchListener {
  /** `chance` covers the step's draws and the policy's. Setup has no candidate. */
  reached(chance: number, candidate: Candidate | undefined): void
  /** The branches since the last call make up one move, and their chances add up to 1. */
  moveDone(): void
}

/** Runs a game's real rules down every branch that leaves a state. Without a policy, each legal action is a move. */
export class Brancher {
  readonly simulator: Simulator
  readonly outcomes: Outcomes
  /** Those of the branch that is being visited, if they are wanted. */
  readonly events: GameEvent[] | undefined
  private readonly policyName: string
  private readonly policy: Policy | undefined
  private readonly policyDraws = new DrawTree(pastLimit)
  private readonly trials = new TallyTrials()
  private readonly turn: Turn
  /** For each legal action, how likely the policy is to play it. */
  private readonly shares: number[] = []

  constructor({ rules, seed, policyName, policy }: SolveJob, keepsEvents: boolean) {
    this.simulator = new Simulator(rules)
    this.outcomes = new Outcomes(this.simulator, seed, pastLimit)
    this.events = keepsEvents ? [] : undefined
    this.policyName = policyName
    this.policy = policy
    this.turn = new Turn(this.simulator)
    this.turn.chance.reseed(seed, Stream.free).script = this.policyDraws
  }

  /** The seat that moves in the state that was branched last. */
  get player(): number {
    return this.turn.player
  }

  /** Without an image, branches on setup. */
  branch(image: Image | undefined, listener: BranchListener): void {
    if (image === undefined) {
      this.walk(undefined, undefined, 1, listener)
      return listener.moveDone()
    }
    const { turn, policy, shares } = this
    this.simulator.load(image)
    turn.face(this.simulator.toAct()[0])
    if (policy !== undefined) this.askPolicy(policy)
    for (let place = 0, { count, legal } = turn; place < count; place++) {
      const share = policy === undefined ? 1 : shares[place]
      if (share > 0) this.walk(image, legal[place], share, listener)
      if (policy === undefined) listener.moveDone()
    }
    if (policy !== undefined) listener.moveDone()
  }

  private askPolicy(policy: Policy): void {
    const { simulator, shares } = this
    const reads = simulator.tallyReads
    const fault = this.shareOut(policy, shares)
    const isUnmoved = () => {
      const others: number[] = []
      const other = this.shareOut(policy, others)
      return other?.message === fault?.message && others.every((share, place) => share === shares[place])
    }
    if (simulator.tallyReads === reads || this.trials.passes(simulator, isUnmoved)) {
      if (fault !== undefined) throw fault
      return
    }
    throw new UnsolvableError(
      'tally',
      `the policy ${quote(this.policyName)} reads a tally, which is no part of a state. Use simulate, or declare that tally with int().`,
    )
  }

  /** Gives the policy's fault, which may only come of the totals that the solver made up. */
  private shareOut(policy: Policy, shares: number[]): PolicyError | undefined {
    const { turn, policyDraws } = this
    for (let place = 0; place < turn.count; place++) shares[place] = 0
    policyDraws.begin()
    try {
      do {
        const place = turn.ask(this.policyName, policy)
        policyDraws.check(this.simulator.steps)
        shares[place] += policyDraws.chance
      } while (policyDraws.advance())
    } catch (error) {
      if (error instanceof PolicyError) return error
      throw error
    }
    return undefined
  }

  private walk(
    image: Image | undefined,
    candidate: Candidate | undefined,
    share: number,
    listener: BranchListener,
  ): void {
    const visit = (chance: number) => listener.reached(share * chance, candidate)
    this.outcomes.walk(image, candidate, this.turn.player, visit, this.events)
  }
}
