import type { Game, Seed } from '../../engine.js'
import type { FoundWin } from '../../lab/index.js'
import { amount, counted } from '../report/format.js'
import type { Report } from '../report/report.js'
import { lineSection } from './solve.js'

export function findWinReport(
  game: Game,
  { seed, config }: { seed: Seed; config: unknown },
  { actions, states }: FoundWin,
): Report {
  const line = actions && { setupDraws: [], steps: actions.map((action) => ({ action, draws: [] })) }
  return {
    title: game.id,
    conditions: `${game.stepsLeft ? 'A* search' : 'breadth-first search'}, seed ${seed}`,
    figures: [
      actions === null
        ? { label: 'Shortest win', value: 'none', note: 'it cannot be won with this seed' }
        : { label: 'Shortest win', value: counted(actions.length, 'action') },
      { label: 'States met', value: amount(states) },
    ],
    sections: line === null ? [] : [lineSection(game, { seed, config }, 'The actions', line)],
    sheet: [['step', 'action'], ...(actions ?? []).map((action, at) => [at + 1, action])],
    config,
  }
}
