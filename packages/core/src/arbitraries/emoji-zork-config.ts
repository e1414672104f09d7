import * as fc from 'fast-check'
import type { EnemyConfig, ItemConfig, RoomConfig } from '../games/emoji-zork/config/parts.js'
import { roomsInReach } from '../games/emoji-zork/config/reading.js'
import type { ZorkConfig } from '../games/emoji-zork/config/shape.js'
import { directions, opposite } from '../games/emoji-zork/directions.js'

// Some names are ones that trip careless code: an object's own members, markup, a formula, an array index.
const ROOMS = ['hall', 'constructor', '<b>x</b>', 'cellar', '=1+1', '7', 'tower', 'a.b']
const FIGHTERS = ['rat', 'valueOf', 'ogre']
const KEYS = ['iron key', 'toString']
const LOOT = ['club', 'axe', 'plate', 'helm', 'lamp', 'chart', 'tonic', 'tonic', 'coin', ...KEYS]

const hearts = (most: number) => fc.integer({ min: 1, max: most * 2 }).map((halves) => halves / 2)
const points = fc.nat(100)
const seldom = fc.nat(4).map((roll) => roll === 4)
const roomNumber = fc.nat(ROOMS.length - 1)

const exitDraft = fc.record({
  direction: fc.constantFrom(...directions),
  lockedBy: fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, fc.constantFrom(...KEYS)),
  secret: seldom,
  guarded: fc.boolean(),
})

const roomDraft = fc.record({
  /** The earlier room that it is entered from, and how. */
  entrance: fc.record({ from: roomNumber, exit: exitDraft, oneWay: seldom, lockedBehind: seldom }),
  shortcuts: fc.array(fc.record({ to: roomNumber, exit: exitDraft }), { maxLength: 2 }),
  items: fc.array(fc.record({ item: fc.constantFrom(...LOOT), guarded: seldom, hidden: seldom }), {
    maxLength: 4,
  }),
  enemy: fc.option(fc.constantFrom(...FIGHTERS), { nil: undefined, freq: 2 }),
  dark: seldom,
  hasNote: seldom,
})

type Drafted<Source> = Source extends fc.Arbitrary<infer Value> ? Value : never

const fighter: fc.Arbitrary<EnemyConfig> = fc.record({
  emoji: fc.constant('👹'),
  health: hearts(5),
  damage: hearts(3),
  points,
  relentless: seldom,
})

const items = fc
  .record({
    damage: fc.tuple(hearts(3), hearts(3)),
    blocks: fc.tuple(hearts(2), hearts(2)),
    heals: hearts(3),
    points,
  })
  .map(({ damage, blocks, heals, points }): Record<string, ItemConfig> => ({
    club: { emoji: '🔨', effect: 'attack', damage: damage[0] },
    axe: { emoji: '🪓', effect: 'attack', damage: damage[1] },
    plate: { emoji: '🛡️', effect: 'block', blocks: blocks[0] },
    helm: { emoji: '🪖', effect: 'block', blocks: blocks[1] },
    lamp: { emoji: '🔦', effect: 'light' },
    chart: { emoji: '🗺️', effect: 'reveal' },
    tonic: { emoji: '🧪', effect: 'heal', heals },
    coin: { emoji: '💎', effect: 'score', points },
    grail: { emoji: '👑', effect: 'win', points: 100 - points },
    ...Object.fromEntries(KEYS.map((key) => [key, { emoji: '🔑', effect: 'unlock' } as const])),
  }))

/** Valid Emoji Zork dungeons of up to eight rooms, with loops, one-way exits, locks and secrets. Not all can be won. */
export function emojiZorkConfig(): fc.Arbitrary<ZorkConfig> {
  return fc
    .record({
      rooms: fc.array(roomDraft, { minLength: 1, maxLength: ROOMS.length }),
      items,
      fighters: fc.array(fighter, { minLength: FIGHTERS.length, maxLength: FIGHTERS.length }),
      startsUnarmed: seldom,
      grails: fc.array(roomNumber, { minLength: 1, maxLength: 2 }),
      health: hearts(6),
      wounds: fc.nat(3),
      leastHit: fc.constantFrom(1, 0.5, 0),
      confusedAfterMoves: fc.integer({ min: 1, max: 6 }),
    })
    .map(({ rooms, fighters, startsUnarmed, grails, wounds, ...rest }) => {
      const config: ZorkConfig = {
        ...rest,
        start: ROOMS[0],
        maxHealth: rest.health + wounds,
        rooms: buildRooms(rooms),
        enemies: {
          ...Object.fromEntries(FIGHTERS.map((name, at) => [name, fighters[at]])),
          shade: { emoji: '🐺', lurks: true },
        },
      }
      if (!startsUnarmed) config.rooms[config.start].items.push('club')
      const farthestFirst = roomsInReach(config).reverse()
      for (const at of grails) config.rooms[farthestFirst[at % farthestFirst.length]].items.push('grail')
      return config
    })
}

function buildRooms(drafts: Drafted<typeof roomDraft>[]): Record<string, RoomConfig> {
  const rooms = drafts.map((draft, at) => furnish({ ...draft, dark: draft.dark && at > 0 }))
  const dig = (
    from: number,
    to: number,
    { direction, lockedBy, secret, guarded }: Drafted<typeof exitDraft>,
  ) => {
    const hasGuard = drafts[from].enemy !== undefined
    rooms[from].exits[direction] ??= {
      to: ROOMS[to],
      secret,
      guarded: guarded && hasGuard,
      ...(lockedBy && { lockedBy }),
    }
  }
  for (let at = 1; at < drafts.length; at++) {
    const { from, exit, oneWay, lockedBehind } = drafts[at].entrance
    const parent = at - 1 - (from % at)
    const direction =
      [exit.direction, ...directions].find((each) => !rooms[parent].exits[each]) ?? exit.direction
    dig(parent, at, { ...exit, direction })
    const lockedBy = lockedBehind ? exit.lockedBy : undefined
    if (!oneWay) dig(at, parent, { direction: opposite[direction], lockedBy, secret: false, guarded: false })
  }
  for (const [at, { shortcuts }] of drafts.entries())
    for (const { to, exit } of shortcuts) dig(at, to % drafts.length, exit)
  return Object.fromEntries(rooms.map((room, at) => [ROOMS[at], room]))
}

function furnish({ items, enemy, dark, hasNote }: Drafted<typeof roomDraft>): RoomConfig {
  const dweller = enemy ?? (dark ? 'shade' : undefined)
  return {
    emoji: '🏰',
    exits: {},
    items: items.map((placed) => (enemy ? { ...placed } : placed.item)),
    dark,
    ...(dweller && { enemy: dweller }),
    ...(hasNote && { fixtures: { note: { emoji: '📬', leaflet: [['👑']] } } }),
  }
}
