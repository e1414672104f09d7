import { useMemo, useRef } from 'preact/hooks'
import { axis, Chart, WHOLE_STEPS, type Picture } from '../ui/chart.js'
import { Button, ProgressRow, Section } from '../ui/controls.js'
import { download } from '../ui/files.js'
import { brief, percent, plural } from '../ui/format.js'
import { colours } from '../ui/theme.js'
import type { LineProps } from '../workbench.js'
import type { Training as Trained } from '../worker/protocol.js'

const DEFAULT_SECONDS = 20
const HUES = [colours.accent, colours.warning, colours.good, colours.bad, colours.dim]

/** Lets a bot learn the present config. The estimate, the simulation and the balance check can then use it. */
export function Training({ bench, line }: LineProps) {
  const { coach } = bench
  const { aim } = bench.odds.goal
  const { busy, progress } = coach.trainer
  const training = coach.trainingFor(line, aim)
  const bot = training?.bot
  const seconds = useRef<HTMLInputElement>(null)
  const picture = useMemo(() => training?.bot && curveOf(training), [training?.curve.length, bot?.checksum])

  function train(): void {
    if (seconds.current?.reportValidity())
      bench.attempt(() => coach.train(line, aim, seconds.current!.valueAsNumber))
  }

  return (
    <Section title="Training">
      <form class="fields" onSubmit={(event) => event.preventDefault()}>
        <label>
          Seconds
          <input ref={seconds} type="number" min={1} required defaultValue={DEFAULT_SECONDS} />
        </label>
        <Button off={busy} act={train}>
          {bot ? 'Train more' : 'Train a bot'}
        </Button>
        {bot && (
          <Button act={() => download(`${line.match.game.id}-bot.json`, JSON.stringify(bot, null, 2))}>
            Download
          </Button>
        )}
      </form>
      {busy && (
        <ProgressRow text="Playing against itself…" progress={progress} cancel={() => coach.trainer.stop()} />
      )}
      {bot && picture && (
        <figure>
          <figcaption>
            {`Its ${training.measure} as it learnt`}
            <span class="dim">{plural(bot.games, 'game')}</span>
          </figcaption>
          <Chart label="Training curve" picture={picture} />
          <div class="legend">
            {training.curve.at(-1)!.results.map(({ rival, value }, at) => (
              <span>
                <i style={{ background: HUES[at % HUES.length] }} />
                {(training.measure === 'win rate' ? percent : brief)(value)}
                {rival !== null && ` against ${rival}`}
              </span>
            ))}
          </div>
        </figure>
      )}
    </Section>
  )
}

function curveOf({ curve, measure }: Trained): Picture {
  const [{ results }] = curve
  const isShare = measure === 'win rate'
  return {
    height: 130,
    data: [
      curve.map(({ games }) => games),
      ...results.map((_, at) => curve.map((point) => point.results[at].value)),
    ],
    scales: { x: { time: false }, y: isShare ? { range: [0, 1] } : {} },
    axes: [
      axis({ size: 20, incrs: WHOLE_STEPS, grid: { show: false } }),
      axis({ size: 36, ...(isShare && { splits: [0, 0.5, 1], values: ['0%', '50%', '100%'] }) }),
    ],
    series: [
      {},
      ...results.map((_, at) => ({
        stroke: HUES[at % HUES.length],
        width: 2,
        points: { size: 4, fill: HUES[at % HUES.length] },
      })),
    ],
  }
}
