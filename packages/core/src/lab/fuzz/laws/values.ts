import { cellsOfField, Header, type Simulator } from '../../../simulator.js'
import type { Law } from './law.js'

export const noNaN: Law = {
  name: 'no value is NaN',
  when: 'always',
  check(scene) {
    const { simulator, events, trail } = scene
    const seat = trail?.player ?? 0
    const place =
      inColumns(simulator) ??
      firstPlace('score', simulator.score(), Number.isNaN) ??
      firstPlace('events', events, Number.isNaN) ??
      (scene.isViewClean(seat) ? undefined : firstPlace('view', scene.view(seat), Number.isNaN))
    return place && `${place} is NaN.`
  },
}

export const viewIsJson: Law = {
  name: 'a view is plain JSON',
  when: 'sampled',
  check(scene) {
    let found: string | undefined
    const isOdd = (value: unknown) => (found = oddity(value)) !== undefined
    for (const [seat] of scene.simulator.rules.alone) {
      const place = firstPlace('view', scene.view(seat), isOdd)
      if (place !== undefined) return `${place} is ${found}, which JSON cannot hold.`
    }
    return undefined
  },
}

export const noStrayValues: Law = {
  name: 'only held components have values',
  when: 'sampled',
  check: ({ simulator }) => simulator.store.strayValue(),
}

/** `undefined` passes, as a key that is left out. */
function oddity(value: unknown): string | undefined {
  if (typeof value === 'number') return Math.abs(value) === Infinity ? String(value) : undefined
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return `a ${typeof value}`
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1)
  return kind === 'Object' ? undefined : `of type ${kind}`
}

function inColumns({ buffer }: Simulator): string | undefined {
  const end = buffer.words[Header.idEnd]
  for (const field of buffer.layout.fields) {
    if (field.type !== 'f64' && field.type !== 'f32') continue
    const cells = cellsOfField(buffer, field)
    const start = buffer.starts[field.index]
    for (let entity = 1; entity < end; entity++)
      if (Number.isNaN(cells[start + entity])) return `${field.path} of entity ${entity}`
  }
  return undefined
}

/** The path of the first value that is wrong. */
function firstPlace(
  name: string | number,
  value: unknown,
  isWrong: (value: unknown) => boolean,
): string | undefined {
  if (isWrong(value)) return String(name)
  if (typeof value !== 'object' || value === null) return undefined
  let rest: string | undefined
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length && rest === undefined; at++) rest = firstPlace(at, value[at], isWrong)
  } else {
    for (const key in value) {
      rest = firstPlace(key, (value as Record<string, unknown>)[key], isWrong)
      if (rest !== undefined) break
    }
  }
  return rest === undefined ? undefined : `${name}.${rest}`
}
