import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { grouped, plural } from '../lab/ui/format.js'
import { Modal } from './dialogs.js'
import type { ListedGame } from './records.js'
import { summaryInWords } from './summary.js'
import type { Table } from './table.js'
import { Tool } from './toolbar.js'

/** With fewer, it is no chore to forget them one by one. */
const MANY_FINISHED = 10

/** Every game of the player's that has a move, the last that was played first. */
export function GameList({ table }: { table: Table }) {
  const { keeper, records, match, isRanked } = table
  /** They keep their rows until the list closes, so that nothing moves up and each can be had back. */
  const [forgotten, setForgotten] = useState<readonly ListedGame[]>([])
  const list = useRef<HTMLUListElement>(null)
  const turnedRow = useRef<string>(undefined)
  const kept = records.games().filter(({ steps }) => steps > 0)
  const isKept = (game: ListedGame) => kept.some(({ id }) => id === game.id)
  const gone = forgotten.filter((game) => !isKept(game))
  const rows = [...kept, ...gone].sort((a, b) => b.playedAtMs - a.playedAtMs)
  const finished = kept.filter(({ id, status }) => status !== 'playing' && id !== keeper.now.id)
  const best = isRanked ? records.bestScore() : undefined

  // The button that was pressed has gone, and another in its row takes the focus.
  useLayoutEffect(() => {
    const row = list.current?.children[rows.findIndex(({ id }) => id === turnedRow.current)]
    row?.querySelector('button')?.focus({ preventScroll: true })
  }, [forgotten])

  const closeFor = (act?: () => void) => () => {
    table.showList(false)
    act?.()
  }

  function forget(games: ListedGame[]): void {
    for (const { id } of games) records.removeGame(id)
    turnedRow.current = games[0].id
    setForgotten([...gone, ...games])
  }

  function bringBack({ id, ...stored }: ListedGame): void {
    records.setGame(id, stored)
    turnedRow.current = id
    setForgotten([...gone])
  }

  function drawRow(game: ListedGame) {
    const { headline, detail, status, date } = summaryInWords(game, match.game, isRanked)
    const isCurrent = game.id === keeper.now.id
    if (gone.includes(game))
      return (
        <li key={`forgotten ${game.id}`}>
          <p>Forgotten: {headline}</p>
          <button class="button" onClick={() => bringBack(game)}>
            Undo
          </button>
        </li>
      )
    return (
      <li key={game.id}>
        <button class="row" aria-current={isCurrent} onClick={closeFor(() => keeper.open(game.id))}>
          <b>{headline}</b>
          <span data-status={game.isStuck ? 'stuck' : game.status}>{isCurrent ? 'This game' : status}</span>
          <small>{detail}</small>
          <time>{date}</time>
        </button>
        {!isCurrent && <Tool icon="forget" label={`Forget: ${headline}`} onClick={() => forget([game])} />}
      </li>
    )
  }

  return (
    <Modal
      class="played"
      aria-label="Your games"
      onClose={closeFor()}
      onClick={({ target, currentTarget }) => target === currentTarget && table.showList(false)}
    >
      <header>
        <hgroup>
          <h2>Your games</h2>
          {best !== undefined && <p>Best score {grouped(best)}</p>}
        </hgroup>
        <button class="button primary" onClick={closeFor(() => keeper.startAfresh())}>
          New game
        </button>
        <Tool icon="close" label="Close" autofocus onClick={closeFor()} />
      </header>
      <ul ref={list}>
        {rows.map(drawRow)}
        {rows.length === 0 && (
          <li>
            <p>Every game that you make a move in is kept here.</p>
          </li>
        )}
        {finished.length >= MANY_FINISHED && (
          <li>
            <button class="button" onClick={() => forget(finished)}>
              Forget {plural(finished.length, 'finished game')}
            </button>
          </li>
        )}
      </ul>
    </Modal>
  )
}
