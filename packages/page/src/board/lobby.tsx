import { createMatch, optionsOf, type Game } from '@orrery/core'
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { messageOf } from '../lab/ui/format.js'
import type { ScreenHost } from '../shell/screen.js'
import { Around } from './context.js'
import { markEdge } from './fit.js'
import { OptionField } from './option.js'
import { Rules } from './overlays.js'
import { seatName, titled } from './words.js'

const USUAL_BOT = 'fair'

/** Who may sit at a seat: what each is called, by its policy. A person has none. */
function sittersOf(game: Game): Map<string, string> {
  const usual = {
    '': 'Person',
    random: 'Random bot',
    easy: 'Easy bot',
    fair: 'Fair bot',
    hard: 'Hard bot',
  }
  const own = Object.keys(game.policies ?? {}).map((name) => [name, `Bot: ${name}`] as const)
  return new Map([...Object.entries(usual), ...own])
}

/** Whether there is anything to tell or to choose before a game. */
export function needsLobby({ game, players }: ScreenHost['match']): boolean {
  return players > 1 || Boolean(game.display?.about ?? game.display?.options?.length)
}

/** The card before a game: its goal, who plays, and its options. In mid-game it changes the players, or begins anew. */
export function Lobby({ host, close }: { host: ScreenHost; close: () => void }) {
  const { words } = useContext(Around)
  const { match, bots, canSeatBots } = host
  const { game } = match
  const config = match.config as Record<string, unknown>
  const [changes, setChanges] = useState<Record<string, unknown>>({})
  const [chosen, setChosen] = useState<Record<number, string>>({})
  const isChanged = Object.entries(changes).some(([key, value]) => value !== config[key])
  const isNew = isChanged || match.status !== 'playing'
  let [players, fault] = [match.players, '']
  try {
    if (isChanged) players = createMatch(game, { config: { ...config, ...changes } }).players
  } catch (error) {
    fault = messageOf(error)
  }
  const usualAt = (seat: number) =>
    seat > 0 && canSeatBots && (match.steps === 0 || seat >= match.players) ? USUAL_BOT : ''
  const policies = Array.from(
    { length: players },
    (_, seat) => chosen[seat] ?? (seat < bots.length ? (bots[seat] ?? '') : usualAt(seat)),
  )
  const options = useMemo(() => optionsOf(match), [match])
  const sitters = sittersOf(game)
  const title = words.look.title ?? titled(game.id)

  const pages = useRef<HTMLDivElement>(null)
  // Enter starts the game. The rules lie open if the players and the options are then still in sight.
  useLayoutEffect(() => {
    const [box, rules] = [pages.current!, pages.current!.querySelector('details')]
    if (document.activeElement === document.body)
      box.closest('form')!.querySelector('button')!.focus({ focusVisible: false })
    rules?.toggleAttribute('open', true)
    rules?.toggleAttribute('open', box.scrollHeight <= box.clientHeight)
  }, [])
  useLayoutEffect(() => markEdge(pages.current!))

  function start(event: Event): void {
    event.preventDefault()
    if (fault) return
    const seated = policies.map((policy) => policy || null)
    // Before the first move, this is still the game that a link's seed asked for.
    const seed = match.steps === 0 ? match.seed : undefined
    if (isNew) host.restart({ config: changes, seed, bots: seated })
    else if (seated.some((policy, seat) => policy !== bots[seat])) host.setBots(seated)
    if (!host.signal.aborted) close()
  }

  return (
    <div class="curtain" role="dialog" aria-label={title}>
      <form class="lobby" onSubmit={start}>
        <div ref={pages} class="pages" data-scrolls>
          <div>
            <h2>{title}</h2>
            <p class="remark">{players === 1 ? 'For one player' : `${players} players`}</p>
            {words.look.about && <p class="goal">{words.look.about}</p>}
            {words.look.rules.length > 0 && (
              <details>
                <summary>How to play</summary>
                <Rules words={words} />
              </details>
            )}
          </div>
          <div class="choices">
            {options.map((option) => (
              <OptionField
                key={option.key}
                option={option}
                value={changes[option.key]}
                set={(value) => setChanges({ ...changes, [option.key]: value })}
              />
            ))}
            {canSeatBots &&
              policies.map((policy, seat) => (
                <label key={seat}>
                  <span>{players === 1 ? 'Player' : seatName(seat)}</span>
                  <select
                    aria-label={`Who plays ${seatName(seat)}`}
                    value={policy}
                    onChange={({ currentTarget }) => setChosen({ ...chosen, [seat]: currentTarget.value })}
                  >
                    {[...new Set([...sitters.keys(), policy])].map((name) => (
                      <option key={name} value={name}>
                        {sitters.get(name) ?? `Bot: ${name}`}
                      </option>
                    ))}
                  </select>
                </label>
              ))}
          </div>
        </div>
        {fault && <p role="alert">{fault}</p>}
        <button class="button primary" aria-disabled={fault !== ''}>
          {match.steps === 0 ? 'Play' : isNew ? 'New game' : 'Continue'}
        </button>
      </form>
    </div>
  )
}
