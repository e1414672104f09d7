import { useMemo, useState } from 'preact/hooks'
import { renderSVG } from 'uqr'
import type { OnlineSeat } from '../client/index.js'
import type { GameInfo } from '../protocol.js'
import { Problem, useErrand } from './parts.js'
import { botName, nameAt, noteOn } from './words.js'

/** Who sits where, with a way to give a bot each seat that nobody is at. */
export function People({ game, seat }: { game: GameInfo; seat: OnlineSeat }) {
  const [policy, setPolicy] = useState(game.bots[0])
  const { run, isBusy, problem } = useErrand()
  const { seats, spectators } = seat.room
  const isOpen = ({ connected, bot }: (typeof seats)[number]) =>
    seat.player !== undefined && !connected && !bot
  return (
    <>
      <ol class="people" aria-label="Seats">
        {seats.map((each, place) => (
          <li
            key={place}
            data-state={each.connected ? 'here' : each.bot ? 'bot' : each.name ? 'away' : 'free'}
          >
            <span class="who">
              <bdi>{nameAt(seat, place) ?? 'Free seat'}</bdi>
              <small>{place === seat.player ? 'you' : noteOn(seat, place)}</small>
            </span>
            {isOpen(each) && (
              <button
                class="action small"
                aria-disabled={isBusy}
                onClick={() => run(() => seat.seatBot(place, policy))}
              >
                {each.name === undefined ? 'Add a bot' : 'Let a bot play'}
              </button>
            )}
          </li>
        ))}
      </ol>
      {seats.some(isOpen) && (
        <label class="option">
          <span>Kind of bot</span>
          <select value={policy} onChange={({ currentTarget }) => setPolicy(currentTarget.value)}>
            {game.bots.map((name) => (
              <option key={name} value={name}>
                {botName(name)}
              </option>
            ))}
          </select>
        </label>
      )}
      {spectators > 0 && <p class="aside">{spectators} watching</p>}
      <Problem text={problem} />
    </>
  )
}

/** The room's link, and its QR code. */
export function Invitation({ game }: { game: GameInfo }) {
  const [isCopied, setCopied] = useState(false)
  // The address under which the designer opened it may mean nothing to a friend's phone.
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
  const link = isLocal && game.address ? new URL(location.hash, game.address).href : location.href
  const code = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`,
    [link],
  )

  function copy(field: HTMLInputElement): void {
    field.select()
    // A page without HTTPS has no `navigator.clipboard`.
    setCopied(document.execCommand('copy'))
  }

  return (
    <div class="invitation">
      <img src={code} alt="The QR code of this room's link" />
      <div>
        <input
          readOnly
          value={link}
          aria-label="This room's link"
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button
          class="action small"
          onClick={({ currentTarget }) => copy(currentTarget.previousElementSibling as HTMLInputElement)}
        >
          {isCopied ? 'Copied' : 'Copy the link'}
        </button>
        {isLocal && !game.address && (
          <p class="aside">Only this machine can open it, until the server has --host.</p>
        )}
      </div>
    </div>
  )
}
