import type { Game } from '../../engine.js'
import { checkListener } from '../progress.js'
import { workAlone } from '../rounds.js'
import type { TrainOptions, TrainResult } from './options.js'
import { TrainPlan } from './train-plan.js'

/**
 * Learns a game by playing it against itself, from what each seat knows and with no code for the game. The `bot` that
 * it gives is plain JSON, and stands wherever a policy does.
 */
export function train<G extends Game>(game: G, options: NoInfer<TrainOptions<G>> = {}): TrainResult<G> {
  const plan = new TrainPlan(game, options)
  const onProgress = checkListener(options.onProgress)
  return workAlone(plan, onProgress && (() => onProgress(plan.progress)))
}
