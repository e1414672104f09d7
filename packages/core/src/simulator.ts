import { ConfigError, quote, SystemError } from './basics/errors.js'
import { COUNT_WHEN_SEEDED, type Seed } from './basics/generator.js'
import { LoggedMatch } from './match/logged-match.js'
import { ForcedDraws } from './match/forced-draws.js'
import type { Visitor } from './match/replay.js'
import type { Candidate } from './kernel/candidate.js'
import type { Chance, DrawScript } from './kernel/chance.js'
import type { GameData } from './kernel/data.js'
import { DrawTree, impure, type PastLimit } from './kernel/draw-tree.js'
import type { GameEvent } from './schema/event.js'
import { Machine, withRoom } from './kernel/machine.js'
import { Redealer } from './secrets/redeal.js'
import type { Rules } from './kernel/rules.js'
import { OUT_OF_ROOM } from './kernel/entity-store.js'
import { Header, Phase, type StateImage } from './kernel/state-buffer.js'

// The Lab's one door into the engine. Besides this it uses only the public API and basics/.

export { startLog, withReseed, withStep } from './match/log.js'
export { apply, reseed, setUp } from './match/replay.js'
export { migrate } from './match/saves/migrate.js'
export { FIRST_FORMAT } from './match/saves/save-file.js'
export { writeSave } from './match/saves/write-save.js'
export { Candidate } from './kernel/candidate.js'
export { ChanceSource, UNDECIDED, type DrawScript } from './kernel/chance.js'
export { checkGame, completeGame, visibleState } from './schema/check-game.js'
export { resolveConfig, throwConfigError } from './schema/config/resolve-config.js'
export { DrawTree, impure } from './kernel/draw-tree.js'
export { audiences, eventsSeenBy } from './schema/event.js'
export { runnable, type DataOf, type GameStateOf, type NamedPolicy, type Seated } from './schema/game.js'
export { withRoom } from './kernel/machine.js'
export { holdersOf, thingsIn, type Holder } from './secrets/pools.js'
export { rulesFor, type Rules } from './kernel/rules.js'
export { isSeat, noSuchSeat } from './kernel/seats.js'
export { cellsOfField } from './kernel/columns.js'
export { Header, type StateImage } from './kernel/state-buffer.js'
export { watch, type Watcher } from './kernel/watch.js'

/** A branch that will be played again later, to see that it ends in the same state. */
interface Sample {
  readonly from: StateImage | undefined
  readonly candidate: Candidate | undefined
  readonly player: number
  readonly draws: number[]
  readonly key: readonly [number, number]
}

/** A small game is checked whole. Past this, one branch in so many is, and the first few at each new depth. */
const BRANCHES_CHECKED_AT_FIRST = 256
const BRANCHES_BETWEEN_CHECKS = 127
const BRANCHES_CHECKED_A_DEPTH = 4
const SAMPLES_A_BATCH = 64

/**
 * A game with no log, for inner loops: start, legal moves, step, the outcomes of a move, save and load, key, payoffs
 * and redeal. Most of that is {@link Machine}'s. A step may ask for a larger world, so play inside {@link withRoom}.
 */
export class Simulator extends Machine {
  readonly seed: Seed
  /** While a branch is visited: its draws, and how likely they are. */
  readonly draws: DrawTree
  /** After {@link findLegal}, the first so many are the legal ones. */
  readonly legal: Candidate[] = []
  readonly tallyCount: number
  private readonly samples: Sample[] = []
  private readonly hasOnlyFixedMoves: boolean
  private opening: { data: GameData; image: StateImage } | undefined = undefined
  private kept = new Int32Array(0)
  private branches = 0
  private deepest = -1
  private checksLeftAtDepth = 0

  /** `pastLimit` makes the error for a step with too many draws or outcomes to walk. */
  constructor(rules: Rules, seed: Seed, pastLimit?: PastLimit) {
    super(rules)
    this.seed = seed
    this.hasOnlyFixedMoves =
      rules.moves.entries.length > 0 && rules.moves.entries.every(({ isWhole }) => isWhole)
    this.draws = new DrawTree(pastLimit)
    this.tallyCount = (rules.plan.startingWords.length - rules.plan.talliesAt) >> 1
  }

  static rulesOf(match: unknown): Rules {
    return machineOf(match).rules
  }

  /** A new one, in the present state of a match. */
  static at(match: { readonly seed: Seed }): Simulator {
    const simulator = new Simulator(Simulator.rulesOf(match), match.seed)
    simulator.adopt(match)
    return simulator
  }

  /** Takes on the present state of a match, which must have the same game and config. */
  adopt(match: unknown): void {
    const machine = machineOf(match)
    if (machine.rules.game !== this.rules.game) throw new ConfigError('match', 'it is of another game.')
    if (machine.rules.configText !== this.rules.configText)
      throw new ConfigError('match', 'it has another config.')
    this.copy(machine)
  }

  /** Takes on the present state of another with the same rules. */
  copy(other: Machine): void {
    this.useData(other.data)
    this.load(other.buffer.words)
  }

  /** Plays a match that it has adopted again from the start, and calls `visit` after setup and after each step. */
  retrace(match: unknown, visit: Visitor): void {
    LoggedMatch.retrace(match as LoggedMatch, this, visit)
  }

  /** As `start`. A setup that draws nothing always gives the same state, so that is kept and loaded. */
  restart(seed: Seed): void {
    const { opening } = this
    if (opening !== undefined && opening.data === this.data && opening.data.serves(seed)) {
      this.load(opening.image)
      return this.reseed(seed)
    }
    this.start(seed)
    this.opening =
      this.drawCount === COUNT_WHEN_SEEDED ? { data: this.data!, image: this.image() } : undefined
  }

  /** Fills {@link legal} for a seat that is to act, and gives their count, which is never 0. */
  findLegal(player: number): number {
    return this.list(player, this.legal) || this.stuck()
  }

  /** As likely to give each legal move as `randomMove`, but by other draws, and mostly without listing them. */
  quickMove(player: number, chance: Chance): Candidate {
    const { moves } = this.rules
    if (this.hasOnlyFixedMoves) {
      const before = this.enter(Phase.judging, player)
      try {
        const candidate = moves.entries[chance.int(moves.entries.length)]
        if (moves.refusal(this.world, candidate) === undefined) return candidate
      } finally {
        this.buffer.phase = before
      }
    }
    return this.randomMove(player, chance, this.legal) ?? this.stuck()
  }

  /** What a seat plays for, just after the step that ended the match: its payoff, but a lone `end('ended')` is no win. */
  reward(player: number): number {
    const isNoWin = this.rules.players === 1 && !this.core.wasPaidOut && this.status === 'ended'
    return isNoWin ? 0 : this.payoff(player)
  }

  /** Whether `refuse`, `args` or `toAct` is running. */
  get isJudging(): boolean {
    return this.buffer.phase === Phase.judging
  }

  /** It changes whenever the rules draw. */
  get drawCount(): number {
    return this.buffer.words[Header.draws]
  }

  /** As `key`, without the secret fields that a seat does not own. */
  keyFor(player: number): Int32Array {
    const { words, doubles } = this.buffer
    if (this.kept.length !== words.length) this.kept = new Int32Array(words.length)
    this.kept.set(words)
    for (const { secret, perPlayer, kind, places } of this.rules.plan.fields) {
      if (!secret || kind === 'tally') continue
      for (let seat = 0; seat < places.length; seat++) {
        const { scalar, at, room } = places[seat]
        if (!perPlayer || seat !== player) (scalar.kind === 'float' ? doubles : words).fill(0, at, at + room)
      }
    }
    const key = this.key()
    words.set(this.kept)
    return key
  }

  stuck(): never {
    const problem = 'the match is still running, but no action is legal. fuzz finds a line that leads there.'
    throw new SystemError('refuse', this.steps, problem)
  }

  /**
   * Plays a move from `from` in every way that its draws can fall, and calls `visit` at the end of each with how likely
   * it is. Without a move, does the same for setup. `events`, if given, holds those of the branch being visited.
   */
  outcomes(
    from: StateImage | undefined,
    candidate: Candidate | undefined,
    player: number,
    visit: (chance: number) => void,
    events?: GameEvent[],
  ): void {
    const { draws } = this
    if (this.samples.length >= SAMPLES_A_BATCH) this.replaySamples()
    draws.begin()
    do {
      while (!this.playOnce(from, candidate, player, draws, events)) draws.rewind()
      draws.check()
      this.checkValues(true)
      if (this.isDueForCheck()) {
        this.checkValues()
        const [first, second] = this.wholeKey()
        this.samples.push({
          from: from?.slice(),
          candidate,
          player,
          draws: draws.draws(),
          key: [first, second],
        })
      }
      visit(draws.chance)
    } while (draws.advance())
  }

  /** Throws if a bad write through a column has left a trace. It costs nothing in a game that asks for no columns. */
  checkValues(quickly = false): void {
    const stray = this.store.strayValue(quickly)
    if (stray !== undefined) throw new SystemError('end of step', this.steps, stray)
  }

  /** To be called before a result that rests on {@link outcomes} is returned. It leaves the state undefined. */
  lastLook(): void {
    this.checkValues()
    this.replaySamples()
  }

  /** From now on it refuses what play lets pass: an undeclared event, a reused message and, at a cost in speed, text in a narrow column. */
  beStrict({ columns }: { columns: boolean }): void {
    this.core.strict = true
    this.core.mailbox.refuseReuse()
    if (columns) this.store.checkColumns()
  }

  /**
   * Completes an entry of the move table with the arguments that `pick` takes, and never lists their product. Gives the
   * action, or why the seat may not play it, or nothing if an argument has no value now.
   */
  attempt(
    entry: Candidate,
    player: number,
    pick: (values: readonly unknown[]) => unknown,
  ): { candidate: Candidate; reason: string | undefined } | undefined {
    const { world } = this
    const { moves } = this.rules
    const before = this.enter(Phase.judging, player)
    try {
      let candidate = entry
      while (!candidate.isWhole) {
        const values = moves.valuesOf(world, candidate.move!, candidate.depth, candidate.args)
        if (values.length === 0) return undefined
        candidate = moves.extend(world, candidate, pick(values))
      }
      return { candidate: moves.named(world, candidate), reason: moves.refusal(world, candidate) }
    } finally {
      this.buffer.phase = before
    }
  }

  /** Throws if a function that may only read changes the state, or gives two answers. */
  checkReaders({ view }: { view: boolean }): void {
    const hash = this.hash()
    const check = (name: string, read: () => unknown) => {
      const first = JSON.stringify(read())
      const problem =
        this.hash() !== hash
          ? 'It changed the state, but may only read it.'
          : JSON.stringify(read()) !== first &&
            'It gave two answers for one state. Look for a module variable, and for Math.random or Date.'
      if (problem) throw new SystemError(name, this.steps, problem)
    }
    check('toAct', () => this.toAct())
    if (!this.rules.hasWideMoves) check('refuse', () => this.toAct().map((seat) => this.legalActions(seat)))
    check('score', () => this.score())
    check('stage', () => this.stage())
    if (view) for (const [seat] of this.rules.alone) check('view', () => this.view(seat))
  }

  /** The tallies' names, in the order of {@link tally}. One in `perPlayer` stands once a seat, as `seats.0.tricks`. */
  tallyNames(): string[] {
    const tallies = this.rules.plan.fields.filter(({ kind }) => kind === 'tally')
    return tallies.flatMap(({ places }) =>
      places.map(({ path }) => path.slice('state.'.length).replace(/\[(\d+)\]/, '.$1')),
    )
  }

  tally(index: number): number {
    return this.buffer.doubles[(this.rules.plan.talliesAt >> 1) + index]
  }

  setTally(index: number, value: number): void {
    this.buffer.doubles[(this.rules.plan.talliesAt >> 1) + index] = value
  }

  /** How often a view or a score has read a tally. */
  get tallyReads(): number {
    return this.buffer.tallyReads
  }

  /** Remembers the present state. Each `deal(seed)` then loads one that the seat cannot tell from it. */
  redealer(player: number): Redealer {
    return new Redealer(this, player)
  }

  /** Changes the state into the one that stands for its symmetric twins, if the game says how. */
  makeCanonical(): void {
    const { canonical } = this.rules.game
    if (canonical !== undefined) this.rewrite('canonical', canonical, 0)
  }

  /** The {@link key} of that state. The simulator stays in its own. */
  canonicalKey(): Int32Array {
    if (this.rules.game.canonical === undefined) return this.key()
    const image = this.image()
    this.makeCanonical()
    const key = this.key()
    this.load(image)
    return key
  }

  /** The game's `estimate` for a seat, or its `stepsLeft`, if it has it. */
  guess(name: 'estimate' | 'stepsLeft', player = 0): number | undefined {
    const guessed = this.show(name, this.rules.game[name], player)
    if (this.rules.game[name] === undefined) return undefined
    if (typeof guessed === 'number' && !Number.isNaN(guessed)) return guessed
    throw new SystemError(name, this.steps, `it gave ${quote(guessed)}, not a number.`)
  }

  private isDueForCheck(): boolean {
    if (this.steps > this.deepest) {
      this.deepest = this.steps
      this.checksLeftAtDepth = BRANCHES_CHECKED_A_DEPTH
    }
    const branches = ++this.branches
    if (this.steps === this.deepest && this.checksLeftAtDepth > 0) return this.checksLeftAtDepth-- > 0
    return branches <= BRANCHES_CHECKED_AT_FIRST || branches % BRANCHES_BETWEEN_CHECKS === 0
  }

  /** Later, and in another order, so that whatever a rule remembers outside the world is different. */
  private replaySamples(): void {
    for (let sample; (sample = this.samples.pop()) !== undefined;) {
      const { from, candidate, player, draws, key } = sample
      const fault = withRoom(() => {
        const script = new ForcedDraws(draws)
        if (!this.playOnce(from, candidate, player, script)) throw OUT_OF_ROOM
        return script.fault()
      })
      const again = this.wholeKey()
      if (fault !== undefined || again[0] !== key[0] || again[1] !== key[1])
        throw impure(candidate?.name, this.steps)
      if (this.samples.length % 8 === 0) this.checkReaders({ view: false })
    }
  }

  /** False when the world had to grow. */
  private playOnce(
    from: StateImage | undefined,
    candidate: Candidate | undefined,
    player: number,
    script: DrawScript,
    events?: GameEvent[],
  ): boolean {
    try {
      if (events !== undefined) events.length = 0
      if (from === undefined || candidate === undefined) {
        this.start(this.seed, script)
      } else {
        this.load(from)
        this.step(candidate, player, script, events)
      }
      return true
    } catch (error) {
      if (error === OUT_OF_ROOM) return false
      throw error
    }
  }
}

function machineOf(match: unknown): Machine {
  const machine = LoggedMatch.machineOf(match)
  if (machine === undefined) throw new ConfigError('match', `must be a match, not ${quote(match)}.`)
  return machine
}
