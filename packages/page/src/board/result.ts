import type { Seat } from '@orrery/core'
import type { ScreenHost } from '../shell/screen.js'
import { seatName, valueInWords } from './words.js'

type Outcome = Pick<Seat, 'players' | 'payoffs' | 'status'>

const ENDINGS = { playing: '', won: 'You won!', lost: 'You lost', ended: 'Game over' }

/** The seats with the best payoff, unless all have it. */
export function winnersOf({ players, payoffs = [] }: Outcome): number[] {
  const best = [...payoffs.keys()].filter((seat) => payoffs[seat] === Math.max(...payoffs))
  return best.length === players ? [] : best
}

/** Payoffs that only share out one win, or none, say no more than who has won. Others may be a team's score. */
export function hasPoints({ payoffs = [] }: Outcome): boolean {
  const total = payoffs.reduce((sum, payoff) => sum + payoff, 0)
  const isPlain = payoffs.every((payoff) => payoff === 0 || payoff === 1)
  return !isPlain && (Math.abs(total - 1) > 1e-9 || payoffs.some((payoff) => payoff < 0))
}

export function resultInWords(outcome: Outcome, nameOf = seatName): string {
  if (outcome.players === 1 || outcome.status !== 'ended') return ENDINGS[outcome.status]
  const names = winnersOf(outcome).map(nameOf)
  if (names.length === 0) return hasPoints(outcome) ? ENDINGS.ended : 'A draw'
  return `${names.join(' and ')} ${names.length === 1 && names[0] !== 'You' ? 'wins' : 'win'}!`
}

export function scoreInWords({ match, bestScore, isNewBest }: ScreenHost): string | undefined {
  if (!match.game.score || match.players > 1) return undefined
  const best = isNewBest
    ? ' · a new best!'
    : bestScore === undefined
      ? ''
      : ` · best ${valueInWords(bestScore)}`
  return `Score ${valueInWords(match.score)}${best}`
}
