import type { BalanceResult } from '@orrery/core/lab'
import { useState } from 'preact/hooks'
import { usePolicy } from '../odds/policy.js'
import { Button, ProgressRow, Section } from '../ui/controls.js'
import { brief, countIn, grouped, plural } from '../ui/format.js'
import type { LineProps } from '../workbench.js'
import { Tune } from './tune.js'

const DEFAULT_RUNS = { turnBased: 1000, realTime: 10 }

/** Asks what is broken in the present config, and what to change. Both play with one bot, in one worker. */
export function Balance({ bench, line }: LineProps) {
  const { game, config } = line.match
  const { balancer } = bench
  const { busy, progress } = balancer
  const { goal } = bench.odds
  const [policy, policyMenu] = usePolicy({ bench, line }, 'Bot')
  const [runs, setRuns] = useState(DEFAULT_RUNS[game.ticksPerSecond ? 'realTime' : 'turnBased'])
  const [done, setDone] = useState<{ result: BalanceResult; goal: unknown }>()
  const play = () => ({ gameId: game.id, config, policy, runs: countIn('Games', runs), ...goal.aim })

  async function check(): Promise<void> {
    const result = await balancer.run('balance', play())
    if (result) setDone({ result, goal })
  }

  return (
    <Section title="Balance">
      <form class="fields" onSubmit={(event) => event.preventDefault()}>
        <label>Bot{policyMenu}</label>
        <label>
          Games
          <input
            type="number"
            min={1}
            required
            defaultValue={runs}
            onInput={(event) => setRuns(event.currentTarget.valueAsNumber)}
          />
        </label>
        <Button off={busy} act={() => bench.attempt(check)}>
          Check
        </Button>
      </form>
      {busy && (
        <ProgressRow
          text={`Playing…${progress ? ` ${plural(progress.done, 'game')}` : ''}`}
          cancel={() => balancer.stop()}
        />
      )}
      {done?.goal === goal && <Result result={done.result} />}
      <Tune bench={bench} line={line} play={play} />
    </Section>
  )
}

function Result({ result: { findings, moves, measure, policy, runs } }: { result: BalanceResult }) {
  const reach = Math.max(...moves.flatMap(({ interval }) => interval.map(Math.abs))) || 1
  const place = (value: number) => 50 + (50 * value) / reach
  const isShare = measure === 'win rate'
  return (
    <div class="stack">
      <ul class="verdicts" aria-label="Findings">
        {findings.map(({ alarm, headline, text }) => (
          <li class={alarm ? 'alarm' : ''}>
            <b>{headline}</b>
            <p class="dim">{text}</p>
          </li>
        ))}
      </ul>
      <figure>
        <figcaption>
          {`${isShare ? 'Points' : 'Change'} if banned`}
          <span class="dim">{`${policy}, ${plural(runs, 'game')}`}</span>
        </figcaption>
        {moves.map(({ action, change, interval: [low, high], verdict }) => (
          <div class="choice" title={verdict ?? undefined}>
            <code class="name">{action}</code>
            <span class={`range ${verdict}`} aria-hidden="true">
              <i style={{ left: `${place(low)}%`, right: `${100 - place(high)}%` }} />
            </span>
            <code>{(change > 0 ? '+' : '') + (isShare ? grouped(100 * change) : brief(change))}</code>
          </div>
        ))}
      </figure>
    </div>
  )
}
