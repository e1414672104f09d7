import { Stream } from '../../basics/generator.js'
import { ChanceSource, type Candidate, type Simulator } from '../../simulator.js'
import { allowedMoves, isPass, kindsOf } from '../bots/ban.js'

/** A first argument with more values than this is an amount or a place, and the move is tested only as a whole. */
export const MOST_VALUES = 500
/** A wide move counts as legal if one of so many ways to complete it is. */
const TRIES_AT_A_WIDE_MOVE = 8

/** How usual play met a move, or one value of its first argument. */
export interface Use {
  readonly action: string
  /** The move that it is a value of. */
  readonly move: string | null
  isAnswer: boolean
  /** At how many choices it was legal. */
  legal: number
  /** At how many something else was legal too. */
  optional: number
  /** At how many another move without arguments was. */
  passable: number
  /** The first such move that was met. */
  pass: string | null
  chosen: number
  /** How often an even pick among the legal actions would have chosen it. */
  expected: number
  /** In how many runs it was chosen. */
  runs: number
}

const COUNTS = ['legal', 'optional', 'passable', 'chosen', 'expected', 'runs'] as const

/** Counts what was legal and what was chosen. It also knows the moves that were never legal. */
export class MoveCensus {
  private readonly uses = new Map<string, Use>()
  private readonly valuesByMove = new Map<string, number>()
  private readonly chosenInRun = new Set<Use>()
  private readonly legalNow = new Map<Use, number>()
  private readonly chance = new ChanceSource().reseed(0, Stream.free)
  /** Moves whose arguments are not built ahead. */
  private readonly open: Candidate[]

  constructor(private readonly simulator: Simulator) {
    const { entries } = simulator.rules.moves
    this.open = entries.filter(({ isWhole }) => !isWhole)
    for (const entry of entries) this.usesOf(entry.isWhole ? kindsOf(entry) : [entry.name])
  }

  note(chosen: Candidate, player: number): void {
    const { legalNow } = this
    const legal = this.legalFor(player, chosen)
    const passes = legal.filter(isPass)
    legalNow.clear()
    for (const candidate of legal)
      for (const use of this.usesOf(kindsOf(candidate))) legalNow.set(use, (legalNow.get(use) ?? 0) + 1)
    for (const [use, count] of legalNow) {
      use.legal++
      use.isAnswer ||= chosen.move.isAnswer
      const pass = passes.findLast(({ name }) => name !== use.action)
      use.passable += Number(pass !== undefined)
      use.pass ??= pass?.name ?? null
      use.expected += count / legal.length
      if (count < legal.length) use.optional++
    }
    for (const use of this.usesOf(kindsOf(chosen))) {
      use.chosen++
      this.chosenInRun.add(use)
    }
  }

  endRun(): void {
    for (const use of this.chosenInRun) use.runs++
    this.chosenInRun.clear()
  }

  result(): Use[] {
    return [...this.uses.values()]
  }

  /** All that is legal or, where that is too much to list, one action for each value of each first argument. */
  private legalFor(player: number, chosen: Candidate): Candidate[] {
    const { simulator } = this
    const firstValues = new Map(this.open.map((entry) => [entry, this.firstValuesOf(entry, player)]))
    if (!simulator.isWideNow) return allowedMoves(simulator, player)
    const found = simulator.rules.moves.entries.flatMap((entry) =>
      (firstValues.get(entry) ?? [undefined]).flatMap((first) => this.complete(entry, player, first) ?? []),
    )
    return [...found, chosen]
  }

  private firstValuesOf(entry: Candidate, player: number): readonly unknown[] {
    let first: readonly unknown[] | undefined
    this.simulator.attempt(entry, player, (values) => ((first ??= values), values[0]))
    const values = (first ?? []).slice(0, MOST_VALUES + 1)
    for (const value of values) this.usesOf([entry.name, `${entry.name}:${String(value)}`])
    return values.length > MOST_VALUES ? [undefined] : values
  }

  private complete(entry: Candidate, player: number, first: unknown): Candidate | undefined {
    for (let tries = 0; tries < TRIES_AT_A_WIDE_MOVE; tries++) {
      let depth = 0
      const tried = this.simulator.attempt(entry, player, (values) =>
        depth++ === 0 && first !== undefined ? first : this.chance.pick(values),
      )
      if (tried !== undefined && tried.reason === undefined) return tried.candidate
      if (depth <= (first === undefined ? 0 : 1)) break
    }
    return undefined
  }

  private usesOf([move, action]: readonly string[]): Use[] {
    const whole = this.uses.get(move) ?? this.add(move, null)
    if (action === undefined) return [whole]
    const known = this.uses.get(action)
    if (known !== undefined) return [whole, known]
    const values = this.valuesByMove.get(move) ?? 0
    if (values > MOST_VALUES) return [whole]
    this.valuesByMove.set(move, values + 1)
    return [whole, this.add(action, move)]
  }

  private add(action: string, move: string | null): Use {
    const use = {
      action,
      move,
      isAnswer: false,
      legal: 0,
      optional: 0,
      passable: 0,
      pass: null,
      chosen: 0,
      expected: 0,
      runs: 0,
    }
    this.uses.set(action, use)
    return use
  }
}

/** The counts of several censuses. `unsplit` are the moves with too many values, which are left out. */
export function joinUses(parts: readonly (readonly Use[])[]): { uses: Use[]; unsplit: string[] } {
  const all = new Map<string, Use>()
  const valuesByMove = new Map<string | null, number>()
  for (const use of parts.flat()) {
    const known = all.get(use.action)
    if (known !== undefined) {
      for (const key of COUNTS) known[key] += use[key]
      known.pass ??= use.pass
      known.isAnswer ||= use.isAnswer
    } else {
      all.set(use.action, { ...use })
      valuesByMove.set(use.move, (valuesByMove.get(use.move) ?? 0) + 1)
    }
  }
  const unsplit = [...all.keys()].filter((action) => (valuesByMove.get(action) ?? 0) > MOST_VALUES)
  return { uses: [...all.values()].filter(({ move }) => move === null || !unsplit.includes(move)), unsplit }
}
