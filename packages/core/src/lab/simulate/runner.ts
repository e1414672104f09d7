import { checkCount } from '../../basics/check-options.js'
import { ConfigError, SystemError } from '../../basics/errors.js'
import { Stream } from '../../basics/generator.js'
import { limits } from '../../basics/limits.js'
import type { Game } from '../../engine.js'
import { Simulator, withRoom, type Candidate } from '../../simulator.js'
import { allowedMove, forbids, type Ban } from '../bots/ban.js'
import { Mcts } from '../bots/mcts.js'
import { currentRun } from '../current-run.js'
import { PolicyError, type Chosen } from '../policies.js'
import { BEST_PLAY_OPTIONS, solveJob, type BestPlayOptions, type SolveJob } from '../solve/job.js'
import { Optimal } from '../solve/optimal.js'
import { Solution } from '../solve/solution.js'
import type { Progress } from '../progress.js'
import type { SubjectOptions } from '../subject.js'
import { Turn } from '../turn.js'
import { Auditor } from './auditor.js'

/** The options of everything that plays runs. */
export interface RunOptions<G extends Game> extends SubjectOptions<G, Progress>, BestPlayOptions {
  /** A run that is still going after this many steps is a timeout. The default is 100,000. */
  maxSteps?: number
}

export const RUN_OPTIONS = ['seed', 'config', 'maxSteps', 'maxStates', 'onProgress', ...BEST_PLAY_OPTIONS]

export interface RunJob extends SolveJob {
  readonly maxSteps: number
}

/** Who plays a run, and how. */
export interface Lineup {
  /** By seat. */
  readonly policies: readonly Chosen[]
  readonly ban?: Ban
}

const DEFAULT_MAX_STEPS = 100_000
/** A match counts its steps in 32 bits. */
const MOST_STEPS = 2_000_000_000
/** A slash and the digits of any run. */
const RUN_SUFFIX_LENGTH = 17
const STEPS_BETWEEN_REPORTS = 20_000
/** Of the search that chooses for best play when the best move is banned. */
const STAND_IN_PLAYOUTS = 300

export function runJob<G extends Game>(game: G, options: RunOptions<G>): RunJob {
  const { config, seed, maxStates, maximize, minimize, tolerance, maxSteps = DEFAULT_MAX_STEPS } = options
  const job = solveJob(game, { config, seed, maxStates, maximize, minimize, tolerance })
  const longestSeed = limits.seedLength - RUN_SUFFIX_LENGTH
  if (String(job.seed).length > longestSeed) {
    throw new ConfigError('seed', `is longer than the limit of ${longestSeed} characters for a simulation.`)
  }
  return { ...job, maxSteps: checkCount('maxSteps', maxSteps, { most: MOST_STEPS }) }
}

/** Plays run after run on one simulator. */
export class Runner {
  readonly simulator: Simulator
  /** Called before each step, with the simulator in the state in which the move was chosen. */
  onChoice: ((move: Candidate, player: number) => void) | undefined = undefined
  private readonly turn: Turn
  private readonly auditor: Auditor
  private readonly searches = new Map<number, Mcts>()
  private optimal: Optimal | undefined = undefined
  private stepsToReport = STEPS_BETWEEN_REPORTS

  /** `report` is called now and then. */
  constructor(
    private readonly job: RunJob,
    private readonly report: () => void,
  ) {
    this.simulator = new Simulator(job.rules, job.seed)
    this.turn = new Turn(this.simulator)
    this.auditor = new Auditor(job.rules, this.turn)
  }

  /** Plays the runs from `first` up to `end`, and calls `read` with the simulator at the end of each. */
  run(first: number, end: number, lineupOf: (run: number) => Lineup, read: (run: number) => void): void {
    const { auditor, simulator } = this
    let seed = ''
    let run = first
    const play = () => this.play(seed, lineupOf(run))
    try {
      for (; run < end; run++) {
        // V8 caches the text of plain conversions, which would move one string a run into the old heap.
        seed = `${this.job.seed}/${run.toFixed(0)}`
        currentRun.seed = seed
        withRoom(play)
        auditor.inspect(simulator, seed, run === end - 1)
        read(run)
      }
    } catch (error) {
      if (error instanceof SystemError || error instanceof PolicyError) {
        error.message += ` (in the run with seed ${JSON.stringify(seed)})`
      }
      throw error
    }
  }

  private play(seed: string, { policies, ban }: Lineup): void {
    const { simulator, auditor, onChoice } = this
    const { maxSteps } = this.job
    simulator.restart(seed)
    this.turn.chance.reseed(seed, Stream.free)
    const optimal = policies.some(isOptimal) ? this.optimalFor(seed) : undefined
    optimal?.see(simulator)
    for (let steps = 0; ; steps++) {
      if (--this.stepsToReport <= 0) {
        this.stepsToReport = STEPS_BETWEEN_REPORTS
        this.report()
      }
      if (steps === maxSteps || !simulator.playing) return
      const player = simulator.toAct()[0]
      const chosen = policies[player]
      let move = this.choose(chosen, player, ban)
      if (forbids(ban, player, move)) move = this.chooseAgain(chosen, player, ban!)
      onChoice?.(move, player)
      auditor.note(steps, move, player)
      if (optimal === undefined) simulator.step(move, player)
      else optimal.step(simulator, move, player)
    }
  }

  private choose(chosen: Chosen, player: number, ban: Ban | undefined): Candidate {
    const { simulator, turn } = this
    switch (chosen.kind) {
      case 'random':
        return simulator.randomMove(player, turn.chance, simulator.legal) ?? simulator.stuck()
      case 'function':
        turn.face(player)
        return turn.choose(chosen.name, chosen.policy)
      case 'search':
        return this.search(chosen.playouts, player, ban)
      case 'optimal':
        turn.begin()
        return turn.legal[this.optimal!.choose(simulator, turn.chance)]
    }
  }

  /** For a policy that knows nothing of the ban, and has run into it. */
  private chooseAgain(chosen: Chosen, player: number, ban: Ban): Candidate {
    const { simulator, turn } = this
    if (chosen.kind === 'optimal') return this.search(STAND_IN_PLAYOUTS, player, ban)
    if (chosen.kind === 'function') {
      turn.begin(ban)
      try {
        return turn.choose(chosen.name, chosen.policy)
      } catch (error) {
        // It was written for the whole list, so it may fail on this one.
        if (!(error instanceof PolicyError)) throw error
      }
    }
    return allowedMove(simulator, player, turn.chance, ban)
  }

  private search(playouts: number, player: number, ban: Ban | undefined): Candidate {
    let search = this.searches.get(playouts)
    if (search === undefined)
      this.searches.set(playouts, (search = new Mcts(this.job.rules, playouts, this.job.total)))
    this.stepsToReport -= playouts
    return search.choose(this.simulator, player, this.turn.chance, ban)
  }

  /** One solution serves every run, unless the game builds its data from the seed. */
  private optimalFor(seed: string): Optimal {
    if (!this.optimal?.suits(this.simulator)) {
      this.optimal = new Optimal(new Solution({ ...this.job, seed, onProgress: this.report }))
    }
    return this.optimal
  }
}

function isOptimal({ kind }: Chosen): boolean {
  return kind === 'optimal'
}
