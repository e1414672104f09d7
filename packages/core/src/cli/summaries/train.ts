import type { TrainResult } from '../../lab/index.js'
import type { CurvePoint } from '../../lab/train/options.js'
import type { TrainPlan } from '../../lab/train/train-plan.js'
import { amount, counted, percent, roundPercent } from '../report/format.js'
import type { Quantity, Report } from '../report/report.js'

export function trainReport({ game, seed, config, curve, best, measure, bot }: TrainResult): Report {
  const quantity = quantityOf(measure)
  const { shown } = quantity
  const labelOf = (rival: string | null) => (rival === null ? quantity.name : `Against ${rival}`)
  const { results } = curve[best]
  return {
    title: game.id,
    conditions: `trained on ${counted(curve.at(-1)!.games, 'game')} against itself, seed ${seed}`,
    figures: [
      ...results.map(({ rival, runs, value, interval }) => ({
        label: labelOf(rival),
        value: shown(value, 1),
        note: `${rival === null ? '' : `${measure}, `}${interval.map((end) => shown(end, 1)).join(' to ')} in ${counted(runs, 'game')}`,
      })),
      { label: 'The bot', value: `${counted(bot.games, 'game')} old`, note: 'the best that was met' },
    ],
    sections: [
      {
        title: `${quantity.name} as it learnt`,
        table: {
          header: ['Games', ...results.map(({ rival }) => labelOf(rival))],
          rows: curve.map((point) => [
            amount(point.games),
            ...point.results.map(({ value }) => shown(value, 1)),
          ]),
          markedRow: { index: best, label: 'kept' },
        },
        chart: {
          kind: 'lines',
          quantity,
          axisLabel: 'Games played against itself',
          lines: results.map(({ rival }, at) => ({
            label: labelOf(rival),
            points: curve.map((point) => ({ x: point.games, ...point.results[at] })),
          })),
        },
      },
    ],
    sheet: [
      ['games', 'rival', 'runs', 'value', 'low', 'high'],
      ...curve.flatMap((point) =>
        point.results.map(({ rival, runs, value, interval }) => [
          point.games,
          rival,
          runs,
          value,
          ...interval,
        ]),
      ),
    ],
    config,
  }
}

export function trainingInWords({ share, progress: { games, curve, measure } }: TrainPlan): string {
  const { shown } = quantityOf(measure)
  const resultOf = ({ rival, value }: CurvePoint['results'][number]) =>
    shown(value, 0) + (rival === null ? '' : ` against ${rival}`)
  const results = curve.at(-1)?.results.map(resultOf).reverse() ?? []
  return [`${Math.floor(100 * Math.min(1, share))}% done`, counted(games, 'game'), ...results].join(', ')
}

function quantityOf(measure: string): Quantity {
  const name = measure[0].toUpperCase() + measure.slice(1)
  return measure === 'win rate'
    ? { name, shown: percent, round: roundPercent }
    : { name, shown: (value) => amount(value), round: amount }
}
