import { createMatch, type Game, type Match, type Seed } from '../../index.js'
import type { SolverLine } from '../solve/line.js'

/** Plays a solver's line through a real match. */
export function replay(
  game: Game,
  { seed, config }: { seed: Seed; config: unknown },
  line: SolverLine | null,
): Match {
  if (line === null) throw new Error('There is no such line.')
  const match: Match = createMatch(game, { seed, config, draws: line.setupDraws })
  for (const { action, draws } of line.steps) match.step(action, { draws })
  return match
}
