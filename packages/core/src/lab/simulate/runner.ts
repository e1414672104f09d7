import { checkCount } from '../../basics/check-options.js'
import { ConfigError, SystemError } from '../../basics/errors.js'
import { Stream } from '../../basics/generator.js'
import { limits } from '../../basics/limits.js'
import type { Game } from '../../engine.js'
import { anySeat, Simulator, type Candidate } from '../../simulator.js'
import { Audit, checkValues } from '../audit.js'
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
const RUNS_AUDITED_AT_FIRST = 4
const RUNS_BETWEEN_AUDITS = 251
/** Bounds memory: a longer run is not audited. */
const LONGEST_AUDIT = 1_000_000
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
  private readonly audit: Audit
  private readonly endings = new Set<string>()
  private runs = 0
  private readonly moves: Candidate[] = []
  private readonly players: number[] = []
  private readonly searches = new Map<number, Mcts>()
  private optimal: Optimal | undefined = undefined
  private stepsToReport = STEPS_BETWEEN_REPORTS

  /** `report` is called now and then. */
  constructor(
    private readonly job: RunJob,
    private readonly report: () => void,
  ) {
    this.simulator = new Simulator(job.rules)
    this.turn = new Turn(this.simulator)
    this.audit = new Audit(job.rules)
  }

  /** Plays the runs from `first` up to `end`, and calls `read` with the simulator at the end of each. */
  run(first: number, end: number, lineupOf: (run: number) => Lineup, read: (run: number) => void): void {
    const { simulator } = this
    const prefix = `${this.job.seed}/`
    let seed = ''
    try {
      for (let run = first; run < end; run++) {
        currentRun.seed = seed = prefix + run
        const runs = this.runs++
        const isAudited = runs < RUNS_AUDITED_AT_FIRST || runs % RUNS_BETWEEN_AUDITS === 0 || run === end - 1
        const steps = this.play(seed, lineupOf(run), isAudited)
        checkValues(simulator)
        if (isAudited || !this.endings.has(simulator.status)) this.inspect(seed, steps)
        read(run)
      }
      this.audit.settle()
    } catch (error) {
      if (error instanceof SystemError || error instanceof PolicyError) {
        error.message += ` (in the run with seed ${JSON.stringify(seed)})`
      }
      throw error
    }
  }

  /** Gives how many steps are in `moves` and `players`: none, if the kernel has played them by itself. */
  private play(seed: string, { policies, ban }: Lineup, isAudited: boolean): number {
    const { simulator, onChoice, moves, players } = this
    const { chance } = this.turn
    const { maxSteps } = this.job
    const isPlayout = !isAudited && ban === undefined && onChoice === undefined && policies.every(isRandom)
    simulator.restart(seed, isPlayout)
    chance.reseed(seed, Stream.free)
    const optimal = !isPlayout && policies.some(isOptimal) ? this.optimalFor(seed) : undefined
    optimal?.see(simulator)
    for (let steps = 0; ;) {
      if (this.stepsToReport <= 0) {
        this.stepsToReport = STEPS_BETWEEN_REPORTS
        this.report()
      }
      // A playout finishes a move that asks, so one that has run over is played again step by step.
      if (steps > maxSteps) return this.play(seed, { policies, ban }, true)
      if (steps === maxSteps || !simulator.playing) return isPlayout ? 0 : steps
      if (isPlayout) {
        simulator.playOut(chance, Math.min(maxSteps, steps + STEPS_BETWEEN_REPORTS))
        this.stepsToReport -= simulator.steps - steps
        steps = simulator.steps
        continue
      }
      const player = anySeat(optimal?.moversIn(simulator) ?? simulator.toAct(), chance)
      const chosen = policies[player]
      let move = this.choose(chosen, player, ban)
      if (ban !== undefined && forbids(ban, player, move)) move = this.chooseAgain(chosen, player, ban)
      onChoice?.(move, player)
      if (steps < LONGEST_AUDIT) {
        moves[steps] = move
        players[steps] = player
      }
      if (optimal === undefined) simulator.step(move, player)
      else optimal.step(simulator, move, player)
      this.stepsToReport--
      steps++
    }
  }

  /** The first run is audited again after the last, by when whatever a rule remembers has had time to change. */
  private inspect(seed: string, count: number): void {
    const { simulator, audit, players } = this
    if (count !== simulator.steps || count > LONGEST_AUDIT) return
    const steps = this.moves.slice(0, count).map((move, at) => ({ move, player: players[at] }))
    const played = { from: { seed }, steps, hash: simulator.hash() }
    audit.checksViews = this.turn.hasShownView
    if (this.endings.size === 0) audit.keep(played)
    this.endings.add(simulator.status)
    audit.check(played)
  }

  private choose(chosen: Chosen, player: number, ban: Ban | undefined): Candidate {
    const { simulator, turn } = this
    switch (chosen.kind) {
      case 'random':
        return simulator.sample(player, turn.chance) ?? simulator.stuck()
      case 'function':
        turn.face(player)
        return turn.choose(chosen.name, chosen.policy)
      case 'search':
        return this.search(chosen.playouts, player, ban)
      case 'optimal':
        turn.face(player)
        return turn.legal[this.optimal!.choose(simulator, player, turn.chance)]
    }
  }

  /** For a policy that knows nothing of the ban, and has run into it. */
  private chooseAgain(chosen: Chosen, player: number, ban: Ban): Candidate {
    const { simulator, turn } = this
    if (chosen.kind === 'optimal') return this.search(STAND_IN_PLAYOUTS, player, ban)
    if (chosen.kind === 'function') {
      turn.face(player, ban)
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

function isRandom({ kind }: Chosen): boolean {
  return kind === 'random'
}

function isOptimal({ kind }: Chosen): boolean {
  return kind === 'optimal'
}
