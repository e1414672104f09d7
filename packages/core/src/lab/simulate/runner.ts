import { checkCount } from '../../basics/check-options.js'
import { ConfigError, SystemError } from '../../basics/errors.js'
import { Stream } from '../../basics/generator.js'
import { limits } from '../../basics/limits.js'
import { createMatch, type Game, type Match, type PlayedStep } from '../../engine.js'
import { anySeat, ChanceSource, Simulator, type Candidate } from '../../simulator.js'
import { Audit, checkValues } from '../audit.js'
import { allowedMoves, isPass, kindsOf, type Ban } from '../bots/ban.js'
import { Chooser } from '../bots/chooser.js'
import { currentRun, nameTheRun } from '../current-run.js'
import { isOptimal, PolicyError, type Chosen } from '../policies.js'
import { BEST_PLAY_OPTIONS, solveJob, type BestPlayOptions, type SolveJob } from '../solve/job.js'
import { Optimal } from '../solve/optimal.js'
import { Solution } from '../solve/solution.js'
import { UnsolvableError } from '../solve/unsolvable-error.js'
import type { Progress } from '../progress.js'
import type { SubjectOptions } from '../subject.js'
import { optionsOf } from '../train/brain.js'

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
  /** It holds for the seat's first chances to make the move. */
  readonly force?: Ban
  /** At their first chances to make this move, all other seats make one without arguments. */
  readonly passing?: string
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
const CHANCES_FORCED = 2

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
  private readonly chance = new ChanceSource()
  private readonly chooser: Chooser
  private readonly audit: Audit
  private readonly endings = new Set<string>()
  private runs = 0
  private readonly moves: Candidate[] = []
  private readonly players: number[] = []
  /** Without a ban, and then by the seat that is under one. */
  private readonly solutions: { optimal: Optimal; action: string | undefined }[] = []
  private match: Match | undefined = undefined
  private stepsToReport = STEPS_BETWEEN_REPORTS

  /** `report` is called now and then. */
  constructor(
    private readonly job: RunJob,
    private readonly report: () => void,
  ) {
    this.simulator = new Simulator(job.rules)
    this.chooser = new Chooser(this.simulator, this.chance, job.total, (player) => this.historyFor(player))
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
        const isAudited =
          runs < RUNS_AUDITED_AT_FIRST || runs % RUNS_BETWEEN_AUDITS === 0 || (run === end - 1 && run > first)
        const steps = this.play(seed, lineupOf(run), isAudited)
        checkValues(simulator)
        if (isAudited || !this.endings.has(simulator.status)) this.inspect(seed, steps)
        read(run)
      }
      this.audit.settle()
    } catch (error) {
      if (error instanceof SystemError || error instanceof PolicyError) {
        nameTheRun(error, seed)
      }
      throw error
    }
  }

  /** Gives how many steps are in `moves` and `players`: none, if the kernel has played them by itself. */
  private play(seed: string, lineup: Lineup, isAudited: boolean): number {
    const { simulator, onChoice, moves, players, chooser, chance } = this
    const { policies, ban } = lineup
    const forcesLeft = lineup.force || lineup.passing ? policies.map(() => CHANCES_FORCED) : undefined
    const { maxSteps } = this.job
    const isPlayout = !isAudited && !ban && !forcesLeft && onChoice === undefined && policies.every(isRandom)
    simulator.restart(seed, isPlayout)
    chance.reseed(seed, Stream.free)
    const optimal = !isPlayout && policies.some(isOptimal) ? this.optimalFor(seed, ban) : undefined
    optimal?.see(simulator)
    this.match = undefined
    for (let steps = 0; ;) {
      if (this.stepsToReport <= 0) {
        this.stepsToReport = STEPS_BETWEEN_REPORTS
        this.report()
      }
      // A playout finishes a move that asks, so one that has run over is played again step by step.
      if (steps > maxSteps) return this.play(seed, lineup, true)
      if (steps === maxSteps || !simulator.playing) return isPlayout ? 0 : steps
      if (isPlayout) {
        simulator.playOut(chance, Math.min(maxSteps, steps + STEPS_BETWEEN_REPORTS))
        this.stepsToReport -= simulator.steps - steps
        steps = simulator.steps
        continue
      }
      const player = anySeat(optimal?.moversIn(simulator) ?? simulator.toAct(), chance)
      const chosen = policies[player]
      let move = forcesLeft?.[player] ? this.forced(chosen, player, lineup) : undefined
      if (move !== undefined) forcesLeft![player]--
      else if (chosen.kind !== 'optimal') move = chooser.choose(chosen, player, ban)
      else move = allowedMoves(simulator, player, ban)[optimal!.choose(simulator, player, chance)]
      this.stepsToReport -= chooser.playouts
      chooser.playouts = 0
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
    audit.checksViews = this.chooser.turn.hasShownView
    if (this.endings.size === 0) audit.keep(played)
    this.endings.add(simulator.status)
    audit.check(played)
  }

  /** What a seat is made to play, if it has the chance to make the move that is forced. */
  private forced(chosen: Chosen, player: number, { force, passing }: Lineup): Candidate | undefined {
    const action = player === force?.seat ? force.action : passing
    if (action === undefined) return undefined
    const options = optionsOf(this.simulator, player, this.chance)
    const ofItsKind = options.filter((move) => kindsOf(move).includes(action))
    if (ofItsKind.length > 0 && player !== force?.seat)
      return options.findLast((move) => isPass(move) && move.name !== action)
    return ofItsKind.length > 1 ? this.chooser.chooseAgain(chosen, player, force!) : ofItsKind.at(0)
  }

  /** For a policy that asks. A match follows the run only from then on. */
  private historyFor(player: number): PlayedStep[] {
    const { game, config } = this.job.rules
    const match = (this.match ??= createMatch(game, { seed: currentRun.seed, config }))
    for (let at = match.steps; at < this.simulator.steps; at++)
      match.step(this.moves[at].name, { player: this.players[at] })
    return match.history({ player })
  }

  /** One solution serves every run under the same ban, unless the game builds its data from the seed. */
  private optimalFor(seed: string, ban: Ban | undefined): Optimal {
    const place = ban === undefined ? 0 : 1 + ban.seat
    let known = this.solutions.at(place)
    if (!known?.optimal.suits(this.simulator) || known.action !== ban?.action) {
      const solution = new Solution({ ...this.job, seed, ban, onProgress: this.report })
      if (ban !== undefined && solution.recall !== undefined) {
        const problem =
          'best play under a ban is not found for a game with secrets. Leave the policy out, to train a bot, or give no moves to test.'
        throw new UnsolvableError('secrets', problem)
      }
      known = this.solutions[place] = { optimal: new Optimal(solution), action: ban?.action }
    }
    return known.optimal
  }
}

function isRandom({ kind }: Chosen): boolean {
  return kind === 'random'
}
