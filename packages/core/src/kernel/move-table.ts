import { didYouMean } from '../basics/did-you-mean.js'
import { quote, SystemError } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'
import { Header } from './state-buffer.js'
import { fromText, notAmong, valueWritten, type Refusal } from './argument-text.js'
import { movesBehindActions, refuseAsMove } from './behind-actions.js'
import { Candidate } from './candidate.js'
import type { GameAction, RunnableGame } from '../schema/game.js'
import { LiveWorld } from './live-world.js'
import { checkArgument, listOf, Move, sameText, type Argument, type Arguments } from '../schema/move.js'
import { checkSynchronous } from './synchronous.js'

/** A move with up to this many actions, none of which depends on the state, has them built at the start. */
const MOST_BUILT_AHEAD = 1024
/** Past this many, the candidates that were built on demand are dropped. That bounds their memory. */
const MOST_KEPT = 200_000

/** A game's moves and actions under one config. It alone says what is legal, by listing or by reading an action. */
export class MoveTable {
  readonly moves: readonly Move[]
  /** In the order of `legalActions()`: each is a whole action, or a move whose arguments are yet to be chosen. */
  readonly entries: Candidate[] = []
  private readonly refuse: RunnableGame['refuse']
  private readonly roots = new Map<string, Candidate>()
  private readonly byName = new Map<string, Candidate>()
  /** Actions of large moves that have been read before, where the state has no say in the arguments. */
  private readonly read = new Map<string, Candidate>()
  private kept = 0
  private listings = 0

  constructor(game: RunnableGame, config: unknown) {
    const declared =
      typeof game.moves === 'function' ? game.moves({ config, move: (move) => move }) : (game.moves ?? {})
    if (!isRecord(declared) || declared instanceof Promise) {
      throw new TypeError(`A game's "moves" must give an object of moves, not ${quote(declared)}.`)
    }
    this.moves = Object.entries(declared).map(([name, rules]) => new Move(name, rules))
    const behindActions = game.moves !== undefined && movesBehindActions.has(game.moves)
    // A program that takes `refuse` away from a game of the first release means that nothing is refused.
    const refuse = game.refuse ?? (behindActions ? () => undefined : undefined)
    this.refuse = refuse === refuseAsMove ? undefined : refuse
    for (const move of this.moves) this.addMove(move, behindActions)
    const playedAs = new Map(behindActions ? this.byName : [])
    if (behindActions) {
      for (const table of [this.roots, this.byName]) table.clear()
      this.entries.length = 0
    }

    const actions: unknown = typeof game.actions === 'function' ? game.actions({ config }) : game.actions
    if (!Array.isArray(actions))
      throw new TypeError(`A game's "actions" must give a list, not ${quote(actions)}.`)
    for (const action of actions as GameAction[]) {
      const name = typeof action === 'string' ? action : action?.name
      if (typeof name !== 'string' || this.byName.has(name)) throw nameTaken(name)
      this.addWhole(Candidate.listed(name, action, playedAs.get(name)))
    }
  }

  /** The action of this name, if it is known without looking at the state. */
  fixed(name: string): Candidate | undefined {
    return this.byName.get(name) ?? this.read.get(name)
  }

  /** Each move with no argument yet, and then the game's `actions`. */
  starts(): Candidate[] {
    return [...this.roots.values(), ...this.entries.filter(({ listed }) => listed)]
  }

  /** The move that an action's text begins with, with no argument yet. */
  rootOf(name: string): Candidate | undefined {
    const colon = name.indexOf(':')
    return this.roots.get(colon === -1 ? name : name.slice(0, colon))
  }

  unknown(name: string): Refusal {
    const hint = didYouMean(name, this.byName.keys()) || didYouMean(name.split(':', 1)[0], this.roots.keys())
    return { reason: 'unknown-action', detail: hint.trim() || undefined }
  }

  /** Reads the arguments of an action one by one, and never lists their product. */
  parse(world: LiveWorld, root: Candidate, name: string): Candidate | Refusal {
    const found = this.parseFrom(world, root, name, root.name.length)
    if (!(found instanceof Candidate)) return found
    const candidate = found.name === name ? found : found.quoted()
    if (candidate.name !== name) return this.unknown(name)
    if (root.move!.fixedCount !== undefined) this.read.set(name, candidate)
    return candidate
  }

  /** The reason why the rules refuse it, for the seat `world.player`. */
  refusal(world: LiveWorld, candidate: Candidate): string | undefined {
    return this.refuse === undefined || !candidate.listed
      ? this.moveRefusal(world, candidate)
      : this.gameRefusal(world, candidate, this.refuse)
  }

  private gameRefusal(
    world: LiveWorld,
    candidate: Candidate,
    refuse: NonNullable<RunnableGame['refuse']>,
  ): string | undefined {
    try {
      const { state, config, data, player } = world
      const reason: unknown = refuse({
        state,
        world,
        config,
        data,
        player,
        action: candidate.action,
      } as never)
      checkSynchronous(reason)
      // Plain JavaScript says "no reason" with false and null too.
      return (reason as string | undefined) || undefined
    } catch (cause) {
      throw failure(world, 'refuse', cause)
    }
  }

  moveRefusal(world: LiveWorld, { move, args }: Candidate): string | undefined {
    if (move?.refuse === undefined) return undefined
    try {
      const reason = move.refuse(world, args)
      return !reason ? undefined : typeof reason === 'string' ? reason : notAReason(reason)
    } catch (cause) {
      throw refuseFailed(world, move, cause)
    }
  }

  /** Writes what `world.player` may play into the start of `legal`, and gives how many that is. */
  list(world: LiveWorld, legal: Candidate[], entries: readonly Candidate[] = this.entries): number {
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
    const { name, values, give } = move.parameters[depth]
    if (give === undefined) return values
    try {
      return listOf(give(world, earlier), 'What it gives')
    } catch (cause) {
      throw failure(world, `${move.name}.args.${name}`, cause)
    }
  }

  /** `parent` with one more argument. */
  extend(world: LiveWorld, parent: Candidate, value: unknown): Candidate {
    const known = parent.next?.get(value)
    if (known !== undefined) return known
    try {
      return this.build(parent, checkArgument(value, 'What it gives'))
    } catch (cause) {
      throw failure(world, argumentAfter(parent), cause)
    }
  }

  /** A whole candidate under the name that reads back as it. */
  named(world: LiveWorld, candidate: Candidate): Candidate {
    if (!candidate.ambiguous) return candidate
    const root = this.roots.get(candidate.move!.name)!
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

  private addMove(move: Move, whateverItsSize: boolean): void {
    const root = Candidate.of(move)
    this.roots.set(move.name, root)
    const { fixedCount = Infinity, parameters } = move
    const mayBeAmbiguous =
      parameters.length > 1 && parameters.some(({ values }) => values.join().includes(':'))
    if (mayBeAmbiguous || (fixedCount > MOST_BUILT_AHEAD && !whateverItsSize))
      return void this.entries.push(root)
    let level = [root]
    for (const { values } of parameters)
      level = level.flatMap((parent) => values.map((value) => parent.with(value)))
    for (const candidate of level) this.addWhole(candidate)
  }

  private addWhole(candidate: Candidate): void {
    this.byName.set(candidate.name, candidate)
    this.entries.push(candidate)
  }

  private build(parent: Candidate, value: Argument): Candidate {
    if (++this.kept > MOST_KEPT) {
      for (const root of this.roots.values()) root.next = undefined
      this.read.clear()
      this.kept = 0
    }
    const child = parent.with(value)
    if (child.isWhole && this.byName.get(child.name)?.listed) throw nameTaken(child.name)
    const siblings = (parent.next ??= new Map<unknown, Candidate>())
    const twin = siblings.get(typeof value === 'string' ? fromText(value) : String(value))
    if (twin !== undefined) [child.twin, twin.twin] = [twin, child]
    siblings.set(value, child)
    return child
  }

  private listFrom(world: LiveWorld, parent: Candidate, legal: Candidate[], before: number): number {
    const values = this.valuesOf(world, parent.move!, parent.depth, parent.args)
    const listing = ++this.listings
    let count = before
    for (let at = 0; at < values.length; at++) {
      const child = this.extend(world, parent, values[at])
      if (child.metIn === listing) continue
      if (child.twin?.metIn === listing) {
        throw failure(world, argumentAfter(parent), sameText('What it gives', values[at] as Argument))
      }
      child.metIn = listing
      if (!child.isWhole) count = this.listFrom(world, child, legal, count)
      else if (this.moveRefusal(world, child) === undefined) legal[count++] = this.named(world, child)
      if (count > limits.legalActions) throw failure(world, `${parent.move!.name}.args`, TOO_MANY)
    }
    return count
  }

  /** `from` is the place of the colon before the next argument. A colon in an argument makes it try each ending. */
  private parseFrom(world: LiveWorld, parent: Candidate, name: string, from: number): Candidate | Refusal {
    const move = parent.move!
    const { parameters } = move
    if (from >= name.length || parameters.length === 0) {
      const form = [move.name, ...parameters.map((parameter) => `<${parameter.name}>`)].join(':')
      return { reason: 'unknown-action', detail: `This move is written ${form}.` }
    }
    const { fixed } = parameters[parent.depth]
    const values = this.valuesOf(world, move, parent.depth, parent.args)
    const isLast = parent.depth === parameters.length - 1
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
    return (
      deeper ?? notAmong(parameters[parent.depth].name, name.slice(from + 1), values, fixed !== undefined)
    )
  }
}

const TOO_MANY = `There are more than ${grouped(limits.legalActions)} legal actions, which is too many to list.`

function argumentAfter({ move, depth }: Candidate): string {
  return `${move!.name}.args.${move!.parameters[depth].name}`
}

function refuseFailed(world: LiveWorld, { name }: Move, cause: unknown): SystemError {
  return failure(world, `${name}.refuse`, cause)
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

export function failure(world: LiveWorld, rule: string, cause: unknown): SystemError {
  return new SystemError(rule, LiveWorld.coreOf(world).store.buffer.words[Header.steps], cause)
}
