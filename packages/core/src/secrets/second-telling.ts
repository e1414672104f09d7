import { SystemError } from '../basics/errors.js'
import type { DrawScript, Quick } from '../kernel/chance.js'
import type { Asked } from '../kernel/asked.js'
import type { Image, Pending } from '../kernel/image.js'
import { viewerBit } from '../kernel/layout.js'
import { Candidate } from '../kernel/move.js'
import { afterPick, anyPick, mayStop, stepsOf } from '../kernel/questions.js'
import type { Simulator } from '../kernel/simulator.js'
import { visibleState } from '../schema/check-game.js'
import { eventsSeenBy, type GameEvent } from '../schema/event.js'

const TRIES_OF_A_CHOICE = 64

/**
 * Brings a move that has stopped at a question to the same question in another deal. A rule's variables cannot be dealt
 * again, so the deal is made at the last point where they held nothing secret from the seat. From there the move is played
 * on, with the answers that the seat knows and any others at random.
 */
export class SecondTelling {
  /** The state to deal again. */
  readonly from: Image
  /** Whether that is the present one. */
  readonly isPresent: boolean
  private readonly pending: Pending
  /** The questions from there on. */
  private readonly questions: readonly (readonly Asked[])[]

  constructor(
    private readonly simulator: Simulator,
    private readonly player: number | undefined,
  ) {
    const { words, data, pending } = simulator.image() as Image & { pending: Pending }
    const { answered, asked, told, redealtAt, origin } = (this.pending = pending)
    const stops = [...answered, { asked, told, words }]
    const at = stops.findLastIndex((stop) => (stop.told & viewerBit(player, simulator.rules.players)) === 0)
    if (at < (redealtAt ?? -1)) throw this.refusal()
    this.isPresent = at === answered.length
    this.questions = stops.slice(Math.max(at, 0)).map((stop) => stop.asked)
    this.from =
      at === -1
        ? origin
        : { words: stops[at].words, data, pending: { ...pending, answered: answered.slice(0, at) } }
  }

  /** Whether the deal is made before setup, where there is no game yet to infer anything about. */
  get isBeforeSetup(): boolean {
    return this.from.pending === undefined && this.pending.move === undefined
  }

  /** Whether another seat has made a pick that this one does not know. */
  get hidesPicks(): boolean {
    return this.pending.asked.some((each) => stepsOf(each) > 0 && !this.knows(each, false))
  }

  /** To be called in the true state, which it leaves undefined. What else the seat has seen of the move. */
  truth(): unknown {
    const { kernel } = this.simulator
    const now = this.seen([])
    const events: GameEvent[] = []
    if (!this.isPresent) kernel.direct(undefined, undefined, () => kernel.asker.askAgain(events))
    return { ...now, events: this.seen(events).events }
  }

  /** Plays on from the deal that the simulator holds. Gives what to compare with `truth`, or nothing if it went another way. */
  tell(luck: DrawScript & Quick): unknown {
    const { simulator, questions } = this
    const { kernel } = simulator
    const events: GameEvent[] = []
    const isAtStart = this.from.pending === undefined
    try {
      if (!isAtStart)
        kernel.direct(undefined, undefined, () => kernel.asker.askAgain(this.isPresent ? undefined : events))
      else if (!this.begin(luck, events)) return undefined
      for (const [at, truth] of questions.entries()) {
        const offered = simulator.pending?.asked
        if (offered?.length !== truth.length) return undefined
        const asked = truth.map((each, place) =>
          this.pickAgain(offered[place], each, at < questions.length - 1, luck),
        )
        if (asked.includes(undefined)) return undefined
        const steps = at === 0 && !isAtStart ? 0 : truth.reduce((sum, each) => sum + stepsOf(each), 0)
        kernel.direct(luck, events, () => kernel.asker.advance(asked as Asked[], steps))
      }
    } catch (error) {
      if (error instanceof SystemError) return undefined
      throw error
    }
    return this.seen(events)
  }

  refusal(): SystemError {
    const { move, asked } = this.pending
    const problem = `${move ? `The move "${move.move.name}"` : 'Setup'} has drawn or read something that is secret from seat ${this.player} before it asks "${asked[0].name}", and may hold it in a variable. Keep it in a field, and read it after the question.`
    return new SystemError('redeal', this.simulator.steps, problem)
  }

  private seen(events: readonly GameEvent[]): { events?: unknown } {
    const { simulator, player } = this
    if (this.isPresent) return {}
    // Nobody hears the events of setup before its first question.
    const heard = this.pending.move === undefined ? [] : eventsSeenBy(events, player)
    return {
      state: simulator.show('view', visibleState, player),
      entities: simulator.entities(player),
      events: heard,
    } as { events: unknown }
  }

  private begin(luck: DrawScript & Quick, events: GameEvent[]): boolean {
    const { simulator } = this
    const { move, player } = this.pending
    const again =
      move &&
      (move.move.secret && player !== this.player
        ? this.anyOf(move, luck)
        : simulator.judge(move.name, player))
    if (move !== undefined && !(again instanceof Candidate)) return false
    const { kernel } = simulator
    kernel.direct(luck, events, () => kernel.asker.begin(again as Candidate | undefined, player))
    return true
  }

  private anyOf({ move }: Candidate, luck: Quick): Candidate | undefined {
    const { simulator } = this
    const legal: Candidate[] = []
    const entries = simulator.rules.moves.entries.filter((entry) => entry.move === move)
    return simulator.list(this.pending.player, legal, entries) === 0
      ? undefined
      : legal[luck.quick(legal.length)]
  }

  private knows({ seat, isSecret, isSealed }: Asked, isOver: boolean): boolean {
    return seat === this.player || (!isSecret && (isOver || !isSealed))
  }

  /** An answer that has come as far as the true one in as many steps. */
  private pickAgain(offered: Asked, truth: Asked, isOver: boolean, luck: Quick): Asked | undefined {
    if (offered.seat !== truth.seat || offered.name !== truth.name) return undefined
    const isKnown = this.knows(truth, isOver)
    const steps = stepsOf(truth)
    for (let tries = isKnown ? 1 : TRIES_OF_A_CHOICE; tries > 0; tries--) {
      let [asked, step] = [offered, 0]
      for (; step < steps && !asked.isDone; step++) {
        const value = isKnown ? truth.picked.at(step) : anyPick(asked, luck)
        if (value === undefined ? !mayStop(asked) : !asked.values.includes(value)) break
        asked = afterPick(asked, value)
      }
      if (step === steps && asked.isDone === truth.isDone) return asked
    }
    return undefined
  }
}
