import { SystemError } from '../../basics/errors.js'
import { Stream } from '../../basics/generator.js'
import { anySeat, ChanceSource, Simulator, type Candidate } from '../../simulator.js'
import { checkValues } from '../audit.js'
import { readTotal } from '../bots/scorekeeper.js'
import { currentRun, nameTheRun } from '../current-run.js'
import { readScore } from '../readings.js'
import type { Stretch } from '../rounds.js'
import type { Total } from '../solve/goal.js'
import type { RunJob } from '../simulate/runner.js'
import { Brain, optionsOf, type Learnt } from './brain.js'
import type { Wording } from './wordings.js'

/** So many games in 100 open with random moves, which keeps the bot from knowing only its own favourite lines. */
const OPENED_AT_RANDOM = 40
const LONGEST_OPENING = { steps: 20, partOfAGame: 0.6 }
const GAMES_BETWEEN_REPORTS = 16

/** Some games to play. */
export interface Practice extends Stretch {
  readonly learnt: Learnt
  /** What is played for, if not the payoff. */
  readonly total: Total | undefined
  /** What a point of the score is worth beside the payoff. */
  readonly worthOfAPoint: number
  /** About how many steps a game takes. */
  readonly length: number
}

/** The choices of some games, in columns. Those with one option are left out. */
export interface Experience {
  readonly steps: number
  readonly wins: number
  /** Where the score is worth anything. */
  readonly highestScore: number
  /** By choice, where its inputs and its options start, and at the last where they end. */
  readonly inputStarts: Int32Array
  readonly optionStarts: Int32Array
  readonly inputs: Int32Array
  readonly amounts: Float32Array
  /** Each is a place in `actions`. */
  readonly options: Int32Array
  /** The words of each action that was met. */
  readonly actions: readonly (readonly string[])[]
  /** By choice: the place of the option that was taken, and how likely that was. */
  readonly taken: Int32Array
  readonly likelihoods: Float32Array
  /** By choice: what the network expected, what came in before the seat's next choice, and which that is, or -1. */
  readonly values: Float32Array
  readonly rewards: Float32Array
  readonly next: Int32Array
}

class Column<Cells extends Int32Array | Float32Array> {
  length = 0
  cells: Cells

  constructor(private readonly Cells: new (length: number) => Cells) {
    this.cells = new Cells(1024)
  }

  push(value: number): void {
    this.makeRoom(1)
    this.cells[this.length++] = value
  }

  pushAll(values: ArrayLike<number>, count: number): void {
    this.makeRoom(count)
    const { cells, length } = this
    for (let at = 0; at < count; at++) cells[length + at] = values[at]
    this.length += count
  }

  /** Empties it. */
  take(): Cells {
    const taken = this.cells.slice(0, this.length) as Cells
    this.length = 0
    return taken
  }

  private makeRoom(more: number): void {
    if (this.length + more <= this.cells.length) return
    const { cells } = this
    ;(this.cells = new this.Cells(2 * (this.length + more))).set(cells)
  }
}

/** Lets a network play every seat, and notes what came of its choices. */
export class SelfPlay {
  readonly brain: Brain
  private readonly simulator: Simulator
  private readonly chance = new ChanceSource()
  private readonly columns = {
    inputStarts: new Column(Int32Array),
    optionStarts: new Column(Int32Array),
    inputs: new Column(Int32Array),
    amounts: new Column(Float32Array),
    options: new Column(Int32Array),
    taken: new Column(Int32Array),
    likelihoods: new Column(Float32Array),
    values: new Column(Float32Array),
    rewards: new Column(Float32Array),
    next: new Column(Int32Array),
  }
  private actions: (readonly string[])[] = []
  private readonly places = new Map<Wording, number>()

  constructor(private readonly job: RunJob) {
    this.brain = new Brain(job.rules)
    this.simulator = new Simulator(job.rules)
  }

  play(practice: Practice, tell: (games: number) => void): Experience {
    const { columns, simulator } = this
    this.brain.know(practice.learnt)
    this.actions = []
    this.places.clear()
    const counts = { steps: 0, wins: 0, highestScore: 0 }
    for (let game = practice.first; game < practice.end; game++) {
      const seed = (currentRun.seed = `${this.job.seed}/t${game}`)
      try {
        this.playGame(seed, practice)
      } catch (error) {
        if (error instanceof SystemError) nameTheRun(error, seed)
        throw error
      }
      counts.steps += simulator.steps
      counts.wins += Number(simulator.status === 'won')
      if (practice.worthOfAPoint > 0)
        counts.highestScore = Math.max(counts.highestScore, Math.abs(readScore(simulator)))
      if (game % GAMES_BETWEEN_REPORTS === 0) tell(game - practice.first)
    }
    columns.inputStarts.push(columns.inputs.length)
    columns.optionStarts.push(columns.options.length)
    const taken = Object.entries(columns).map(([name, column]) => [name, column.take()])
    type Taken = { [Name in keyof typeof columns]: (typeof columns)[Name]['cells'] }
    return { ...(Object.fromEntries(taken) as Taken), ...counts, actions: this.actions }
  }

  private playGame(seed: string, { total, worthOfAPoint, length }: Practice): void {
    const { simulator, chance } = this
    const { rewards, next } = this.columns
    const { rules, maxSteps } = this.job
    const gained = () =>
      total ? total.sign * readTotal(simulator, total) : worthOfAPoint && worthOfAPoint * readScore(simulator)
    const last = rules.alone.map(() => ({ choice: -1, gained: 0 }))
    simulator.restart(seed)
    chance.reseed(seed, Stream.free)
    const longest = Math.min(LONGEST_OPENING.steps, Math.floor(length * LONGEST_OPENING.partOfAGame))
    const opening = chance.int(100) < OPENED_AT_RANDOM ? chance.int(longest + 1) : 0
    while (simulator.playing && simulator.steps < maxSteps) {
      const player = anySeat(simulator.toAct(), chance)
      const options = optionsOf(simulator, player, chance)
      let place = 0
      if (simulator.steps < opening) place = chance.int(options.length)
      else if (options.length > 1) {
        const before = last[player]
        const now = gained()
        if (before.choice !== -1) {
          next.cells[before.choice] = next.length
          rewards.cells[before.choice] = now - before.gained
        }
        before.choice = next.length
        before.gained = now
        place = this.choose(player, options)
      }
      simulator.step(options[place], player)
    }
    checkValues(simulator)
    for (const [seat, before] of last.entries()) {
      if (before.choice !== -1)
        rewards.cells[before.choice] = gained() - before.gained + (total ? 0 : aboveADraw(simulator, seat))
    }
  }

  private choose(player: number, options: readonly Candidate[]): number {
    const { brain, columns } = this
    const { observer, network } = brain
    brain.weigh(this.simulator, player, options, 1)
    const place = brain.draw(options.length, this.chance)
    columns.inputStarts.push(columns.inputs.length)
    columns.inputs.pushAll(observer.inputs, observer.count)
    columns.amounts.pushAll(observer.values, observer.count)
    columns.optionStarts.push(columns.options.length)
    for (const option of options) columns.options.push(this.placeOf(option, player))
    columns.taken.push(place)
    columns.likelihoods.push(brain.chances[place])
    columns.values.push(network.output(network.valueAt))
    columns.rewards.push(0)
    columns.next.push(-1)
    return place
  }

  private placeOf(action: Candidate, player: number): number {
    const wording = this.brain.wordings.of(action, player)
    let place = this.places.get(wording)
    if (place === undefined) this.places.set(wording, (place = this.actions.push(wording.words) - 1))
    return place
  }
}

/** A game that never ends then pays nothing, so a bot hastens a win and puts off a loss. */
function aboveADraw(simulator: Simulator, seat: number): number {
  const { players } = simulator.rules
  return simulator.playing ? 0 : simulator.reward(seat) - (players === 1 ? 0 : 1 / players)
}
