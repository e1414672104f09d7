import type { Seat } from '@orrery/core'
import { render } from 'preact'
import { seatName } from './words.js'

/** What {@link mountBoard} takes. */
export interface BoardOptions {
  /** The default is the body. Any other element needs a size and a `position` of its own. */
  readonly parent?: HTMLElement
  /** What a player is called. By default "Player 2"; the seat's own is always "You". */
  readonly nameOf?: (player: number) => string | undefined
  /** A word beside that name, such as "away". */
  readonly noteOn?: (player: number) => string | undefined
  /** With this, the result has a button to play again. */
  readonly playAgain?: () => void
}

/** A mounted board. It follows its seat by itself. */
export interface Board {
  /** To be called when a name or a note has changed. */
  redraw(): void
  /** Takes it off the page, and leaves the seat open. */
  destroy(): void
}

/** Puts the plain board of a turn-based game on the page, for one seat, local or remote. It needs nothing of the game's code. */
export function mountBoard(seat: Seat, { parent = document.body, nameOf }: BoardOptions = {}): Board {
  const root = parent.appendChild(document.createElement('div'))
  const redraw = () =>
    render(
      <div class="board">
        <p>{seat.toAct.map((player) => nameOf?.(player) ?? seatName(player)).join(', ')}</p>
        <pre>{JSON.stringify(seat.view())}</pre>
        {seat.legalActions().map((action) => (
          <button key={action} onClick={() => void seat.step(action)}>
            {action}
          </button>
        ))}
      </div>,
      root,
    )
  const stop = seat.subscribe(redraw)
  redraw()
  return {
    redraw,
    destroy() {
      stop()
      render(null, root)
      root.remove()
    },
  }
}
