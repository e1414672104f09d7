import type { Game } from '../../engine/game.js'
import { policyNames, simulate, solve, type SolveResult } from '../../lab/index.js'
import { explainError } from '../explain-error.js'
import type { ShowProgress } from '../progress.js'
import { counted, policyInWords } from '../report/format.js'
import type { Section } from '../report/report.js'
import { simulationReport } from './simulation.js'

const SAMPLE_RUNS = 10_000
const LEAST_SAMPLE_STEPS = 1000

/** What a page adds to a solve, at the cost of more work: how much skill matters, and how games go. */
export function solveCharts(
  game: Game,
  result: SolveResult,
  maxStates: number | undefined,
  show: ShowProgress,
): Section[] {
  const { config, seed, policy, shortestWin } = result
  const leftOut: Section[] = []
  const rows = policyNames(game).flatMap((name) => {
    try {
      const onProgress = () => show(`Solving ${policyInWords(name)} for the report`)
      const { winChance } =
        name === policy ? result : solve(game, { config, seed, policy: name, maxStates, onProgress })
      const tone = name === policy ? ('main' as const) : ('muted' as const)
      return [{ label: name === 'optimal' ? 'best play' : name, parts: [{ share: winChance, tone }] }]
    } catch (error) {
      // A policy that nobody asked for must not cost the answer that is already there.
      leftOut.push({ title: `Not in the chart: ${policyInWords(name)}`, text: explainError(error) })
      return []
    }
  })
  rows.sort((a, b) => b.parts[0].share - a.parts[0].share)

  const sample = simulate(game, {
    config,
    seed,
    policy,
    maxStates,
    runs: SAMPLE_RUNS,
    maxSteps: Math.max(LEAST_SAMPLE_STEPS, 10 * (shortestWin ?? 0)),
    onProgress: () => show('Playing sample games for the report'),
  })
  const caption = `${game.id}: a sample of ${counted(SAMPLE_RUNS, 'run')}, ${policyInWords(policy)}`
  return [
    {
      title: 'Win chance by policy',
      caption: `${game.id}: solved exactly`,
      chart: { kind: 'bars', axisLabel: 'Win chance', legend: [], rows },
    },
    ...leftOut,
    ...simulationReport(sample).sections.map(({ title, chart }) => ({ title, chart, caption })),
  ]
}
