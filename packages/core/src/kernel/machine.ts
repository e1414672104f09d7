import { messageOf, SystemError } from '../basics/errors.js'
import { GENERATOR_WORDS, Stream, type Seed } from '../basics/generator.js'
import { Mixer } from '../basics/mixer.js'
import { OUT_OF_ROOM, type EntityStore } from './entity-store.js'
import { holdsHandle, plainCopy } from './handle.js'
import { Header, Phase, type StateBuffer, type StateImage } from './state-buffer.js'
import type { Refusal } from './argument-text.js'
import { Candidate } from './candidate.js'
import type { Chance, DrawScript } from './chance.js'
import { visibleState } from '../schema/check-game.js'
import { choicesAfter, type Choice } from './choices.js'
import type { GameData } from './data.js'
import type { GameEvent } from '../schema/event.js'
import type { RunnableGame } from '../schema/game.js'
import { LiveWorld, WorldCore } from './live-world.js'
import type { Argument } from '../schema/move.js'
import { tryAtRandom } from './random-move.js'
import type { Rules } from './rules.js'
import { checkedSeats } from './seats.js'
import { checkSynchronous } from './synchronous.js'
import type { Status } from '../schema/world.js'

type Rule = (world: never, args: never) => unknown

const mixer = new Mixer()
const NOBODY: readonly number[] = []
const MATCH_OVER: Refusal = { reason: 'match-over' }
const NOT_YOUR_TURN: Refusal = { reason: 'not-your-turn' }
/** Counts the steps of all machines, so that no two runs of a step share a number. */
let stepsBegun = 0

/**
 * Runs a game on one world, with no log: the part that matches and the simulator share.
 *
 * When `start` or `step` throws, the state is half-written, and the caller must `start` or `load` before going on. If
 * it threw {@link OUT_OF_ROOM}, that also grows the world, and the caller should try again.
 */
export class Machine {
  readonly rules: Rules
  readonly world: LiveWorld
  readonly buffer: StateBuffer
  data: GameData | undefined = undefined
  protected readonly core: WorldCore
  readonly store: EntityStore
  private readonly game: RunnableGame
  // Copied from the game, whose shape and frozen lists V8 reads slowly.
  private readonly systems: readonly ((world: never) => unknown)[]
  private readonly whoseTurn: RunnableGame['toAct']
  /** Filled anew by each `legalActions`. It is kept only to spare the allocation. */
  private readonly listed: Candidate[] = []

  constructor(rules: Rules) {
    this.rules = rules
    this.game = rules.game
    this.systems = rules.systems
    this.whoseTurn = rules.game.toAct
    this.core = new WorldCore(rules)
    this.store = this.core.store
    this.buffer = this.store.buffer
    this.world = new LiveWorld(this.core)
  }

  get steps(): number {
    return this.buffer.words[Header.steps]
  }

  get playing(): boolean {
    return this.buffer.words[Header.status] === 0
  }

  get status(): Status {
    return this.world.status
  }

  get playsAsFirstRelease(): boolean {
    return this.buffer.words[Header.firstRelease] === 1
  }

  start(seed: Seed, script?: DrawScript, asFirstRelease = false): void {
    const { world } = this
    this.store.clear()
    if (!this.data?.serves(seed)) this.useData(this.rules.dataFor(seed))
    if (asFirstRelease) this.buffer.words[Header.firstRelease] = 1
    world.action = undefined
    world.player = 0
    this.reseed(seed)
    this.run(undefined, script, undefined)
  }

  useData(data: GameData | undefined): void {
    this.data = data
    this.world.data = data?.value
  }

  /** Applies an action that is legal for the seat. Its events are added to `events`. */
  step(candidate: Candidate, player: number, script?: DrawScript, events?: GameEvent[]): void {
    this.world.action = candidate.action
    this.world.player = player
    this.buffer.words[Header.steps]++
    this.run(candidate, script, events)
  }

  reseed(seed: Seed): void {
    this.world.chance.reseed(seed, Stream.play)
  }

  /** The seats that may move now. The list is shared, and must not be changed. */
  toAct(): readonly number[] {
    if (!this.playing) return NOBODY
    return this.whoseTurn === undefined ? this.rules.alone[0] : this.askWhoseTurn(this.whoseTurn)
  }

  /** Writes what a seat that is to act may play into the start of `legal`, and gives how many that is. `entries` narrows the move table. */
  list(player: number, legal: Candidate[], entries?: readonly Candidate[]): number {
    const before = this.enter(Phase.judging, player)
    try {
      return this.rules.moves.list(this.world, legal, entries)
    } finally {
      this.buffer.phase = before
    }
  }

  /** The legal actions of any seat, by name. The default is the first that is to act. */
  legalActions(player?: number): string[] {
    const seats = this.toAct()
    if (seats.length === 0 || (player !== undefined && !seats.includes(player))) return []
    const legal = this.listed
    const names: string[] = []
    for (let at = 0, count = this.list(player ?? seats[0], legal); at < count; at++)
      names.push(legal[at].name)
    return names
  }

  /** What a seat that is to act may choose after a move's name and its first arguments. */
  choices(chosen: readonly Argument[], player: number): Choice[] {
    const before = this.enter(Phase.judging, player)
    try {
      return choicesAfter(this.rules.moves, this.world, chosen)
    } finally {
      this.buffer.phase = before
    }
  }

  /** One of the legal actions of a seat that is to act, each equally likely. `scratch` spares an allocation. */
  randomMove(player: number, chance: Chance, scratch: Candidate[] = []): Candidate | undefined {
    if (this.rules.hasWideMoves) {
      const before = this.enter(Phase.judging, player)
      try {
        const found = tryAtRandom(this.rules.moves, this.world, chance)
        if (found !== undefined) return found
      } finally {
        this.buffer.phase = before
      }
    }
    const count = this.list(player, scratch)
    return count === 0 ? undefined : scratch[chance.int(count)]
  }

  /** The action of this name if the seat may play it now, and otherwise why not. `seats` are those to act. */
  judge(name: string, player: number, seats = this.toAct()): Candidate | Refusal {
    const { moves } = this.rules
    const before = this.enter(Phase.judging, player)
    try {
      let found: Candidate | Refusal | undefined = moves.fixed(name)
      const root = found === undefined ? moves.rootOf(name) : undefined
      if (found === undefined && root === undefined) return moves.unknown(name)
      if (root?.move!.fixedCount !== undefined) found = moves.parse(this.world, root, name)
      if (found !== undefined && !(found instanceof Candidate)) return found
      // Nothing that depends on the state is looked at out of turn, since the reason could give a secret away.
      if (!seats.includes(player)) return this.playing ? NOT_YOUR_TURN : MATCH_OVER
      found ??= moves.parse(this.world, root!, name)
      const reason = found instanceof Candidate ? moves.refusal(this.world, found) : undefined
      return reason === undefined ? found : { reason }
    } finally {
      this.buffer.phase = before
    }
  }

  /** What a seat may know, or a spectator if there is none. */
  view(player: number | undefined): unknown {
    return this.show('view', this.game.view, player)
  }

  /** As `view`, for a policy that looks and forgets. It may share objects with the game's `view`, which spares a copy. */
  glance(player: number): unknown {
    return this.show('view', this.game.view, player, true)
  }

  score(): number {
    return (this.show('score', this.game.score, 0) as number | undefined) ?? 0
  }

  stage(): string | number | undefined {
    return this.show('stage', this.game.stage, 0) as string | number | undefined
  }

  /** 0 while the match is running. */
  payoff(player: number): number {
    return this.buffer.doubles[this.rules.plan.payoffsAt + player]
  }

  payoffs(): number[] | undefined {
    return this.playing ? undefined : this.rules.alone.map(([seat]) => this.payoff(seat))
  }

  image(): StateImage {
    return this.buffer.words.slice()
  }

  /** The image must come from the same rules and first seed as the last `start`. */
  load(image: StateImage): void {
    this.store.load(image)
  }

  /** 64 bits for the state without the generator, the step count and the tallies. The two lanes hold until the next call. */
  key(): Int32Array {
    this.store.answers.mixInto(mixer)
    return mixer.finish().lanes
  }

  /** As `key`, for all of the state. */
  wholeKey(): Int32Array {
    const { words, layout } = this.buffer
    this.store.answers.mixInto(mixer)
    mixer.words(words, layout.talliesAt, layout.masksAt)
    mixer.words(words, 0, GENERATOR_WORDS)
    mixer.word(this.steps)
    return mixer.finish().lanes
  }

  hash(): string {
    this.wholeKey()
    return mixer.hex()
  }

  /** Calls one of the game's functions that may read everything, and copies what it gives. */
  show(
    name: string,
    reader: ((context: never) => unknown) | undefined,
    player: number | undefined,
    mayShare = false,
  ): unknown {
    if (reader === undefined) return undefined
    const before = this.enter(Phase.showing, player)
    try {
      const shown = reader.call(this.game, this.world as never)
      if (typeof shown !== 'object' || reader === visibleState) return shown
      checkSynchronous(shown)
      return mayShare && shown !== null && !holdsHandle(shown) ? shown : plainCopy(shown)
    } catch (cause) {
      const forSpectator = `${messageOf(cause)} (This is a spectator's view, in which "player" is undefined.)`
      throw new SystemError(
        name,
        this.steps,
        player === undefined ? new Error(forSpectator, { cause }) : cause,
      )
    } finally {
      this.buffer.phase = before
    }
  }

  /** Runs `canonical` or `redeal`, which change the state outside any step. */
  rewrite(name: string, rule: (world: never) => unknown, player: number): void {
    const before = this.enter(Phase.playing, player)
    this.world.chance.script = undefined
    try {
      this.settle(rule(this.world as never), undefined)
    } catch (cause) {
      throw this.store.abandoned ? OUT_OF_ROOM : new SystemError(name, this.steps, cause)
    } finally {
      this.core.mailbox.clear()
      this.buffer.phase = before
    }
  }

  /** Gives the phase to go back to. */
  protected enter(phase: Phase, player: number | undefined): Phase {
    const before = this.buffer.phase
    this.world.player = player
    this.buffer.phase = phase
    return before
  }

  private askWhoseTurn(toAct: (context: never) => unknown): readonly number[] {
    const before = this.enter(Phase.judging, 0)
    try {
      const given = toAct(this.world as never)
      const seats = typeof given === 'number' ? this.rules.alone[given] : undefined
      return seats ?? seatsIn(given, this.rules.players)
    } catch (cause) {
      throw new SystemError('toAct', this.steps, cause)
    } finally {
      this.buffer.phase = before
    }
  }

  /** Without a candidate, runs setup. */
  private run(
    candidate: Candidate | undefined,
    script: DrawScript | undefined,
    events: GameEvent[] | undefined,
  ): void {
    const { world, core, buffer, systems } = this
    world.chance.script = script
    core.events = events
    this.store.answers.step = ++stepsBegun
    buffer.phase = Phase.playing
    let at = -1
    try {
      if (candidate === undefined) {
        this.setUp()
      } else {
        core.candidate = candidate
        const { waitsForMessages, firstSystem } = this.rules
        if (candidate.move !== undefined && (firstSystem === 1 || !candidate.listed))
          this.settle(candidate.move.play(world, candidate.args), undefined)
        for (at = firstSystem; at < systems.length; at++) {
          if (waitsForMessages[at] === 1 && core.mailbox.isEmpty) continue
          const system = systems[at]
          this.settle(system(world as never), system)
        }
      }
      core.mailbox.checkEmpty(candidate === undefined)
    } catch (cause) {
      throw this.blame(candidate, at, cause)
    } finally {
      buffer.phase = Phase.idle
      core.events = undefined
    }
  }

  private setUp(): void {
    const { setup } = this.game
    this.settle(setup(this.world as never), setup)
  }

  private settle(result: unknown, rule: Rule | undefined): void {
    if (result !== undefined || this.store.isUnsettled) this.settleSlowly(result, rule)
  }

  private settleSlowly(result: unknown, rule: Rule | undefined): void {
    // Only a game without moves can have been written for the first release, which let an async rule pass.
    const isForgiving = !this.core.strict && this.rules.moves.entries[0]?.listed
    checkSynchronous(result, isForgiving ? rule : undefined)
    this.core.settle()
  }

  private blame(candidate: Candidate | undefined, at: number, cause: unknown): Error {
    const { systems } = this
    this.core.mailbox.clear()
    if (this.store.abandoned) return OUT_OF_ROOM
    if (candidate === undefined) return new SystemError('setup', 0, cause)
    if (at === -1) return new SystemError(candidate.move!.name, this.steps, cause, 'Move')
    const name = at === systems.length ? 'end of step' : systems[at].name || `systems[${at}]`
    return new SystemError(name, this.steps, cause)
  }
}

function seatsIn(given: unknown, players: number): number[] {
  checkSynchronous(given)
  const listed = checkedSeats(given, players, 'It must give a seat or a list of seats')
  if (listed.length === 0) throw new Error('It gave no seat, but the match is not over.')
  return listed
}

/** Repeats an attempt that begins with `start` or `load` until the world is large enough for it. */
export function withRoom<Result>(attempt: () => Result): Result {
  for (;;) {
    try {
      return attempt()
    } catch (error) {
      if (error !== OUT_OF_ROOM) throw error
    }
  }
}
