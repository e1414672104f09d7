const LONGEST_NAME_COMPARED = 64

/** ` Did you mean "x"?` for the known name nearest to a misspelt one, or `''` when none is near. */
export function didYouMean(name: string, known: Iterable<string>): string {
  if (name.length > LONGEST_NAME_COMPARED) return ''
  let nearest: string | undefined
  let least = Math.max(2, Math.floor(name.length / 3)) + 1
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= least) continue
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase())
    if (distance < least && distance < candidate.length) {
      nearest = candidate
      least = distance
    }
  }
  return nearest === undefined ? '' : ` Did you mean ${JSON.stringify(nearest)}?`
}

function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column)
  for (let row = 1; row <= from.length; row++) {
    const current = [row]
    for (let column = 1; column <= to.length; column++) {
      const substitution = above[column - 1] + (from[row - 1] === to[column - 1] ? 0 : 1)
      current.push(Math.min(substitution, above[column] + 1, current[column - 1] + 1))
    }
    above = current
  }
  return above[to.length]
}
