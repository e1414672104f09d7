import { mountBoard } from '@orrery/page/board'
import { writeLink } from '@orrery/page/lab'
import { useEffect, useLayoutEffect, useReducer, useRef } from 'preact/hooks'
import type { OnlineSeat } from '../client/index.js'
import type { GameInfo } from '../protocol.js'
import { memory } from './memory.js'
import { About, Problem, Sheet, useErrand } from './parts.js'
import { Invitation, People } from './people.js'
import { nameAt, noteOn } from './words.js'

interface Props {
  game: GameInfo
  title: string
  seat: OnlineSeat
  secret: string
}

const HURRY_SECONDS = 10

export function RoomView(props: Props) {
  const { game, title, seat } = props
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0)
  useLayoutEffect(() => {
    redraw()
    return seat.subscribe(() => redraw())
  }, [seat])
  useTab(title, seat.player !== undefined && seat.toAct.includes(seat.player) && !seat.ended)

  if (seat.room.started) return <Table {...props} />
  const free = seat.room.seats.filter(({ name, bot }) => name === undefined && bot === undefined).length
  return (
    <Sheet title={title} problem={seat.ended?.message}>
      <p role="status">
        {seat.connected
          ? `Waiting for ${free} more ${free === 1 ? 'player' : 'players'}. Send them the link.`
          : 'Connecting again…'}
      </p>
      <Invitation game={game} />
      <People game={game} seat={seat} />
      <About game={game} />
      <Leave {...props} />
    </Sheet>
  )
}

/** The tab's title and icon show whose turn it is from any other tab. */
function useTab(title: string, isMyTurn: boolean): void {
  useEffect(() => {
    document.title = isMyTurn ? `● Your turn · ${title}` : title
    const centre = isMyTurn ? `r='16' fill='#ffd66b'` : `r='6' fill='#b4b3dc'`
    const icon = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><circle cx='16' cy='16' r='16' fill='#0b0d26'/><circle cx='16' cy='16' ${centre}/></svg>`
    document.querySelector<HTMLLinkElement>('link[rel=icon]')!.href =
      `data:image/svg+xml,${encodeURIComponent(icon)}`
  }, [title, isMyTurn])
}

function Table(props: Props) {
  const { game, title, seat } = props
  const board = useRef<HTMLElement>(null)
  const panel = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const mounted = mountBoard(seat, {
      parent: board.current!,
      nameOf: (place) => nameAt(seat, place),
      noteOn: (place) => noteOn(seat, place),
    })
    return () => mounted.destroy()
  }, [seat, seat.matchId])
  const away = seat.room.seats.filter(({ connected, bot }) => !connected && !bot).length
  return (
    <div class="room">
      <header>
        <h1>{title}</h1>
        {seat.player === undefined && <span class="aside">Watching</span>}
        <Clock seat={seat} />
        <button class="action small" onClick={() => panel.current!.showModal()}>
          Room{away > 0 && <span class="away"> · {away} away</span>}
        </button>
      </header>
      <main ref={board} data-offline={!seat.connected || undefined} />
      <footer>
        {seat.ended ? (
          <Problem text={seat.ended.message} />
        ) : !seat.connected ? (
          <p role="status">Connecting again…</p>
        ) : (
          seat.status !== 'playing' && seat.player !== undefined && <Afterwards {...props} />
        )}
      </footer>
      <dialog
        ref={panel}
        class="sheet"
        aria-label="Room"
        onClick={({ target }) => target === panel.current && panel.current!.close()}
      >
        <div>
          <h2>{title}</h2>
          <People game={game} seat={seat} />
          <Invitation game={game} />
          <Leave {...props} />
          <button class="action main" onClick={() => panel.current!.close()}>
            Back to the game
          </button>
        </div>
      </dialog>
    </div>
  )
}

function Clock({ seat }: { seat: OnlineSeat }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0)
  const { secondsLeft } = seat
  const isRunning = secondsLeft !== undefined
  useEffect(() => {
    const ticks = isRunning ? setInterval(() => redraw(), 250) : undefined
    return () => clearInterval(ticks)
  }, [isRunning])
  if (!isRunning) return null
  const whole = Math.ceil(secondsLeft)
  return (
    <span class="clock" role="timer" data-hurry={whole <= HURRY_SECONDS}>
      {Math.floor(whole / 60)}:{String(whole % 60).padStart(2, '0')}
    </span>
  )
}

function Afterwards({ game, seat }: Props) {
  const { run, isBusy, problem } = useErrand()
  const { seats } = seat.room

  async function openInLab(): Promise<void> {
    const save = new TextEncoder().encode(await seat.save())
    const link = await writeLink(new URL('lab/', location.href).href, { save }, { isSent: false })
    if (link === undefined)
      throw new Error('This match is too long for that. Download it, and open the file in the Lab.')
    // The server builds it when it is first asked for.
    const lab = await fetch('lab/')
    if (!lab.ok) throw new Error(((await lab.json()) as Error).message)
    location.assign(link)
  }

  async function download(): Promise<void> {
    const href = `data:application/json,${encodeURIComponent(await seat.save())}`
    Object.assign(document.createElement('a'), { href, download: `${game.id}.replay.json` }).click()
  }

  const awaited = seats.filter(({ wantsRematch, bot }) => !wantsRematch && !bot).length
  return (
    <>
      {seats[seat.player!].wantsRematch ? (
        <p role="status">Waiting for {awaited} more</p>
      ) : (
        <button class="action small main" onClick={() => run(() => seat.rematch())}>
          Rematch
        </button>
      )}
      {game.hasLab && (
        <button class="action small" aria-disabled={isBusy} onClick={() => run(openInLab)}>
          Open in the Lab
        </button>
      )}
      <button class="action small" onClick={() => run(download)}>
        Download
      </button>
      <Problem text={problem} />
    </>
  )
}

function Leave({ seat, secret }: Props) {
  const { run, problem } = useErrand()

  async function leave(): Promise<void> {
    const { started } = seat.room
    if (seat.player !== undefined && !seat.ended) await seat.leave()
    // After the start the token still takes the seat back from its bot.
    if (!started) memory.forgetToken(secret, seat.token)
    location.assign('./')
  }

  return (
    <>
      <button class="action" onClick={() => run(leave)}>
        {seat.room.started && seat.status === 'playing' && seat.player !== undefined
          ? 'Leave my seat to a bot'
          : 'Leave'}
      </button>
      <Problem text={problem} />
    </>
  )
}
