import type { Game } from '../../engine.js'
import type { SweepPoint, SweepResult } from '../../lab/index.js'
import { amount, counted, percent, policyInWords } from '../report/format.js'
import type { Chart, Figure, Report, Table } from '../report/report.js'
import { isMinimised, quantityOf } from './goal.js'
import { intervalInWords } from './simulation.js'
import { isScored } from './story.js'

const MOST_GRID_COLUMNS = 12

export function sweepReport(played: Game, result: SweepResult): Report {
  const { game, policy, goal, runs, seed, axes, points, config } = result
  const method = runs === null ? 'solved' : `${counted(runs, 'run')} each, seed ${seed}`
  const isExact = runs === null && points.every(({ exploitability }) => !exploitability)
  const paths = axes.map(({ path }) => path)
  const isGrid = axes.length === 2 && axes[1].values.length <= MOST_GRID_COLUMNS
  const unlessWin = <Cell>(cell: Cell) => (goal === 'win' ? [] : [cell])
  return {
    title: game.id,
    conditions: `${counted(points.length, 'point')}, ${method}${isExact ? ' exactly' : ''}, ${policyInWords(policy)}`,
    figures: figuresOf(result),
    sections: [
      {
        title: `${quantityOf(goal).name} by ${paths.join(' and ')}`,
        table: isGrid
          ? gridTable(result)
          : goal === 'win'
            ? winTable(result, isScored(played))
            : valueTable(result),
        chart: chartOf(result),
      },
    ],
    sheet: [
      [
        ...paths,
        'winChance',
        ...(runs === null ? ['bestScore', 'states'] : ['low', 'high', 'meanScore']),
        ...unlessWin('value'),
      ],
      ...points.map(({ values, value, winChance, interval, meanScore, bestScore, states }) => [
        ...values,
        winChance,
        ...(interval === null ? [bestScore, states] : [...interval, meanScore]),
        ...unlessWin(value),
      ]),
    ],
    config,
  }
}

function figuresOf({ goal, axes, points, target, nearest }: SweepResult): Figure[] {
  const { shown, round } = quantityOf(goal)
  const figure = (label: string, { value, values }: SweepPoint): Figure => ({
    label,
    value: shown(value),
    note: axes.map(({ path }, at) => `${path}=${values[at]}`).join(', '),
  })
  const inOrder = points.toSorted((a, b) => b.value - a.value)
  const [highest, lowest] = [inOrder[0], inOrder[inOrder.length - 1]]
  const [easiest, hardest] = isMinimised(goal) ? [lowest, highest] : [highest, lowest]
  const extremes = [figure('Easiest', easiest), figure('Hardest', hardest)]
  if (target === null || nearest === null) return extremes
  const isOutside = target > highest.value || target < lowest.value
  return [
    figure(`Nearest to ${round(target)}`, nearest),
    ...extremes,
    ...(isOutside ? [{ label: 'Target', value: 'out of range', note: 'sweep further to reach it' }] : []),
  ]
}

function valueTable({ goal, axes, points, nearest }: SweepResult): Table {
  const { name, shown } = quantityOf(goal)
  return {
    header: [...axes.map(({ path }) => path), name],
    rows: points.map(({ values, value }) => [...values.map(String), shown(value)]),
    markedRow: nearest ? { index: nearest.index, label: 'nearest' } : undefined,
  }
}

function winTable({ axes, points, runs, nearest }: SweepResult, hasScore: boolean): Table {
  const ifScored = (cell: string) => (hasScore ? [cell] : [])
  return {
    header: [
      ...axes.map(({ path }) => path),
      ...(runs === null ? ifScored('Best score') : [...ifScored('Mean score'), '95% interval']),
      'Win chance',
    ],
    rows: points.map(({ values, winChance, interval, meanScore, bestScore }) => [
      ...values.map(String),
      ...(interval === null
        ? ifScored(amount(bestScore))
        : [...ifScored(amount(meanScore)), intervalInWords(interval)]),
      percent(winChance),
    ]),
    bars: points.map(({ winChance }) => winChance),
    markedRow: nearest ? { index: nearest.index, label: 'nearest' } : undefined,
  }
}

function gridTable({ goal, axes: [down, across], points }: SweepResult): Table {
  const width = across.values.length
  return {
    header: [`${down.path} \\ ${across.path}`, ...across.values.map(String)],
    rows: down.values.map((value, row) => [
      String(value),
      ...points.slice(row * width, (row + 1) * width).map(({ value }) => quantityOf(goal).shown(value)),
    ]),
  }
}

function chartOf({ goal, axes, points, target, nearest }: SweepResult): Chart {
  // A point's interval is that of its win rate.
  const shown = goal === 'win' ? points : points.map(({ value }) => ({ value, interval: null }))
  const common = { quantity: quantityOf(goal), points: shown, target, nearestIndex: nearest?.index }
  if (axes.length === 1) return { kind: 'curve', axis: axes[0], ...common }
  return { kind: 'heatmap', rows: axes[0], columns: axes[1], ...common }
}
