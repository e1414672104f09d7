import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'
import { checkSynchronous } from '../basics/synchronous.js'
import type { GameAction, RunnableGame } from '../schema/game.js'
import type { Argument, Arguments } from '../schema/move.js'
import { fromText, notAmong, valueWritten, type Refusal } from './argument-text.js'
import { Counts } from './bag.js'
import type { Layout, Place } from './layout.js'
import { Candidate, checkArgument, listOf, Move, sameText } from './move.js'
import { countsIn } from './pile.js'
import { failure, type LiveWorld } from './world.js'

/** A move with up to this many actions, none of which depends on the state, has them built at the start. */
const MOST_BUILT_AHEAD = 1024
/** Past this many, the candidates that were built on demand are dropped. That bounds their memory. */
const MOST_KEPT = 200_000
const TOO_MANY = `There are more than ${grouped(limits.legalActions)} legal actions, which is too many to list.`

export const WRONG_PHASE: Refusal = { reason: 'wrong-phase' }

/** Entries of the table, and the same apart: whole actions, and moves whose arguments are yet to be chosen. */
export interface Menu {
  readonly entries: readonly Candidate[]
  readonly wholes: readonly Candidate[]
  readonly opens: readonly Candidate[]
}

/** A game's moves under one config. It alone says what is legal, by listing or by reading an action. */
export class MoveTable {
  /** The game's `moves`, and then one without arguments for each of its `actions`. */
  readonly moves: Move[]
  /** In the order of `legalActions()`: each is a whole action, or a move whose arguments are yet to be chosen. */
  readonly entries: Candidate[] = []
  /** Whether listing may cost far more than trying a few actions. */
  readonly isWide: boolean
  private readonly all: Menu
  /** Where `state.phase` stands, if a move names one, and the menus by its stored number. */
  private readonly phaseAt: number | undefined
  private readonly byPhase: (Menu | undefined)[] = []
  private readonly roots: Map<string, Candidate>
  private readonly byName = new Map<string, Candidate>()
  /** Actions of large moves that have been read before, where the state has no say in the arguments. */
  private readonly read = new Map<string, Candidate>()
  private kept = 0
  private listings = 0

  constructor(game: RunnableGame, config: unknown, layout: Layout) {
    const declared = movesOf(game, config)
    this.roots = new Map(declared.map(({ name, root }) => [name, root]))
    this.moves = [...declared, ...actionsOf(game, config)]
    for (const move of this.moves) this.add(move)
    for (const move of this.moves) checkDuring(move, layout)
    this.all = menuOf(this.entries)
    this.phaseAt = this.moves.some(({ during }) => during) ? phaseIn(layout)!.at : undefined
    this.isWide = this.all.opens.some(({ move }) => move.parameters.length > 1 || move.fixedCount)
  }

  /** The entries that the present phase allows. */
  menu(world: LiveWorld): Menu {
    if (this.phaseAt === undefined) return this.all
    const phase = world['@backstage'].memory.words[this.phaseAt]
    return (this.byPhase[phase] ??= menuOf(this.entries.filter(({ move }) => isInPhase(world, move))))
  }

  /** The action of this name, if it is known without looking at the state. */
  fixed(name: string): Candidate | undefined {
    return this.byName.get(name) ?? this.read.get(name)
  }

  /**
   * The action of this name if `world.player` may play it now, and otherwise why not. With `outOfTurn`, nothing that
   * depends on the state is looked at, since the reason could give a secret away.
   */
  judge(world: LiveWorld, name: string, outOfTurn: Refusal | undefined): Candidate | Refusal {
    const found = this.fixed(name) ?? this.find(world, name, outOfTurn)
    if (!(found instanceof Candidate)) return found
    if (outOfTurn !== undefined) return outOfTurn
    const reason = this.whyNot(world, found)
    return reason === undefined ? found : { reason }
  }

  /** The reason why the rules refuse it, for the seat `world.player`. */
  whyNot(world: LiveWorld, candidate: Candidate): string | undefined {
    return isInPhase(world, candidate.move) ? this.refusal(world, candidate) : WRONG_PHASE.reason
  }

  /** The same, for an action of the present menu. */
  refusal(world: LiveWorld, { move, args }: Candidate): string | undefined {
    if (move.refuse === undefined) return undefined
    try {
      const reason = move.refuse(world, args)
      return !reason ? undefined : typeof reason === 'string' ? reason : notAReason(reason)
    } catch (cause) {
      throw failure(world, move.refuseName, cause)
    }
  }

  /** Writes what `world.player` may play into the start of `legal`, and gives how many that is. */
  list(world: LiveWorld, legal: Candidate[], among?: readonly Candidate[]): number {
    const entries = among?.filter(({ move }) => isInPhase(world, move)) ?? this.menu(world).entries
    let count = 0
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at]
      if (!entry.isWhole) count = this.listFrom(world, entry, legal, count)
      else if (this.refusal(world, entry) === undefined) legal[count++] = entry
    }
    return count
  }

  /** What an argument may be now. It may hold a value twice, or one that is no argument. */
  valuesOf(world: LiveWorld, move: Move, depth: number, earlier: Arguments): readonly unknown[] {
    const given = this.givenFor(world, move, depth, earlier)
    return given instanceof Counts ? given.kinds() : given
  }

  /** Writes `parent` with each value of its next argument into `into`, after so many. Gives how many it then has. */
  extendAll(world: LiveWorld, parent: Candidate, into: Candidate[], before: number): number {
    const given = this.givenFor(world, parent.move, parent.depth, parent.args)
    let count = before
    if (given instanceof Counts) {
      const { names } = given.scalar
      if (parent.byPlace?.names !== names) parent.byPlace = { names, next: names.map(() => undefined) }
      const { next } = parent.byPlace
      const { places } = given
      for (let at = 0, kinds = given.listPlaces(); at < kinds; at++)
        into[count++] = next[places[at]] ??= this.extend(world, parent, names[places[at]])
      return count
    }
    const listing = ++this.listings
    for (let at = 0; at < given.length; at++) {
      const child = this.extend(world, parent, given[at])
      if (child.metIn === listing) continue
      if (child.twin?.metIn === listing)
        throw failure(world, argumentAfter(parent), sameText('What it gives', given[at] as Argument))
      child.metIn = listing
      into[count++] = child
    }
    return count
  }

  /** `parent` with one more argument. */
  extend(world: LiveWorld, parent: Candidate, value: unknown): Candidate {
    return parent.next?.get(value) ?? this.build(world, parent, value)
  }

  /** A whole candidate under the name that reads back as it. */
  named(world: LiveWorld, candidate: Candidate): Candidate {
    if (!candidate.ambiguous) return candidate
    const { root } = candidate.move
    const readsBack = ({ name, args }: Candidate) => {
      const read = this.parse(world, root, name)
      return read instanceof Candidate && JSON.stringify(read.args) === JSON.stringify(args)
    }
    const named = [candidate, candidate.quoted()].find(readsBack)
    if (named !== undefined) return named
    throw failure(
      world,
      `${root.name}.args`,
      `Two choices of arguments would both be ${quote(candidate.name)}.`,
    )
  }

  private add({ root, fixedCount = Infinity, parameters }: Move): void {
    const mayBeAmbiguous =
      parameters.length > 1 && parameters.some(({ values }) => values.join().includes(':'))
    if (mayBeAmbiguous || fixedCount > MOST_BUILT_AHEAD) return void this.entries.push(root)
    let level = [root]
    for (const { values } of parameters)
      level = level.flatMap((parent) => values.map((value) => parent.with(value)))
    for (const candidate of level) {
      if (this.byName.has(candidate.name)) throw nameTaken(candidate.name)
      this.byName.set(candidate.name, candidate)
      this.entries.push(candidate)
    }
  }

  private build(world: LiveWorld, parent: Candidate, given: unknown): Candidate {
    if (++this.kept > MOST_KEPT) {
      for (const { root } of this.moves) root.next = root.byPlace = undefined
      this.read.clear()
      this.kept = 0
    }
    try {
      const value = checkArgument(given, 'What it gives')
      const child = parent.with(value)
      if (child.isWhole && (this.byName.get(child.name) ?? child).move !== child.move)
        throw nameTaken(child.name)
      const siblings = (parent.next ??= new Map<unknown, Candidate>())
      const twin = siblings.get(typeof value === 'string' ? fromText(value) : String(value))
      if (twin !== undefined) [child.twin, twin.twin] = [twin, child]
      siblings.set(value, child)
      return child
    } catch (cause) {
      throw failure(world, argumentAfter(parent), cause)
    }
  }

  private givenFor(
    world: LiveWorld,
    move: Move,
    depth: number,
    earlier: Arguments,
  ): readonly unknown[] | Counts {
    const { name, values, give } = move.parameters[depth]
    if (give === undefined) return values
    try {
      const given = give(world, earlier)
      return Array.isArray(given) ? (given as unknown[]) : (countsIn(given) ?? listOf(given, 'What it gives'))
    } catch (cause) {
      throw failure(world, `${move.name}.args.${name}`, cause)
    }
  }

  private listFrom(world: LiveWorld, parent: Candidate, legal: Candidate[], before: number): number {
    const isLast = parent.depth === parent.move.parameters.length - 1
    // Whole actions are written where they will stand, and the refused ones are then dropped.
    const children = isLast ? legal : []
    const first = isLast ? before : 0
    const end = this.extendAll(world, parent, children, first)
    let count = before
    for (let at = first; at < end; at++) {
      const child = children[at]
      if (!isLast) count = this.listFrom(world, child, legal, count)
      else if (this.refusal(world, child) === undefined) legal[count++] = this.named(world, child)
      if (count > limits.legalActions) throw failure(world, `${parent.move.name}.args`, TOO_MANY)
    }
    return count
  }

  private find(world: LiveWorld, name: string, outOfTurn: Refusal | undefined): Candidate | Refusal {
    const root = this.roots.get(name.split(':', 1)[0])
    if (root === undefined) return this.unknown(name)
    if (root.move.fixedCount !== undefined) return this.parse(world, root, name)
    return outOfTurn ?? (isInPhase(world, root.move) ? this.parse(world, root, name) : WRONG_PHASE)
  }

  private unknown(name: string): Refusal {
    const hint = didYouMean(name, this.byName.keys()) || didYouMean(name.split(':', 1)[0], this.roots.keys())
    return { reason: 'unknown-action', detail: hint.trim() || undefined }
  }

  /** Reads the arguments of an action one by one, and never lists their product. */
  private parse(world: LiveWorld, root: Candidate, name: string): Candidate | Refusal {
    const found = this.parseFrom(world, root, name, root.name.length)
    if (!(found instanceof Candidate)) return found
    const candidate = found.name === name ? found : found.quoted()
    if (candidate.name !== name) return this.unknown(name)
    if (root.move.fixedCount !== undefined) this.read.set(name, candidate)
    return candidate
  }

  /** `from` is the place of the colon before the next argument. A colon in an argument makes it try each ending. */
  private parseFrom(world: LiveWorld, parent: Candidate, name: string, from: number): Candidate | Refusal {
    const { move, depth, args } = parent
    const { parameters } = move
    if (from >= name.length || parameters.length === 0) {
      const form = [move.name, ...parameters.map((parameter) => `<${parameter.name}>`)].join(':')
      return { reason: 'unknown-action', detail: `This move is written ${form}.` }
    }
    const { fixed } = parameters[depth]
    const values = this.valuesOf(world, move, depth, args)
    const isLast = depth === parameters.length - 1
    let deeper: Refusal | undefined
    for (let end = from; end < name.length;) {
      end = isLast ? -1 : name.indexOf(':', end + 1)
      if (end === -1) end = name.length
      const value = valueWritten(name.slice(from + 1, end), fixed, values)
      if (value === undefined) continue
      const child = this.extend(world, parent, value)
      const found = isLast ? child : this.parseFrom(world, child, name, end)
      if (found instanceof Candidate) return found
      deeper ??= found
    }
    return deeper ?? notAmong(parameters[depth].name, name.slice(from + 1), values, fixed !== undefined)
  }
}

function menuOf(entries: readonly Candidate[]): Menu {
  return {
    entries,
    wholes: entries.filter(({ isWhole }) => isWhole),
    opens: entries.filter(({ isWhole }) => !isWhole),
  }
}

export function isInPhase({ state }: LiveWorld, { during }: Move): boolean {
  return during === undefined || during.includes((state as { phase?: unknown }).phase)
}

function phaseIn({ places }: Layout): Place | undefined {
  return places.find(
    ({ path, field, scalar }) =>
      path === 'state.phase' && field.kind === 'scalar' && scalar.kind !== 'float' && !field.seenBy,
  )
}

function checkDuring({ name, during }: Move, layout: Layout): void {
  if (during === undefined) return
  const phase = phaseIn(layout)
  if (phase === undefined)
    throw new TypeError(
      `The move ${quote(name)} has "during", which needs a field such as phase: oneOf(['draw', 'play']) in the state.`,
    )
  for (const value of during)
    phase.scalar.encode(value, `The move ${quote(name)} names a phase, but state.phase`)
}

function movesOf({ moves = {} }: RunnableGame, config: unknown): Move[] {
  const declared = typeof moves === 'function' ? moves({ config, move: (move) => move }) : moves
  if (!isRecord(declared) || declared instanceof Promise)
    throw new TypeError(`A game's "moves" must give an object of moves, not ${quote(declared)}.`)
  return Object.entries(declared).map(([name, rules]) => new Move(name, rules))
}

/** Each is a move that does nothing, and leaves the work to the systems. */
function actionsOf(game: RunnableGame, config: unknown): Move[] {
  const actions: unknown = typeof game.actions === 'function' ? game.actions({ config }) : game.actions
  if (!Array.isArray(actions))
    throw new TypeError(`A game's "actions" must give a list, not ${quote(actions)}.`)
  const judge = game.refuse as ((context: object) => unknown) | undefined
  return (actions as GameAction[]).map((action) => {
    const name = typeof action === 'string' ? action : action?.name
    if (typeof name !== 'string') throw nameTaken(name)
    const refuse = (context: unknown) => {
      const { state, world, config, data, player } = context as LiveWorld
      return judge!({ state, world, config, data, player, action })
    }
    return new Move(name, { refuse: judge && refuse, play: doNothing }, action)
  })
}

function doNothing(): void {}

function argumentAfter({ move, depth }: Candidate): string {
  return `${move.name}.args.${move.parameters[depth].name}`
}

function notAReason(reason: unknown): never {
  checkSynchronous(reason)
  throw new TypeError(
    `It gave ${quote(reason)}, but a refusal is a reason in text, as in: cost > gold && 'too-dear'.`,
  )
}

function nameTaken(name: unknown): Error {
  return new TypeError(`Each of a game's actions needs a name of its own, but one has ${quote(name)}.`)
}
