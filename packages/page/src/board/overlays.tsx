import type { ComponentChildren } from 'preact'
import { useContext } from 'preact/hooks'
import { Modal } from '../shell/dialogs.js'
import { Print } from './card.js'
import { Around, type Overlay } from './context.js'
import type { Line } from './log-lines.js'
import type { Field } from './sight.js'
import type { Wording } from './wording.js'
import { capitalised, heapsOf, titled } from './words.js'

const MOST_CARDS_LISTED = 300

export function OverlayDialog({
  overlay,
  lines,
  isAlone,
}: {
  overlay: Overlay
  lines: readonly Line[]
  isAlone: boolean
}) {
  const { words, open } = useContext(Around)
  const close = () => open(undefined)
  if (overlay.kind === 'card') {
    const { thing, field, note } = overlay
    return (
      <Modal class="enlarged" aria-label={words.thing(thing, field)} onClose={close} onClick={close}>
        <span class="thing">
          <Print thing={thing} field={field} words={words} />
        </span>
        {note && <p>{note}</p>}
        <button class="button">Close</button>
      </Modal>
    )
  }
  const [title, body]: [string, ComponentChildren] =
    overlay.kind === 'pile'
      ? [
          capitalised(words.pile({ field: overlay.field.name, seat: overlay.field.seat })),
          <Spread field={overlay.field} words={words} />,
        ]
      : overlay.kind === 'log'
        ? ['What has happened', <Log lines={lines} isAlone={isAlone} />]
        : [words.look.title ?? titled(words.look.id), <Rules words={words} />]
  return (
    <Modal
      class="leaflet"
      aria-label={title}
      onClose={close}
      onClick={({ target, currentTarget }) => target === currentTarget && close()}
    >
      <header>
        <h2>{title}</h2>
        <button class="button" onClick={close}>
          Close
        </button>
      </header>
      <div class="pages" role="group" aria-label={title} tabIndex={0}>
        {body}
      </div>
    </Modal>
  )
}

/** The goal, the rules, and every card that has a text. */
export function Rules({ words }: { words: Wording }) {
  const { about, rules, decks, fields } = words.look
  const things = [
    ...decks.flatMap(({ name: field, cards }) =>
      cards.map(({ name: thing, count }) => ({ thing, field, count })),
    ),
    ...Object.entries(fields).flatMap(([field, { faces = {} }]) =>
      Object.keys(faces).map((thing) => ({ thing, field, count: 0 })),
    ),
  ]
  const written = things
    .filter(({ thing, field }) => words.face(thing, field)?.text)
    .filter(({ thing }, at, all) => all.findIndex((other) => other.thing === thing) === at)
  return (
    <>
      {about && <p class="goal">{about}</p>}
      {rules.length > 0 && (
        <ul class="rules">
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      )}
      <p class="remark">
        Whatever glows can be tapped.
        {decks.length > 0 && ' To read a card, hold it, click it with the right button, or press I.'}
      </p>
      <Cards things={written} words={words} />
    </>
  )
}

function Spread({ field: { name, value, look, isGlimpsed }, words }: { field: Field; words: Wording }) {
  const things = value as unknown[]
  const known = things.filter((thing) => thing !== null)
  const hidden = things.length - known.length
  const isRow = look.kind === 'list' && look.as === 'row'
  const order = look.kind === 'list' && known.length > 1 && !isRow ? ' The top comes first.' : ''
  return (
    <>
      <p class="remark">
        {things.length} in all
        {hidden > 0 && `, ${known.length === 0 ? 'face down' : `of which ${hidden} unknown to you`}`}.{order}
        {known.length > 0 && isGlimpsed && ' You know these because you saw them, or can work them out.'}
      </p>
      <Cards
        things={heapsOf(isRow ? things : order ? known.toReversed() : known, !isRow).map((heap) => ({
          ...heap,
          field: name,
        }))}
        words={words}
      />
    </>
  )
}

function Cards({
  things,
  words,
}: {
  things: { thing: unknown; field: string; count: number }[]
  words: Wording
}) {
  const isWordy = things.some(({ thing, field }) => words.face(thing, field)?.text)
  return (
    <div class="things" data-wordy={isWordy || undefined}>
      {things.slice(0, MOST_CARDS_LISTED).map(({ thing, field, count }, at) => (
        <span key={at} class="thing">
          <Print thing={thing} field={field} words={words} />
          {count > 1 && <b class="count">{count}</b>}
        </span>
      ))}
    </div>
  )
}

/** A brief one leaves the deed out if its events begin with the player's name, and so tell it again. */
export function LineText({ line, isAlone, isBrief }: { line: Line; isAlone: boolean; isBrief?: boolean }) {
  const { words } = useContext(Around)
  const name = words.nameOf(line.player)
  if (isBrief && line.events[0]?.startsWith(name)) return <em>{line.events.join(' · ')}</em>
  return (
    <>
      {!isAlone && <b>{name}: </b>}
      {line.deed}
      {line.events.map((event, at) => (
        <em key={at}> · {event}</em>
      ))}
    </>
  )
}

/** The newest first. */
export function Log({ lines, isAlone }: { lines: readonly Line[]; isAlone: boolean }) {
  return (
    <ol class="log">
      {lines.toReversed().map((line) => (
        <li key={line.step}>
          <LineText line={line} isAlone={isAlone} />
        </li>
      ))}
    </ol>
  )
}
