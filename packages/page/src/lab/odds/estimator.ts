import type { Line } from '../time/time-travel.js'
import { messageOf } from '../ui/format.js'
import type { JobRunner } from '../worker/job-runner.js'
import type { BotChoice } from '../worker/protocol.js'
import type { Aim } from './goal.js'

const MOST_GAMES = 400
/** A scrub passes many moments, and each new question would start a new worker. */
const REST_MS = 200

/** How a bot fares from one moment. */
export interface Estimate {
  readonly player: number
  /** Of the games that ended. */
  readonly outcomes: number[]
  /** Those that did not end too. */
  games: number
  choice?: string
  fault?: string
}

/** Lets a bot play the present moment out, again and again, for as long as someone asks how that goes. */
export class Estimator {
  readonly runner: JobRunner
  #asked:
    { line: Line; step: number; aim: Aim; bot: BotChoice; sinceMs: number; estimate: Estimate } | undefined

  constructor(runner: JobRunner) {
    this.runner = runner
  }

  /** What is known so far. Each call keeps the work going. */
  of(line: Line, aim: Aim, bot: BotChoice, player: number): Estimate {
    const { match } = line
    const last = this.#asked
    const isSame =
      last?.line === line &&
      last.step === match.steps &&
      last.aim === aim &&
      last.bot === bot &&
      last.estimate.player === player
    if (!isSame) {
      if (this.runner.busy) this.runner.stop()
      const estimate = { player, outcomes: [], games: 0 }
      this.#asked = { line, step: match.steps, aim, bot, sinceMs: performance.now(), estimate }
    }
    const { estimate, sinceMs } = this.#asked!
    const isDone = estimate.games >= MOST_GAMES || estimate.fault !== undefined
    if (isDone || this.runner.busy || performance.now() - sinceMs < REST_MS) return estimate
    this.runner
      .run('playOut', {
        save: match.save(),
        aim,
        policy: bot.policy,
        player,
        from: estimate.games,
        upTo: MOST_GAMES,
      })
      .then(
        (batch) => {
          estimate.outcomes.push(...(batch?.outcomes ?? []))
          estimate.games += batch?.games ?? 0
          estimate.choice ??= batch?.choice
        },
        (fault: unknown) => (estimate.fault = messageOf(fault)),
      )
    return estimate
  }
}

/** The mean, and half the width of its 95% interval. */
export function summaryOf(outcomes: readonly number[]): { mean: number; margin: number } {
  const count = outcomes.length
  const mean = outcomes.reduce((sum, outcome) => sum + outcome, 0) / count
  const variance = outcomes.reduce((sum, outcome) => sum + (outcome - mean) ** 2, 0) / (count - 1)
  return { mean, margin: 1.96 * Math.sqrt(variance / count) }
}
