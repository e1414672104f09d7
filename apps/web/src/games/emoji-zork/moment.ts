import { restock, type Shelf } from './shelf-places.ts'
import type { Action, Config, Host, ItemConfig, View } from './types.ts'

/** All that the screen draws from. */
export interface Moment {
  readonly view: View
  readonly config: Config
  readonly legal: readonly Action[]
  readonly shelf: Shelf
  /** The kinds of item carried, the latest find last. */
  readonly bag: readonly string[]
  /** Whether the last action was a look. */
  readonly looking: boolean
  /** What should draw the eye. */
  readonly suggested: Action | undefined
}

/** `earlier` is the moment before, if the player has stayed in the room since. */
export function momentOf(match: Host['match'], earlier?: Moment, looking = false): Moment {
  const known = { view: match.view(), config: match.config, legal: match.legalActions() }
  const shelf = restock(earlier?.shelf ?? [], known.view.items)
  const bag = inOrderOfTaking(match, known.view.inventory)
  return { ...known, shelf, bag, looking, suggested: suggest(known) }
}

export function carried(
  { view, config }: Pick<Moment, 'view' | 'config'>,
  effect: ItemConfig['effect'],
): string[] {
  return view.inventory.filter((name) => config.items[name].effect === effect)
}

/** The order of taking is no part of the state, so it is read from the match's history. */
function inOrderOfTaking(match: Host['match'], inventory: readonly string[]): string[] {
  const actions = match.history().map(({ action }) => action)
  const takenAt = (name: string) => actions.lastIndexOf(`take:${name}`)
  return [...new Set(inventory)].toSorted((one, other) => takenAt(one) - takenAt(other))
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
