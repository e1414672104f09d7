import type { SweepPoint, SweepResult } from '../../lab/index.js'
import { amount, counted, percent, policyInWords, roundPercent } from '../report/format.js'
import type { Chart, Figure, Report, Table } from '../report/report.js'
import { intervalInWords } from './simulation.js'

const MOST_GRID_COLUMNS = 12

export function sweepReport(result: SweepResult): Report {
  const { game, policy, runs, seed, axes, points, config } = result
  const method = runs === null ? 'solved exactly' : `${counted(runs, 'run')} each, seed ${seed}`
  const paths = axes.map(({ path }) => path)
  const isGrid = axes.length === 2 && axes[1].values.length <= MOST_GRID_COLUMNS
  return {
    title: game.id,
    conditions: `${counted(points.length, 'point')}, ${method}, ${policyInWords(policy)}`,
    figures: figuresOf(result),
    sections: [
      {
        title: `Win chance by ${paths.join(' and ')}`,
        table: isGrid ? gridTable(result) : listTable(result),
        chart: chartOf(result),
      },
    ],
    sheet: [
      [...paths, 'winChance', ...(runs === null ? ['bestScore', 'states'] : ['low', 'high', 'meanScore'])],
      ...points.map(({ values, winChance, interval, meanScore, bestScore, states }) => [
        ...values,
        winChance,
        ...(interval === null ? [bestScore, states] : [...interval, meanScore]),
      ]),
    ],
    config,
  }
}

function figuresOf({ axes, points, target, nearest }: SweepResult): Figure[] {
  const figure = (label: string, { winChance, values }: SweepPoint): Figure => ({
    label,
    value: percent(winChance),
    note: axes.map(({ path }, at) => `${path}=${values[at]}`).join(', '),
  })
  const inOrder = points.toSorted((a, b) => b.winChance - a.winChance)
  const [easiest, hardest] = [inOrder[0], inOrder[inOrder.length - 1]]
  const extremes = [figure('Easiest', easiest), figure('Hardest', hardest)]
  if (target === null || nearest === null) return extremes
  const isOutside = target > easiest.winChance || target < hardest.winChance
  return [
    figure(`Nearest to ${roundPercent(target)}`, nearest),
    ...extremes,
    ...(isOutside ? [{ label: 'Target', value: 'out of range', note: 'sweep further to reach it' }] : []),
  ]
}

function listTable({ axes, points, runs, nearest }: SweepResult): Table {
  return {
    header: [
      ...axes.map(({ path }) => path),
      ...(runs === null ? ['Best score'] : ['Mean score', '95% interval']),
      'Win chance',
    ],
    rows: points.map(({ values, winChance, interval, meanScore, bestScore }) => [
      ...values.map(String),
      ...(interval === null ? [amount(bestScore)] : [amount(meanScore), intervalInWords(interval)]),
      percent(winChance),
    ]),
    bars: points.map(({ winChance }) => winChance),
    markedRow: nearest ? { index: nearest.index, label: 'nearest' } : undefined,
  }
}

function gridTable({ axes: [down, across], points }: SweepResult): Table {
  const width = across.values.length
  return {
    header: [`${down.path} \\ ${across.path}`, ...across.values.map(String)],
    rows: down.values.map((value, row) => [
      String(value),
      ...points.slice(row * width, (row + 1) * width).map(({ winChance }) => percent(winChance)),
    ]),
  }
}

function chartOf({ axes, points, target, nearest }: SweepResult): Chart {
  const common = { points, target, nearestIndex: nearest?.index }
  if (axes.length === 1) return { kind: 'curve', axis: axes[0], ...common }
  return { kind: 'heatmap', rows: axes[0], columns: axes[1], ...common }
}
