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

export function resultInWords(outcome: Outcome, nameOf = seatName): string {
  if (outcome.players === 1 || outcome.status !== 'ended') return ENDINGS[outcome.status]
  const names = winnersOf(outcome).map(nameOf)
  if (names.length === 0) return 'A draw'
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
