import { useMemo } from 'preact/hooks'
import type uPlot from 'uplot'
import { seatName } from '../../board/words.js'
import { axis, Chart, WHOLE_STEPS, type Picture } from '../ui/chart.js'
import { Headline, Meter, Section } from '../ui/controls.js'
import { grouped, percent, plural } from '../ui/format.js'
import { colours } from '../ui/theme.js'
import type { LineProps } from '../workbench.js'
import { actionInWords, Asked } from './asked.js'
import { costOf, findMistakes, fromSideOf, type Mistake } from './review.js'

const MOST_MISTAKES_LISTED = 30
const MOST_ACTIONS_LISTED = 100

/** The value with best play: now, after each legal action, and along the timeline. A new moment is blank for a frame or two. */
export function Exact({ bench, line: { timeline, match } }: LineProps) {
  const { travel, odds } = bench
  const seat = bench.seat ?? odds.now?.player ?? 0
  const line = useMemo(() => odds.line && fromSideOf(seat, odds.line), [odds.line, seat])
  const now = line?.moments[travel.step]
  const { format } = odds.goal
  const noun = odds.goal.noun + (match.players > 1 ? ` of ${seatName(seat)}` : '')
  const isChance = format === percent
  const { picture, mistakes } = useMemo(() => {
    const moments = line?.moments ?? []
    const all = findMistakes(moments, (step) => timeline.moveAfter(step))
    return {
      picture: curveOf(
        moments.map(({ value }) => value),
        all,
        isChance,
      ),
      mistakes: all.slice(0, MOST_MISTAKES_LISTED),
    }
  }, [line])
  const accuracy = line?.exploitability
    ? `within ${line.exploitability.toPrecision(1)} of an equilibrium`
    : 'exact'
  const basis =
    line &&
    `${accuracy}, from ${plural(line.states, 'state')} · ${format(line.moments[0].value)} at the start`
  const viewpoint =
    line?.secrets && match.players > 1 && now?.best ? `, as ${seatName(now.player)} sees it` : ''
  const actions =
    now?.actions
      .toSorted((a, b) => (now.actions.length > MOST_ACTIONS_LISTED ? costOf(now, a) - costOf(now, b) : 0))
      .slice(0, MOST_ACTIONS_LISTED) ?? []
  const sizes = actions.map(({ value }) => value).filter(Number.isFinite)
  const [low, high] = isChance ? [0, 1] : [Math.min(0, ...sizes), Math.max(line?.payoffSum ?? 0, 0, ...sizes)]

  return (
    <>
      <div>
        <Headline
          label={`${noun} now`}
          value={now ? format(now.value) : '…'}
          meaning={`${noun} with best play${viewpoint}`}
          spread={basis ?? ''}
        />
        <Chart
          label={`${noun} along the timeline`}
          picture={picture}
          needle={{ at: travel.step, move: (step) => bench.seek(step) }}
        />
      </div>
      {now && actions.length > 0 && (
        <Section
          title={match.players > 1 ? `After each action of ${seatName(now.player)}` : 'After each action'}
        >
          <Asked match={match} player={now.player} />
          <div class="rows">
            {actions.map((choice) => {
              const { action, value, share } = choice
              const isHopeless = isChance && value === 0
              return (
                <button
                  key={action}
                  class="row choice"
                  title="Play this action"
                  onClick={() => bench.choose({ action })}
                >
                  <span class="name">
                    <code>{actionInWords(match, now.player, action)}</code>
                    {share >= 0.01 && !isHopeless && (
                      <span class="tag good">{share > 0.99 ? 'best' : percent(share)}</span>
                    )}
                    {timeline.moveAfter(travel.step)?.action === action && <span class="tag">played</span>}
                  </span>
                  <Meter
                    parts={[
                      [
                        costOf(now, choice) === 0 ? 'good' : '',
                        Math.min(1, (value - low) / (high - low || 1)),
                      ],
                    ]}
                  />
                  <code>{format(value)}</code>
                </button>
              )
            })}
          </div>
        </Section>
      )}
      {line && (
        <Section title="Choices that gave some away">
          {mistakes.length === 0 && <p class="dim">{timeline.length > 0 ? 'None.' : 'None yet.'}</p>}
          <div class="rows">
            {mistakes.map(({ step, played, best, playedValue, bestValue }) => (
              <button
                key={step}
                class="row mistake"
                title="Go back to this choice"
                aria-current={step === travel.step}
                onClick={() => bench.seek(step)}
              >
                <code class="dim">step {grouped(step)}</code>
                <span class="name">
                  <code>{played}</code> instead of <code>{best}</code>
                </span>
                <code class="bad">{`${format(bestValue)} → ${format(playedValue)}`}</code>
              </button>
            ))}
          </div>
        </Section>
      )}
    </>
  )
}

/** A red drop marks each choice that gave some away. */
function curveOf(values: number[], mistakes: readonly Mistake[], isChance: boolean): Picture {
  function drawMistakes(chart: uPlot): void {
    const { ctx } = chart
    ctx.save()
    ctx.fillStyle = colours.bad
    for (const { step, bestValue, playedValue } of mistakes) {
      const x = chart.valToPos(step, 'x', true)
      const [from, to] = [bestValue, playedValue].map((value) => chart.valToPos(value, 'y', true))
      ctx.fillRect(x - devicePixelRatio, from, 2 * devicePixelRatio, to - from)
      ctx.beginPath()
      ctx.arc(x, from, 4 * devicePixelRatio, 0, 2 * Math.PI)
      ctx.fill()
    }
    ctx.restore()
  }

  const inPercent = { splits: [0, 0.25, 0.5, 0.75, 1], values: ['0%', '', '50%', '', '100%'] }
  return {
    height: 140,
    data: [values.map((_, step) => step), values.map((value) => (Number.isFinite(value) ? value : null))],
    scales: {
      x: { time: false, range: [0, Math.max(values.length - 1, 10)] },
      y: isChance ? { range: [0, 1] } : {},
    },
    axes: [
      axis({ size: 20, incrs: WHOLE_STEPS, grid: { show: false } }),
      axis({ size: 36, ...(isChance && inPercent) }),
    ],
    series: [
      {},
      {
        stroke: colours.accent,
        fill: `${colours.accent}22`,
        width: 2,
        points: { size: 4, fill: colours.accent },
      },
    ],
    hooks: { draw: [drawMistakes] },
  }
}
