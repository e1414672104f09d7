import { readSave } from '@orrery/core'

/** Whether `whole` has every value that `part` states. */
export function agrees(part: unknown, whole: unknown): boolean {
  if (typeof part !== 'object' || part === null || Array.isArray(part))
    return JSON.stringify(part) === JSON.stringify(whole)
  return Object.entries(part).every(([key, value]) => agrees(value, Reflect.get(Object(whole), key)))
}

/** Of two saves of one game: whether `later` begins with every step of `earlier`. A save that will not open has none. */
export function leadsTo(earlier: string, later: string): boolean {
  try {
    const [{ log: start }, { log: whole }] = [readSave(earlier), readSave(later)]
    return start.every((entry, at) => {
      const other = whole.at(at)
      if (at < start.length - 1 || entry[0] !== 'run' || other?.[0] !== 'run') return agrees(entry, other)
      return entry[1] === other[1] && entry[3] === other[3] && entry[2] <= other[2]
    })
  } catch {
    return false
  }
}
