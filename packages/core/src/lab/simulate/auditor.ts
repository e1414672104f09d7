import { SystemError } from '../../basics/errors.js'
import { Candidate, Simulator, withRoom, type Rules } from '../../simulator.js'
import { rehearse } from '../rehearsal.js'

interface PlayedRun {
  readonly seed: string
  readonly moves: readonly Candidate[]
  readonly players: readonly number[]
  readonly hash: string
}

/** So many are replayed at first, and then one in so many. */
const RUNS_REPLAYED_AT_FIRST = 4
const RUNS_BETWEEN_REPLAYS = 251
const STEPS_BETWEEN_READER_CHECKS = 61
/** Bounds memory: a longer run is not replayed. */
const LONGEST_REPLAY = 1_000_000

/**
 * Catches the mistakes in rules that would make a simulation quietly wrong, by playing some runs' moves again. Policies
 * are not asked again, so they may keep state.
 */
export class Auditor {
  private readonly simulator: Simulator
  private readonly moves: Candidate[] = []
  private readonly players: number[] = []
  private readonly endings = new Set<string>()
  private first: PlayedRun | undefined = undefined
  private runs = 0

  /** The view is checked only if it had a part in the result. */
  constructor(
    rules: Rules,
    private readonly turn: { readonly hasShownView: boolean },
  ) {
    this.simulator = new Simulator(rules, 0)
  }

  note(steps: number, move: Candidate, player: number): void {
    if (steps >= LONGEST_REPLAY) return
    this.moves[steps] = move
    this.players[steps] = player
  }

  /** After the last run it also replays the first, by when whatever a rule remembers has had time to change. */
  inspect(played: Simulator, seed: string, isLast: boolean): void {
    played.checkValues(true)
    const { steps, status } = played
    const runs = this.runs++
    const isDue =
      runs < RUNS_REPLAYED_AT_FIRST || runs % RUNS_BETWEEN_REPLAYS === 0 || !this.endings.has(status)
    if (!(isDue || isLast)) return
    played.checkValues()
    if (steps > LONGEST_REPLAY) return
    this.endings.add(status)
    const run = {
      seed,
      moves: this.moves.slice(0, steps),
      players: this.players.slice(0, steps),
      hash: played.hash(),
    }
    this.check(run)
    if (isLast && this.first !== undefined) this.check(this.first)
    this.first ??= run
  }

  private check(run: PlayedRun): void {
    const replays = (stepsBetweenChecks: number) =>
      rehearse(() => withRoom(() => this.replays(run, stepsBetweenChecks)))
    if (replays(STEPS_BETWEEN_READER_CHECKS)) return
    // A reader that writes looks the same from here, and can be named.
    replays(1)
    const problem =
      'The same moves from the same seed went two ways: a rule keeps state outside the world, such as a module variable, or uses Math.random or Date. fuzz finds where.'
    throw new SystemError('end of run', run.moves.length, problem)
  }

  private replays({ seed, moves, players, hash }: PlayedRun, stepsBetweenChecks: number): boolean {
    const { simulator } = this
    const view = this.turn.hasShownView
    const offset = this.runs % Math.min(stepsBetweenChecks, moves.length)
    simulator.start(seed)
    for (let steps = 0; steps < moves.length; steps++) {
      if (steps % stepsBetweenChecks === offset || (this.first === undefined && steps < stepsBetweenChecks))
        simulator.checkReaders({ view })
      const move = simulator.judge(moves[steps].name, players[steps])
      if (!(move instanceof Candidate)) return false
      simulator.step(move, players[steps])
      simulator.checkValues(true)
    }
    simulator.checkReaders({ view: false })
    return simulator.hash() === hash
  }
}
