import { Header, Simulator, watching, type Candidate } from '../../../simulator.js'
import { makeCanonical } from '../../canonical.js'
import { Outcomes } from '../../outcomes.js'
import { checkEnding, Disproved, type Assumptions } from '../assumptions.js'
import type { SolveJob } from '../job.js'
import type { Measure } from '../measure.js'
import { UnsolvableError } from '../unsolvable-error.js'
import { pastLimit } from '../solve-limit-error.js'
import { WON } from '../state-graph.js'
import { setTallies } from '../tallies/tallies.js'
import { Footprint } from './footprint.js'
import { Memo } from './memo.js'
import { OutcomeWriter } from './outcomes.js'
import { Position } from './position.js'
import { Trace } from './trace.js'

/** Thrown when the world has grown, and the position no longer fits it. */
export const GROWN = new Error('The world has grown.')

/** Watching a rule is slow, so each run must be earned by answers that were used again. */
const FIRST_CREDIT = 30_000
const REUSES_A_CREDIT = 8
/** Answers that are used again are checked against the rules: all, for so many runs, and then one in so many. */
const CHECKED_AT_FIRST = 1000
const REUSES_BETWEEN_CHECKS = 20_011

/** How many more runs may be watched. */
interface Account {
  credit: number
}

/** One move, for one seat. */
export class Listing {
  /** Its answer is a count of legal actions, and then a question for each, whose answer is its outcomes. */
  question = 0
  readonly footprint = new Footprint()
  /** What its outcomes have earned. */
  readonly account: Account = { credit: 0 }
  /** By name. */
  readonly actions = new Map<string, { candidate: Candidate; question: number }[]>()

  constructor(
    readonly entries: readonly Candidate[],
    readonly seat: number,
  ) {}
}

interface Asker {
  /** Writes the answer as a draft, and gives its length. */
  readonly ask: () => number
  readonly footprint: Footprint
  readonly account: Account
}

/** Asks a game's real rules about the position, unless they have answered for a state that agrees on all they read. */
export class Oracle {
  readonly memo = new Memo()
  readonly position: Position
  /** By seat. */
  readonly listings: readonly (readonly Listing[])[]
  readonly toAct = new Footprint()
  /** Called when a footprint has changed. */
  onNews: () => unknown = () => {}
  /** The steps that have led to the position, or -1 before setup. */
  steps = -1
  /** How often a move has really run. */
  runs = 0
  private readonly plain: Outcomes
  private readonly watched: Outcomes
  /** The one of those two that is being asked. */
  private asked: Outcomes
  private readonly measure: Measure
  private readonly assumptions: Assumptions
  private readonly trace: Trace
  private readonly outcomes: OutcomeWriter
  /** By question. */
  private readonly askers = new Map<number, Asker>()
  private readonly whoMoves = this.question(this.toAct, () => this.askSeat())
  /** Open to every question. */
  private readonly common: Account
  private checkedRuns = 0
  private reusesToCheck = 1

  constructor({ rules, seed }: SolveJob, measure: Measure, assumptions: Assumptions) {
    const { alone, moves } = rules
    const simulator = new Simulator(rules)
    simulator.start(seed)
    setTallies(simulator, 0)
    this.measure = measure
    this.assumptions = assumptions
    this.position = new Position(simulator)
    this.trace = new Trace(this.position.isState)
    this.asked = this.plain = new Outcomes(simulator, seed, pastLimit)
    this.watched = new Outcomes(new Simulator(rules, { spy: watching(this.trace) }), seed, pastLimit)
    this.outcomes = new OutcomeWriter(this.position, this.trace)
    // Columns cannot be watched.
    this.common = { credit: this.position.isSummed ? FIRST_CREDIT : 0 }
    const byMove = new Map<unknown, Candidate[]>()
    for (const entry of moves.entries) {
      if (byMove.get(entry.move)?.push(entry) === undefined) byMove.set(entry.move, [entry])
    }
    this.listings = alone.map(([seat]) =>
      Array.from(byMove.values(), (entries) => new Listing(entries, seat)),
    )
    for (const listing of this.listings.flat())
      listing.question = this.question(listing.footprint, () => this.askLegal(listing))
  }

  seat(): number {
    if (this.listings.length === 1) return 0
    const { memo } = this
    const { top } = memo
    const seat = memo.cells[this.answer(this.whoMoves)]
    memo.top = top
    return seat
  }

  /** The place of the answer in the memo. */
  answer(question: number): number {
    const known = this.memo.find(question, this.position.words)
    return known !== 0 && --this.reusesToCheck > 0 ? known : this.ask(question, known !== 0)
  }

  /** As `answer`, and sure to be in its footprint. */
  watchedAnswer(question: number): number {
    if (this.memo.find(question, this.position.words) === 0) this.common.credit++
    return this.answer(question)
  }

  /** Answers were used again without being asked for. */
  noteReuses(count: number): void {
    this.common.credit += count / REUSES_A_CREDIT
  }

  /** The place of the outcomes of setup. */
  setUp(): number {
    const { top } = this.memo
    this.steps = -1
    this.trace.begin()
    this.askOutcomes(undefined, 0)
    return top
  }

  /** Loads the position. */
  visit(): Simulator {
    const { simulator } = this.asked
    this.position.words[Header.steps] = this.steps
    simulator.load(this.position.image)
    return simulator
  }

  /** To be called before a result that rests on the answers is returned. */
  settle(): void {
    this.plain.settle()
    this.watched.settle()
  }

  private ask(question: number, isCheck: boolean): number {
    const { memo, trace, runs } = this
    const { top } = memo
    const { ask, footprint, account } = this.askers.get(question)!
    const payer = account.credit >= 1 ? account : this.common
    const isWatched = isCheck || (payer.credit >= 1 && !memo.isFull)
    trace.begin()
    if (isWatched) {
      this.asked = this.watched
      memo.file(question, this.position.words, trace.reads, top, ask())
      this.asked = this.plain
    } else {
      ask()
    }
    const cost = Math.max(1, this.runs - runs)
    if (isCheck) {
      this.reusesToCheck = (this.checkedRuns += cost) < CHECKED_AT_FIRST ? 1 : REUSES_BETWEEN_CHECKS
      // The answer that was checked stands for all those since the last, which spares counting them.
      account.credit += this.reusesToCheck / REUSES_A_CREDIT
    } else if (isWatched) {
      payer.credit = Math.max(0, payer.credit - cost)
    }
    if (footprint.add(isWatched ? trace : undefined)) this.onNews()
    return top
  }

  private question(footprint: Footprint, ask: () => number, account: Account = { credit: 0 }): number {
    const question = this.memo.newQuestion()
    this.askers.set(question, { ask, footprint, account })
    return question
  }

  private askSeat(): number {
    const seats = this.visit().toAct()
    if (seats.length > 1) throw new Disproved({ ...this.assumptions, orderMatters: true })
    this.memo.cells[this.memo.draft(1)] = seats[0]
    return 1
  }

  private askLegal(listing: Listing): number {
    const { memo } = this
    const legal: Candidate[] = []
    const count = this.visit().list(listing.seat, legal, listing.entries)
    const at = memo.draft(1 + count)
    memo.cells[at] = count
    for (let place = 0; place < count; place++)
      memo.cells[at + 1 + place] = this.questionOf(legal[place], listing)
    return 1 + count
  }

  private questionOf(candidate: Candidate, listing: Listing): number {
    const namesakes = listing.actions.get(candidate.name) ?? []
    for (const action of namesakes) if (action.candidate.equals(candidate)) return action.question
    const question = this.question(
      listing.footprint,
      () => this.askOutcomes(candidate, listing.seat),
      listing.account,
    )
    listing.actions.set(candidate.name, [...namesakes, { candidate, question }])
    return question
  }

  private askOutcomes(candidate: Candidate | undefined, seat: number): number {
    const { position, trace, outcomes } = this
    const { simulator } = this.asked
    let gain = 0
    position.words[Header.steps] = this.steps
    this.asked.walk(candidate && position.image, candidate, seat, (chance) => {
      this.runs++
      const { playing, pending } = simulator
      if (pending !== undefined)
        throw new UnsolvableError(
          'questions',
          'a rule asks a question, which solveValue cannot wait at. Use solve.',
        )
      if (playing) makeCanonical(simulator)
      gain += chance * this.gainOf(candidate === undefined)
      const { words } = simulator.peek()
      if (words.length !== position.words.length) throw GROWN
      if (playing) outcomes.add(simulator, words, chance)
      trace.closeRun(playing)
    })
    trace.finish()
    return outcomes.draft(this.memo, gain)
  }

  private gainOf(isSetup: boolean): number {
    const { measure } = this
    const { simulator } = this.asked
    if (!simulator.playing) checkEnding(this.assumptions, simulator)
    if (measure.goal !== 'win') return measure.gainOf(simulator, isSetup)
    return Number(!simulator.playing && measure.endingOf(simulator) === WON)
  }
}
