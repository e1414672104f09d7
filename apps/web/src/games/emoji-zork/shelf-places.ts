/** The items in sight, by place. One that was taken leaves a gap, so that no other slides under a finger that taps twice. */
export type Shelf = readonly (string | undefined)[]

export function restock(shelf: Shelf, items: readonly string[]): Shelf {
  const unplaced = [...items]
  const kept = shelf.map((name) => {
    const at = name === undefined ? -1 : unplaced.indexOf(name)
    return at === -1 ? undefined : unplaced.splice(at, 1)[0]
  })
  return [...kept, ...unplaced]
}

/** What a row of so many places shows. If not all fits, its last place is a button for the `waiting` items. */
export function frontOf(shelf: Shelf, places: number): { shown: Shelf; waiting: number } {
  if (shelf.length <= places) return { shown: shelf, waiting: 0 }
  return { shown: shelf.slice(0, places - 1), waiting: shelf.slice(places - 1).filter(Boolean).length }
}

/** Brings the waiting items to the front. */
export function turn(shelf: Shelf, places: number): Shelf {
  return [...shelf.slice(places - 1), ...shelf.slice(0, places - 1)].filter(Boolean)
}
