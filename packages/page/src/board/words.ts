export type Direction = 'up' | 'down' | 'left' | 'right'

export const ARROWS: Record<Direction, string> = { left: '←', up: '↑', down: '↓', right: '→' }
const COMPASS: Record<string, Direction> = { north: 'up', south: 'down', west: 'left', east: 'right' }

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export const isNested = (value: unknown) => typeof value === 'object' && value !== null

/** A table's own entry: a name such as `constructor` has none. */
export const entryIn = <Entry>(table: Readonly<Record<string, Entry>> | undefined, name: unknown) =>
  table && Object.hasOwn(table, String(name)) ? table[String(name)] : undefined

export const seatName = (seat: number) => `Player ${seat + 1}`

/** `end-turn` and `endTurn` as `end turn`. Anything that is no such name stays as it is. */
export function spaced(name: unknown): string {
  const text = String(name)
  if (!/^[a-z][\w-]*$/.test(text)) return text
  return text
    .replace(/(?<=[a-z\d])[-_](?=.)|(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(/ [A-Z][a-z]/g, (start) => start.toLowerCase())
}

export const capitalised = (text: string) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase())
/** A label within a sentence. One that goes on with a capital, as "VP" does, stays as it is. */
export const uncapitalised = (text: string) =>
  text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())
export const titled = (name: unknown) => capitalised(spaced(name))

const segmenter = new Intl.Segmenter()
export const lettersIn = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment)

/** The initials of several words, or the start of one. */
export function shortened(title: string): string {
  const words = title.split(' ').filter(Boolean).map(lettersIn)
  return words.length > 1
    ? words
        .slice(0, 3)
        .map(([first]) => first.toUpperCase())
        .join('')
    : lettersIn(title).slice(0, 2).join('')
}

export function directionOf(name: unknown): Direction | undefined {
  const word = /(?:^|[-_: ])(up|down|left|right|north|south|west|east)$/.exec(spaced(name).toLowerCase())?.[1]
  return word === undefined ? undefined : (COMPASS[word] ?? (word as Direction))
}

export function valueInWords(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(2))).replace('-', '−')
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'string') return value || '–'
  if (Array.isArray(value)) return value.map(valueInWords).join(', ') || 'none'
  if (typeof value !== 'object' || value === null) return '–'
  return Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `${spaced(name)} ${spaced(valueInWords(field))}`)
    .join(', ')
}

export interface Heap {
  readonly thing: unknown
  readonly place: number
  count: number
}

/** Equal neighbours as one. */
export function heapsOf(things: readonly unknown[], areJoined = true): Heap[] {
  const heaps: Heap[] = []
  for (const [place, thing] of things.entries()) {
    const last = heaps.at(-1)
    if (areJoined && last && last.thing === thing) last.count++
    else heaps.push({ thing, place, count: 1 })
  }
  return heaps
}

export function pickInWords({ least, most }: { least: number; most: number }): string {
  if (most === 0) return 'Nothing to pick'
  return `Pick ${least === most || most === 1 ? most : least === 0 ? `up to ${most}` : `${least} to ${most}`}`
}

/** Steps by the golden angle, so that neighbours are far apart. */
export const hueAt = (place: number) => (235 + 137.5 * place) % 360

/** A hue that a name or a number keeps, far from those of its neighbours. */
export function hueOf(value: unknown): number {
  if (typeof value === 'number' && Math.abs(value) < 8) return hueAt(value)
  if (typeof value === 'number') return (215 + 47 * Math.log2(Math.abs(value) || 1)) % 360
  let sum = 0
  for (const letter of String(value)) sum += letter.codePointAt(0)!
  return hueAt(sum)
}
