import { useEffect, useState } from 'preact/hooks'
import {
  createRoom,
  joinRoom,
  type JoinOptions,
  type OnlineError,
  type OnlineSeat,
  type RoomOptions,
} from '../client/index.js'
import { newToken } from '../client/join-room.js'
import { roomIn } from '../client/links.js'
import type { GameInfo } from '../protocol.js'
import { NameField, NewRoomForm } from './forms.js'
import { memory } from './memory.js'
import { About, Sheet, useErrand } from './parts.js'
import { RoomView } from './room-view.js'
import { titled } from './words.js'

const currentRoom = () => roomIn(new URL(location.href))

/** The way in: a new room, an invitation, or straight back to this tab's seat. */
export function App({ game }: { game: GameInfo }) {
  const title = game.title ?? titled(game.id)
  const [seat, setSeat] = useState<OnlineSeat>()
  const [name, setName] = useState(memory.name)
  const { run, isBusy, problem } = useErrand()
  const room = currentRoom()
  const tabsToken = room && memory.tabsToken(room)
  const browsersToken = room && memory.browsersToken(room)

  async function join(options: JoinOptions): Promise<void> {
    const [secret, { token }] = [currentRoom()!, options]
    // Kept first, so that a reload in the middle of the join does not lose the seat.
    if (token) memory.keepToken(secret, token)
    try {
      const joined = await joinRoom(location.href, options)
      if (joined.token === undefined) memory.forgetToken(secret, token)
      setSeat(joined)
    } catch (error) {
      if (['bad-token', 'bad-name', 'no-room'].includes((error as OnlineError).reason))
        memory.forgetToken(secret, token)
      throw error
    }
  }

  function sit(): Promise<void> {
    memory.keepName(name)
    return join({ token: newToken(), name })
  }

  async function start(options: RoomOptions): Promise<void> {
    history.pushState(null, '', (await createRoom(new URL('.', location.href).href, options)).link)
    await sit()
  }

  useEffect(() => {
    document.title = title
    if (tabsToken) run(() => join({ token: tabsToken }))
  }, [])

  if (seat) return <RoomView game={game} title={title} seat={seat} secret={room!} />
  if (tabsToken)
    return (
      <Sheet title={title} problem={problem}>
        {problem ? (
          <button class="action main" onClick={() => location.reload()}>
            Try again
          </button>
        ) : (
          <p role="status">Finding your seat…</p>
        )}
      </Sheet>
    )
  const nameField = <NameField name={name} setName={setName} />
  return (
    <Sheet title={title} problem={problem}>
      <About game={game} />
      {room === undefined ? (
        <NewRoomForm game={game} isBusy={isBusy} start={(options) => run(() => start(options))}>
          {nameField}
        </NewRoomForm>
      ) : (
        <form
          onSubmit={(event) => {
            event.preventDefault()
            run(sit)
          }}
        >
          {browsersToken && (
            <button
              type="button"
              class="action main"
              onClick={() => run(() => join({ token: browsersToken }))}
            >
              Return to your seat
            </button>
          )}
          {nameField}
          <button class={browsersToken ? 'action' : 'action main'} aria-disabled={isBusy}>
            {browsersToken ? 'Take another seat' : 'Take a seat'}
          </button>
          <button type="button" class="action" onClick={() => run(() => join({ watch: true }))}>
            Just watch
          </button>
          {problem && <a href="./">Start a room of your own</a>}
        </form>
      )}
    </Sheet>
  )
}
