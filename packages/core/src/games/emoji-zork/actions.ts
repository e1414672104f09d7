import { sortedNames } from './config/reading.js'
import type { ZorkConfig } from './config/schema.js'
import { directions, type Direction } from './directions.js'

export type ZorkAction =
  | { readonly name: `go:${Direction}`; readonly verb: 'go'; readonly direction: Direction }
  | { readonly name: `take:${string}`; readonly verb: 'take'; readonly kind: number }
  | { readonly name: 'attack'; readonly verb: 'attack' }
  | { readonly name: `use:${string}`; readonly verb: 'drink'; readonly kind: number; readonly heals: number }
  | { readonly name: `use:${string}`; readonly verb: 'unlock'; readonly kind: number }
  | { readonly name: 'look'; readonly verb: 'look' }
  | { readonly name: `open:${string}`; readonly verb: 'open'; readonly fixture: string }

export function actions({ config }: { config: ZorkConfig }): ZorkAction[] {
  const items = sortedNames(config.items)
  const fixtures = new Set(Object.values(config.rooms).flatMap((room) => Object.keys(room.fixtures ?? {})))
  return [
    ...directions.map((direction): ZorkAction => ({ name: `go:${direction}`, verb: 'go', direction })),
    ...items.map((name, kind): ZorkAction => ({ name: `take:${name}`, verb: 'take', kind })),
    { name: 'attack', verb: 'attack' },
    ...items.flatMap((name, kind): ZorkAction[] => {
      const item = config.items[name]
      if (item.effect === 'heal') return [{ name: `use:${name}`, verb: 'drink', kind, heals: item.heals }]
      return item.effect === 'unlock' ? [{ name: `use:${name}`, verb: 'unlock', kind }] : []
    }),
    { name: 'look', verb: 'look' },
    ...[...fixtures]
      .sort()
      .map((fixture): ZorkAction => ({ name: `open:${fixture}`, verb: 'open', fixture })),
  ]
}

/** Moving, looking and opening are free. */
export function takesTurn({ verb }: ZorkAction): boolean {
  return verb === 'take' || verb === 'attack' || verb === 'drink' || verb === 'unlock'
}
