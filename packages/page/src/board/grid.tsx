import { useContext, useLayoutEffect, useRef } from 'preact/hooks'
import { colourIn, hueFor, Picture } from './card.js'
import { arrivals, linesOf, STEPS, type Cell, type Pieces } from './cell-moves.js'
import { Around } from './context.js'
import { targets } from './draft.js'
import type { Field } from './sight.js'
import { isDefined } from './wording.js'
import { directionOf, lettersIn, shortened, type Direction } from './words.js'

const SWIPE_PX = 24
const MOST_FRESH = 2
const MOST_ANIMATED = 1000
/** In a larger grid, a word does not fit a cell on a phone. */
const MOST_CELLS_FOR_WORDS = 7
/** A wider grid scrolls, or its cells would be too small for a finger. */
const MOST_COLUMNS_FITTED = 20

const lettersOf = (text: string) => lettersIn(text).length

/** A board. Once a cell of it has stood for an argument, its cells are buttons, among which the arrow keys move. */
export function Grid({ field, isTitled }: { field: Field; isTitled: boolean }) {
  const { words, draft, tap, isOver } = useContext(Around)
  const { name, look, tokens } = field
  const rows = field.value as unknown[][]
  const [width, height] = [rows[0].length, rows.length]
  const down = useRef<PointerEvent | undefined>(undefined)
  const isPlayedOn = useRef(false)
  const isSwiped = Object.keys(STEPS).some((way) => draft?.throughDirection(way as Direction).length)
  const isSmall = field.seat !== undefined || Math.max(width, height) > MOST_CELLS_FOR_WORDS

  const cells = rows.map((row, y) =>
    row.map((value, x) => {
      const token = tokens.findLast((each) => each.x === x && each.y === y)
      const face = words.face(value, name) ?? {}
      const isHidden = value === null && look.seenBy !== undefined
      const isBlank =
        !isHidden && Object.keys(face).length === 0 && (look.kind === 'grid' ? value === look.start : !value)
      const floor = face.shape === 'floor' ? value : face.over
      const piece = token?.name ?? (isBlank || face.shape === 'floor' ? undefined : value)
      const keys = [
        targets.cell(field, x, y),
        targets.cell(field, x, undefined),
        targets.cell(field, undefined, y),
      ]
      if (token) keys.push(targets.entity(token.entity))
      const said = token
        ? words.thing(token.name, token.field)
        : isHidden
          ? 'hidden'
          : isBlank
            ? 'empty'
            : words.thing(value, name)
      return { x, y, piece, floor, from: token?.field ?? name, keys, said, isLit: draft?.leadsOn(...keys) }
    }),
  )
  const all = cells.flat()
  const pieces = cells.map((row) => row.map(({ piece }) => piece))
  const { grid, fresh } = useMotion(pieces)
  const won = isOver && look.line ? linesOf(pieces, look.line) : []
  isPlayedOn.current ||= all.some(({ isLit }) => isLit)
  // Where any empty cell will do, or a tap means a whole column, marks would say nothing.
  const isPicky =
    all.some(({ piece, isLit }) => piece === undefined && !isLit) &&
    all.some(({ keys }) => draft?.leadsOn(keys[0], ...keys.slice(3)))
  const entry = all.find(({ isLit }) => isLit) ?? all[0]
  const legend = new Map(
    all.filter((cell) => isSmall && isWord(cell.piece, cell.from)).map((cell) => [cell.said, cell]),
  )

  function isWord(piece: unknown, from: string): boolean {
    const { emoji, image, colour = colourIn(piece) } = words.face(piece, from) ?? {}
    return typeof piece === 'string' && !emoji && !image && !colour && lettersOf(words.thing(piece, from)) > 2
  }

  function endSwipe({ clientX, clientY }: PointerEvent): void {
    const [dx, dy] = down.current ? [clientX - down.current.clientX, clientY - down.current.clientY] : [0, 0]
    down.current = undefined
    if (!isSwiped || Math.hypot(dx, dy) < SWIPE_PX) return
    tap(
      draft!.throughDirection(
        Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 'left' : 'right') : dy < 0 ? 'up' : 'down',
      ),
    )
  }

  function moveFocus(event: KeyboardEvent, { x, y }: Cell): void {
    const direction =
      event.key.startsWith('Arrow') && !isSwiped ? directionOf(event.key.slice('Arrow'.length)) : undefined
    if (!direction) return
    event.preventDefault()
    const next = cells[y + STEPS[direction].y]?.[x + STEPS[direction].x] ?? { x, y }
    ;(grid.current!.children[next.y * width + next.x] as HTMLElement).focus()
  }

  return (
    <div
      class="field"
      role="group"
      aria-label={words.label(name)}
      style={{ '--columns': width, '--rows': height }}
    >
      {isTitled && <p class="caption">{words.label(name)}</p>}
      <div class="fit" data-vast={width > MOST_COLUMNS_FITTED || undefined}>
        <div
          ref={grid}
          class="grid"
          data-swiped={isSwiped || undefined}
          data-picky={isPicky || undefined}
          data-won={won.length > 0 || undefined}
          onPointerDown={(event) => (down.current = event)}
          onPointerUp={endSwipe}
        >
          {all.map((cell) => {
            const { x, y, piece, floor, from, keys, said, isLit } = cell
            const isAmong = (some: readonly Cell[]) =>
              some.some((other) => other.x === x && other.y === y) || undefined
            const id = keys[0]
            const shown = {
              class: 'cell',
              'aria-label': `Column ${x + 1}, row ${y + 1}: ${said}`,
              'data-held': draft?.holds(...keys) || Boolean(draft?.marksOn(id).length) || undefined,
              'data-fresh': isPlayedOn.current ? isAmong(fresh) : undefined,
              'data-line': isAmong(won),
              'data-dark': (x + y) % 2 === 1 || undefined,
              children: [
                floor !== undefined && <Piece key="floor" value={floor} field={name} />,
                piece !== undefined && (
                  <Piece key="piece" value={piece} field={from} isShort={legend.has(said)} />
                ),
              ],
            }
            if (!isPlayedOn.current) return <div {...shown} role="img" />
            return (
              <button
                {...shown}
                tabIndex={cell === entry ? 0 : -1}
                data-open={isLit || undefined}
                onClick={() => tap(draft?.through(...keys) ?? [], id)}
                onKeyDown={(event) => moveFocus(event, cell)}
              />
            )
          })}
        </div>
      </div>
      {legend.size > 0 && (
        <ul class="legend">
          {[...legend]
            .sort(([a], [b]) => a.localeCompare(b))
            .map(([said, { piece, from }]) => (
              <li key={said}>
                <span aria-hidden>
                  <Piece value={piece} field={from} isShort />
                </span>
                {said}
              </li>
            ))}
        </ul>
      )}
    </div>
  )
}

/** Slides, drops or raises each piece that has changed. `fresh` are the last of those, if they are few enough to show a move. */
function useMotion(pieces: Pieces) {
  const { story, isStill } = useContext(Around)
  const grid = useRef<HTMLDivElement>(null)
  const last = useRef({ pieces, fresh: [] as Cell[] })
  const { move, parts = [] } = story.at(-1) ?? {}
  const direction = [...parts.map(({ value }) => value), move].map(directionOf).find(isDefined)
  const width = pieces[0].length
  const moved = width * pieces.length > MOST_ANIMATED ? [] : arrivals(last.current.pieces, pieces, direction)
  const fresh =
    moved.length === 0 ? last.current.fresh : moved.length > MOST_FRESH ? [] : moved.map(({ to }) => to)
  last.current = { pieces, fresh }
  useLayoutEffect(() => {
    const isDropped = parts.some(({ spot }) => spot?.x !== undefined && spot.y === undefined)
    for (const { to, from = isDropped ? { x: to.x, y: -1 } : undefined } of isStill ? [] : moved) {
      const cell = grid.current!.children[to.y * width + to.x] as HTMLElement
      const shift = from && `${(from.x - to.x) * cell.offsetWidth}px ${(from.y - to.y) * cell.offsetHeight}px`
      const start = shift ? { translate: shift, zIndex: 2 } : { scale: 0.2, opacity: 0 }
      const timing = {
        duration: isDropped ? 360 : 160,
        delay: !from && direction ? 120 : 0,
        easing: isDropped ? 'ease-in' : 'ease-out',
      }
      cell.lastElementChild?.animate([{ ...start, offset: 0 }], { ...timing, fill: 'backwards' })
    }
  })
  return { grid, fresh }
}

/** What stands on a cell. A short one is cut to its first letters. */
export function Piece({
  value,
  field,
  isShort = false,
}: {
  value: unknown
  field: string
  isShort?: boolean
}) {
  const { words } = useContext(Around)
  if (value === null) return <i class="piece back" />
  const face = words.face(value, field) ?? {}
  const { colour = colourIn(value), emoji, image } = face
  const title = words.title(value, field)
  const text = isShort ? shortened(title) : title
  const isPlain =
    value === true ||
    (colour !== undefined && typeof value === 'string' && (face.shape !== undefined || lettersOf(title) > 2))
  const hasPicture = Boolean(emoji ?? image)
  const isMark = hasPicture ? colour === undefined : typeof value === 'string' && lettersOf(text) === 1
  const shape = face.shape ?? (isMark ? 'mark' : isPlain ? 'disc' : 'tile')
  const letters = hasPicture ? 1 : Math.max(...text.split(' ').map(lettersOf))
  return (
    <i
      class={`piece ${shape}`}
      data-tinted={colour !== undefined || undefined}
      style={{ '--hue': hueFor(words, value, field), '--tint': colour, '--letters': letters }}
    >
      {hasPicture ? <Picture face={face} /> : !isPlain && text}
    </i>
  )
}
