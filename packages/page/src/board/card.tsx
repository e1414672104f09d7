import type { Face } from '@orrery/core'
import type { ComponentChildren } from 'preact'
import { useContext, useRef, useState } from 'preact/hooks'
import { Around } from './context.js'
import { widthOf } from './fonts.js'
import { isOpen, type Way } from './ways.js'
import type { Wording } from './wording.js'
import { entryIn, hueAt, hueOf, lettersIn, shortened } from './words.js'

const HOLD_MS = 450
const PLAYING_CARD = /^(?:(\w{1,2})([♠♣♥♦])|([♠♣♥♦])(\w{1,2}))$/
const COURT: Record<string, string> = { J: '♞', Q: '♛', K: '♚' }
/** A longer title stands under its first letters, which take the place of a picture. */
const LONGEST_ALONE = 2
/** By face, on a grid of three by three. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568']

export interface Thing {
  /** `null` is face down. */
  readonly thing: unknown
  readonly field?: string
  readonly isDie?: boolean
}

export function Picture({ face: { image, emoji } }: { face: Face }) {
  return image ? <img src={image} alt="" draggable={false} /> : <>{emoji}</>
}

/** Names that were declared together get hues that are far apart. */
export function hueFor(words: Wording, thing: unknown, field?: string): number {
  const names =
    words.field(field).names ?? words.look.decks.flatMap(({ cards }) => cards.map(({ name }) => name))
  const place = typeof thing === 'string' ? names.indexOf(thing) : -1
  return place === -1 ? hueOf(thing) : hueAt(place)
}

export const colourIn = (thing: unknown) =>
  typeof thing === 'string' &&
  /^[a-z]+$/.test(thing) &&
  !/^(?:un|in)|^revert|^transp/.test(thing) &&
  CSS.supports('color', thing)
    ? thing
    : undefined

/** A card or a die as it is printed. It takes its size from `--card`. A mute one leaves screen readers to its button. */
export function Print({ thing, field, isDie, words, isMute }: Thing & { words: Wording; isMute?: boolean }) {
  if (thing === null) return <span class={isDie ? 'print die back' : 'print back'} />
  const face = words.face(thing, field) ?? {}
  const title = words.title(thing, field)
  const hasPicture = Boolean(face.emoji ?? face.image)
  if (isDie) {
    const pips = PIPS[Number(thing)]
    return (
      <span class="print die" aria-hidden={isMute}>
        {hasPicture ? <Picture face={face} /> : pips ? <Pips places={pips} /> : title}
      </span>
    )
  }
  const [, rank, suit, suitFirst, rankLast] = PLAYING_CARD.exec(title) ?? []
  const isBare = !hasPicture && !face.text && face.corner === undefined
  if (isBare && (suit ?? suitFirst))
    return (
      <span
        class="print suited"
        aria-hidden={isMute}
        data-suit={suit ?? suitFirst}
        data-court={entryIn(COURT, rank ?? rankLast)}
      >
        <span class="rank">{rank ?? rankLast}</span>
        <span class="art">{suit ?? suitFirst}</span>
      </span>
    )
  const tint = face.colour ?? colourIn(thing) ?? `oklch(72% 0.13 ${hueFor(words, thing, field)})`
  const width = Math.max(...title.split(' ').map(widthOf))
  const isAlone = !hasPicture && (lettersIn(title).length <= LONGEST_ALONE || !/\p{L}/u.test(title))
  return (
    <span
      class="print"
      aria-hidden={isMute}
      data-bare={isAlone || undefined}
      data-wordy={face.text ? true : undefined}
      style={{ '--tint': tint, '--width': width, '--roominess': 1 / Math.sqrt(face.text?.length || 1) }}
    >
      {face.corner !== undefined && <span class="corner">{face.corner}</span>}
      {!isAlone && (
        <span class="art" data-letters={hasPicture ? undefined : shortened(title)}>
          <Picture face={face} />
        </span>
      )}
      <span class="name">{title}</span>
      {face.text && <span class="text">{face.text}</span>}
    </span>
  )
}

function Pips({ places }: { places: string }) {
  return (
    <svg viewBox="-1 -1 4 4">
      {Array.from(places, Number).map((at) => (
        <circle key={at} cx={at % 3} cy={Math.floor(at / 3)} r="0.38" />
      ))}
    </svg>
  )
}

interface CardProps extends Thing {
  /** Tells it from all else that can be marked. */
  id: string
  count?: number
  ways?: readonly Way[]
  isLit?: boolean
  isHeld?: boolean
  isMarkable?: boolean
  /** Others of its pile can be played, and it cannot. */
  isDull?: boolean
  children?: ComponentChildren
}

/** A tap plays it if it can be played, and otherwise enlarges it. So do a long press, a right click and the key I. */
export function Card({
  id,
  count = 1,
  ways = [],
  isLit,
  isHeld,
  isMarkable,
  isDull,
  children,
  ...shown
}: CardProps) {
  const { words, draft, tap, mark, open, peek } = useContext(Around)
  const { thing, field, isDie } = shown
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; isLong?: boolean }>({})
  const face = thing === null ? {} : (words.face(thing, field) ?? {})
  const title = thing === null ? 'Face down' : words.thing(thing, field)
  const refusal = ways.some(isOpen) ? undefined : ways.at(0)?.refusal
  const note = refusal && words.label(refusal)
  const marks = draft?.marksOn(id) ?? []
  const gain = ways.find(isOpen)?.gain
  const canRead = thing !== null && !isDie
  const read = () => canRead && open({ kind: 'card', thing, field, note })
  const point = () => peek.show?.(face.text ? { thing, field } : undefined)
  const release = () => clearTimeout(press.current.timer)

  function onClick({ detail: pointerClicks }: MouseEvent): void {
    if (press.current.isLong && pointerClicks > 0) return
    if (isMarkable) mark(id, thing, count)
    else if (ways.some(isOpen) || (refusal && !face.text)) tap(ways, id, count)
    else read()
  }

  function hold(): void {
    press.current = { timer: setTimeout(() => (press.current.isLong = read() !== false), HOLD_MS) }
  }

  return (
    <button
      class="thing"
      aria-description={
        [face.corner, face.text, note, isLit && 'Can be chosen']
          .filter((part) => part || part === 0)
          .join('. ') || undefined
      }
      aria-pressed={isMarkable || (isLit && draft?.takesSeveral) ? marks.length > 0 : undefined}
      title={face.text}
      data-thing={markOf(thing)}
      data-open={isLit || isMarkable || undefined}
      data-held={isHeld || marks.length > 0 || undefined}
      data-dull={isDull || count === 0 || undefined}
      onClick={onClick}
      onPointerDown={hold}
      onPointerUp={release}
      onPointerEnter={point}
      onFocus={point}
      onBlur={() => peek.show?.(undefined)}
      onPointerLeave={() => (release(), peek.show?.(undefined))}
      onPointerCancel={release}
      onContextMenu={(event) => (event.preventDefault(), release(), read())}
      onKeyDown={({ code }) => code === 'KeyI' && read()}
    >
      <span class="visually-hidden">{count === 1 ? title : `${title}, ${count}`}</span>
      <Print {...shown} words={words} isMute />
      {count !== 1 && (
        <b class="count" aria-hidden>
          {count}
        </b>
      )}
      {marks.length > 0 && (
        <b class="pick" aria-hidden>
          {isMarkable ? '✓' : marks.join(' ')}
        </b>
      )}
      {gain !== undefined && <b class="pick">{gainInWords(gain)}</b>}
      {children}
    </button>
  )
}

/** By this a travelling card finds its like. All backs are alike. */
export const markOf = (thing: unknown) => (thing === null ? '' : JSON.stringify(thing))

/** The card that is pointed at. */
export function Peek() {
  const { words, peek } = useContext(Around)
  const [card, setCard] = useState<Thing>()
  peek.show = setCard
  return card ? (
    <span class="thing peek" aria-hidden>
      <Print {...card} words={words} />
    </span>
  ) : null
}

export const gainInWords = (gain: number) => (gain > 0 ? `+${gain}` : String(gain).replace('-', '−'))
