import { checkKeys } from '../basics/check-options.js'
import { SystemError } from '../basics/errors.js'
import { Stream, type Seed } from '../basics/generator.js'
import { checkSynchronous } from '../basics/synchronous.js'
import type { Entity, Query } from '../schema/component.js'
import type { Edition } from '../schema/edition.js'
import { audiences, type GameEvent } from '../schema/event.js'
import type { Addressed, Message } from '../schema/message.js'
import { checkedSeats } from '../schema/seats.js'
import type { Ending } from '../schema/world.js'
import { Asker, HALT } from './asker.js'
import type { DrawScript, Quick } from './chance.js'
import type { GameData } from './data.js'
import { Decks } from './decks.js'
import { endMatch } from './endings.js'
import { Entities } from './entities.js'
import { plainCopy, type Handle } from './handle.js'
import type { Asked } from './asked.js'
import { copyOf, type Image, type Pending } from './image.js'
import { Header, type Layout, type Place } from './layout.js'
import { Mailbox } from './mailbox.js'
import { Memory, Phase, type Spy } from './memory.js'
import type { Candidate } from './move.js'
import { anyPick } from './questions.js'
import { MOST_SCANS } from './references.js'
import type { Row } from './row.js'
import { MatchChance } from './rule-chance.js'
import type { Rules } from './rules.js'
import { sample } from './sample.js'
import { stateOver } from './state.js'
import { viewerOf } from './view.js'
import { failure, LiveWorld } from './world.js'

/** A failed step is undone by playing at most this many again. */
const LONGEST_TAPE = 64

/** Whoever a kernel is running a match for. */
export interface Tenant {
  /** The kernel is needed elsewhere. `image` holds only during the call. */
  moveOut(image: Image): void
}

/**
 * Runs steps. It has the one set of handles for a layout, over memory that never moves, so that V8 compiles a game's
 * rules down to loads and stores. Matches take turns in it, and are only images the rest of the time.
 */
export class Kernel {
  readonly layout: Layout
  readonly memory: Memory
  readonly words: Int32Array
  readonly entities: Entities
  readonly mailbox = new Mailbox()
  readonly decks: Decks
  readonly asker = new Asker(this)
  readonly chance: MatchChance
  readonly state: Row
  /** The lists, grids, bags and tallies of `state`. */
  readonly parts = new Map<Place, Handle>()
  readonly visibleTo: (player: number | undefined) => unknown
  readonly world: LiveWorld
  readonly own: Pick<LiveWorld, 'emit' | 'send'>
  /** Filled anew by each listing of the engine's own. It is kept only to spare the allocation. */
  readonly listed: Candidate[] = []
  tenant: Tenant | undefined = undefined
  rules!: Rules
  pending: Pending | undefined = undefined
  /** Whether the running step has found that its rules ask, and must run again as such. */
  mustRetry = false
  private data!: GameData
  /** Where events go. Absent when nobody listens. */
  events: GameEvent[] | undefined = undefined
  private runs = 0
  // The way back from a step that fails: an earlier image, and the steps since.
  private base: Image | undefined = undefined
  private spare: Image | undefined = undefined
  private readonly tape: Candidate[] = []
  private readonly tapeSeats: number[] = []
  private taped = 0

  constructor(layout: Layout, spy?: Spy) {
    this.layout = layout
    this.memory = new Memory(layout.startingWords.length, spy)
    this.words = this.memory.words
    this.entities = new Entities(layout, this.memory)
    this.decks = new Decks(this.memory, layout)
    this.chance = new MatchChance(this)
    this.state = stateOver(this.memory, layout, this.decks, this.parts)
    this.visibleTo = viewerOf(layout, this.memory, this.parts)
    this.world = new LiveWorld(this)
    this.own = { emit: this.world.emit, send: this.world.send }
  }

  get edition(): Edition {
    return this.rules.edition
  }

  get ticksPerSecond(): number | undefined {
    return this.rules.game.ticksPerSecond
  }

  get run(): number {
    return this.memory.phase === Phase.playing ? this.runs : 0
  }

  get isScripted(): boolean {
    return this.chance.script !== undefined
  }

  get match(): object {
    return this.tenant!
  }

  matching(query: Query): readonly Entity[] {
    return this.entities.queries.shared(query)
  }

  /** Sends the last tenant away. The new one must `start` or `load`. */
  admit(tenant: Tenant, rules: Rules): void {
    this.tenant?.moveOut(this.peek())
    this.tenant = tenant
    if (rules !== this.rules) this.adopt(rules)
  }

  adopt(rules: Rules): void {
    this.rules = rules
    this.world.config = rules.config
    this.mailbox.edition = rules.edition
    this.memory.uses = rules.uses
    this.entities.references.mostScans = rules.edition.mostScans ?? MOST_SCANS
  }

  /** The present state, without a copy: it holds until the kernel next runs or loads. */
  peek(): Image {
    const { words, data, pending, rules } = this
    if (rules.capacity === 0 && words[Header.idEnd] === 1) return { words, data, pending }
    const { words: whole, capacity } = this.entities.arena
    if (capacity > rules.capacity) rules.capacity = capacity
    for (let at = 0; at < words.length; at++) whole[at] = words[at]
    return { words: whole, data, pending }
  }

  /** An image that `lasts`, unchanged, until the next load spares the kernel a copy of its own. */
  load(image: Image, lasts = false): void {
    this.become(image)
    this.base = lasts ? image : undefined
    this.taped = 0
  }

  /** As `load`, within a step. */
  become(image: Image): void {
    const { words, rules } = this
    const from = image.words
    const hasEntities = from.length > words.length
    if (hasEntities && from[Header.capacity] > rules.capacity) rules.capacity = from[Header.capacity]
    if (rules.capacity > 0 || words[Header.idEnd] > 1)
      this.entities.load(hasEntities ? from : undefined, rules.capacity)
    if (hasEntities) for (let at = 0; at < words.length; at++) words[at] = from[at]
    else words.set(from)
    words[Header.capacity] = this.entities.arena.capacity
    if (image.data !== this.data) this.world.data = (this.data = image.data).value
    this.pending = image.pending
  }

  splice(from: Int32Array): void {
    const { words, entities } = this
    if (this.layout.secretColumns.length > 0) entities.arena.load(from)
    words.set(from.length === words.length ? from : from.subarray(0, words.length))
    words[Header.capacity] = entities.arena.capacity
  }

  /** Lets the engine change the state in its own way, with this script and these events. If that throws, the state is undefined. */
  direct(script: DrawScript | undefined, events: GameEvent[] | undefined, change: () => void): void {
    this.chance.script = script
    this.events = events
    try {
      change()
    } finally {
      this.chance.script = this.events = undefined
      this.touched()
    }
  }

  /** To be called after the state was changed by anything but a step. */
  touched(): void {
    this.base = undefined
  }

  /** Runs setup. If that throws, the state is undefined. */
  start(data: GameData, seed: Seed, script?: DrawScript): void {
    const { world, chance, rules } = this
    for (;;) {
      this.entities.load(undefined, rules.capacity)
      this.words.set((rules.firstWords ??= this.withFullPiles()))
      this.words[Header.capacity] = this.entities.arena.capacity
      world.data = (this.data = data).value
      this.pending = undefined
      chance.reseed(seed, Stream.play).script = script
      try {
        if (rules.asks) this.asker.begin(undefined, 0)
        else this.runStep(undefined, 0)
        if (!this.mustRetry) return this.touched()
        throw HALT
      } catch (error) {
        if (!this.isWorthRetrying()) throw error
        script?.rewind()
      } finally {
        chance.script = undefined
      }
    }
  }

  /**
   * Plays an action that is legal for the seat, whole or not at all, and adds its events to `events`. `before`, if the
   * caller has one, is an image of the present state.
   */
  step(
    candidate: Candidate,
    player: number,
    script?: DrawScript,
    events?: GameEvent[],
    before?: Image,
  ): void {
    if (before !== undefined || this.base === undefined || this.taped === LONGEST_TAPE) this.mark(before)
    for (;;) {
      this.chance.script = script
      this.events = events
      try {
        this.play(candidate, player)
        if (this.mustRetry) throw HALT
        break
      } catch (error) {
        this.recover(error)
        script?.rewind()
        if (events !== undefined) events.length = 0
      }
    }
    this.chance.script = this.events = undefined
    if (script !== undefined || before !== undefined) return this.touched()
    this.tape[this.taped] = candidate
    this.tapeSeats[this.taped++] = player
  }

  /**
   * Plays at random until the match is over or has this many steps, or nothing is legal. It may go past them to finish a
   * move that asks. If it throws, the state is undefined.
   */
  playOut(chance: Quick, lastStep: number): void {
    const { words, memory, world, asker } = this
    // Only a world with columns can need a step again.
    const needsTape = this.layout.slots.length > 0
    asker.answerer = needsTape ? undefined : chance
    try {
      while (words[Header.status] === 0 && words[Header.steps] < lastStep) {
        memory.phase = Phase.judging
        const player = (world.player = anySeat(this.toAct(), chance))
        const candidate = this.sample(chance)
        if (candidate === undefined) return
        if (needsTape) this.step(candidate, player)
        else if (this.pending === undefined) this.runMove(candidate, player)
        else this.play(candidate, player)
      }
      if (asker.answerer !== undefined) asker.settle()
    } catch (error) {
      if (!asker.settle()) throw error
    } finally {
      memory.phase = Phase.idle
      asker.answerer = undefined
      this.touched()
    }
  }

  /** What `world.player` has been asked, if it is to act at a question. */
  get asked(): Asked | undefined {
    return this.pending?.asked.find(({ seat }) => seat === this.world.player)
  }

  /** One of the legal actions of `world.player`, each equally likely. */
  sample(chance: Quick): Candidate | undefined {
    if (this.pending === undefined) return sample(this.rules.moves, this.world, chance)
    const asked = this.asked!
    return this.rules.answers.to(asked, anyPick(asked, chance))
  }

  /** The seats that may move in a running match. The list is shared, and must not be changed. */
  toAct(): readonly number[] {
    if (this.pending !== undefined) return this.pending.toAct
    const { toAct, alone } = this.rules
    if (toAct === undefined) return alone[0]
    try {
      this.world.player = 0
      const given = toAct(this.world as never)
      return (typeof given === 'number' ? alone[given] : undefined) ?? listedSeats(given, alone.length)
    } catch (cause) {
      throw failure(this.world, 'toAct', cause)
    }
  }

  /** Runs `canonical` or `redeal`, which change the state outside any step, whole or not at all. */
  rewrite(name: string, rule: (world: never) => unknown, player: number): void {
    this.mark(undefined)
    for (;;) {
      try {
        this.runRule(name, rule, player)
        if (this.mustRetry) throw HALT
        return this.touched()
      } catch (error) {
        this.recover(error)
      }
    }
  }

  emit(event: GameEvent, options: { to?: unknown } | undefined): void {
    if (this.events !== undefined || options !== undefined || this.memory.phase !== Phase.playing)
      this.record(event, options)
  }

  emitUncopied(event: GameEvent): void {
    this.memory.checkWritable('The list of events')
    this.events?.push(event)
  }

  sendUncopied(kind: Message<Addressed>, message: Addressed): void {
    this.memory.checkWritable('The world')
    this.mailbox.sendUncopied(kind, message)
  }

  end(ending: Ending): void {
    this.memory.checkWritable('The world')
    endMatch(this.memory, this.layout, ending)
  }

  /** Runs a move and then each system, or setup. */
  runStep(candidate: Candidate | undefined, player: number): void {
    if (candidate !== undefined) return this.runMove(candidate, player)
    this.world.action = undefined
    this.runRule('setup', this.rules.game.setup, 0)
  }

  /** One step: a move, or an answer. */
  private play(candidate: Candidate, player: number): void {
    if (!this.rules.asks) this.runMove(candidate, player)
    else if (this.pending === undefined) this.asker.begin(candidate, player)
    else this.asker.answer(player, candidate.args.choice)
  }

  private runMove(candidate: Candidate, player: number): void {
    const { world, memory, entities, mailbox } = this
    const { systems, onlyReceives } = this.rules
    this.asker.reset()
    this.decks.beginMove(candidate.move.secret ? this.layout.allBut(player) : 0)
    this.words[Header.steps]++
    this.runs = (this.runs & 0xfffffff) + 1
    world.action = candidate.action
    world.player = player
    memory.phase = Phase.playing
    let at = -1
    try {
      let result = candidate.move.play(world, candidate.args)
      for (;;) {
        if (result !== undefined || entities.isUnsettled) this.settle(result)
        do at++
        while (at < systems.length && mailbox.waitingKinds === 0 && onlyReceives[at])
        if (at === systems.length) break
        result = systems[at](world as never)
      }
      if (mailbox.waitingKinds > 0) throw mailbox.unreceived(false)
    } catch (cause) {
      throw this.blame(candidate, at, cause)
    } finally {
      memory.phase = Phase.idle
    }
  }

  private runRule(name: string, rule: (world: never) => unknown, player: number): void {
    this.runs = (this.runs & 0xfffffff) + 1
    this.asker.reset()
    this.decks.beginMove(0)
    this.world.player = player
    this.memory.phase = Phase.playing
    try {
      this.settle(rule(this.world as never))
      if (this.mailbox.waitingKinds > 0) throw this.mailbox.unreceived(name === 'setup')
    } catch (cause) {
      this.mailbox.clear()
      throw cause === HALT ? HALT : new SystemError(name, this.words[Header.steps], cause)
    } finally {
      this.memory.phase = Phase.idle
    }
  }

  private settle(result: unknown): void {
    const { entities, mailbox } = this
    checkSynchronous(result)
    if (!entities.isUnsettled) return
    mailbox.keepOnly(this.world.exists)
    entities.settle(mailbox.numbers())
  }

  private blame({ move }: Candidate, at: number, cause: unknown): Error {
    const { systems } = this.rules
    const steps = this.words[Header.steps]
    this.mailbox.clear()
    if (cause === HALT) return HALT
    if (at === -1) return new SystemError(move.name, steps, cause, 'Move')
    return new SystemError(
      at === systems.length ? 'end of step' : systems[at].name || `systems[${at}]`,
      steps,
      cause,
    )
  }

  private mark(image: Image | undefined): void {
    this.base = image ?? (this.spare = copyOf(this.peek(), this.spare))
    this.taped = 0
  }

  private withFullPiles(): Int32Array {
    this.words.set(this.rules.layout.startingWords)
    this.decks.fill(this.rules.layout)
    return this.words.slice()
  }

  /** Whether what has just failed was only the first to ask, or lacked room, which later loads now make. */
  private isWorthRetrying(): boolean {
    const { isFull, arena } = this.entities
    const { mustRetry } = this
    this.mustRetry = false
    if (isFull) this.rules.capacity = Math.max(this.rules.capacity, arena.capacity * 2)
    return isFull || mustRetry
  }

  /** Goes back to before what has failed, and throws its error unless it is worth trying again. */
  private recover(error: unknown): void {
    const { taped } = this
    const isWorthRetrying = this.isWorthRetrying()
    this.chance.script = this.events = undefined
    this.load(this.base!, true)
    try {
      for (; this.taped < taped; this.taped++) this.play(this.tape[this.taped], this.tapeSeats[this.taped])
    } catch (cause) {
      const problem =
        'A step failed, and the steps before it no longer replay: the rules are not deterministic.'
      throw new SystemError('end of step', this.words[Header.steps], new Error(problem, { cause }))
    }
    if (!isWorthRetrying) throw error
  }

  private record(event: GameEvent, options: { to?: unknown } | undefined): void {
    this.memory.checkWritable('The list of events')
    const to = options === undefined ? undefined : audienceIn(options, this.rules.players)
    if (this.events === undefined) return
    // What a rule knows must not depend on whether anybody listens.
    const { told } = this.memory
    const copy = plainCopy(event)
    this.memory.told = told
    if (to !== undefined) audiences.set(copy, to)
    this.events.push(copy)
  }
}

/** Where several seats may act, none is quicker than another. */
export function anySeat(seats: readonly number[], chance: Quick): number {
  return seats.length === 1 ? seats[0] : seats[chance.quick(seats.length)]
}

function listedSeats(given: unknown, players: number): number[] {
  checkSynchronous(given)
  const listed = checkedSeats(given, players, 'It must give a seat or a list of seats')
  if (listed.length === 0) throw new Error('It gave no seat, but the match is not over.')
  return listed
}

function audienceIn(options: { to?: unknown }, players: number): number[] | undefined {
  if (typeof options === 'number')
    throw new TypeError(`To tell only one seat, write emit(event, { to: ${String(options)} }).`)
  checkKeys("emit's second argument", options, ['to'])
  // A seat that was misread as undefined must not tell everyone.
  return 'to' in options ? checkedSeats(options.to, players, 'emit names a seat') : undefined
}

const LAYOUTS_KEPT = 64
const kernels = new Map<string, Kernel[]>()
const kernelsByLayout = new WeakMap<Layout, Kernel[]>()

/**
 * The first kernel for a layout in which nothing is running. Only a match that is used inside another's rule needs a
 * second. Equal layouts share them, so the rules meet one shape of `state` across a sweep's configs.
 */
export function idleKernel(layout: Layout): Kernel {
  let own = kernelsByLayout.get(layout)
  if (own === undefined) {
    kernelsByLayout.set(layout, (own = kernels.get(layout.key) ?? []))
    const [oldest] = kernels.keys()
    if (kernels.set(layout.key, own).size > LAYOUTS_KEPT) kernels.delete(oldest)
  }
  let at = 0
  while (at < own.length && own[at].memory.phase !== Phase.idle) at++
  return (own[at] ??= new Kernel(own[0]?.layout ?? layout))
}
