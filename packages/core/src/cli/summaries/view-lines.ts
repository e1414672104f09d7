import { childrenOf, isRecord } from '../../basics/json.js'
import type { Match } from '../../engine.js'
import { rulesFor } from '../../simulator.js'
import { aligned } from '../report/as-text.js'

/** A board of objects. Anything deeper would bury the rest of the view. */
const DEEPEST_LIST = 3
const SHORTEST_WORD = 3

const isNested = (value: unknown) => typeof value === 'object' && value !== null

/** Any game's view as a person reads it: a line a field or a seat, and a grid as a grid. */
export function stateLines(
  match: Match,
  player: number | undefined,
  seatNames: readonly string[] = [],
): string[] {
  const view = match.view({ player })
  const { fields, members } = rulesFor(match.game, match.config).layout
  const isSecret = (name: string) => fields.some((field) => field.seenBy && field.name === name)
  const isPile = (name: string) =>
    fields.some((field) => field.name === name && field.places[0].deck !== undefined)
  const isSeats = (name: string) => members.some((member) => member.kind === 'seats' && member.name === name)

  function rowsOf(path: string, name: string, value: unknown): string[][] {
    const titled = (lines: string[]) => lines.map((line, at) => [at === 0 ? path : '', line])
    if (isGrid(value)) return titled(gridLines(value, isSecret(name)))
    if (Array.isArray(value) && isSeats(name)) {
      return value.flatMap((own, seat) => {
        const title = seatNames[seat] ?? `seat ${seat}`
        return depthOf(own) > 2 ? rowsOf(title, '', own) : [[title, inWords('', own)]]
      })
    }
    if (Array.isArray(value) && depthOf(value) > DEEPEST_LIST)
      return [[path, `${value.length} (:view shows them)`]]
    if (Array.isArray(value) && value.some(isNested)) return titled(value.map((row) => inWords('', row)))
    if (isRecord(value) && Object.values(value).some(isNested))
      return Object.entries(value).flatMap(([key, inner]) => rowsOf(`${path}.${key}`, key, inner))
    return [[path, inWords(name, value)]]
  }

  function inWords(name: string, value: unknown): string {
    if (typeof value === 'string') return value
    if (value === null && isSecret(name)) return 'hidden'
    if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? undefined) ?? 'none'
    const inner = (key: string, item: unknown) =>
      isNested(item) ? `(${inWords(key, item)})` : inWords(key, item)
    if (!Array.isArray(value))
      return (
        Object.entries(value)
          .map(([key, item]) => `${key} ${inner(key, item)}`)
          .join(', ') || 'none'
      )
    const known = isSecret(name) ? value.filter((item) => item !== null) : value
    const hidden = known.length < value.length ? `${value.length - known.length} hidden` : ''
    const items = isPile(name) ? counted(known) : known.map((item) => inner('', item))
    return [items.join(', '), hidden].filter(Boolean).join(' + ') || 'none'
  }

  const named = isRecord(view) ? Object.entries(view) : [['view', view] as const]
  return aligned(
    named.flatMap(([name, value]) => rowsOf(name, name, value)),
    [],
  )
}

/** A long run of one card, as in a supply, is told once. */
function counted(cards: readonly unknown[]): string[] {
  const runs: { card: unknown; count: number }[] = []
  for (const card of cards)
    if (runs.at(-1)?.card === card) runs.at(-1)!.count++
    else runs.push({ card, count: 1 })
  return runs.flatMap(({ card, count }) =>
    count > 2 ? `${String(card)} ×${count}` : Array<string>(count).fill(String(card)),
  )
}

function isGrid(value: unknown): value is unknown[][] {
  if (!Array.isArray(value) || !Array.isArray(value[0]) || value[0].length === 0) return false
  const width = value[0].length
  return value.every((row) => Array.isArray(row) && row.length === width && !row.some(isNested))
}

/** With its coordinates. Long names go by their first letters, where those differ. */
function gridLines(rows: unknown[][], isSecret: boolean): string[] {
  const names = [...new Set(rows.flat())].filter(
    (cell): cell is string => typeof cell === 'string' && cell !== '',
  )
  const initial = (name: string) =>
    name === 'wall' ? '#' : String.fromCodePoint(name.codePointAt(0)!).toUpperCase()
  const isShortened =
    names.some((name) => /^[a-z]/i.test(name) && name.length >= SHORTEST_WORD) &&
    new Set(names.map(initial)).size === names.length
  const sign = (cell: unknown) => {
    if (!cell) return cell === null && isSecret ? '?' : '·'
    if (typeof cell === 'string') return isShortened ? initial(cell) : cell
    return cell === true ? '#' : JSON.stringify(cell)
  }
  const header = ['', ...rows[0].map((_, x) => String(x))]
  const lines = aligned(
    [header, ...rows.map((row, y) => [String(y), ...row.map(sign)])],
    header.map(() => true),
  )
  return isShortened
    ? [
        ...lines,
        names
          .toSorted()
          .map((name) => `${initial(name)} ${name}`)
          .join(', '),
      ]
    : lines
}

function depthOf(value: unknown): number {
  return childrenOf(value).reduce((deepest, [, child]) => Math.max(deepest, 1 + depthOf(child)), 0)
}
