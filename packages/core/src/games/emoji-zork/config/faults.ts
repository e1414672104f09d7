import { didYouMean } from '../../../index.js'
import { defaultEnemies, defaultItems, defaultRooms } from './defaults.js'
import type { RoomConfig } from './parts.js'
import { exitsOf, placementsOf, roomsInReach, sortedNames } from './reading.js'
import type { ZorkConfig } from './shape.js'

type Path = (string | number)[]
type Faults = Generator<{ path: Path; message: string }, void>

const MOST_NAMES_LISTED = 12

const tables = {
  room: { key: 'rooms', defaults: defaultRooms },
  item: { key: 'items', defaults: defaultItems },
  enemy: { key: 'enemies', defaults: defaultEnemies },
} as const

/** What is wrong between the parts of a dungeon. Take only the first: each check relies on those before it. */
export function* faultsIn(config: ZorkConfig): Faults {
  const { start, rooms, items, health, maxHealth } = config
  if (health > maxHealth)
    yield { path: ['health'], message: `cannot be more than maxHealth, which is ${maxHealth}.` }
  yield* unknown(['start'], start, 'room', config)
  if (rooms[start].dark) yield { path: ['start'], message: 'the player cannot start in a dark room.' }

  for (const name of sortedNames(rooms)) {
    const path = ['rooms', name]
    yield* enemyFaults(config, rooms[name], path)
    yield* exitFaults(config, rooms[name], path)
    yield* itemFaults(config, rooms[name], path)
  }

  const holdsWin = (name: string) =>
    placementsOf(rooms[name]).some(({ item }) => items[item].effect === 'win')
  if (!roomsInReach(config).some(holdsWin)) {
    const message =
      'nothing wins: no room that can be reached from the start holds an item with the effect "win".'
    yield { path: ['rooms'], message }
  }
}

function* enemyFaults(config: ZorkConfig, { enemy, dark }: RoomConfig, room: Path): Faults {
  if (enemy === undefined) return
  const path = [...room, 'enemy']
  yield* unknown(path, enemy, 'enemy', config)
  if (config.enemies[enemy].lurks && !dark)
    yield { path, message: `${JSON.stringify(enemy)} lurks, so its room needs "dark": true.` }
}

function* exitFaults(config: ZorkConfig, room: RoomConfig, roomPath: Path): Faults {
  for (const { direction, to, lockedBy, guarded } of exitsOf(room)) {
    const path = [...roomPath, 'exits', direction]
    yield* unknown(typeof room.exits[direction] === 'string' ? path : [...path, 'to'], to, 'room', config)
    if (guarded) yield* unguarded(config, room, [...path, 'guarded'])
    if (lockedBy === undefined) continue
    yield* unknown([...path, 'lockedBy'], lockedBy, 'item', config)
    if (config.items[lockedBy].effect !== 'unlock')
      yield { path: [...path, 'lockedBy'], message: `${JSON.stringify(lockedBy)} lacks the effect "unlock".` }
  }
}

function* itemFaults(config: ZorkConfig, room: RoomConfig, roomPath: Path): Faults {
  for (const [at, { item, guarded, hidden }] of placementsOf(room).entries()) {
    const path = [...roomPath, 'items', at]
    yield* unknown(typeof room.items[at] === 'string' ? path : [...path, 'item'], item, 'item', config)
    if (guarded || hidden) yield* unguarded(config, room, [...path, guarded ? 'guarded' : 'hidden'])
  }
}

function* unguarded({ enemies }: ZorkConfig, { enemy }: RoomConfig, path: Path): Faults {
  if (enemy === undefined || enemies[enemy].lurks)
    yield { path, message: 'needs an enemy in this room that can be fought.' }
}

function* unknown(path: Path, name: string, what: keyof typeof tables, config: ZorkConfig): Faults {
  const { key, defaults } = tables[what]
  if (Object.hasOwn(config[key], name)) return
  const names = sortedNames(config[key])
  const listed = names.slice(0, MOST_NAMES_LISTED).map((each) => JSON.stringify(each))
  const choices = ` Choose from: ${listed.join(', ')}${names.length > listed.length ? ', …' : ''}.`
  const hint = didYouMean(name, names) || (names.length > 0 ? choices : '')
  const replaced = Object.hasOwn(defaults, name) ? ` Your "${key}" replace all the default ones.` : ''
  yield { path, message: `there is no ${what} ${JSON.stringify(name)}.${hint}${replaced}` }
}
