import { createMatch } from '@orrery/core'
import type { TuneResult } from '@orrery/core/lab'
import { useState } from 'preact/hooks'
import { Button } from '../ui/controls.js'
import { brief, percent, plural } from '../ui/format.js'
import type { Play } from '../worker/protocol.js'
import type { LineProps } from '../workbench.js'

/** Before each `name=`, so that a list of values may hold spaces. */
const BETWEEN_ENTRIES = /[\s,;]+(?=[^\s,;=]+\s*=)/

/** Searches for a config that meets the typed targets, and offers to play it. */
export function Tune({ bench, line: { match }, play }: LineProps & { play: () => Play }) {
  const { game, seed, players } = match
  const [vary, setVary] = useState('')
  const [targets, setTargets] = useState(players > 1 ? 'seats.0=0.5' : 'winRate=50%')
  const [result, setResult] = useState<TuneResult>()
  const [example] = Object.entries(match.config as object).filter(([, value]) => Number.isInteger(value))

  async function tune(): Promise<void> {
    bench.tell(undefined)
    const asked = { ...play(), vary: vary.trim().split(BETWEEN_ENTRIES), targets: targetsIn(targets) }
    setResult((await bench.balancer.run('tune', asked)) ?? result)
  }

  function restart(config: unknown): unknown {
    const save = createMatch(game, { seed, config }).save()
    return bench.opener.open({ gameId: game.id, save, news: 'Restarted with the tuned config.' })
  }

  return (
    <>
      <form class="fields tuning" onSubmit={(event) => event.preventDefault()}>
        <label>
          Vary
          <input
            placeholder={example ? `${example[0]}=1..${2 * example[1] || 9}` : 'path=1..9'}
            title="Ranges or lists, with spaces between them"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => setVary(event.currentTarget.value)}
          />
        </label>
        <label>
          Targets
          <input
            defaultValue={targets}
            title="Any of winRate, steps, score, a tally, seats.0 and stages.3"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => setTargets(event.currentTarget.value)}
          />
        </label>
        <Button off={bench.balancer.busy} act={() => bench.attempt(tune)}>
          Tune
        </Button>
      </form>
      {result && (
        <ul class="verdicts" aria-label="Tuning">
          <li class={result.reached ? '' : 'alarm'}>
            <b>
              {result.reached ? 'The targets are met' : 'The targets were not reached. This is the nearest'}
            </b>
            {Object.entries(result.measured).map(([name, value]) => {
              const shown = /^(winRate$|stages\.)/.test(name) ? percent : brief
              return (
                <p class="dim">{`${name} is ${shown(value)} (${result.intervals[name].map(shown).join(' to ')})`}</p>
              )
            })}
            <p class="dim">{`${result.policy}, ${plural(result.runs!, 'fresh game')}`}</p>
            {result.changes.map(({ path, from, to }) => (
              <p>
                <code>{`${path}: ${from ?? 'none'} → ${to}`}</code>
              </p>
            ))}
            {result.changes.length > 0 && (
              <Button act={() => bench.attempt(() => restart(result.config))}>Play it</Button>
            )}
          </li>
        </ul>
      )}
    </>
  )
}

function targetsIn(text: string): Record<string, number> {
  const entries = text
    .trim()
    .split(BETWEEN_ENTRIES)
    .map((entry) => {
      const [, name, digits, isPercent] = /^(\S+?)\s*=\s*(-?(?:\d+\.?\d*|\.\d+))\s*(%)?$/.exec(entry) ?? []
      if (name === undefined) throw new Error(`A target is like winRate=40% or steps=30, not "${entry}".`)
      return [name, Number(isPercent ? `${digits}e-2` : digits)] as const
    })
  return Object.fromEntries(entries)
}
