type Reason = 'players' | 'payoffs' | 'unbounded' | 'endless' | 'tally' | 'secrets' | 'loop' | 'questions'

/** A game or a goal is of a kind that has no exact answer. The message names what to use instead. */
export class UnsolvableError extends Error {
  override readonly name = 'UnsolvableError'
  readonly reason: Reason

  constructor(reason: Reason, problem: string) {
    super(`This cannot be solved: ${problem}`)
    this.reason = reason
  }
}
