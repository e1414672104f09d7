import type { PolicyContext } from '../../index.js'
import type { ZorkConfig } from './config/shape.js'
import type { Direction } from './directions.js'
import type { RoomView, ZorkView } from './view.js'

type Action = `go:${Direction}` | `${'take' | 'use' | 'open'}:${string}` | 'attack' | 'look'
type Context = PolicyContext<Action, ZorkView, ZorkConfig>
/** The next thing to do in a room, if there is one. */
type Errand = (room: RoomView) => Action | undefined

/**
 * Clears the nearest room that has anything left to do, keeps out of the dark, and takes what wins last. It fights
 * without counting its hearts, so a harsh dungeon kills it. With nothing left to try it acts at random.
 */
export function explorer(context: Context): Action {
  const { view, config, legalActions, chance } = context
  const potion = view.inventory.find((name) => {
    const item = config.items[name]
    return item.effect === 'heal' && (view.health + item.heals <= view.maxHealth || view.health <= 1)
  })
  if (potion !== undefined && legalActions.includes(`use:${potion}`)) return `use:${potion}`

  const wins = (name: string) => config.items[name].effect === 'win'
  return (
    towardNearest(view, (room) => chore(context, room, (name) => !wins(name))) ??
    towardNearest(view, (room) => takeIn(room, wins)) ??
    chance.pick(legalActions)
  )
}

function chore(
  { view, config }: Context,
  room: RoomView,
  wanted: (item: string) => boolean,
): Action | undefined {
  const armed = view.inventory.some((name) => config.items[name].effect === 'attack')
  const fight = armed && room.enemy ? 'attack' : undefined
  const enemy = room.enemy && config.enemies[room.enemy.kind]
  if (fight && enemy && !enemy.lurks && enemy.relentless) return fight

  const door = room.exits.find(({ lockedBy }) => lockedBy !== null && view.inventory.includes(lockedBy))
  const unseen = openExits(room).find(({ to }) => !view.visited.some((known) => known.room === to))
  return (
    takeIn(room, wanted) ?? fight ?? (door && `use:${door.lockedBy}`) ?? (unseen && `go:${unseen.direction}`)
  )
}

function takeIn({ items, guarded }: RoomView, wanted: (item: string) => boolean): Action | undefined {
  const item = items.find((name) => wanted(name) && !guarded.includes(name))
  return item === undefined ? undefined : `take:${item}`
}

function openExits({ exits }: RoomView) {
  return exits.filter(({ lockedBy, dark }) => lockedBy === null && !dark)
}

/** The errand here, or else the first move on the shortest way to a known room that has one. */
function towardNearest(view: ZorkView, errandIn: Errand): Action | undefined {
  const known = new Map(view.visited.map((room) => [room.room, room]))
  const firstMoves = new Map<string, Action | undefined>([[view.room, undefined]])
  for (const [name, firstMove] of firstMoves) {
    const room = known.get(name)
    if (!room) continue
    const errand = errandIn(room)
    if (errand) return firstMove ?? errand
    for (const { to, direction } of openExits(room))
      if (!firstMoves.has(to)) firstMoves.set(to, firstMove ?? `go:${direction}`)
  }
  return undefined
}
