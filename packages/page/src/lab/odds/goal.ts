import type { Match } from '@orrery/core'
import { plainState } from '../inspect/plain-state.js'
import { brief, percent } from '../ui/format.js'

/** The options by which the Lab's tools are given a total to play for. With neither, they play to win. */
export interface Aim {
  readonly maximize?: string
  readonly minimize?: string
}

/** What the odds measure. */
export interface Goal {
  readonly name: string
  readonly aim: Aim
  /** Names the figure. */
  readonly noun: string
  format(this: void, value: number): string
}

/** The first is the game's own. Several players have no other. */
export function goalsOf(match: Match): Goal[] {
  if (match.players > 1) return [{ name: 'Payoff', aim: {}, noun: 'Payoff', format: brief }]
  const totals = [...(match.game.score ? ['score'] : []), ...plainState(match).tallies.keys(), 'steps']
  return [
    { name: 'Win', aim: {}, noun: 'Win chance', format: percent },
    ...[...new Set(totals)].flatMap((total) => [
      { name: `Most ${total}`, aim: { maximize: total }, noun: `Expected ${total}`, format: brief },
      { name: `Least ${total}`, aim: { minimize: total }, noun: `Expected ${total}`, format: brief },
    ]),
  ]
}

/** What a match that has ended was worth to a seat. */
export function outcomeOf(match: Match, { maximize, minimize }: Aim, player: number): number {
  const total = maximize ?? minimize
  if (total === undefined) return match.players > 1 ? match.payoffs![player] : Number(match.status === 'won')
  return plainState(match).tallies.get(total) ?? (total === 'steps' ? match.steps : match.score)
}
