import { createChance } from '../engine.js'
import type { Start } from '../lab/fuzz/line.js'
import { Player, styleOf } from '../lab/fuzz/player.js'
import type { Run } from '../lab/fuzz/run.js'

/** Plays one match from its setup, in the style with this number. */
export function playAtRandom(run: Run, start: Start, style: number, maxSteps: number): void {
  run.begin(start)
  const { simulator } = run
  const chance = createChance(start.seed)
  const player = new Player(simulator.rules, chance, styleOf(style, chance, simulator.rules, maxSteps))
  while (simulator.playing && simulator.steps < maxSteps) if (!run.playOn(player, false)) break
}
