import { useContext, useLayoutEffect, useRef } from 'preact/hooks'
import { Picture, Print } from './card.js'
import { Around } from './context.js'
import { targets } from './draft.js'
import { Grid } from './grid.js'
import { Pile, Stack } from './pile.js'
import { fieldOf, nameIn, type Field } from './sight.js'
import { spaced, valueInWords } from './words.js'

const MOST_DRAWN = 200
const DEEPEST_UNFOLDED = 2
const LONGEST_FACT = 18

/** Single values first, in a row, then the grids, and then all else in the order of the view. */
export function Fields({
  fields,
  depth = 0,
  isSmall = false,
}: {
  fields: readonly Field[]
  depth?: number
  isSmall?: boolean
}) {
  const { draft } = useContext(Around)
  // A market needs all the room that there is.
  const hasMarket = fields.some(({ layout }) => layout === 'market')
  const isAside = (field: Field) =>
    hasMarket && field.layout !== 'market' && field.look.as !== 'row' && !draft?.touches(field)
  const facts = fields.filter(({ layout }) => layout === 'fact')
  const grids = fields.filter(({ layout }) => layout === 'grid')
  const others = fields.filter((field) => !facts.includes(field) && !grids.includes(field))
  return (
    <>
      {facts.length > 0 && (
        <dl class="facts">
          {facts.map((field) => (
            <Fact key={field.name} field={field} />
          ))}
        </dl>
      )}
      {grids.length > 0 && (
        <div class="fields">
          {grids.map((field) => (
            <Grid key={field.name} field={field} isTitled={isSmall || depth > 0 || grids.length > 1} />
          ))}
        </div>
      )}
      {others.length > 0 && (
        <div class="piles">
          {others.map((field) => {
            const { name, layout } = field
            if (layout === 'records') return <Records key={name} field={field} />
            if (layout === 'group') return <Group key={name} field={field} depth={depth} />
            return (isSmall && !draft?.touches(field)) || isAside(field) ? (
              <Stack key={name} field={field} isSmall />
            ) : (
              <Pile key={name} field={field} />
            )
          })}
        </div>
      )}
    </>
  )
}

/** The dice of the last step that rolled any, for a game that does not keep them in its state. */
export function Roll({ steps }: { steps: number }) {
  const { words, story } = useContext(Around)
  const rolls = story.map(({ events }) => events.flatMap((event) => words.dice(event)))
  const at = rolls.findLastIndex((dice) => dice.length > 0)
  if (at === -1) return null
  return (
    <div
      key={steps - story.length + at}
      class="roll things"
      role="img"
      aria-label={`Last roll: ${valueInWords(rolls[at])}`}
      data-old={at < story.length - 1 || undefined}
    >
      {rolls[at].map((face, place) => (
        <Print key={place} thing={face} isDie words={words} />
      ))}
    </div>
  )
}

function Fact({ field: { name, value, look, seat } }: { field: Field }) {
  const { words, isStill } = useContext(Around)
  const isSeat = look.as === 'player' && typeof value === 'number'
  const isHidden = value === null && look.seenBy !== undefined
  const text = isHidden
    ? '?'
    : isSeat
      ? value < 0
        ? '–'
        : words.nameOf(value)
      : value === ''
        ? '–'
        : words.thing(value, name)
  const [shown, last] = [useRef<HTMLElement>(null), useRef(text)]
  useLayoutEffect(() => {
    if (last.current !== text && !isStill)
      shown.current?.animate([{ scale: 1.45, color: '#ffd66b', offset: 0 }], 450)
    last.current = text
  })
  // A player's flag is worth its room only while it is up.
  if (value === false && seat !== undefined) return null
  return (
    <div data-long={text.length > LONGEST_FACT || undefined} data-suit={/^[♥♦]$/.test(text) || undefined}>
      <dt>{words.label(name)}</dt>
      <dd ref={shown}>
        <Picture face={words.face(value, name) ?? {}} />
        {value === true && seat !== undefined ? '✓' : text}
      </dd>
    </div>
  )
}

function Group({ field: { name, value }, depth }: { field: Field; depth: number }) {
  const { words } = useContext(Around)
  const entries = Object.entries(value as object).slice(0, MOST_DRAWN)
  if (entries.length === 0) return null
  const fields = entries.map(([key, inner]) =>
    fieldOf(Array.isArray(value) ? String(Number(key) + 1) : key, inner),
  )
  return (
    <details class="group" open={depth < DEEPEST_UNFOLDED}>
      <summary>{words.label(name)}</summary>
      <Fields fields={fields} depth={depth + 1} />
    </details>
  )
}

/** Things of one kind, such as entities, a row each. One that a move is waiting for has a button. */
function Records({ field: { name, value } }: { field: Field }) {
  const { words, draft, tap } = useContext(Around)
  const records = (value as Record<string, unknown>[]).slice(0, MOST_DRAWN)
  const columns = [...new Set(records.flatMap((record) => Object.keys(record)))]
  return (
    <div class="records" role="group" aria-label={words.label(name)} tabIndex={0}>
      <table>
        <caption>{words.label(name)}</caption>
        <tr>
          {columns.map((column) => (
            <th key={column}>{words.label(column)}</th>
          ))}
        </tr>
        {records.map((record, at) => {
          const target = targets.entity(record['#'])
          const textOf = (column: string) => spaced(valueInWords(record[column]))
          return (
            <tr
              key={at}
              data-held={draft?.holds(target) || Boolean(draft?.marksOn(target).length) || undefined}
            >
              {columns.map((column) => (
                <td key={column}>
                  {column === '#' && draft?.leadsOn(target) ? (
                    <button
                      class="chip"
                      data-open
                      aria-label={`${words.label(nameIn(record) ?? name)} #${textOf(column)}`}
                      onClick={() => tap(draft.through(target), target)}
                    >
                      {textOf(column)}
                    </button>
                  ) : (
                    textOf(column)
                  )}
                </td>
              ))}
            </tr>
          )
        })}
      </table>
    </div>
  )
}
