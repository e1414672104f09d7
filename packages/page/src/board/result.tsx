import type { Match } from '@orrery/core'
import type { ScreenHost } from '../shell/screen.js'
import { seatName, valueInWords } from './words.js'

const ENDINGS = { playing: '', won: 'You won!', lost: 'You lost', ended: 'Game over' }

export function resultInWords({ players, payoffs = [], status }: Match): string {
  if (players === 1 || status !== 'ended') return ENDINGS[status]
  const best = [...payoffs.keys()].filter((seat) => payoffs[seat] === Math.max(...payoffs))
  if (best.length === players) return 'A draw'
  return `${best.map(seatName).join(' and ')} ${best.length === 1 ? 'wins' : 'win'}!`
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

export function Result({ host }: { host: ScreenHost }) {
  const score = scoreInWords(host)
  return (
    <div class="call">
      <h2>{resultInWords(host.match)}</h2>
      {score && <p>{score}</p>}
      <button class="button primary" onClick={() => host.restart()}>
        Play again
      </button>
    </div>
  )
}
