import { Phase, type StateBuffer } from './state-buffer.js'

/** Told of each word of the buffer that a rule touches, by its place. */
export interface Watcher {
  read(place: number): void
  wrote(place: number): void
}

/**
 * Runs `run` with stand-ins for the buffer's arrays. They are slow, and cost play nothing. It sees all of `state` as
 * long as handles ask the buffer for `words` and `doubles` at each use, and keep neither. It does not see columns.
 */
export function watch<Result>(buffer: StateBuffer, watcher: Watcher, run: () => Result): Result {
  const { words, doubles } = buffer
  const standIn = (buffer.words = watched(words, buffer, watcher))
  buffer.doubles = watched(doubles, buffer, watcher)
  try {
    return run()
  } finally {
    // A world that grew meanwhile has new arrays.
    if (buffer.words === standIn) [buffer.words, buffer.doubles] = [words, doubles]
  }
}

function watched<Cells extends Int32Array | Float64Array>(
  array: Cells,
  buffer: StateBuffer,
  watcher: Watcher,
): Cells {
  const width = array.BYTES_PER_ELEMENT / 4
  const read = (from: number, to: number) => {
    if (buffer.phase === Phase.idle) return
    for (let place = from * width; place < to * width; place++) watcher.read(place)
  }
  return new Proxy(array, {
    get(cells, key) {
      const index = typeof key === 'string' ? Number(key) : NaN
      if (index >= 0) return (read(index, index + 1), cells[index])
      if (key === 'length') return cells.length
      // An array's own methods go through the stand-in cell by cell.
      if (key === 'fill' || key === 'copyWithin') return Array.prototype[key]
      read(0, cells.length)
      const member: unknown = Reflect.get(cells, key)
      return typeof member === 'function' ? (member.bind(cells) as unknown) : member
    },
    set(cells, key, value: number) {
      const index = Number(key)
      cells[index] = value
      if (buffer.phase === Phase.idle) return true
      for (let place = index * width; place < (index + 1) * width; place++) watcher.wrote(place)
      return true
    },
  })
}
