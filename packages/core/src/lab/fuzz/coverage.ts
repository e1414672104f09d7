import type { Chance, Game } from '../../engine.js'
import type { Candidate, Rules, Simulator } from '../../simulator.js'
import { kindsOf } from '../bots/ban.js'
import type { Stage } from '../readings.js'
import type { Scene } from './laws/law.js'
import type { FuzzResult } from './options.js'
import { StageField } from './unreached.js'

/** What fuzzing has reached, and what it has not. */
export type Totals = Omit<FuzzResult, 'ok' | 'failure' | 'stillFinding' | 'warnings'>

/** Stages and reasons may be made from numbers, and so be endless. */
const MOST_NAMES = 10_000
/** In these first runs, each change of stage is compared with the fields of the state. */
const RUNS_COMPARED = 100
const MOST_PROBED = 64

/** Counts what the runs reached, which shows what they never did. */
export class Coverage {
  runs = 0
  steps = 0
  /** Those of the present run, from its setup on. It is replaced and never changed, so finds can share it. */
  stagesOfRun: readonly Stage[] = []
  private cutOff = 0
  private readonly events: Map<string, number>
  private readonly moves = new Map<string, number>()
  /** Moves with a name as their first argument, such as `cast:strike`. */
  private readonly arguments = new Map<string, number>()
  private readonly stages = new Map<Stage, number>()
  private readonly endings = new Map<string, number>()
  /** By move, the reasons that it has given. */
  private readonly refusals = new Map<string, Map<string, number>>()
  /** By move, whose `refuse` it has: its own, or the game's. */
  private readonly refusers = new Map<string, string>()
  private readonly stageField = new StageField()
  private rules: Rules | undefined

  constructor(game: Game) {
    this.events = new Map(Object.keys(game.events).map((type) => [type, 0]))
  }

  beginRun(stages: readonly Stage[]): void {
    this.stagesOfRun = stages
  }

  note({ simulator, candidate, events }: Scene): void {
    if (simulator.rules !== this.rules) this.declare(simulator.rules)
    if (candidate !== undefined) {
      this.steps++
      countIn(this.moves, moveOf(candidate))
      this.noteArgument(candidate, 1)
    }
    for (const { type } of events) countIn(this.events, type)
    const stage = simulator.stage()
    if (stage === undefined || stage === this.stagesOfRun.at(-1) || this.stagesOfRun.includes(stage)) return
    if (this.runs < RUNS_COMPARED || !this.stages.has(stage)) this.stageField.note(simulator, stage)
    if (this.stagesOfRun.length < MOST_NAMES) this.stagesOfRun = [...this.stagesOfRun, stage]
  }

  /** Gives whether the move has never been refused for this reason. */
  noteRefusal(candidate: Candidate, reason: string): boolean {
    const move = moveOf(candidate)
    this.noteArgument(candidate, 0)
    if (!this.refusals.has(move)) this.refusals.set(move, new Map())
    return countIn(this.refusals.get(move)!, reason) === 1
  }

  /** Tries some moves, only to hear why they are refused. */
  probeRefusals({ simulator, seats }: Scene, chance: Chance): void {
    const { entries } = simulator.rules.moves
    for (let at = 0; at < Math.min(entries.length, MOST_PROBED) && seats.length > 0; at++) {
      const entry = entries.length > MOST_PROBED ? chance.pick(entries) : entries[at]
      const tried = simulator.attempt(entry, seats[0], (values) => chance.pick(values))
      if (tried?.reason !== undefined) this.noteRefusal(tried.candidate, tried.reason)
    }
  }

  /** Without a simulator, the run has broken something. */
  endRun(simulator: Simulator | undefined, atMaxSteps = false): void {
    for (const stage of this.stagesOfRun) countIn(this.stages, stage)
    this.stagesOfRun = []
    if (simulator?.playing === false) countIn(this.endings, endingOf(simulator))
    else if (atMaxSteps) this.cutOff++
  }

  totals(): Totals {
    const { runs, steps, cutOff, events, moves, stages, endings } = this
    const unseen = (counts: Map<string, number>) => [...counts.keys()].filter((name) => !counts.get(name))
    const refusals = new Map<string, number>()
    for (const reasons of this.refusals.values())
      for (const [reason, count] of reasons) refusals.set(reason, (refusals.get(reason) ?? 0) + count)
    return {
      runs,
      steps,
      cutOff,
      moves: Object.fromEntries(moves),
      events: Object.fromEntries(events),
      refusals: Object.fromEntries(refusals),
      stages: Object.fromEntries(stages),
      endings: Object.fromEntries(endings),
      unreached: {
        moves: unseen(moves),
        arguments: unseen(this.arguments).filter((name) => moves.get(name.split(':', 1)[0])),
        events: unseen(events),
        refusals: this.unheardRefusals(),
        stages: this.stageField.unreached([...stages.keys()]),
        endings: unseen(endings),
      },
    }
  }

  private noteArgument(candidate: Candidate, plays: number): void {
    const first = candidate.move.parameters.at(0)
    if (first && typeof candidate.args[first.name] === 'string')
      countIn(this.arguments, kindsOf(candidate)[1], plays)
  }

  private unheardRefusals(): string[] {
    const heard = new Set([...this.refusals.keys()].map((move) => this.refusers.get(move)))
    return [...new Set(this.refusers.values())]
      .filter((name) => !heard.has(name))
      .map((name) => `${name}: any`)
  }

  private declare(rules: Rules): void {
    this.rules = rules
    for (const entry of rules.moves.entries) {
      countIn(this.moves, moveOf(entry), 0)
      this.noteArgument(entry, 0)
      const { name, refuse, refuseName } = entry.move
      if (refuse !== undefined) this.refusers.set(name, refuseName.replace(/\.refuse$/, ''))
    }
    const seats = rules.alone.map(([seat]) => `seat ${seat} wins`)
    for (const ending of rules.players === 1 ? ['won', 'lost'] : [...seats, 'draw'])
      countIn(this.endings, ending, 0)
  }
}

function moveOf(candidate: Candidate): string {
  return candidate.move.name
}

function endingOf(simulator: Simulator): string {
  if (simulator.rules.players === 1) return simulator.status
  const payoffs = simulator.payoffs()!
  const best = Math.max(...payoffs)
  return payoffs.indexOf(best) === payoffs.lastIndexOf(best) ? `seat ${payoffs.indexOf(best)} wins` : 'draw'
}

function countIn<Key>(counts: Map<Key, number>, key: Key, by = 1): number {
  const count = counts.get(key)
  if (count === undefined && counts.size === MOST_NAMES) return 0
  counts.set(key, (count ?? 0) + by)
  return (count ?? 0) + by
}
