import { SaveError, type Match } from '@orrery/core'
import type { Records } from './records.ts'

/** Writing a save takes time in proportion to its log, so a real-time game is not saved at every tick. */
const REAL_TIME_SAVE_INTERVAL_MS = 2000

export interface ProgressOptions {
  match: Match
  touched: boolean
  records: Records
  notify: (text: string) => void
}

export type Progress = ReturnType<typeof trackProgress>

/** Keeps one match in storage while it runs, and its score when it ends. */
export function trackProgress({ match, touched, records, notify }: ProgressOptions) {
  const { id, ticksPerSecond } = match.game
  const bestScore = records.bestScore(id)
  let isNewBest = false
  let unsaved = false
  let savedAtMs = performance.now()

  function flush(): void {
    if (!unsaved) return
    unsaved = false
    savedAtMs = performance.now()
    try {
      if (match.status === 'playing') records.setGame(id, { save: match.save(), touched })
      else records.removeGame(id)
    } catch (error) {
      if (!(error instanceof SaveError)) throw error
      notify(error.message)
    }
  }

  function recordScore(): void {
    // Read anew, since another tab may have done better meanwhile.
    if (touched || match.score <= (records.bestScore(id) ?? 0)) return
    records.setBestScore(id, match.score)
    isNewBest = true
  }

  return {
    bestScore,
    get isNewBest() {
      return isNewBest && match.status !== 'playing'
    },
    get touched() {
      return touched
    },
    achievements: {
      has: (achievement: string) => records.achievements(id).includes(achievement),
      add(achievement: string): void {
        if (!touched) records.addAchievement(id, achievement)
      },
    },
    /** The match has been played on. */
    stepped(): void {
      unsaved = true
      const over = match.status !== 'playing'
      if (over) recordScore()
      if (over || !ticksPerSecond || performance.now() - savedAtMs >= REAL_TIME_SAVE_INTERVAL_MS) flush()
    },
    /** The match is at another moment, which is saved at the next `flush`. */
    moved(): void {
      unsaved = true
    },
    markTouched(): void {
      if (touched) return
      touched = true
      unsaved ||= match.steps > 0
      flush()
    },
    flush,
  }
}
