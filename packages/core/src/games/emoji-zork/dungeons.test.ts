import { describe, expect, test } from 'vitest'
import { createMatch, loadMatch, type ConfigOf } from '../../index.js'
import { emojiZork } from './index.js'
import { clearedDungeon, played, type Action, type Overlay } from './testing/routes.js'

type Config = ConfigOf<typeof emojiZork>
type Room = Partial<Config['rooms'][string]>

const { items, enemies } = createMatch(emojiZork).config

/** The first room is the start. */
function dungeon(rooms: Record<string, Room>, more: Overlay = {}): Overlay {
  const withEmoji = Object.entries(rooms).map(([name, room]) => [name, { emoji: '🏰', ...room }] as const)
  return { start: withEmoji[0][0], rooms: Object.fromEntries(withEmoji), ...more }
}

const hall = (room: Room, more?: Overlay) => dungeon({ hall: { items: ['crown'], ...room } }, more)

const many = <Thing>(count: number, thing: Thing) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`n${at}`, thing]))

test.each<[string, RegExp, Overlay]>([
  ['rooms', /1001 entries, and the limit is 1000/, dungeon(many(1001, { items: ['crown'] }))],
  ['items', /the limit is 1000/, { items: many(1001, items.egg) }],
  ['enemies', /the limit is 1000/, { enemies: many(1001, enemies.bat) }],
  [
    'rooms.hall.fixtures',
    /the limit is 12/,
    hall({ fixtures: many(13, { emoji: '📬', leaflet: [['👑']] }) }),
  ],
  [
    'rooms.cave.items.0',
    /no item "shield".* "items" replace all the default/,
    { items: { sword: items.sword } },
  ],
  ['rooms.hall.exits.east', /no room "hal". Did you mean "hall"/, hall({ exits: { east: 'hal' } })],
  ['rooms.hall.exits.east.to', /no room "constructor"/, hall({ exits: { east: { to: 'constructor' } } })],
  ['rooms.hall.items.1', /no item "swrod". Did you mean "sword"/, hall({ items: ['crown', 'swrod'] })],
  [
    'rooms.hall.items.0.item',
    /no item "toString". Choose from: "crown"/,
    hall({ items: [{ item: 'toString' }] }),
  ],
  ['rooms.hall.enemy', /no enemy "basilisk"/, hall({ enemy: 'basilisk' })],
  ['start', /no room "house". Choose from: "hall"/, { rooms: hall({}).rooms }],
  ['start', /dark room/, hall({ dark: true })],
  ['rooms', /nothing wins/, hall({ items: ['diamond'] })],
  ['rooms', /nothing wins/, dungeon({ hall: {}, island: { items: ['crown'] } })],
  [
    'rooms.hall.exits.east.lockedBy',
    /no item "pin"/,
    hall({ exits: { east: { to: 'hall', lockedBy: 'pin' } } }),
  ],
  ['rooms.hall.exits.east.lockedBy', /"unlock"/, hall({ exits: { east: { to: 'hall', lockedBy: 'egg' } } })],
  [
    'rooms.hall.exits.east.guarded',
    /needs an enemy/,
    hall({ exits: { east: { to: 'hall', guarded: true } } }),
  ],
  ['rooms.hall.items.0.hidden', /needs an enemy/, hall({ items: [{ item: 'crown', hidden: true }] })],
  ['rooms.hall.enemy', /needs "dark": true/, hall({ enemy: 'grue' })],
  ['rooms.hall.emoji', /must be an emoji/, hall({ emoji: '<b>x</b>' })],
  ['health', /more than maxHealth/, { health: 6 }],
  ['health', /or a half/, { health: 1.2 }],
])('a bad dungeon is refused at %s with %s', (path, problem, config) => {
  expect(() => createMatch(emojiZork, { config })).toThrow(
    expect.objectContaining({ name: 'ConfigError', path, problem: expect.stringMatching(problem) }),
  )
})

test.each(['constructor', 'toString', '<b>x</b>', '=1+1', 'a:b.c'])('%s works as a name', (name) => {
  const room = { items: [{ item: name, hidden: true }, 'sword'], enemy: name, exits: { east: name } }
  const match = played(
    ['take:sword', 'go:east', `open:${name}`, 'attack', `take:${name}`],
    dungeon(
      { [name]: { ...room, fixtures: { [name]: { emoji: '📬', leaflet: [['👑']] } } } },
      { items: { sword: items.sword, [name]: items.crown }, enemies: { [name]: enemies.bat } },
    ),
  )
  expect(loadMatch(emojiZork, match.save()).view()).toMatchObject({
    room: name,
    score: 110,
    inventory: [name, 'sword'],
  })
})

test('the order of keys changes nothing', () => {
  const reversed = JSON.stringify(createMatch(emojiZork).config, (_, value: unknown) =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value,
  )
  const [one, other] = [played(clearedDungeon), played(clearedDungeon, JSON.parse(reversed))]
  expect([other.hash(), other.view(), other.legalActions()]).toEqual([
    one.hash(),
    one.view(),
    one.legalActions(),
  ])
})

test('which of two potions was drunk makes no difference to the state', () => {
  const config = dungeon({
    hall: { items: ['crown'], exits: { east: 'east', west: 'west' } },
    east: { items: ['potion'], exits: { west: 'hall' } },
    west: { items: ['potion'], exits: { east: 'hall' } },
  })
  const east: Action[] = ['go:east', 'take:potion', 'go:west']
  const west: Action[] = ['go:west', 'take:potion', 'go:east']
  expect(played([...east, 'use:potion', ...west], config).hash()).toBe(
    played([...west, 'use:potion', ...east], config).hash(),
  )
  expect(played([...east, ...west], config).view().inventory).toEqual(['potion', 'potion'])
})

describe('rules that the default dungeon never meets', () => {
  test('maxScore counts only what can be reached, and one of the items that win', () => {
    const config = dungeon({
      hall: { items: ['crown', 'crown', 'egg'] },
      island: { items: ['egg'], enemy: 'bat' },
    })
    expect(played([], config).view().maxScore).toBe(150)
  })

  test('the best weapon and the best armour count, and do not add up', () => {
    const better = {
      axe: { emoji: '🪓', effect: 'attack', damage: 3 },
      helm: { emoji: '🪖', effect: 'block', blocks: 1.5 },
    } as const
    const config = hall(
      { items: ['crown', 'axe', 'sword', 'helm', 'shield'], enemy: 'dragon' },
      { items: { ...items, ...better }, leastHit: 0 },
    )
    const match = played(['take:axe', 'take:sword', 'take:helm', 'take:shield', 'attack'], config)
    expect(match.view()).toMatchObject({ health: 2.5, enemy: { health: 2 } })
  })

  test('a relentless enemy that survives an attack strikes once', () => {
    const config = hall(
      { items: ['crown', 'sword'], enemy: 'bat' },
      { enemies: { bat: { emoji: '🦇', health: 9, damage: 1, points: 0, relentless: true } } },
    )
    expect(played(['take:sword', 'attack'], config).view().health).toBe(1)
  })

  test('nothing bites once the game is won', () => {
    const match = played(['take:crown'], hall({ enemy: 'bat' }, { health: 0.5 }))
    expect([match.status, match.view().health]).toEqual(['won', 0.5])
  })

  test('a door that is locked on both sides takes one key', () => {
    const config = dungeon({
      hall: { items: ['key', 'crown'], exits: { east: { to: 'yard', lockedBy: 'key' } } },
      yard: { exits: { west: { to: 'hall', lockedBy: 'key' } } },
    })
    expect(played(['take:key', 'use:key', 'go:east', 'go:west'], config).stage).toBe('hall')
  })

  test.each([{ lockedBy: 'pin' }, { lockedBy: 'key', secret: true }])(
    'the key finds no lock in %o',
    (exit) => {
      const config = hall(
        { items: ['key', 'crown'], exits: { east: { to: 'hall', ...exit } } },
        { items: { ...items, pin: items.key } },
      )
      expect(() => played(['take:key', 'use:key'], config)).toThrow(/no-lock/)
    },
  )
})

test('the inspector has a name for every entity', () => {
  const { world } = played([])
  const labels = world.entities().map((entity) => emojiZork.label?.({ world, entity }))
  expect(labels).toEqual(expect.arrayContaining(['player', 'vault', 'sword', 'grue', 'door to throne']))
  expect(labels.filter((name) => name === 'player')).toHaveLength(1)
})
