import type { Game, Match } from '@orrery/core'
import { titled } from '../board/words.js'
import { grouped, plural } from '../lab/ui/format.js'
import type { StoredGame } from './shapes.js'

const STATUSES = { playing: 'Under way', won: 'Won', lost: 'Lost', ended: 'Finished' }
const clock = new Intl.DateTimeFormat('en', { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' })
const calendar = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' })

/** What the list needs to know of a match. */
export function summaryOf(match: Match): Pick<StoredGame, 'seed' | 'status' | 'steps' | 'score' | 'stage'> {
  const { seed, status, steps, score } = match
  return { seed, status, steps, score: Number.isFinite(score) ? score : null, stage: stageOf(match) }
}

/** Among several players it might give a secret away. */
function stageOf({ game, world, config, players }: Match): string | number | undefined {
  if (players > 1) return undefined
  try {
    return game.stage?.({ world, config, state: world.state, data: world.data, player: 0 } as never)
  } catch {
    // No mistake in a caption may keep a game from being stored.
    return undefined
  }
}

/** A row of the list. Among several players there is no one score. */
export function summaryInWords(stored: StoredGame, game: Game, isRanked: boolean) {
  const { stage, score, steps, status, isStuck, edited, isFromLab, touched } = stored
  const progress = [
    typeof stage === 'number' ? `Level ${stage}` : stage && titled(stage),
    isRanked && score !== null && plural(score, 'point'),
    game.ticksPerSecond ? lengthInWords(steps / game.ticksPerSecond) : plural(steps, 'move'),
  ].filter(Boolean)
  const kind = edited ? 'edited rules' : isFromLab ? 'replay' : touched && isRanked && 'with help'
  const headlineParts = Math.max(1, progress.length - 1)
  return {
    headline: progress.slice(0, headlineParts).join(' · '),
    detail: [...progress.slice(headlineParts), kind].filter(Boolean).join(' · '),
    status: isStuck ? 'Other rules' : STATUSES[status],
    date: dateInWords(stored),
  }
}

function lengthInWords(seconds: number): string {
  const whole = Math.ceil(seconds)
  return whole < 60 ? `${whole} s` : `${grouped(Math.floor(whole / 60))} min ${whole % 60} s`
}

function dateInWords({ playedAtMs, isUndated }: StoredGame): string {
  const year = new Date(playedAtMs).getFullYear()
  const day = calendar.format(playedAtMs)
  const date = `${day}, ${year === new Date().getFullYear() ? clock.format(playedAtMs) : year}`
  return isUndated ? `By ${date}` : date
}
