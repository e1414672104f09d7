/** The open columns of a row of the map, from `first` to before `end`. The tower's wall stands just outside them. */
export interface Span {
  readonly first: number
  readonly end: number
}

/** By row. A floor is as wide as the wider of the storeys that it parts. */
export function outlineOf(map: readonly string[]): Span[] {
  const own = map.map((text) => ({ first: text.search(/[^#]/), end: text.replace(/#+$/, '').length }))
  return map.map((text, row) => {
    const near = own.slice(Math.max(0, row - 1), row + 2).filter(({ first }) => first !== -1)
    if (near.length === 0) return { first: 0, end: text.length }
    return {
      first: Math.min(...near.map(({ first }) => first)),
      end: Math.max(...near.map(({ end }) => end)),
    }
  })
}
