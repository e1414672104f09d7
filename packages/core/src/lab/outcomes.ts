import type { Seed } from '../basics/generator.js'
import type { GameEvent } from '../engine.js'
import type { Candidate, Image, Simulator } from '../simulator.js'
import { Audit, checkValues } from './audit.js'
import { DrawTree, type PastLimit } from './draw-tree.js'

/** A small game is audited whole. Past this, one branch in so many is, and the first few at each new depth. */
const BRANCHES_AUDITED_AT_FIRST = 256
const BRANCHES_BETWEEN_AUDITS = 127
const BRANCHES_AUDITED_A_DEPTH = 4
const SAMPLES_A_BATCH = 64

/** Plays a move in every way that its draws can fall. */
export class Outcomes {
  /** While a branch is visited: its draws, and how likely they are. */
  readonly draws: DrawTree
  private readonly audit: Audit
  private waiting = 0
  private branches = 0
  private deepest = -1
  private leftAtDepth = 0

  /** `seed` is for setup. `pastLimit` makes the error for a step with too many draws or outcomes to walk. */
  constructor(
    readonly simulator: Simulator,
    private readonly seed: Seed,
    pastLimit?: PastLimit,
  ) {
    this.draws = new DrawTree(pastLimit)
    this.audit = new Audit(simulator.rules)
  }

  /**
   * Calls `visit` at the end of each branch, with how likely it is. Without a move, it branches on setup. `events`, if
   * given, holds those of the branch being visited.
   */
  walk(
    from: Image | undefined,
    move: Candidate | undefined,
    player: number,
    visit: (chance: number) => void,
    events?: GameEvent[],
  ): void {
    const { simulator, draws, seed } = this
    if (this.waiting >= SAMPLES_A_BATCH) this.settle()
    draws.begin()
    do {
      if (events !== undefined) events.length = 0
      if (from === undefined || move === undefined) {
        simulator.start(seed, draws)
      } else {
        simulator.load(from)
        simulator.step(move, player, draws, events, from)
      }
      draws.check(simulator.steps, move?.name)
      if (this.isDue()) this.keep(from, move, player)
      visit(draws.chance)
    } while (draws.advance())
  }

  /** To be called before a result that rests on the walks is returned. */
  settle(): void {
    this.waiting = 0
    this.audit.settle()
  }

  private keep(from: Image | undefined, move: Candidate | undefined, player: number): void {
    const { simulator, seed } = this
    checkValues(simulator)
    const draws = this.draws.draws()
    this.waiting = this.audit.keep({
      from: from && move ? { ...from, words: from.words.slice() } : { seed, draws },
      steps: move ? [{ move, player, draws }] : [],
      hash: simulator.hash(),
    })
  }

  private isDue(): boolean {
    const { steps } = this.simulator
    if (steps > this.deepest) {
      this.deepest = steps
      this.leftAtDepth = BRANCHES_AUDITED_A_DEPTH
    }
    const branches = ++this.branches
    if (steps === this.deepest && this.leftAtDepth > 0) return this.leftAtDepth-- > 0
    return branches <= BRANCHES_AUDITED_AT_FIRST || branches % BRANCHES_BETWEEN_AUDITS === 0
  }
}
