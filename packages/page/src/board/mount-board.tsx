import type { Seat } from '@orrery/core'
import { adoptStyles } from '../shell/adopt-styles.js'
import { createGuard } from '../shell/guard.js'
import { styles as pageStyles } from '../shell/styles.js'
import { BACKGROUND, styles } from './styles/index.js'
import { Tabletop } from './tabletop.js'
import { seatName } from './words.js'

export { OptionField } from './option.js'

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
export function mountBoard(
  seat: Seat,
  { parent = document.body, nameOf, noteOn, playAgain }: BoardOptions = {},
): Board {
  const life = new AbortController()
  const { signal } = life
  const within = (outer: HTMLElement, className: string) =>
    outer.appendChild(Object.assign(document.createElement('div'), { className }))
  const root = within(parent, 'app')
  const viewport = within(root, 'viewport')
  root.style.background = BACKGROUND
  adoptStyles(pageStyles + styles, signal)
  createGuard({ root, viewport, isClockRunning: () => false, signal })
  const tabletop = new Tabletop(within(viewport, 'screen'), signal)
  let shownSteps: number | undefined

  function show(): void {
    const isNext = shownSteps !== undefined && seat.steps >= shownSteps
    shownSteps = seat.steps
    const ending = (
      <div class="moves">
        {seat.score !== undefined && <p class="figures">Score {seat.score}</p>}
        {playAgain && (
          <button class="move primary" onClick={() => playAgain()}>
            Play again
          </button>
        )}
      </div>
    )
    const named = (player: number) =>
      player === seat.player ? 'You' : (nameOf?.(player) ?? seatName(player))
    tabletop.show({ seat, nameOf: named, noteOn, ending }, { isNext })
  }

  show()
  signal.addEventListener('abort', seat.subscribe(show))
  return {
    redraw: () => tabletop.redraw(),
    destroy() {
      life.abort()
      root.remove()
    },
  }
}
