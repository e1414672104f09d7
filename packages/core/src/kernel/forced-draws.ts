import { UNDECIDED, type DrawScript } from './chance.js'
import { quote } from '../basics/errors.js'
import { isCount } from '../basics/json.js'

/** Decides a step's first draws from a list. A fault is kept, not thrown, so that no system can catch it. */
export class ForcedDraws implements DrawScript {
  private readonly draws: readonly number[]
  private used = 0
  private impossible: string | undefined

  constructor(draws: readonly number[]) {
    this.draws = draws
  }

  choose(count: number, weights: ArrayLike<number> | undefined): number {
    if (this.used === this.draws.length) return UNDECIDED
    const choice = this.draws[this.used++]
    if (choice < count && weights?.[choice] !== 0) return choice
    const why = choice < count ? 'that choice has weight 0' : `the choices are 0 to ${count - 1}`
    this.impossible ??= `Forced draw ${this.used} is ${choice}, but ${why}.`
    return UNDECIDED
  }

  rewind(): void {
    this.used = 0
    this.impossible = undefined
  }

  /** What was wrong with the list, once the step has run. */
  fault(): string | undefined {
    if (this.impossible !== undefined || this.used === this.draws.length) return this.impossible
    return `${this.draws.length} draws were forced, but only ${this.used} took place.`
  }
}

/** Notes how a script decides, since a rule that asks needs the same draws when it runs again. */
export class RecordedDraws implements DrawScript {
  readonly draws: number[] | undefined
  readonly onlyWatches: boolean | undefined

  constructor(private readonly script: DrawScript) {
    this.onlyWatches = script.onlyWatches
    this.draws = script.onlyWatches ? undefined : []
  }

  choose(count: number, weights: ArrayLike<number> | undefined, total: number): number {
    const choice = this.script.choose(count, weights, total)
    this.draws?.push(choice)
    return choice
  }

  rewind(): void {}
}

/** What is wrong with a list of draws before any is made. */
export function drawListFault(draws: unknown): string | undefined {
  if (!Array.isArray(draws)) return `Forced draws must be a list, not ${quote(draws)}.`
  const bad = draws.findIndex((draw) => !isCount(draw, 0))
  return bad === -1 ? undefined : `A forced draw must be a whole number from 0, not ${quote(draws[bad])}.`
}
