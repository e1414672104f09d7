import { Stream } from '../../basics/generator.js'
import type { GameEvent } from '../../engine.js'
import { ChanceSource, type Candidate, type Image, type Simulator } from '../../simulator.js'
import { DrawTree } from '../draw-tree.js'
import { Outcomes } from '../outcomes.js'
import type { Policy } from '../policies.js'
import { Turn } from '../turn.js'
import type { SolveJob } from './job.js'
import { pastLimit } from './solve-limit-error.js'
import { isGamesFault, readTallies, TallyWatch, type TallyMask } from './tallies/tallies.js'
import { WatchfulSimulator } from './tallies/watchful-simulator.js'

/** Told of each branch while the simulator stands at its end. */
export interface BranchListener {
  /** `chance` covers the step's draws and the policy's. Setup has no candidate. */
  reached(chance: number, candidate: Candidate | undefined): void
  /** The branches since the last call make up one move, and their chances add up to 1. */
  moveDone(): void
  /** The policy has read tallies that are no part of the state, and may have failed on their made-up totals. */
  policyRead?(tallies: TallyMask, hasFailed: boolean): void
}

/** Runs a game's real rules down every branch that leaves a state. Without a policy, each legal action is a move. */
export class Brancher {
  readonly simulator: Simulator
  readonly outcomes: Outcomes
  /** Those of the branch that is being visited, if they are wanted. */
  readonly events: GameEvent[] | undefined
  /** The tallies of the state that was branched last, if it keeps any. */
  before: readonly number[] | undefined = undefined
  private readonly policyName: string
  private readonly policy: Policy | undefined
  private readonly policyDraws = new DrawTree(pastLimit)
  private readonly watch: TallyWatch
  private readonly kept: TallyMask
  private readonly turn: Turn
  private readonly ban: SolveJob['ban']

  constructor({ rules, seed, policyName, policy, ban }: SolveJob, keepsEvents: boolean, kept: TallyMask) {
    this.simulator = new WatchfulSimulator(rules)
    this.watch = new TallyWatch(this.simulator, kept)
    this.kept = kept
    this.outcomes = new Outcomes(this.simulator, seed, pastLimit)
    this.events = keepsEvents ? [] : undefined
    this.policyName = policyName
    this.policy = policy
    this.ban = ban
    this.turn = new Turn(this.simulator, new ChanceSource())
    this.turn.chance.reseed(seed, Stream.free).script = this.policyDraws
  }

  /** The seat that moves in the state that was branched last. */
  get player(): number {
    return this.turn.player
  }

  /** Without an image, branches on setup. */
  branch(image: Image | undefined, player: number, listener: BranchListener): void {
    const { simulator, turn, watch } = this
    if (image === undefined) {
      this.before = undefined
      this.walk(undefined, undefined, 1, listener)
      return listener.moveDone()
    }
    simulator.load(image)
    if (this.kept !== 0) this.before = readTallies(simulator)
    turn.face(player, this.ban)
    const shares = this.policy && watch.call(this.shareOut)
    if (this.policy && watch.read !== 0) listener.policyRead?.(watch.read, shares === undefined)
    for (let place = 0, { count, legal } = turn; place < count; place++) {
      const share = shares === undefined ? 1 : shares[place]
      if (share > 0) this.walk(image, legal[place], share, listener)
      if (shares === undefined) listener.moveDone()
    }
    if (shares !== undefined) listener.moveDone()
  }

  /** Gives a test of whether the policy still plays as it does now, once the tallies have been changed. */
  policyTest(player: number): () => boolean {
    this.turn.face(player)
    const shares = this.shareOut()
    return () => {
      try {
        return this.shareOut().every((share, place) => share === shares[place])
      } catch (error) {
        if (isGamesFault(error)) return false
        throw error
      }
    }
  }

  /** For each legal action, how likely the policy is to play it. */
  private readonly shareOut = (): number[] => {
    const { turn, policyDraws } = this
    const shares = Array<number>(turn.count).fill(0)
    policyDraws.begin()
    do {
      const place = turn.ask(this.policyName, this.policy!)
      policyDraws.check(this.simulator.steps)
      shares[place] += policyDraws.chance
    } while (policyDraws.advance())
    return shares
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
