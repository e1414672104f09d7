import { train } from '@orrery/core/lab'
import connectFour from '../../../examples/games/connect-four.js'
import type { Work } from '../work.js'

const GAMES = 4000
/** About, in the games of a young bot. */
const CHOICES_A_GAME = 14

/** All of `train`, for each choice: the rules, the choice itself, the lesson and the trials. */
export function learn(): Work {
  return { batch: () => (train(connectFour, { games: GAMES }), GAMES * CHOICES_A_GAME), answer: () => null }
}
