import type { Game } from '@orrery/core'
import { histogram, type SimulationResult } from '@orrery/core/lab'
import uPlot from 'uplot'
import { axis, createChart, WHOLE_STEPS } from '../ui/chart.js'
import { fill, h, setText } from '../ui/dom.js'
import { grouped, percent, plural, stepNoun } from '../ui/format.js'
import { colours } from '../ui/theme.js'

const OUTCOMES = { wins: 'won', losses: 'lost', ended: 'ended', timeouts: 'timed out' } as const
const MOST_STAGES_LISTED = 40

type Outcomes = Pick<SimulationResult, keyof typeof OUTCOMES>

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 })

export function createSimulationCharts(): {
  element: HTMLElement
  show(result: SimulationResult, game: Game): void
} {
  const rate = h('output', { className: 'figure', ariaLabel: 'Simulated win rate' })
  const basis = h('div')
  const outcomes = h('div')
  const scores = createHistogram('Scores')
  const lengths = createHistogram('Lengths')
  const stages = h('figure')
  const element = h(
    'div',
    'stack',
    h('div', 'headline', rate, basis),
    outcomes,
    scores.element,
    lengths.element,
    stages,
  )

  return {
    element,
    show(result, game) {
      const [low, high] = result.interval
      element.hidden = false
      setText(rate, percent(result.winRate))
      fill(
        basis,
        `of ${plural(result.runs, 'run')} won by ${result.policy}`,
        h('span', 'dim', `95% interval ${percent(low)} to ${percent(high)}`),
      )
      const legend = presentOutcomes(result).map(([key, count]) =>
        h('span', {}, h('i', key), `${grouped(count)} ${OUTCOMES[key]}`),
      )
      fill(outcomes, outcomeBar(result, result.runs), h('div', 'legend', ...legend))
      scores.show('Score', result.score)
      lengths.show(`Length in ${stepNoun(game)}s`, result.length)

      const listed = result.stages.slice(0, MOST_STAGES_LISTED)
      const mostRuns = Math.max(...listed.map(({ runs }) => runs))
      const rows = listed.map((stage) =>
        h(
          'div',
          'stage',
          h(
            'code',
            'name',
            typeof stage.stage === 'number' ? `stage ${stage.stage}` : (stage.stage ?? 'others'),
          ),
          outcomeBar(stage, mostRuns),
          h('code', {}, percent(stage.runs / result.runs)),
        ),
      )
      const cut =
        result.stages.length > listed.length &&
        h('span', 'dim', `first ${listed.length} of ${result.stages.length}`)
      fill(stages, h('figcaption', {}, 'Where runs ended', cut), ...rows)
      stages.hidden = rows.length === 0
    },
  }
}

function presentOutcomes(outcomes: Outcomes): [keyof Outcomes, number][] {
  const keys = Object.keys(OUTCOMES) as (keyof Outcomes)[]
  return keys.filter((key) => outcomes[key] > 0).map((key) => [key, outcomes[key]])
}

function outcomeBar(outcomes: Outcomes, fullRuns: number): HTMLElement {
  const parts = presentOutcomes(outcomes).map(([key, count]) => {
    const part = h('i', { className: key, title: `${grouped(count)} ${OUTCOMES[key]}` })
    part.style.width = `${(100 * count) / fullRuns}%`
    return part
  })
  return h('span', 'meter', ...parts)
}

function createHistogram(label: string) {
  const caption = h('figcaption')
  const compactly = (_: uPlot, splits: number[]) => splits.map((split) => compact.format(split))
  let edges: [number, number] = [0, 1]
  const { element, plot } = createChart(label, {
    height: 110,
    scales: { x: { time: false, range: () => edges }, y: { range: (_, __, most) => [0, most ?? 1] } },
    axes: [
      axis({ size: 20, grid: { show: false }, values: compactly }),
      axis({ size: 36, incrs: WHOLE_STEPS, values: compactly }),
    ],
    series: [
      {},
      {
        fill: colours.accent,
        width: 0,
        points: { show: false },
        paths: uPlot.paths.bars?.({ size: [0.9], align: 1 }),
      },
    ],
  })

  return {
    element: h('figure', {}, caption, element),
    show(title: string, distribution: SimulationResult['score']): void {
      const bars = histogram(distribution, { bars: 24 })
      const { mean, median } = distribution
      fill(caption, title, h('span', 'dim', `mean ${grouped(mean ?? 0)} · median ${grouped(median ?? 0)}`))
      edges = [bars[0].from, bars[bars.length - 1].to]
      plot.setData([bars.map(({ from }) => from), bars.map(({ count }) => count)])
    },
  }
}
