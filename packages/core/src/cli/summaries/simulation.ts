import type { Distribution, SimulationResult } from '../../lab/index.js'
import { histogram } from '../../lab/simulate/histogram.js'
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
const MOST_TALLIES_SHOWN = 8

export function simulationReport(result: SimulationResult): Report {
  const { game, runs, totalRuns, shard, seed, config, score, length } = result
  const part = shard.count > 1 ? ` of ${amount(totalRuns)} (shard ${shard.index}/${shard.count})` : ''
  return {
    title: game.id,
    conditions: `${counted(runs, 'run')}${part}, ${lineupInWords(result)}, seed ${seed}`,
    figures: figuresOf(result),
    sections: [
      ...payoffSections(result),
      ...stageSection(result),
      ...distributionSection('Final score', 'Score', score, runs),
      ...distributionSection('Length of a run', 'Steps', length, runs),
      ...Object.entries(result.tallies)
        .slice(0, MOST_TALLIES_SHOWN)
        .flatMap(([name, tally]) => distributionSection(`Tally ${name}`, name, tally, runs)),
    ],
    sheet: sheetOf(result),
    config,
  }
}

export function intervalInWords([low, high]: readonly number[]): string {
  return `${percent(low)} to ${percent(high)}`
}

export function amountsInWords([low, high]: readonly number[]): string {
  return `${amount(low)} to ${amount(high)}`
}

export function spreadInWords({ median, min, max, binWidth }: Distribution): string {
  return `median ${binWidth === 0 ? '' : 'about '}${amount(median)}, from ${amount(min)} to ${amount(max)}`
}

/** Nothing for the usual goals, winning or the payoff. */
export function aimInWords(goal: SimulationResult['goal']): string {
  if (typeof goal === 'string') return ''
  return 'maximize' in goal ? `, for the most ${goal.maximize}` : `, for the least ${goal.minimize}`
}

function lineupInWords({ policy, policies, rotate, goal }: SimulationResult): string {
  const several = `${policies.join(' against ')}${rotate ? ', taking turns at the seats' : ''}`
  return (policy === policies[0] ? policyInWords(policy) : several) + aimInWords(goal)
}

function figuresOf(result: SimulationResult): Figure[] {
  const { runs, seats, wins, losses, timeouts, score, length, tallies } = result
  if (runs === 0) return []
  const mean = (name: string, distribution: Distribution) => ({
    label: `Mean ${name}`,
    value: amount(distribution.mean),
    note: spreadInWords(distribution),
  })
  const isPaid = seats.length === 1 && seats[0].payoffs.bins.some(([payoff]) => payoff !== 0 && payoff !== 1)
  const payoff = {
    label: 'Mean payoff',
    value: amount(seats[0].payoff),
    note: `95% interval ${amountsInWords(seats[0].interval)}`,
  }
  return [
    ...(wins + losses > 0 || (seats.length === 1 && !isPaid)
      ? winFigures(result)
      : timeouts > 0
        ? [{ label: 'Timed out', value: amount(timeouts) }]
        : []),
    ...(isPaid ? [payoff] : []),
    ...(seats.length > 1 && score.min === 0 && score.max === 0 ? [] : [mean('score', score)]),
    mean('steps', length),
    ...Object.entries(tallies).map(([name, tally]) => mean(name, tally)),
  ]
}

function winFigures(result: SimulationResult): Figure[] {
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
  ]
}

function payoffSections({ seats, byPolicy, policies, rotate, runs }: SimulationResult): Section[] {
  if (seats.length === 1 || runs === 0) return []
  const bySeat = seats.map((seat, at) => ({
    ...seat,
    label: rotate ? `Seat ${at}` : `Seat ${at}: ${policies[at]}`,
  }))
  const inTurn = byPolicy.map((each) => ({ ...each, label: each.policy }))
  return [
    ...(rotate ? [payoffSection('Payoff by policy', 'Policy', inTurn)] : []),
    payoffSection('Payoff by seat', 'Seat', bySeat),
  ]
}

function payoffSection(
  title: string,
  heading: string,
  rows: readonly { label: string; payoff: number; interval: readonly number[] }[],
  unit = 'Mean payoff',
): Section {
  return {
    title,
    table: {
      header: [heading, unit, '95% interval'],
      rows: rows.map(({ label, payoff, interval }) => [label, amount(payoff), amountsInWords(interval)]),
    },
    chart: {
      kind: 'ranges',
      axisLabel: `${unit}, with its 95% interval`,
      rows: rows.map(({ label, payoff, interval }) => ({ label, value: payoff, interval, tone: 'main' })),
    },
  }
}

export function stageSection(result: Outcomes & Pick<SimulationResult, 'stages'>): Section[] {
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
export function distributionSection(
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
  const bins = (name: string, distribution: Distribution) =>
    distribution.bins.map(([from, runs]) => [name, from, distribution.binWidth, runs])
  // The mean payoff stands in the column of the win rate, which it is where games are won and lost.
  const paid = (table: string, value: Cell, { payoff, interval }: SimulationResult['seats'][number]) =>
    [table, value, null, result.runs, null, null, null, null].concat(payoff, interval)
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
    ...(result.seats.length > 1 ? result.seats.map((seat, at) => paid('seat', at, seat)) : []),
    ...(result.rotate ? result.byPolicy.map((each) => paid('policy', each.policy, each)) : []),
    ...bins('score', result.score),
    ...bins('length', result.length),
    ...Object.entries(result.tallies).flatMap(([name, tally]) => bins(`tally ${name}`, tally)),
  ]
  return [header, ...rows.map((row) => header.map((_, column) => row[column] ?? null))]
}
