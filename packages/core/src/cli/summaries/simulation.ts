import { histogram, type Distribution, type SimulationResult } from '../../lab/index.js'
import { amount, counted, percent, policyInWords } from '../report/format.js'
import type { Cell, Figure, Report, Section } from '../report/report.js'

type Outcomes = Pick<SimulationResult, 'runs' | 'wins' | 'losses' | 'ended' | 'timeouts'>

const OUTCOMES = [
  { key: 'losses', label: 'Lost', tone: 'lost' },
  { key: 'wins', label: 'Won', tone: 'won' },
  { key: 'ended', label: 'Ended', tone: 'ended' },
  { key: 'timeouts', label: 'Timed out', tone: 'timeouts' },
] as const

const BARS_IN_TABLE = 12
const BARS_IN_CHART = 40
const MOST_STAGES_SHOWN = 30

export function simulationReport(result: SimulationResult): Report {
  const { game, policy, runs, totalRuns, shard, seed, config, score, length } = result
  const part = shard.count > 1 ? ` of ${amount(totalRuns)} (shard ${shard.index}/${shard.count})` : ''
  return {
    title: game.id,
    conditions: `${counted(runs, 'run')}${part}, ${policyInWords(policy)}, seed ${seed}`,
    figures: figuresOf(result),
    sections: [
      ...stageSection(result),
      ...distributionSection('Final score', 'Score', score, runs),
      ...distributionSection('Length of a run', 'Steps', length, runs),
    ],
    sheet: sheetOf(result),
    config,
  }
}

export function intervalInWords([low, high]: readonly number[]): string {
  return `${percent(low)} to ${percent(high)}`
}

function figuresOf(result: SimulationResult): Figure[] {
  const spread = ({ median, min, max, binWidth }: Distribution) =>
    `median ${binWidth === 0 ? '' : 'about '}${amount(median)}, from ${amount(min)} to ${amount(max)}`
  if (result.runs === 0) return []
  const others = OUTCOMES.filter(({ key }) => key !== 'wins' && result[key] > 0)
  return [
    {
      label: 'Win rate',
      value: percent(result.winRate),
      note: `95% interval ${intervalInWords(result.interval)}`,
    },
    {
      label: 'Wins',
      value: amount(result.wins),
      note: others.map(({ key, label }) => `${amount(result[key])} ${label.toLowerCase()}`).join(', '),
    },
    { label: 'Mean score', value: amount(result.score.mean), note: spread(result.score) },
    { label: 'Mean steps', value: amount(result.length.mean), note: spread(result.length) },
  ]
}

function stageSection(result: SimulationResult): Section[] {
  if (result.stages.length === 0) return []
  const busiest = result.stages.toSorted((a, b) => b.runs - a.runs).slice(0, MOST_STAGES_SHOWN)
  const stages = result.stages.filter((stage) => busiest.includes(stage))
  const outcomes = OUTCOMES.filter(({ key }) => result[key] > 0)
  const nameOf = ({ stage }: (typeof stages)[number]) => String(stage ?? 'all others')
  const cut = stages.length < result.stages.length ? ` (the ${MOST_STAGES_SHOWN} commonest stages)` : ''
  const section: Section = {
    title: `Where runs ended${cut}`,
    table: {
      header: ['Stage', ...outcomes.map(({ label }) => label), 'Share'],
      rows: stages.map((stage) => [
        nameOf(stage),
        ...outcomes.map(({ key }) => amount(stage[key])),
        percent(stage.runs / result.runs, 1),
      ]),
      bars: stages.map(({ runs }) => runs / busiest[0].runs),
    },
    chart: {
      kind: 'bars',
      axisLabel: 'Share of runs',
      legend: outcomes,
      rows: stages.map((stage) => ({
        label: typeof stage.stage === 'number' ? `Stage ${stage.stage}` : nameOf(stage),
        parts: outcomes.map(({ key, tone }) => ({ share: stage[key] / result.runs, tone })),
      })),
    },
  }
  return [section]
}

/** A value that never varies gets no section: its figure has said it all. */
function distributionSection(
  title: string,
  unit: string,
  distribution: Distribution,
  runs: number,
): Section[] {
  const { min, max, mean } = distribution
  if (min === max || mean === null) return []
  const barsOf = (bars: number) =>
    histogram(distribution, { bars }).map((bar) => ({
      ...bar,
      share: bar.count / runs,
      label: rangeInWords(bar, distribution),
    }))
  const bars = barsOf(BARS_IN_TABLE)
  const most = Math.max(...bars.map(({ count }) => count))
  const section: Section = {
    title,
    table: {
      header: [unit, 'Runs', 'Share'],
      rows: bars.map(({ label, count, share }) => [label, amount(count), percent(share, 1)]),
      bars: bars.map(({ count }) => count / most),
    },
    chart: { kind: 'histogram', axisLabel: unit, bars: barsOf(BARS_IN_CHART), mean },
  }
  return [section]
}

/** A bar leaves out its upper edge, so among whole numbers it ends one earlier. */
function rangeInWords({ from, to }: { from: number; to: number }, { bins, sum }: Distribution): string {
  const whole = [from, to, Number(sum), ...bins.map(([value]) => value)].every(Number.isInteger)
  if (!whole) return `${amount(from)} to <${amount(to)}`
  return to - from === 1 ? amount(from) : `${amount(from)} to ${amount(to - 1)}`
}

function sheetOf(result: SimulationResult): Cell[][] {
  const { winRate, interval, stages } = result
  const counts = ({ runs, wins, losses, ended, timeouts }: Outcomes) => [runs, wins, losses, ended, timeouts]
  const bins = (name: 'score' | 'length') =>
    result[name].bins.map(([from, runs]) => [name, from, result[name].binWidth, runs])
  const header = [
    'table',
    'value',
    'binWidth',
    'runs',
    'wins',
    'losses',
    'ended',
    'timeouts',
    'winRate',
    'low',
    'high',
  ]
  const rows: Cell[][] = [
    ['total', null, null, ...counts(result), winRate, ...interval],
    ...stages.map((stage) => ['stage', stage.stage, null, ...counts(stage)]),
    ...bins('score'),
    ...bins('length'),
  ]
  return [header, ...rows.map((row) => header.map((_, column) => row[column] ?? null))]
}
