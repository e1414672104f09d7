import { range } from '@orrery/core'
import type { Screen, ScreenHost } from '../shell/screen.js'
import { Lobby, needsLobby } from './lobby.js'
import { scoreInWords } from './result.js'
import { hasSeenSecret, mayUndo } from './table-manners.js'
import { Tabletop } from './tabletop.js'
import { seatName } from './words.js'

/** A turn-based game on one device. It hands the tabletop the seat of whoever holds the device, and a spectator's between two people. */
export function mountTable(host: ScreenHost): Screen {
  const { match, origin } = host
  const tabletop = new Tabletop(host.element, host.signal)
  const seats = range(0, match.players - 1)
  /** The person at the device, and the last who has said that nobody else is looking. */
  let holder: number | undefined
  let unveiledFor: number | undefined
  /** Whose seat is on the screen. */
  let viewer: number | undefined
  let isInLobby = match.steps === 0 && (origin === 'opened' || origin === 'stored') && needsLobby(match)
  let shownSteps = match.steps
  /** The holder has been shown a secret, and keeps the device until they have looked. */
  let isLooking = false

  function setLobby(isOpen: boolean): void {
    isInLobby = isOpen
    draw()
  }

  function unveil(): void {
    unveiledFor = holder
    draw()
  }

  function finishLooking(): void {
    isLooking = false
    draw()
  }

  function followSteps(): void {
    const steps = host.seat(undefined).story(shownSteps)
    if (steps.some(({ player }) => player === holder)) isLooking = false
    if (viewer === undefined || !host.keepsSecrets || !hasSeenSecret(host, viewer, shownSteps)) return
    isLooking = true
    unveiledFor = viewer
  }

  function draw({ isNext = false } = {}): void {
    // The Lab or another tab has played, so the game has begun.
    isInLobby &&= match.steps === shownSteps
    if (isNext) followSteps()
    shownSteps = match.steps
    host.holdBots(isInLobby)
    const people = seats.filter((seat) => !host.bots[seat])
    const waiting = people.filter((seat) => match.toAct.includes(seat))
    const next = [waiting, people].flatMap((some) => some.find((seat) => seat === holder) ?? some).at(0)
    const isOver = match.status !== 'playing'
    const isLingering = isLooking && next !== holder && !isOver
    if (!isLingering) holder = next
    if (isOver || unveiledFor !== holder) unveiledFor = undefined
    const isVeiled = host.keepsSecrets && unveiledFor === undefined
    const score = scoreInWords(host)
    viewer = isVeiled || (isInLobby && match.players > 1) ? undefined : holder
    tabletop.show(
      {
        seat: host.seat(viewer),
        nameOf: (seat) => (people.length === 1 && seat === holder ? 'You' : seatName(seat)),
        noteOn: (seat) => (host.bots[seat] ? 'bot' : undefined),
        isWaiting: () => host.isLabOpen,
        curtain: isInLobby && <Lobby host={host} close={() => setLobby(false)} />,
        cover: isLingering ? (
          <div class="moves">
            <h2>Have a look, then pass the device</h2>
            <button class="move primary" onClick={finishLooking}>
              Done
            </button>
          </div>
        ) : isVeiled && !isOver && !isInLobby && holder !== undefined ? (
          <div class="veil">
            <h2>Pass the device to {seatName(holder)}</h2>
            <button class="button primary" onClick={unveil}>
              I am {seatName(holder)}
            </button>
          </div>
        ) : undefined,
        tools: (
          <>
            {match.steps > 0 && holder !== undefined && mayUndo(host, viewer) && (
              <button class="quiet" onClick={() => host.undo()}>
                Undo
              </button>
            )}
            {(host.canSeatBots || match.game.display?.options) && (
              <button
                class="quiet icon-only"
                aria-label="Players and options"
                title="Players and options"
                onClick={() => setLobby(true)}
              >
                <svg class="icon" viewBox="0 0 24 24" aria-hidden>
                  <path d="M9 5a3.2 3.2 0 1 0 .01 0M3 19c0-3.3 2.7-5 6-5s6 1.7 6 5M16 5.5a3 3 0 0 1 0 5.7M18 14.5c2 .7 3 2.2 3 4.5" />
                </svg>
              </button>
            )}
          </>
        ),
        ending: (
          <div class="moves">
            {score && <p class="figures">{score}</p>}
            <button class="move primary" onClick={() => host.restart()}>
              Play again
            </button>
          </div>
        ),
      },
      { isNext },
    )
  }

  return {
    // After an undo, a rewind or a change of players, nobody knows who holds the device.
    show() {
      unveiledFor = undefined
      isLooking = false
      draw()
    },
    play: () => draw({ isNext: true }),
  }
}
