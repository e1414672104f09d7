import { didYouMean } from '../../basics/did-you-mean.js'
import { ConfigError, quote } from '../../basics/errors.js'
import type { Rules } from '../../simulator.js'

/** The options that name a total to play for, in place of winning. Give at most one. */
export interface GoalOptions {
  /** A tally's name, `'steps'` or the final `'score'`. */
  maximize?: string
  /** As `maximize`. */
  minimize?: string
}

/** A total that is played for, whatever the ending. */
export interface Total {
  readonly name: string
  /** 1 to make it large, and -1 to make it small. */
  readonly sign: 1 | -1
  /** A tally's index, unless it is of the steps or the score. */
  readonly of: number | 'steps' | 'score'
}

/** What a `value` measures: the win chance, seat 0's payoff, or a total. */
export type Goal = 'win' | 'payoff' | { maximize: string } | { minimize: string }

export function checkTotal(rules: Rules, { maximize, minimize }: GoalOptions): Total | undefined {
  if (maximize !== undefined && minimize !== undefined) {
    throw new ConfigError('options.minimize', 'there can be only one goal, and maximize names another.')
  }
  const name = maximize === undefined ? minimize : maximize
  if (name === undefined) return undefined
  const sign = maximize === undefined ? -1 : 1
  const refuse = (problem: string) =>
    new ConfigError(sign === 1 ? 'options.maximize' : 'options.minimize', problem)
  const tallies = rules.tallyNames
  if (tallies.includes(name)) return { name, sign, of: tallies.indexOf(name) }
  const names = [...new Set([...tallies, 'steps', ...(rules.game.score ? ['score'] : [])])]
  if (names.includes(name)) return { name, sign, of: name === 'steps' ? 'steps' : 'score' }
  const hint = typeof name === 'string' ? didYouMean(name, names) : ''
  const missing = name === 'score' ? '"score"' : `tally ${quote(name)}`
  throw refuse(`${rules.game.id} has no ${missing}.${hint} A goal can be: ${names.join(', ')}.`)
}

export function goalOf({ name, sign }: Total): Goal {
  return sign === 1 ? { maximize: name } : { minimize: name }
}
