import { createChance } from '@orrery/core'
import { chooseAction } from '@orrery/core/lab'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { usePolicy } from '../odds/policy.js'
import type { Bot } from '../time/playback.js'
import type { Line } from '../time/time-travel.js'
import { Button, ProgressRow, Section } from '../ui/controls.js'
import { chooseFile, download } from '../ui/files.js'
import { plural } from '../ui/format.js'
import type { LineProps, Workbench } from '../workbench.js'
import { writeLink } from './link.js'
import type { KeptGame } from './shelf.js'

const dateAndTime = new Intl.DateTimeFormat('en', {
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
})

/** Sharing, bots, files and the shelf. The last two work without a game on the screen. */
export function ReplaysTab({ bench }: { bench: Workbench }) {
  const { travel, shelf, opener } = bench
  const { line } = travel

  function forget(kept: KeptGame): void {
    shelf.remove(kept.id)
    bench.tell({ text: 'The game is forgotten.', action: { label: 'Undo', act: () => shelf.put(kept) } })
  }

  return (
    <div class="stack padded">
      {line && <Share bench={bench} line={line} />}
      {line && <LetPlay key={line.match.game.id} bench={bench} line={line} />}
      <Section title="Open">
        <div class="drop-hint">
          <p class="dim">Drop a replay, a fuzz failure or a config anywhere on the page.</p>
          <Button icon="upload" act={() => chooseFile((file) => void opener.openFile(file))}>
            Choose a file
          </Button>
        </div>
      </Section>
      <Section title="Kept games">
        {shelf.games.length === 0 && (
          <p class="dim">Before the Lab rewinds or replaces a game, it keeps a copy here.</p>
        )}
        <div class="rows">
          {shelf.games.map((kept) => (
            <div key={kept.id} class="kept">
              <button
                class="row"
                title="Open this game"
                onClick={() => bench.attempt(() => opener.openKept(kept))}
              >
                <span class="name">
                  <code>{kept.gameId}</code> · {plural(kept.steps, 'step')}
                </span>
                <span class="dim">
                  {[
                    kept.own ? 'your game' : 'from the Lab',
                    kept.status,
                    dateAndTime.format(kept.keptAtMs),
                  ].join(' · ')}
                </span>
              </button>
              <Button
                icon="download"
                label="Download this game"
                act={() => download(`${kept.gameId}.replay.json`, kept.save)}
              />
              <Button icon="close" label="Forget this game" name={kept.id} act={() => forget(kept)} />
            </div>
          ))}
        </div>
      </Section>
    </div>
  )
}

/** Hands out the whole timeline as a link or a file. */
function Share({ bench, line }: LineProps) {
  const { timeline, match, finding } = line
  const step = match.steps
  const [link, setLink] = useState<{ address: string; line: Line; step: number; isCopied: boolean }>()
  const field = useRef<HTMLInputElement>(null)
  const save = () => timeline.save({ note: finding && { fuzz: finding } })
  const downloadReplay = async () => download(`${match.game.id}.replay.json`, await save())
  useLayoutEffect(() => {
    if (link?.isCopied === false) field.current?.focus()
  }, [link])

  async function copyLink(): Promise<void> {
    const opensAt = step < timeline.length || finding ? step : undefined
    const written = save().then((text) =>
      writeLink(bench.pageAddress(), { save: new TextEncoder().encode(text), step: opensAt }),
    )
    const [isCopied, address] = await Promise.all([copy(written), written])
    if (address === undefined) {
      const action = { label: 'Download it', act: downloadReplay }
      return bench.tell({
        text: 'This replay is too long for a link. Send it as a file.',
        tone: 'warning',
        action,
      })
    }
    setLink({ address, line, step, isCopied })
    if (isCopied)
      bench.tell({ text: 'The link is copied. It holds the whole replay, and opens at this moment.' })
    else bench.tell({ text: 'The browser would not copy the link. It is selected below.', tone: 'warning' })
  }

  return (
    <Section title="Share">
      <div class="fields">
        <Button class="primary" icon="link" act={() => bench.attempt(copyLink)}>
          Copy link
        </Button>
        <Button icon="download" act={() => bench.attempt(downloadReplay)}>
          Download
        </Button>
      </div>
      {link?.line === line && link.step === step && (
        <input
          ref={field}
          readOnly
          aria-label="Link to this replay"
          value={link.address}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </Section>
  )
}

/** Safari allows a write only if it begins within the tap, so the clipboard is given a text that is still to come. */
async function copy(text: Promise<string | undefined>): Promise<boolean> {
  const blob = text.then((known) =>
    known === undefined ? Promise.reject() : new Blob([known], { type: 'text/plain' }),
  )
  const [written] = await Promise.allSettled([
    new Promise((resolve) => resolve(navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]))),
    blob,
  ])
  return written.status === 'fulfilled'
}

/** Lets a policy play on from the present step, for every seat. */
function LetPlay({ bench, line }: LineProps) {
  const { match } = line
  const { playback, thinker } = bench
  const [policy, policyMenu] = usePolicy({ bench, line })

  /** A tick cannot wait for a worker, and a turn's search must not hold up the page. */
  function createBot(): Bot {
    const name = typeof policy === 'string' ? policy : policy.name
    const chance = createChance(match.hash())
    if (match.game.ticksPerSecond && name !== 'optimal')
      return { name, choose: () => chooseAction(match, { policy, chance }) }
    const { aim } = bench.odds.goal
    let turn: { step: number; action?: string; fault?: unknown } | undefined
    return {
      name,
      choose() {
        if (turn?.step !== match.steps) {
          const asked: typeof turn = (turn = { step: match.steps })
          thinker.run('choose', { save: match.save(), policy, player: match.toAct[0], aim }).then(
            (action) => (asked.action = action),
            (fault: unknown) => (asked.fault = fault),
          )
        }
        if (turn.fault) throw turn.fault
        return turn.action
      },
    }
  }

  function stop(): void {
    playback.stop()
    if (thinker.busy) thinker.stop()
  }

  return (
    <Section title="Let a policy play">
      <div class="fields">
        {policyMenu}
        <Button
          off={match.status !== 'playing'}
          act={() => (playback.bot ? stop() : playback.start(createBot()))}
        >
          {playback.bot ? 'Stop' : 'Let it play'}
        </Button>
      </div>
      {thinker.progress && (
        <ProgressRow text={`Solving… ${plural(thinker.progress.done, 'state')}`} cancel={stop} />
      )}
    </Section>
  )
}
