import type { Game } from '../../engine.js'
import { rulesFor } from '../../simulator.js'
import { policyNames, simulate, solve, type SolveResult } from '../../lab/index.js'
import type { BestPlayOptions } from '../../lab/solve/job.js'
import { explainError } from '../explain-error.js'
import type { ShowProgress } from '../progress.js'
import { counted, policyInWords } from '../report/format.js'
import type { Section } from '../report/report.js'
import { quantityOf } from './goal.js'
import { simulationReport } from './simulation.js'

const SAMPLE_RUNS = 10_000
const LEAST_SAMPLE_STEPS = 1000

interface Work extends BestPlayOptions {
  readonly maxStates: number | undefined
  readonly show: ShowProgress
}

/**
 * What a page adds to a solve, at the cost of more work: how much skill matters, and how games go. Nobody asked for
 * that work, so an error in it becomes a note and does not cost the answer that is already there.
 */
export function solveCharts(game: Game, result: SolveResult, work: Work): Section[] {
  return [...policySections(game, result, work), ...sampleSections(game, result, work)]
}

function policySections(game: Game, result: SolveResult, { show, ...options }: Work): Section[] {
  const { config, seed, policy } = result
  const leftOut: Section[] = []
  const solvable = policyNames(game).filter((name) => name !== 'mcts')
  const rows = solvable.flatMap((name) => {
    try {
      const onProgress = () => show(`Solving ${policyInWords(name)} for the report`)
      const { value } =
        name === policy ? result : solve(game, { ...options, config, seed, policy: name, onProgress })
      return [
        {
          label: name === 'optimal' ? 'best play' : name,
          value,
          tone: name === policy ? ('main' as const) : ('muted' as const),
        },
      ]
    } catch (error) {
      leftOut.push({ title: `Not in the chart: ${policyInWords(name)}`, text: explainError(error) })
      return []
    }
  })
  rows.sort((a, b) => b.value - a.value)
  const { name, shown } = quantityOf(result.goal)
  const bars = rows.map(({ label, value, tone }) => ({ label, parts: [{ share: value, tone }] }))
  const body: Omit<Section, 'title'> =
    result.goal === 'win'
      ? { chart: { kind: 'bars', axisLabel: name, legend: [], rows: bars } }
      : { table: { header: ['Policy', name], rows: rows.map(({ label, value }) => [label, shown(value)]) } }
  return [{ title: `${name} by policy`, caption: `${game.id}: solved exactly`, ...body }, ...leftOut]
}

function sampleSections(game: Game, result: SolveResult, { show, ...options }: Work): Section[] {
  const { config, seed, policy, shortestWin } = result
  const noSample = (text: string) => [{ title: 'No sample of runs', text }]
  try {
    const rules = rulesFor(game, config)
    // Each run has a seed of its own, and best play would be solved anew for every one.
    if (!Object.is(rules.dataFor(seed), rules.dataFor(`${seed}/0`))) {
      return noSample(`This game builds its data from the seed, and these odds hold for seed ${seed} alone.`)
    }
    const sample = simulate(game, {
      ...options,
      config,
      seed,
      policy,
      runs: SAMPLE_RUNS,
      maxSteps: Math.max(LEAST_SAMPLE_STEPS, 10 * (shortestWin ?? 0)),
      onProgress: () => show('Playing sample games for the report'),
    })
    const caption = `${game.id}: a sample of ${counted(SAMPLE_RUNS, 'run')}, ${policyInWords(policy)}`
    return simulationReport(sample).sections.map(({ title, chart }) => ({ title, chart, caption }))
  } catch (error) {
    return noSample(explainError(error))
  }
}
