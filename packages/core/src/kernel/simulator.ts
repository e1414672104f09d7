import { IllegalActionError, messageOf, SystemError } from '../basics/errors.js'
import { COUNT_WHEN_SEEDED, Stream, type Seed } from '../basics/generator.js'
import { Mixer } from '../basics/mixer.js'
import { checkSynchronous } from '../basics/synchronous.js'
import type { Question } from '../schema/ask.js'
import type { Chance } from '../schema/chance.js'
import { visibleState } from '../schema/check-game.js'
import type { GameEvent } from '../schema/event.js'
import type { Arguments } from '../schema/move.js'
import { STATUSES, type Status } from '../schema/world.js'
import type { Refusal } from './argument-text.js'
import { ChanceSource, type DrawScript, type Quick } from './chance.js'
import { choicesAfter } from './choices.js'
import type { Contents } from './contents.js'
import type { GameData } from './data.js'
import type { ColumnCheck } from './entities.js'
import { holdsHandle, plainCopy } from './handle.js'
import type { Asked } from './asked.js'
import { copyOf, type Image, type Pending } from './image.js'
import { idleKernel, Kernel, type Tenant } from './kernel.js'
import { mixKey, mixPending, mixRest } from './key.js'
import { Header, type Place } from './layout.js'
import { Phase, type Spy } from './memory.js'
import { Candidate, type Choice, type Move } from './move.js'
import { isInPhase } from './move-table.js'
import { cellsHiddenFrom, entitiesWithout, type SeenEntity } from './owners.js'
import { countsIn } from './pile.js'
import type { Rules } from './rules.js'
import type { LiveWorld } from './world.js'

const mixer = new Mixer()
const NOBODY: readonly number[] = []
const MATCH_OVER: Refusal = { reason: 'match-over' }
const NOT_YOUR_TURN: Refusal = { reason: 'not-your-turn' }
const NO_TEXT: Refusal = {
  reason: 'unknown-action',
  detail: "An action is text, such as 'roll' or 'drop:3'.",
}

interface Attempt {
  readonly candidate: Candidate
  readonly reason: string | undefined
}

/** Ways to see what rules do, at a cost in speed. */
export interface Probes {
  readonly spy?: Spy
  readonly checkColumn?: ColumnCheck
}

/**
 * One match with no log: all that matches, bots, solvers and the fuzzer know of the kernel. It must `start` or `load`
 * before anything else.
 */
export class Simulator implements Tenant {
  rules: Rules
  /** It changes whenever the state may have. */
  version = 0
  private home: Kernel
  /** Its state while another is in the kernel. */
  private parked: Image | undefined = undefined
  private opening: Image | undefined = undefined
  private drawsInSetup = false
  private readonly probes: Probes | undefined

  constructor(rules: Rules, probes?: Probes) {
    this.rules = rules
    this.probes = probes
    this.home = probes?.spy ? new Kernel(rules.layout, probes.spy) : idleKernel(rules.layout)
  }

  /** The kernel, with this match in it. For the engine's own use. */
  get kernel(): Kernel {
    return this.home.tenant === this ? this.home : this.moveIn(this.parked)
  }

  moveOut(image: Image): void {
    this.parked = copyOf(image, this.parked)
  }

  get steps(): number {
    return this.front[Header.steps]
  }

  get playing(): boolean {
    return this.front[Header.status] === 0
  }

  get status(): Status {
    return STATUSES[this.front[Header.status]]
  }

  /** It changes whenever the rules draw. */
  get drawCount(): number {
    return this.front[Header.draws]
  }

  /** The move that has stopped to ask, if one has. */
  get pending(): Pending | undefined {
    return this.home.tenant === this ? this.home.pending : this.parked!.pending
  }

  /** Whether listing what is legal now may cost far more than trying a few actions. Answers are always listed. */
  get isWideNow(): boolean {
    return this.rules.moves.isWide && this.pending === undefined
  }

  /** Just after the last answer of seats that were asked at once: those of their answers that all now learn. */
  get unsealed(): readonly Asked[] | undefined {
    return this.kernel.asker.unsealed
  }

  get data(): GameData {
    return this.peek().data
  }

  start(seed: Seed, script?: DrawScript, looks = true): void {
    const kept = this.version > 0 ? this.data : undefined
    const data = kept?.serves(seed) ? kept : this.rules.dataFor(seed)
    const kernel = this.change(undefined)
    kernel.decks.follows = looks
    try {
      kernel.start(data, seed, script)
    } finally {
      kernel.decks.follows = true
    }
  }

  /**
   * As `start`. A setup that draws nothing always gives the same state, so that is kept and loaded. Where only a playout
   * follows, nothing need be known of the cards.
   */
  restart(seed: Seed, isPlayout = false): void {
    const { opening } = this
    if (opening?.data.serves(seed)) {
      this.load(opening)
      return this.reseed(seed)
    }
    if (this.drawsInSetup) return this.start(seed, undefined, !isPlayout)
    this.start(seed)
    this.drawsInSetup = this.drawCount !== COUNT_WHEN_SEEDED || this.pending !== undefined
    this.opening = this.drawsInSetup ? undefined : this.image()
  }

  reseed(seed: Seed): void {
    const { kernel } = this
    kernel.chance.reseed(seed, Stream.play)
    kernel.touched()
  }

  /** See {@link Kernel.step}. */
  step(
    candidate: Candidate,
    player: number,
    script?: DrawScript,
    events?: GameEvent[],
    before?: Image,
  ): void {
    this.change(this.parked).step(candidate, player, script, events, before)
  }

  /** Runs `canonical` or `redeal`. */
  rewrite(name: string, rule: (world: never) => unknown, player: number): void {
    this.change(this.parked).rewrite(name, rule, player)
  }

  /** See {@link Kernel.playOut}. What seats know of the cards is left behind, unless a view `looks` afterwards. */
  playOut(chance: ChanceSource, lastStep: number, looks = false): void {
    const kernel = this.change(this.parked)
    kernel.decks.follows = looks
    try {
      kernel.playOut(chance, lastStep)
    } finally {
      kernel.decks.follows = true
    }
    if (this.playing && this.steps < lastStep) this.stuck()
  }

  /** The seats that may move now. The list is shared, and must not be changed. */
  toAct(): readonly number[] {
    if (!this.playing) return NOBODY
    return this.rules.toAct === undefined
      ? (this.pending?.toAct ?? this.rules.alone[0])
      : this.judging(0, whoseTurn, undefined, undefined)
  }

  /** What a seat that is to act may play. */
  legalMoves(player: number): Candidate[] {
    const { listed } = this.kernel
    return listed.slice(0, this.list(player, listed))
  }

  /** As `legalMoves`, into the start of `legal`. Only so many as it gives are legal. `entries` narrows the move table. */
  list(player: number, legal: Candidate[], entries?: readonly Candidate[]): number {
    return this.judging(player, listLegal, legal, entries)
  }

  /** The legal actions of any seat, by name. The default is the first that is to act. */
  legalActions(player?: number): string[] {
    const seats = this.toAct()
    if (seats.length === 0 || (player !== undefined && !seats.includes(player))) return []
    const { listed } = this.kernel
    const names = Array<string>(this.list(player ?? seats[0], listed))
    for (let at = 0; at < names.length; at++) names[at] = listed[at].name
    return names
  }

  /** What a seat has been asked, if it has yet to answer. */
  question(player: number | undefined): Question | undefined {
    const asked = this.pending?.asked.find(({ seat, isDone }) => seat === player && !isDone)
    if (asked === undefined) return undefined
    const { name, prompt, least, most, picked } = asked
    return { name, prompt, least, most, picked: [...picked] }
  }

  /** One of the legal actions of a seat that is to act, each equally likely. */
  sample(player: number, chance: Chance): Candidate | undefined {
    return this.judging(
      player,
      sampleLegal,
      chance instanceof ChanceSource ? chance : { quick: (count: number) => chance.int(count) },
      undefined,
    )
  }

  /** The action of this name if the seat may play it now, and otherwise why not. `seats` are those to act. */
  judge(name: unknown, player: number, seats = this.toAct()): Candidate | Refusal {
    if (typeof name !== 'string') return NO_TEXT
    const outOfTurn = seats.includes(player) ? undefined : this.playing ? NOT_YOUR_TURN : MATCH_OVER
    return this.judging(player, judgeAction, name, outOfTurn)
  }

  /**
   * Completes an entry of the move table with the arguments that `pick` takes. Gives the action, and why the seat may not
   * play it if so, or nothing if an argument has no value now.
   */
  attempt(
    entry: Candidate,
    player: number,
    pick: (values: readonly unknown[]) => unknown,
  ): Attempt | undefined {
    return this.judging(player, complete, entry, pick)
  }

  /** What a seat that is to act may choose after a move's name and its first arguments. */
  choices(chosen: readonly Choice['value'][], player: number): Choice[] {
    return this.judging(player, choicesAfter, chosen, undefined)
  }

  /** The bag or pile that a move's function gives as the values of an argument, if it gives one. */
  source(move: Move, depth: number, earlier: Arguments, player: number): Place | undefined {
    const given = ({ world }: Kernel) => countsIn(move.parameters[depth].give?.(world, earlier))?.place
    return this.judging(player, given, undefined, undefined)
  }

  /** As `judge`, but it throws the refusal. */
  legal(name: string, player: number, seats?: readonly number[]): Candidate {
    const verdict = this.judge(name, player, seats)
    if (verdict instanceof Candidate) return verdict
    throw new IllegalActionError(String(name), verdict.reason, verdict.detail)
  }

  stuck(): never {
    const problem = 'the match is still running, but no action is legal. fuzz finds a line that leads there.'
    throw new SystemError('refuse', this.steps, problem)
  }

  private judging<Result, First, Second>(
    player: number,
    judge: (kernel: Kernel, first: First, second: Second) => Result,
    first: First,
    second: Second,
  ): Result {
    return within(this.kernel, Phase.judging, player, judge, first, second)
  }

  /** Lends the world to code that is no rule, such as an invariant. */
  look<Result>(at: (world: LiveWorld) => Result): Result {
    return within(this.kernel, Phase.looking, 0, ({ world }) => at(world), undefined, undefined)
  }

  /** What a seat may know, or a spectator if there is none. */
  view(player: number | undefined): unknown {
    return this.show('view', this.rules.game.view, player)
  }

  /** As `view`, for a policy that looks and forgets. It may share objects with the game's `view`, which spares a copy. */
  glance(player: number): unknown {
    return this.show('view', this.rules.game.view, player, true)
  }

  /** The entities, as a seat or a spectator may know them. */
  entities(player: number | undefined): SeenEntity[] {
    const {
      rules: { layout },
      contents,
    } = this
    return entitiesWithout(layout, contents, cellsHiddenFrom(layout, contents, player))
  }

  score(): number {
    return (this.show('score', this.rules.game.score, 0) as number | undefined) ?? 0
  }

  stage(): string | number | undefined {
    return this.show('stage', this.rules.game.stage, 0) as string | number | undefined
  }

  /** Calls one of the game's functions that may read everything, and copies what it gives. */
  show(
    name: string,
    reader: ((context: never) => unknown) | undefined,
    player: number | undefined,
    mayShare = false,
  ): unknown {
    if (reader === undefined) return undefined
    try {
      return within(this.kernel, Phase.showing, player, read, reader, mayShare)
    } catch (cause) {
      const forSpectator = `${messageOf(cause)} (This is a spectator's view, in which "player" is undefined.)`
      throw new SystemError(
        name,
        this.steps,
        player === undefined ? new Error(forSpectator, { cause }) : cause,
      )
    }
  }

  /** 0 while the match is running. */
  payoff(player: number): number {
    return this.kernel.memory.doubles[this.rules.layout.payoffsAt + player]
  }

  payoffs(): number[] | undefined {
    return this.playing ? undefined : this.rules.alone.map(([seat]) => this.payoff(seat))
  }

  /** What a seat plays for: its payoff, but a lone `end('ended')` is no win. */
  reward(player: number): number {
    const isNoWin = this.rules.players === 1 && this.front[Header.paidOut] === 0 && this.status === 'ended'
    return isNoWin ? 0 : this.payoff(player)
  }

  /** In the order of the rules' `tallyNames`. */
  tally(index: number): number {
    return this.kernel.memory.doubles[this.rules.layout.tallies[index].at]
  }

  setTally(index: number, value: number): void {
    const { kernel } = this
    kernel.memory.doubles[this.rules.layout.tallies[index].at] = value
    kernel.touched()
  }

  /** The tallies that a view or a score has read since the last call, with the bit `1 << index` for each. */
  takeTallyReads(): number {
    const { memory } = this.kernel
    const { tallyReads } = memory
    memory.tallyReads = 0
    return tallyReads
  }

  /** A copy of the state, written over `spare` if that fits. */
  image(spare?: Image): Image {
    return copyOf(this.peek(), spare)
  }

  /** As `image` without the copy. It holds until any simulator of the game is next used. */
  peek(): Image {
    return this.home.tenant === this ? this.home.peek() : this.parked!
  }

  /** `rules` are those that the image was made under, which may be of another edition. */
  load(image: Image, rules = this.rules): void {
    const kernel = this.change(undefined)
    if (rules !== this.rules) kernel.adopt((this.rules = rules))
    kernel.load(image)
  }

  /** Takes on the present state of another with the same game and config. */
  copy(other: Simulator): void {
    // Moving in may park the other.
    this.change(undefined)
    this.load(other.peek(), other.rules)
  }

  /** 64 bits for the state without the generator, the step count and the tallies. The two lanes hold until the next call. */
  key(): Int32Array {
    const { layout, words, entities, pending } = this.kernel
    mixer.reset(0).words(words, Header.status, layout.talliesAt)
    if (words[Header.idEnd] > 1) entities.occupancy.mixInto(mixer, words[Header.idEnd])
    if (pending !== undefined) mixPending(mixer, layout, pending)
    return mixer.finish().lanes
  }

  /** As `key`, for all of the state, with any stray write to a column. */
  wholeKey(): Int32Array {
    const { layout, words, entities, pending } = this.kernel
    mixKey(mixer.reset(0), layout, words, entities.arena)
    if (pending !== undefined) mixPending(mixer, layout, pending)
    mixRest(mixer, layout, words)
    return mixer.finish().lanes
  }

  hash(): string {
    this.wholeKey()
    return mixer.hex()
  }

  get contents(): Contents {
    const { words, memory, entities } = this.kernel
    return { words, doubles: memory.doubles, columns: entities.arena.columns, idEnd: words[Header.idEnd] }
  }

  /** Whether `refuse`, `args` or `toAct` is running. */
  get isJudging(): boolean {
    return this.home.tenant === this && this.home.memory.phase === Phase.judging
  }

  /** Describes what a bad write through a column has left, if anything. */
  strayValue(): string | undefined {
    return this.kernel.entities.strayValue()
  }

  private get front(): Int32Array {
    return this.home.tenant === this ? this.home.words : this.parked!.words
  }

  /** The kernel, for a change of state. `image` is what to load if this match is not in it. */
  private change(image: Image | undefined): Kernel {
    const kernel = this.home.tenant === this ? this.home : this.moveIn(image)
    if (kernel.memory.phase !== Phase.idle)
      throw new Error('A match cannot be changed from inside one of its own rules.')
    this.version = (this.version & 0xfffffff) + 1
    return kernel
  }

  private moveIn(image: Image | undefined): Kernel {
    const kernel = this.probes?.spy ? this.home : (this.home = idleKernel(this.rules.layout))
    kernel.admit(this, this.rules)
    kernel.entities.checkColumnsWith(this.probes?.checkColumn)
    if (image !== undefined) kernel.load(image, true)
    return kernel
  }
}

function within<Result, First, Second>(
  kernel: Kernel,
  phase: Phase,
  player: number | undefined,
  run: (kernel: Kernel, first: First, second: Second) => Result,
  first: First,
  second: Second,
): Result {
  const { memory, world } = kernel
  const phaseBefore = memory.phase
  const playerBefore = world.player
  memory.phase = phase
  world.player = player
  try {
    return run(kernel, first, second)
  } finally {
    memory.phase = phaseBefore
    world.player = playerBefore
  }
}

// What runs within a phase. These take their arguments, since a closure for each call would cost as much as a step.

const listLegal = (
  { rules, world, asked }: Kernel,
  legal: Candidate[],
  entries: readonly Candidate[] | undefined,
) => (asked === undefined ? rules.moves.list(world, legal, entries) : rules.answers.list(asked, legal))

const sampleLegal = (kernel: Kernel, chance: Quick) => kernel.sample(chance)

const judgeAction = (
  { rules, world, pending, asked }: Kernel,
  name: string,
  outOfTurn: Refusal | undefined,
) =>
  pending === undefined
    ? rules.moves.judge(world, name, outOfTurn)
    : (outOfTurn ?? rules.answers.judge(asked!, name))

function complete(
  { rules: { moves }, world, pending }: Kernel,
  entry: Candidate,
  pick: (values: readonly unknown[]) => unknown,
): Attempt | undefined {
  if (pending !== undefined) return undefined
  let candidate = entry
  while (!candidate.isWhole) {
    if (!isInPhase(world, entry.move)) return undefined
    const values = moves.valuesOf(world, candidate.move, candidate.depth, candidate.args)
    if (values.length === 0) return undefined
    candidate = moves.extend(world, candidate, pick(values))
  }
  return { candidate: moves.named(world, candidate), reason: moves.whyNot(world, candidate) }
}

const whoseTurn = (kernel: Kernel) => kernel.toAct()

function read(kernel: Kernel, reader: (context: never) => unknown, mayShare: boolean): unknown {
  const { world } = kernel
  if (reader === visibleState) return kernel.visibleTo(world.player)
  const shown = reader.call(kernel.rules.game, world as never)
  if (typeof shown !== 'object' || shown === null) return shown
  checkSynchronous(shown)
  return mayShare && !holdsHandle(shown) ? shown : plainCopy(shown)
}
