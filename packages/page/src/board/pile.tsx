import type { ToldStep } from '@orrery/core'
import { useContext, useRef } from 'preact/hooks'
import { Card, gainInWords, markOf, Print } from './card.js'
import { Around } from './context.js'
import { targets } from './draft.js'
import { keyOf, type Field } from './sight.js'
import { isOpen } from './ways.js'
import { entryIn, heapsOf, type Heap } from './words.js'

/** In a longer row, equal cards are shown once, with their count. */
const MOST_APART = 7
const MOST_DRAWN = 200
const MOST_SMALL = 9
const MOST_PEEKED = 3

/** A pile at full size. One that has always been empty takes no room, unless its display says how it lies. */
export function Pile({ field }: { field: Field }) {
  const { words, draft, story } = useContext(Around)
  const { name, layout, look, seat } = field
  const held = field.value as unknown[]
  const gone =
    held.length === 0 && seat === undefined && (look.kind === 'list' || look.as === 'row')
      ? justGone(story.at(-1), name)
      : []
  const things = gone.length > 0 ? gone : held
  const isWanted = draft?.leadsOn(targets.pile(field))
  const hasPlace = useRef(look.as !== undefined)
  hasPlace.current ||= things.length > 0 && seat === undefined
  const isShown = things.length > 0 || hasPlace.current
  if (layout === 'sheet') return <Sheet field={field} />
  if (layout === 'stack' || isWanted) return isShown || isWanted ? <Stack field={field} /> : null
  if (!isShown && layout !== 'market') return null

  const names =
    look.names ??
    (look.deck === undefined ? undefined : words.look.decks[look.deck].cards.map((card) => card.name))
  const isByPlace =
    layout === 'dice' || (look.kind !== 'bag' && (look.deck === undefined || look.as === 'row'))
  const isTapped = draft?.touches(field) ?? false
  const hasPlaces = things.some((_, at) => draft?.through(targets.place(field, at)).length)
  const heaps =
    layout === 'market' && names
      ? names.map((thing, place) => ({ thing, place, count: things.filter((each) => each === thing).length }))
      : heapsOf(things, !isByPlace && !hasPlaces && things.length > MOST_APART).slice(-MOST_DRAWN)
  const isMarkable = draft?.isMarkable(field)
  const keysOf = ({ thing, place }: Heap) => [targets.thing(field, thing), targets.place(field, place)]
  const hasOpen = heaps.some((heap) => draft?.leadsOn(...keysOf(heap)))
  const isPlayedOn = seat === undefined && look.kind === 'list' && look.deck !== undefined && !look.seenBy
  return (
    <div
      class="pile"
      role="group"
      aria-label={words.label(name)}
      data-pile={keyOf(field)}
      data-layout={layout}
      data-gone={gone.length > 0 || undefined}
    >
      <p class="caption">{words.label(name)}</p>
      <div class="things" onKeyDown={moveAlong}>
        {things.length === 0 && layout !== 'market' && (
          <span class={layout === 'dice' ? 'gap die' : 'gap'} role="img" aria-label="Empty" />
        )}
        {heaps.map((heap) => {
          const { thing, place, count } = heap
          const isLit = draft?.leadsOn(...keysOf(heap))
          const player = isPlayedOn ? playerOf(story, name, thing) : undefined
          // A card keeps its element while others come and go, and with it the keyboard's focus.
          const twin = heaps.filter((other) => other.thing === thing && other.place < place).length
          return (
            <Card
              key={isByPlace ? place : `${String(thing)} ${twin}`}
              id={targets.place(field, place)}
              thing={thing}
              field={name}
              count={count}
              isDie={layout === 'dice'}
              ways={isTapped ? draft?.through(...keysOf(heap)) : []}
              isLit={isLit}
              isHeld={draft?.holds(...keysOf(heap))}
              isMarkable={isMarkable}
              isDull={hasOpen && !isLit}
            >
              {player !== undefined && <small>{words.nameOf(player)}</small>}
            </Card>
          )
        })}
      </div>
    </div>
  )
}

/** The arrow keys go from card to card. */
function moveAlong(event: KeyboardEvent): void {
  const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = event.target as Element
  const next = entryIn({ ArrowLeft, ArrowRight }, event.key)
  if (next instanceof HTMLElement) next.focus()
}

/** A pile as one button, which plays it or spreads it out. In a player's plaque it shows a few small cards. */
export function Stack({ field, isSmall = false }: { field: Field; isSmall?: boolean }) {
  const { words, draft, story, isOver, tap, open } = useContext(Around)
  const { name, look, layout, isFaceDown } = field
  const things = field.value as unknown[]
  const ways = draft?.through(targets.pile(field)) ?? []
  const seen = isFaceDown ? things.map(() => null) : things
  const heaps = heapsOf(seen, layout !== 'dice' && !(look.kind === 'list' && look.as === 'row'))
  const isSpread = isSmall && layout !== 'stack' && heaps.length <= MOST_SMALL
  const peeked =
    isFaceDown && look.kind === 'list' && look.as !== 'face-down' && !isSmall ? knownTop(things) : []
  const read = () => open({ kind: 'pile', field })
  // A bag has no top, so it shows the card that came last, or else any.
  const top =
    look.kind === 'bag' && !isSpread
      ? lastToCome(story, field).findLast((thing) => seen.includes(thing))
      : undefined
  const shown = isSpread
    ? heaps
    : seen.slice(-1).map((last) => ({ thing: top ?? last, place: 0, count: things.length }))
  if (things.length === 0 && isSmall && ways.length === 0) return null
  const known = seen.filter((thing) => thing !== null).map((thing) => words.thing(thing, name))
  const hidden = things.length - known.length
  const isGlimpsed = isSpread && known.length > 0 && field.isGlimpsed && !isOver
  const contents = isSpread
    ? [...known, ...(hidden > 0 ? [`${hidden} face down`] : [])].join(', ')
    : `${things.length}${look.kind === 'list' && known.length > 0 ? `, with ${known.at(-1)} on top` : ''}`
  return (
    <button
      class={isSmall ? 'stack small' : 'stack'}
      data-pile={keyOf(field)}
      data-open={ways.some(isOpen) || undefined}
      data-spread={(isSpread && known.length > 0) || undefined}
      data-deep={(!isSpread && things.length > 1) || undefined}
      onClick={() => (ways.some(isOpen) ? tap(ways) : read())}
      onContextMenu={(event) => (event.preventDefault(), read())}
      onKeyDown={({ code }) => code === 'KeyI' && read()}
    >
      <span class="visually-hidden">{`${words.label(name)}${isGlimpsed ? ', as far as you know it' : ''}: ${contents}${peeked.length > 0 ? `. From the top: ${peeked.map((thing) => words.thing(thing, name)).join(', ')}` : ''}`}</span>
      <span class="caption" aria-hidden>
        {words.label(name)}
        {isGlimpsed && <i> (known)</i>}
        {peeked.length > 0 && ', and its top as you know it'}
      </span>
      <span class="things" aria-hidden>
        {things.length === 0 && <span class="gap" />}
        {shown.map(({ thing, place, count }) => (
          <span key={place} class="thing" data-thing={markOf(thing)}>
            <Print thing={thing} field={name} isDie={layout === 'dice'} words={words} />
            {count > 1 && <b class="count">{count}</b>}
          </span>
        ))}
        {peeked.map((thing, at) => (
          <span key={`top ${at}`} class="thing peeked">
            <Print thing={thing} field={name} words={words} />
            <small>{['Top', 'Second', 'Third'][at]}</small>
          </span>
        ))}
      </span>
    </button>
  )
}

/** A scorecard: a line for each name that the bag may hold, with what it would give or has given. */
function Sheet({ field }: { field: Field }) {
  const { words, draft, story, tap } = useContext(Around)
  const left = field.value as unknown[]
  const gaveOf = (thing: unknown) =>
    story.findLast(({ parts, gain }) => gain !== undefined && parts?.some(({ value }) => value === thing))
      ?.gain
  const names = (field.look.names ?? left).filter(
    (thing) => left.includes(thing) || gaveOf(thing) !== undefined,
  )
  return (
    <div
      class="scorecard"
      role="group"
      aria-label={words.label(field.name)}
      style={{ '--lines': Math.ceil(names.length / 2) }}
    >
      {names.map((thing) => {
        const ways = draft?.through(targets.thing(field, thing)) ?? []
        const [gain, isUsed] = [ways.find(isOpen)?.gain, !left.includes(thing)]
        const { text } = words.face(thing, field.name) ?? {}
        return (
          <button
            key={String(thing)}
            aria-disabled={!ways.some(isOpen)}
            data-open={ways.some(isOpen) || undefined}
            data-used={isUsed || undefined}
            title={text}
            onClick={() => tap(ways)}
          >
            <span>{words.thing(thing, field.name)}</span>{' '}
            <b data-nothing={gain === 0 || undefined}>
              {isUsed ? gaveOf(thing) : gain === undefined ? '' : gainInWords(gain)}
            </b>
          </button>
        )
      })}
    </div>
  )
}

/** The last cards that came to a pile. */
function lastToCome(story: readonly ToldStep[], { name, seat }: Field): readonly unknown[] {
  const isArrival = ({ to }: ToldStep['cards'][number]) => to.field === name && to.seat === seat
  return story.findLast(({ cards }) => cards.some(isArrival))?.cards.findLast(isArrival)?.names ?? []
}

/** The cards that the seat knows, from the top of a face-down list down to the first that it does not. */
function knownTop(things: readonly unknown[]): unknown[] {
  const top = things.slice(-MOST_PEEKED).reverse()
  return top.slice(0, top.includes(null) ? top.indexOf(null) : undefined)
}

/** The cards of a pile that the last step has both added to and cleared, as a finished trick. */
function justGone(step: ToldStep | undefined, name: string): readonly unknown[] {
  const isIt = ({ field, seat }: ToldStep['cards'][number]['to']) => field === name && seat === undefined
  const moved = step?.cards ?? []
  return moved.some(({ to }) => isIt(to)) ? (moved.findLast(({ from }) => isIt(from))?.names ?? []) : []
}

function playerOf(story: readonly ToldStep[], name: string, thing: unknown): number | undefined {
  const arrivals = story
    .flatMap(({ cards }) => cards)
    .filter(({ to }) => to.field === name && to.seat === undefined)
  return arrivals.findLast(({ names }) => names.includes(thing as string))?.from.seat
}
