import { quote } from '../basics/errors.js'
import { Stream } from '../basics/generator.js'
import { grouped, limits } from '../basics/limits.js'
import type { GameEvent } from '../schema/event.js'
import type { Argument } from '../schema/move.js'
import { checkedSeats, isSeat } from '../schema/seats.js'
import { ChanceSource, type DrawScript, type Quick } from './chance.js'
import type { Decks } from './decks.js'
import { ForcedDraws, RecordedDraws } from './forced-draws.js'
import type { Asked } from './asked.js'
import { copyOf, type Answered, type Image, type Pending } from './image.js'
import { Header, type Viewers } from './layout.js'
import type { Candidate } from './move.js'
import { afterPick, anyPick, checkQuestion, mostOf, offer, type Options } from './questions.js'

/** Unwinds a rule that has asked. Whatever the rule does after catching it is undone. */
export const HALT = Object.freeze(
  new Error('The rule has asked a question, and goes on later. Let this error pass.'),
)
/** A rule that catches it in a loop is then given any answer, so that it returns. */
const MOST_HALTS = 16
const anyChance = new ChanceSource().reseed(0, Stream.free)

/** What the asker needs of the kernel. */
interface Host {
  readonly words: Int32Array
  readonly decks: Decks
  readonly chance: { script: DrawScript | undefined }
  readonly rules: { asks: boolean; readonly game: { readonly ticksPerSecond?: number } }
  pending: Pending | undefined
  events: GameEvent[] | undefined
  /** Whether the running step must be given up, and run again. */
  mustRetry: boolean
  peek(): Image
  become(image: Image): void
  /** Replaces the state under a running rule with one that has the same entities. */
  splice(words: Int32Array): void
  /** Runs a move and the systems, or setup. */
  runStep(move: Candidate | undefined, player: number): void
}

/** One run of a move from its start, through the questions that have been answered. */
interface Run extends Pick<Pending, 'origin' | 'move' | 'player' | 'draws' | 'answered' | 'redealtAt'> {
  /** The state in which the question after those is put again, if it is. */
  readonly again: Int32Array | undefined
  /** The step's own script and events, which apply from the last answer on. */
  readonly script: DrawScript | undefined
  readonly events: GameEvent[] | undefined
  /** Likewise, whether what viewers know of the cards is followed. Until then, each answer brings that with it. */
  readonly follows: boolean
}

/**
 * Lets rules ask. A rule cannot be kept waiting, so at a question it is unwound, and the state is kept as it stood. Once the
 * answer is whole, the rule runs again from its start, and is given each answer in turn. In a playout nothing is unwound.
 */
export class Asker {
  /** In a playout, it gives each answer at once. */
  answerer: Quick | undefined = undefined
  /** The answers that the last step has made public, of seats that were asked at once. */
  unsealed: readonly Asked[] | undefined = undefined
  /** How many questions the running move has put. */
  private count = 0
  private run: Run | undefined = undefined
  /** Where the running rule has stopped. */
  private halt: { image: Image; events: number } | undefined = undefined
  private haltsCaught = 0
  private spare: Image | undefined = undefined

  constructor(private readonly host: Host) {}

  ask(seat: number, name: string, choices: unknown, given: Options | undefined): unknown {
    const { layout } = this.host.decks
    if (Array.isArray(seat)) throw new TypeError('ask takes one seat. For several at once, use askAll.')
    if (!isSeat(seat, layout.players)) checkedSeats(seat, layout.players, 'ask names a seat')
    const options = this.check(name, given)
    if (mostOf(options) < 1) return []
    const told = this.approach()
    return answerIn(this.put([offer(seat, name, choices, options, false)], told)[0], options)
  }

  askAll(seats: readonly number[], name: string, choices: unknown, given: Options | undefined): unknown[] {
    if (!Array.isArray(seats) || new Set(seats).size < seats.length)
      throw new TypeError(`askAll takes a list of seats with none twice, not ${quote(seats)}.`)
    if (choices !== undefined && typeof choices !== 'function')
      throw new TypeError(
        `askAll takes a function that gives each seat's choices, as in (seat) => [1, 2], not ${quote(choices)}.`,
      )
    const checked = checkedSeats(seats, this.host.decks.layout.players, 'askAll names a seat')
    const options = this.check(name, given)
    if (mostOf(options) < 1 || checked.length === 0) return checked.map(() => [])
    const choicesOf = (seat: number) => choices && ((choices as (seat: number) => unknown)(seat) ?? null)
    const told = this.approach()
    const asked = checked.map((seat) => offer(seat, name, choicesOf(seat), options, checked.length > 1))
    return this.put(asked, told).map((each) => answerIn(each, options))
  }

  /** To be called as any move begins. */
  reset(): void {
    this.count = 0
    this.unsealed = undefined
  }

  /** Plays a move, or setup, of rules that ask. */
  begin(move: Candidate | undefined, player: number): void {
    const { host } = this
    const script = (host.chance.script &&= new RecordedDraws(host.chance.script))
    const origin = (this.spare = copyOf(host.peek(), this.spare))
    const { events } = host
    const draws = script?.draws
    this.runFrom({
      origin,
      move,
      player,
      draws,
      answered: [],
      redealtAt: undefined,
      again: undefined,
      script,
      events,
      follows: host.decks.follows,
    })
  }

  /** Plays a seat's pick, or with `undefined` its stop. */
  answer(seat: number, value: Argument | undefined): void {
    const asked = this.host.pending!.asked.map((each) => (each.seat === seat ? afterPick(each, value) : each))
    this.advance(asked, 1)
  }

  /** Takes the pending question to where these picks leave it, in so many steps. */
  advance(asked: readonly Asked[], steps: number): void {
    const { host } = this
    const toAct = seatsYetToAnswer(asked)
    this.unsealed = undefined
    host.words[Header.steps] += steps
    host.decks.showPicks(asked, toAct.length === 0)
    if (toAct.length > 0) return void (host.pending = { ...host.pending!, asked, toAct })
    this.resume(host.pending!, asked, undefined)
    if (asked[0].isSealed) this.unsealed = asked.filter(({ isSecret }) => !isSecret)
  }

  /** Puts the pending question again, in a state that was dealt again. The picks are lost. `events` gets all of the move's. */
  askAgain(events?: GameEvent[]): void {
    this.resume(this.host.pending!, undefined, events)
  }

  /** Goes back to where a rule has stopped, if one has. Gives whether it had. */
  settle(): boolean {
    const { host, halt } = this
    this.run = this.halt = undefined
    if (halt === undefined || host.mustRetry) return false
    host.become(halt.image)
    if (host.events !== undefined) host.events.length = halt.events
    return true
  }

  private resume(
    pending: Pending,
    asked: readonly Asked[] | undefined,
    allEvents: GameEvent[] | undefined,
  ): void {
    const { host } = this
    const { origin, move, player, draws, told, confidences } = pending
    const words = host.peek().words.slice()
    const script = host.chance.script && new RecordedDraws(host.chance.script)
    const answered = asked
      ? [...pending.answered, { asked, words, told, confidences, draws: script?.draws }]
      : pending.answered
    const redealtAt = pending.redealtAt ?? (asked ? undefined : answered.length)
    const { events } = host
    host.events = allEvents
    host.chance.script = draws && new ForcedDraws(draws)
    host.become(origin)
    this.runFrom({
      origin,
      move,
      player,
      draws,
      answered,
      redealtAt,
      again: asked ? undefined : words,
      script,
      events,
      follows: host.decks.follows,
    })
  }

  private runFrom(run: Run): void {
    const { decks } = this.host
    this.run = run
    decks.follows &&= run.answered.length === 0
    try {
      this.host.runStep(run.move, run.player)
    } catch (error) {
      if (this.settle()) return
      throw error
    } finally {
      decks.follows = run.follows
    }
    if (!this.settle() && this.count < run.answered.length + Number(run.again !== undefined))
      throw wentAnotherWay()
  }

  private check(name: string, given: Options | undefined): Options {
    const { decks, rules } = this.host
    decks.memory.checkWritable('A question')
    if (rules.game.ticksPerSecond !== undefined)
      throw new Error('A real-time game cannot stop to ask: its next tick would not wait.')
    return checkQuestion(name, given)
  }

  /** To be called before the choices are read. Gives the viewers from which the rule may be keeping something so far. */
  private approach(): Viewers {
    const { host, run } = this
    if (run === undefined) return 0
    if (run.again !== undefined && this.count === run.answered.length) host.splice(run.again)
    return host.decks.told
  }

  private put(offered: Asked[], told: Viewers): readonly Asked[] {
    const { host, run, answerer, halt } = this
    if (halt !== undefined || host.mustRetry) {
      if (++this.haltsCaught % MOST_HALTS > 0) throw HALT
      return this.answerNow(offered, anyChance)
    }
    const count = this.count++
    if (count >= limits.questionsInMove)
      throw new RangeError(`One move asks at most ${grouped(limits.questionsInMove)} questions.`)
    if (run !== undefined && count < run.answered.length)
      return this.replay(run, run.answered[count], offered)
    // Nobody is asked after the end, and the move goes no further.
    if (host.words[Header.status] !== 0 && (run ?? answerer) !== undefined) this.haltAt(undefined)
    host.decks.showOffers(offered)
    return answerer === undefined ? this.stop(run, offered, told) : this.answerNow(offered, answerer)
  }

  private replay(
    run: Run,
    { asked, words, confidences, draws }: Answered,
    offered: readonly Asked[],
  ): readonly Asked[] {
    const { host } = this
    if (asked[0].name !== offered[0].name || asked.some(({ seat }, at) => seat !== offered[at]?.seat))
      throw wentAnotherWay()
    const isLast = this.count === run.answered.length && run.again === undefined
    host.splice(words)
    host.chance.script = isLast ? run.script : draws && new ForcedDraws(draws)
    if (isLast) host.events = run.events
    if (this.count < run.answered.length) return asked
    host.decks.follows = run.follows
    host.decks.confidences = confidences
    for (const each of asked) host.decks.hold(each)
    return asked
  }

  private stop(run: Run | undefined, asked: Asked[], told: Viewers): never {
    const { host } = this
    if (run === undefined) {
      if (host.rules.asks) throw new Error('Only setup, a move or a system may ask.')
      // Until now no step of these rules has needed its start kept.
      host.rules.asks = host.mustRetry = true
      throw HALT
    }
    const { move, player, draws, answered, redealtAt } = run
    const { luck } = host.decks.memory
    const { confidences } = host.decks
    const origin = run.origin === this.spare ? copyOf(run.origin) : run.origin
    const toAct = seatsYetToAnswer(asked)
    this.haltAt({ origin, move, player, draws, answered, asked, toAct, redealtAt, told, confidences, luck })
  }

  private haltAt(pending: Pending | undefined): never {
    const { host } = this
    const { words, data } = host.peek()
    this.halt = { image: { words: words.slice(), data, pending }, events: host.events?.length ?? 0 }
    throw HALT
  }

  /** It draws as stepping through the question with `sample` does. */
  private answerNow(asked: Asked[], chance: Quick): readonly Asked[] {
    const { words, decks } = this.host
    for (let left = asked.length; left > 0; words[Header.steps]++) {
      let at = 0
      for (let skipped = left === 1 ? 0 : chance.quick(left); asked[at].isDone || skipped-- > 0;) at++
      asked[at] = afterPick(asked[at], anyPick(asked[at], chance))
      if (asked[at].isDone) left--
    }
    decks.showPicks(asked, true)
    return asked
  }
}

function answerIn({ picked }: Asked, { count }: Options): unknown {
  return count === undefined ? picked[0] : picked.slice()
}

function seatsYetToAnswer(asked: readonly Asked[]): number[] {
  return asked.filter(({ isDone }) => !isDone).map(({ seat }) => seat)
}

function wentAnotherWay(): Error {
  return new Error(
    'Run again from its start, the move did not come to the same question: a rule keeps state outside the world, such as a module variable, or uses Math.random or Date.',
  )
}
