import type { Game } from '@orrery/core'
import { histogram, type Distribution, type SimulationResult } from '@orrery/core/lab'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import uPlot from 'uplot'
import { axis, Chart, WHOLE_STEPS, type Picture } from '../ui/chart.js'
import { Button, Headline, Meter, ProgressRow, Section } from '../ui/controls.js'
import { countIn, grouped, percent, plural, stepNoun } from '../ui/format.js'
import { colours } from '../ui/theme.js'
import type { LineProps } from '../workbench.js'
import type { Goal } from './goal.js'
import { headlineOf } from './headline.js'
import { usePolicy } from './policy.js'

/** A real-time run takes thousands of times the steps of a turn-based one. */
const DEFAULT_RUNS = { turnBased: 10_000, realTime: 20 }
const OUTCOMES = [
  ['wins', 'won'],
  ['losses', 'lost'],
  ['ended', 'ended'],
  ['timeouts', 'timed out'],
] as const
const MOST_STAGES_LISTED = 40

/** Plays the present config many times with a policy. */
export function Simulation({ bench, line }: LineProps) {
  const { game, config } = line.match
  // Another config has another goal too.
  const { goal } = bench.odds
  const { busy, progress } = bench.simulator
  const [policy, policyMenu] = usePolicy({ bench, line })
  const [done, setDone] = useState<{ result: SimulationResult; goal: Goal }>()
  const runs = useRef<HTMLInputElement>(null)
  const charts = useMemo(
    () => done && <Result result={done.result} game={game} seat={bench.seat ?? 0} />,
    [done, bench.seat],
  )
  useLayoutEffect(() => {
    if (done) runs.current?.form?.scrollIntoView({ block: 'start' })
  }, [done])

  async function simulate(): Promise<void> {
    const options = { config, policy, runs: countIn('Runs', runs.current!.valueAsNumber), ...goal.aim }
    const result = await bench.simulator.run('simulate', { gameId: game.id, ...options })
    if (result) setDone({ result, goal })
  }

  const runsDone = progress?.total ? ` ${grouped(progress.done)} of ${plural(progress.total, 'run')}` : ''
  return (
    <Section title="Simulation">
      <form class="fields" onSubmit={(event) => event.preventDefault()}>
        <label>Policy{policyMenu}</label>
        <label>
          Runs
          <input
            ref={runs}
            type="number"
            min={1}
            step={1}
            required
            defaultValue={DEFAULT_RUNS[game.ticksPerSecond ? 'realTime' : 'turnBased']}
          />
        </label>
        <Button class="primary" off={busy} act={() => bench.attempt(simulate)}>
          Simulate
        </Button>
      </form>
      {busy && (
        <ProgressRow
          text={`Simulating…${runsDone}`}
          progress={progress}
          cancel={() => bench.simulator.stop()}
        />
      )}
      {done?.goal === goal && charts}
    </Section>
  )
}

function Result({ result, game, seat }: { result: SimulationResult; game: Game; seat: number }) {
  const stages = result.stages.slice(0, MOST_STAGES_LISTED)
  const mostRuns = Math.max(...stages.map(({ runs }) => runs))
  return (
    <div class="stack">
      <Headline {...headlineOf(result, seat)} />
      <div>
        <Meter parts={OUTCOMES.map(([key]) => [key, result[key] / result.runs])} />
        <div class="legend">
          {OUTCOMES.map(
            ([key, word]) =>
              result[key] > 0 && (
                <span>
                  <i class={key} />
                  {`${grouped(result[key])} ${word}`}
                </span>
              ),
          )}
        </div>
      </div>
      {game.score && <Histogram label="Scores" title="Score" distribution={result.score} />}
      <Histogram label="Lengths" title={`Length in ${stepNoun(game)}s`} distribution={result.length} />
      {stages.length > 0 && (
        <figure>
          <figcaption>
            Where runs ended
            {result.stages.length > stages.length && (
              <span class="dim">{`first ${stages.length} of ${result.stages.length}`}</span>
            )}
          </figcaption>
          {stages.map((each) => (
            <div class="stage">
              <code class="name">
                {typeof each.stage === 'number' ? `stage ${each.stage}` : (each.stage ?? 'others')}
              </code>
              <Meter parts={OUTCOMES.map(([key]) => [key, each[key] / mostRuns])} />
              <code>{percent(each.runs / result.runs)}</code>
            </div>
          ))}
        </figure>
      )}
    </div>
  )
}

/** A distribution as bars. One that holds a single value is told in words. */
function Histogram({
  label,
  title,
  distribution,
}: {
  label: string
  title: string
  distribution: Distribution
}) {
  const { min, max, mean, median } = distribution
  const summary =
    min === max
      ? `always ${grouped(min ?? 0)}`
      : `mean ${grouped(mean ?? 0)} · median ${grouped(median ?? 0)}`
  return (
    <figure>
      <figcaption>
        {title}
        <span class="dim">{summary}</span>
      </figcaption>
      {min !== max && <Chart label={label} picture={barsOf(distribution)} />}
    </figure>
  )
}

function barsOf(distribution: Distribution): Picture {
  const bars = histogram(distribution, { bars: 24 })
  const paths = uPlot.paths.bars?.({ size: [0.9], align: 1 })
  return {
    height: 110,
    data: [bars.map(({ from }) => from), bars.map(({ count }) => count)],
    scales: { x: { time: false, range: [bars[0].from, bars[bars.length - 1].to] }, y: { range: [0, null] } },
    axes: [axis({ size: 20, grid: { show: false } }), axis({ size: 36, incrs: WHOLE_STEPS })],
    series: [{}, { fill: colours.accent, width: 0, points: { show: false }, paths }],
  }
}
