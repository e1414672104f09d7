import type { Action, Config, Host, ItemConfig, View } from './types.ts'

/** All that the screen draws from. */
export interface Moment {
  readonly view: View
  readonly config: Config
  readonly legal: readonly Action[]
  /** The items in sight. One that was taken leaves a gap, so that no other slides under a finger that taps twice. */
  readonly shelf: readonly (string | undefined)[]
  /** Whether the last action was a look. */
  readonly looking: boolean
  /** What should draw the eye. */
  readonly suggested: Action | undefined
}

/** `earlier` is the moment before, if the player has stayed in the room since. */
export function momentOf(match: Host['match'], earlier?: Moment, looking = false): Moment {
  const known = { view: match.view(), config: match.config, legal: match.legalActions() }
  const shelf = restock(earlier?.shelf ?? [], known.view.items)
  return { ...known, shelf, looking, suggested: suggest(known) }
}

export function carried(
  { view, config }: Pick<Moment, 'view' | 'config'>,
  effect: ItemConfig['effect'],
): string[] {
  return view.inventory.filter((name) => config.items[name].effect === effect)
}

function restock(shelf: Moment['shelf'], items: readonly string[]): Moment['shelf'] {
  const unplaced = [...items]
  const kept = shelf.map((name) => {
    const at = name === undefined ? -1 : unplaced.indexOf(name)
    return at === -1 ? undefined : unplaced.splice(at, 1)[0]
  })
  return [...kept, ...unplaced]
}

/** The first room teaches taking and walking. After it only a potion in need and a key at its lock are pointed out. */
function suggest(known: Pick<Moment, 'view' | 'config' | 'legal'>): Action | undefined {
  const { view, legal } = known
  const uses = (effect: ItemConfig['effect']) => carried(known, effect).map((name): Action => `use:${name}`)
  const lessons = [
    ...view.items.map((name): Action => `take:${name}`),
    ...view.exits.filter(({ dark }) => !dark).map(({ direction }): Action => `go:${direction}`),
  ]
  return [
    ...(view.health <= view.maxHealth / 2 ? uses('heal') : []),
    ...(view.enemy ? [] : uses('unlock')),
    ...(view.visited.length === 1 ? lessons : []),
  ].find((action) => legal.includes(action))
}
