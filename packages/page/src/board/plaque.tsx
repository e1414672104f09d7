import type { Seat } from '@orrery/core'
import { useContext } from 'preact/hooks'
import { Around } from './context.js'
import { targets } from './draft.js'
import { Fields } from './fields.js'
import { Piece } from './grid.js'
import { Pile } from './pile.js'
import { hasPoints, winnersOf } from './result.js'
import type { Field, Sight } from './sight.js'
import { hueAt, valueInWords } from './words.js'

/** A longer note has a line of its own, and is not pinned to the badge. */
const LONGEST_TAG = 4

interface PlaqueProps {
  seat: Seat
  sight: Sight
  player: number
  note: string | undefined
  /** The last that this player did. */
  deed?: string
  /** Whether it lies on the viewer's side of the table, with its hand at full size. */
  isNear?: boolean
}

/** Who sits there, and what is theirs. */
export function Plaque({ seat, sight, player, note, deed, isNear = false }: PlaqueProps) {
  const { words, draft, tap } = useContext(Around)
  const { toAct, payoffs } = seat
  const fields = sight.seats[player]
  const spread = fields.filter(({ layout }) => ['row', 'market', 'dice', 'sheet'].includes(layout))
  const isHand = (field: Field) => field.look.seenBy !== undefined || field.look.as !== undefined
  const hands = isNear
    ? spread.filter(
        (field, at) => isHand(field) || draft?.touches(field) || (at === 0 && !spread.some(isHand)),
      )
    : []
  const board = sight.table.find(({ look }) => look.pieces)
  const target = targets.player(player)
  const name = words.nameOf(player)
  const isTag = note && note.length <= LONGEST_TAG
  const isLit = draft?.leadsOn(target)
  return (
    <section
      class={isNear ? 'seat near' : 'seat'}
      aria-label={name}
      aria-current={toAct.includes(player)}
      data-seat={player}
      data-open={isLit || undefined}
      style={{ '--hue': hueAt(player) }}
    >
      <div class="plaque">
        <header>
          <span class="badge" aria-hidden>
            {board ? (
              <Piece value={board.look.pieces![player]} field={board.name} />
            ) : (
              <span>{player + 1}</span>
            )}
          </span>
          <h2>
            {name}
            {isTag && <small class="note"> {note}</small>}
            {board && (
              <span class="visually-hidden">, {words.thing(board.look.pieces![player], board.name)}</span>
            )}
          </h2>
          {isTag || !note ? (
            deed && (
              <p class="deed" aria-hidden>
                {deed}
              </p>
            )
          ) : (
            <p class="aside">{note}</p>
          )}
          {winnersOf(seat).includes(player) && (
            <span class="cup" role="img" aria-label="Winner">
              ★
            </span>
          )}
          {hasPoints(seat) && <b class="payoff">{valueInWords(payoffs![player])}</b>}
        </header>
        <div class="holdings">
          <Fields fields={fields.filter((field) => !hands.includes(field))} depth={1} isSmall />
        </div>
        {isLit && (
          <button
            class="aim"
            aria-label={`Choose ${name}`}
            tabIndex={-1}
            onClick={() => tap(draft!.through(target), target)}
          />
        )}
      </div>
      {hands.length > 0 && (
        <div class="hands" data-scrolls>
          {hands.map((field) => (
            <Pile key={field.name} field={field} />
          ))}
        </div>
      )}
    </section>
  )
}
