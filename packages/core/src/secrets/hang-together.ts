/** What one deal has in each place, with the name of the place's field. */
export type Secrets = ReadonlyMap<string, { readonly name: string; readonly value: unknown }>

/** What should have happened so often, and never did, is ruled out by more than chance: that would be once in a billion. */
const TELLING = 21
const MOST_PLACES_PAIRED = 24

/** Names a field whose values, over many deals, are plainly not drawn each by itself. */
export function hangTogether(deals: readonly Secrets[]): string | undefined {
  const places = [...deals[0]]
    .map(([key, { name }]) => ({ name, values: deals.map((deal) => String(deal.get(key)?.value)) }))
    .map((place) => ({ ...place, shares: sharesOf(place.values) }))
    .filter(({ shares }) => shares.size > 1)

  // The same things in other places: a fixed number of spies, or of mines.
  for (const name of new Set(places.map((place) => place.name))) {
    const own = places.filter((place) => place.name === name)
    const together = deals.map((_, deal) =>
      own
        .map(({ values }) => values[deal])
        .sort()
        .join(),
    )
    if (new Set(together).size === 1) return name
  }

  for (const [at, one] of places.slice(0, MOST_PLACES_PAIRED).entries()) {
    for (const other of places.slice(0, at)) {
      const pairs = sharesOf(one.values.map((value, deal) => `${value}\n${other.values[deal]}`))
      let [alike, never] = [0, 0]
      for (const [value, share] of one.shares) {
        alike += share * (other.shares.get(value) ?? 0)
        for (const [second, itsShare] of other.shares)
          if (!pairs.has(`${value}\n${second}`)) never += share * itsShare
      }
      const areNeverAlike = one.values.every((value, deal) => value !== other.values[deal])
      const areFew = one.shares.size * other.shares.size * TELLING <= deals.length
      if (Math.max(areNeverAlike ? alike : 0, areFew ? never : 0) * deals.length >= TELLING)
        return one.name === other.name ? one.name : `${other.name} and ${one.name}`
    }
  }
  return undefined
}

function sharesOf(values: readonly string[]): Map<string, number> {
  const shares = new Map<string, number>()
  for (const value of values) shares.set(value, (shares.get(value) ?? 0) + 1 / values.length)
  return shares
}
