import { useContext, useState } from 'preact/hooks'
import { Card, gainInWords } from './card.js'
import { Around } from './context.js'
import { isOpen, type Way } from './ways.js'
import { ARROWS, directionOf } from './words.js'

const MOST_BUTTONS = 40
/** With more moves or more letters than this, their buttons are smaller. */
const MOST_LARGE = 3
const MOST_LETTERS_LARGE = 30

/** A button for each move. Where there are very many, they are searched. */
export function Moves({ moves }: { moves: readonly Way[] }) {
  const { words, tap } = useContext(Around)
  const [found, search] = useSearch(moves, ({ move }) => move)
  const letters = found.map(({ move }) => words.label(move)).join('').length
  const isBrief = found.length > MOST_LARGE || letters > MOST_LETTERS_LARGE
  return (
    <>
      {search}
      {found.map((way) => (
        <button
          key={way.action ?? way.move}
          class="move"
          data-brief={isBrief || undefined}
          aria-disabled={!isOpen(way)}
          data-open={isOpen(way) || undefined}
          onClick={() => tap([way])}
        >
          {words.deed(way.move, way.parts)}
          {way.action === undefined && '…'}
          {way.gain !== undefined && <small> {gainInWords(way.gain)}</small>}
          {way.refusal && <small> {words.label(way.refusal)}</small>}
        </button>
      ))}
    </>
  )
}

/** The values of an argument, or the answers to a question: as cards, arrows, a dial or buttons. */
export function Values({ ways }: { ways: readonly Way[] }) {
  const { words, draft, tap } = useContext(Around)
  const open = ways.filter(isOpen)
  const [found, search] = useSearch(open, (way) => words.part(way))
  if (
    open.length > MOST_BUTTONS &&
    !draft?.takesSeveral &&
    open.every(({ value }) => typeof value === 'number')
  )
    return <Dial ways={open} />
  const arrows = ways.map(({ value }) => directionOf(value))
  if (!arrows.includes(undefined) && new Set(arrows).size === arrows.length)
    return (
      <div class="arrows">
        {ways.map((way, at) => (
          <button
            key={at}
            class="chip"
            data-way={arrows[at]}
            aria-label={words.part(way)}
            aria-disabled={!isOpen(way)}
            data-open={isOpen(way) || undefined}
            onClick={() => tap([way])}
          >
            {ARROWS[arrows[at]!]}
          </button>
        ))}
      </div>
    )
  const areCards = found.every(
    ({ value, spot }) => spot?.player === undefined && words.face(value, spot?.field),
  )
  return (
    <>
      {search}
      {found.map((way) => {
        const id = `choice ${way.action ?? words.part(way)}`
        const marks = draft?.marksOn(id) ?? []
        if (areCards)
          return (
            <Card
              key={id}
              id={id}
              thing={way.value}
              field={way.spot?.field}
              count={draft?.takesSeveral ? way.copies : 1}
              ways={[way]}
              isLit
            />
          )
        return (
          <button
            key={id}
            class="chip"
            data-open
            aria-pressed={draft?.takesSeveral ? marks.length > 0 : undefined}
            onClick={() => tap([way], id, way.copies)}
          >
            {(draft?.question && words.answer(way.move, way.value)) ?? words.part(way)}
            {marks.length > 1 && ` × ${marks.length}`}
            {way.gain !== undefined && <small> {gainInWords(way.gain)}</small>}
          </button>
        )
      })}
    </>
  )
}

/** One of many numbers, by slider or by typing. */
function Dial({ ways }: { ways: readonly Way[] }) {
  const { tap } = useContext(Around)
  const [typed, setTyped] = useState(String(ways[0].value))
  const at = ways.findIndex(({ value }) => String(value) === typed)
  const submit = (event: Event) => {
    event.preventDefault()
    if (at !== -1) tap([ways[at]])
  }
  return (
    <form class="dial" onSubmit={submit}>
      <input
        type="range"
        aria-label="Slider"
        aria-valuetext={typed}
        max={ways.length - 1}
        value={Math.max(at, 0)}
        onInput={({ currentTarget }) => setTyped(String(ways[currentTarget.valueAsNumber].value))}
      />
      <input
        type="number"
        aria-label="Value"
        step="any"
        value={typed}
        data-open
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button class="chip" disabled={at === -1}>
        OK
      </button>
    </form>
  )
}

/** The first ways that fit what was typed, and the field to type in if there are too many to show. */
function useSearch(ways: readonly Way[], textOf: (way: Way) => string) {
  const [typed, setTyped] = useState('')
  if (ways.length <= MOST_BUTTONS) return [ways, null] as const
  const found = ways.filter((way) => textOf(way).toLowerCase().includes(typed.toLowerCase()))
  const label = `Search all ${ways.length}`
  const field = (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={typed}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
    />
  )
  return [found.slice(0, MOST_BUTTONS), field] as const
}
