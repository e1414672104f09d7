import type { TrainedBot } from '@orrery/core'
import type { Line } from '../time/time-travel.js'
import { messageOf } from '../ui/format.js'
import type { JobRunner } from '../worker/job-runner.js'
import type { BotChoice, Problem, Training } from '../worker/protocol.js'
import type { Aim } from './goal.js'

/** What is known of the bots for one game, config and goal. */
interface Squad {
  readonly problem: Problem
  readonly rules: string
  training?: Training
  best?: BotChoice | { fault: string }
}

/** Trains a bot for the game on the screen, and finds the best bot that there is for it. */
export class Coach {
  #squad: Squad | undefined

  constructor(
    readonly trainer: JobRunner,
    readonly scout: JobRunner,
  ) {}

  /** The training that is under way, or else the last one. */
  trainingFor(line: Line, aim: Aim): Training | undefined {
    const squad = this.#squadFor(line, aim)
    return (squad.training = this.trainer.progress?.training ?? squad.training)
  }

  botFor(line: Line, aim: Aim): TrainedBot | undefined {
    return this.trainingFor(line, aim)?.bot
  }

  /** It goes on from the last bot. */
  async train(line: Line, aim: Aim, seconds: number): Promise<void> {
    const squad = this.#squadFor(line, aim)
    const done = await this.trainer.run('train', { ...squad.problem, seconds, from: squad.training?.bot })
    squad.training = done ?? squad.training
    squad.best = undefined
    this.scout.stop()
  }

  /** Nothing, until it has been found. Each call keeps the work going. */
  bestFor(line: Line, aim: Aim): Squad['best'] {
    const squad = this.#squadFor(line, aim)
    if (squad.best === undefined && !this.scout.busy) {
      this.scout.run('bestBot', { ...squad.problem, trained: squad.training?.bot }).then(
        (best) => (squad.best = best),
        (fault: unknown) => (squad.best = { fault: messageOf(fault) }),
      )
    }
    return squad.best
  }

  #squadFor({ match: { game, config }, timeline: { rules } }: Line, aim: Aim): Squad {
    if (this.#squad?.rules === rules && JSON.stringify(this.#squad.problem.aim) === JSON.stringify(aim))
      return this.#squad
    this.trainer.stop()
    this.scout.stop()
    return (this.#squad = { rules, problem: { gameId: game.id, config, aim } })
  }
}
