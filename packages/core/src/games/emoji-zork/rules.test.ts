import { describe, expect, test } from 'vitest'
import {
  attacks,
  clearedDungeon,
  clearedForest,
  clearedTemple,
  inDungeon,
  played,
  type Action,
} from './testing/routes.js'

const typesOf = (events: { type: string }[]) => events.map(({ type }) => type)

test('the player starts in the house with 3 hearts of 5, and nothing else', () => {
  const match = played([])
  expect(match.view()).toMatchObject({
    room: 'house',
    health: 3,
    maxHealth: 5,
    score: 0,
    maxScore: 335,
    inventory: [],
    items: ['sword'],
    enemy: null,
    exits: [{ direction: 'east', to: 'forest' }],
  })
  expect(match.legalActions()).toEqual(['go:east', 'take:sword', 'look', 'open:mailbox'])
  expect(match.stage).toBe('house')
})

test.each<[string, Action, Action[]]>([
  ['no-exit', 'go:north', []],
  ['no-exit', 'go:east', inDungeon],
  ['door-locked', 'go:south', inDungeon],
  ['not-here', 'take:crown', []],
  ['not-here', 'take:sword', ['take:sword']],
  ['not-here', 'take:key', ['go:east', 'go:north']],
  ['not-here', 'open:mailbox', ['go:east']],
  ['guarded', 'take:map', inDungeon],
  ['guarded', 'take:crown', [...clearedDungeon, 'use:key', 'go:south']],
  ['guarded', 'take:egg', [...clearedDungeon, 'go:east', 'go:east']],
  ['no-enemy', 'attack', []],
  ['no-enemy', 'attack', [...clearedForest, 'go:south']],
  ['no-weapon', 'attack', ['go:east']],
  ['not-carried', 'use:potion', ['go:east']],
  ['not-carried', 'use:key', [...inDungeon, 'use:key']],
  ['no-lock', 'use:key', clearedTemple],
  ['full-health', 'use:potion', [...clearedForest, 'go:north', 'take:potion']],
  ['match-over', 'look', ['go:east', 'go:south']],
])('%s refuses %s, and nothing changes (%#)', (reason, action, before) => {
  const match = played(before, reason === 'full-health' ? { health: 5 } : {})
  const [hash, save] = [match.hash(), match.save()]
  expect(match.legalActions()).not.toContain(action)
  expect(() => match.step(action)).toThrow(expect.objectContaining({ name: 'IllegalActionError', reason }))
  expect([match.hash(), match.save()]).toEqual([hash, save])
})

describe('fighting', () => {
  test('the player strikes first, and a survivor strikes back', () => {
    const match = played([...clearedForest, 'go:north'])
    expect(match.step('attack')).toMatchObject([
      { type: 'damaged', amount: 2, health: 1 },
      { type: 'damaged', id: match.view().playerId, amount: 1, health: 2 },
    ])
  })

  test('a defeated enemy does not strike, gives its points and shows what it hid', () => {
    const match = played([...clearedForest, 'go:north', 'attack'])
    expect(match.view().items).toEqual(['potion'])
    expect(match.step('attack')).toMatchObject([
      { type: 'damaged', health: 0 },
      { type: 'enemy-defeated', kind: 'troll', points: 25 },
      { type: 'item-revealed', item: 'key' },
      { type: 'scored', amount: 25 },
    ])
    expect(match.view()).toMatchObject({ health: 2, score: 35, enemy: null, items: ['potion', 'key'] })
  })

  test('enemies stay in their rooms and keep their wounds', () => {
    const match = played([...clearedForest, 'go:north', 'attack', 'go:south'])
    expect(match.view().enemy).toBeNull()
    match.step('go:north')
    expect(match.view().enemy).toEqual({ kind: 'troll', health: 1 })
  })

  test('without the sword, fleeing is free', () => {
    expect(played(['go:east', 'go:north', 'go:south', 'go:west']).view()).toMatchObject({
      room: 'house',
      health: 3,
    })
  })

  test("the shield takes 1 off the dragon's 2, none off a troll's 1, and adds nothing to attacks", () => {
    expect(played([...inDungeon, 'attack']).view()).toMatchObject({ health: 1, enemy: { health: 1 } })
    const dragon: Action[] = ['use:potion', 'use:key', 'go:south', 'attack']
    expect(played([...clearedDungeon, ...dragon]).view()).toMatchObject({ health: 2, enemy: { health: 3 } })
  })

  test("without the shield the dragon's hit costs 2", () => {
    const match = played([
      ...clearedTemple,
      'use:potion',
      'go:south',
      'go:south',
      'use:key',
      'go:south',
      'attack',
    ])
    expect(match.view().health).toBe(4 - 1 - 2)
  })
})

describe('the bat', () => {
  const withPotion: Action[] = ['go:east', 'go:north', 'take:potion', 'go:south']

  test('bites for ½ after a take, and after a use has healed', () => {
    expect(played([...withPotion, 'take:flashlight']).view().health).toBe(2.5)
    expect(played([...withPotion, 'use:potion'], { health: 4 }).view().health).toBe(4.5)
  })

  test('bites for ½ through the shield', () => {
    const match = played([...withPotion, 'take:flashlight', 'go:south', 'take:shield', 'go:north'])
    expect(match.step('use:potion').at(-1)).toMatchObject({ type: 'damaged', amount: 0.5 })
  })

  test('does not bite at a move or a look, and no other enemy bites at a take', () => {
    expect(played([...withPotion, 'look']).view().health).toBe(3)
  })

  test('can kill', () => {
    expect(played(['go:east', 'take:flashlight'], { health: 0.5 }).status).toBe('lost')
  })
})

describe('the dark', () => {
  test('kills a player without the flashlight at once', () => {
    const match = played(['take:sword', 'go:east'])
    expect(match.view().exits).toContainEqual(expect.objectContaining({ to: 'cave', dark: true }))
    expect(typesOf(match.step('go:south'))).toEqual(['room-entered', 'grue-attacked', 'damaged'])
    expect(match.status).toBe('lost')
    expect(match.view()).toMatchObject({ room: 'cave', health: 0, dark: true, items: [] })
  })

  test('is lit by the flashlight, and the sleeping grue is no enemy', () => {
    const view = played([...clearedForest, 'go:south']).view()
    expect(view).toMatchObject({ health: 3, dark: false, enemy: null, items: ['shield'] })
  })
})

describe('the dungeon', () => {
  test('without the key the door stays shut', () => {
    const match = played([...clearedForest, 'go:south', 'go:south', ...attacks(2)])
    expect(match.legalActions()).toEqual(['go:north', 'take:map', 'look'])
  })

  test('the key opens the door for good and is spent', () => {
    const match = played(clearedDungeon)
    expect(match.step('use:key')).toEqual([{ type: 'door-unlocked', item: 'key', direction: 'south' }])
    expect(match.view().inventory).not.toContain('key')
    for (const action of ['go:south', 'go:north', 'go:south'] as const) match.step(action)
    expect(match.view()).toMatchObject({ room: 'throne', health: 1 })
  })

  test('going south past the troll costs a hit each time, and one killed by it stays', () => {
    const match = played([...inDungeon, 'use:key', 'go:south', 'go:north'])
    expect(match.view().health).toBe(1)
    expect(typesOf(match.step('go:south'))).toEqual(['damaged'])
    expect([match.status, match.view().room]).toEqual(['lost', 'dungeon'])
  })

  test('the secret exit exists only with the map', () => {
    const ways = (actions: Action[]) =>
      played(actions)
        .view()
        .exits.map(({ direction }) => direction)
    expect(ways(clearedDungeon.slice(0, -1))).toEqual(['north', 'south'])
    expect(ways(clearedDungeon)).toEqual(['north', 'south', 'east'])
  })

  test('north and south lead back into the maze', () => {
    const match = played([...clearedDungeon, 'go:east', 'go:north'])
    expect(match.step('go:south')).toEqual([{ type: 'room-entered', room: 'maze', direction: 'south' }])
  })
})

test('a potion heals 2, up to the maximum, once', () => {
  expect(played([...clearedTemple, 'use:potion']).view().health).toBe(4)
  const match = played(clearedTemple, { health: 5 })
  expect(match.step('use:potion')).toMatchObject([{ type: 'healed', amount: 1, health: 5 }])
  expect(match.view().inventory).not.toContain('potion')
})

test('looking and opening the mailbox change nothing', () => {
  const match = played([])
  const before = match.view()
  expect(typesOf([...match.step('look'), ...match.step('open:mailbox')])).toEqual(['looked', 'leaflet-read'])
  expect(match.view()).toEqual(before)
})

describe('backtracking', () => {
  const toAndFro = (moves: number) =>
    Array.from({ length: moves }, (_, at): Action => (at % 2 ? 'go:east' : 'go:west'))
  const confusedAt = (actions: Action[]) => {
    const match = played(['go:east'])
    return actions.flatMap((action, at) => (typesOf(match.step(action)).includes('confused') ? [at + 1] : []))
  }

  test('every sixth move in a row into a visited room confuses, and costs nothing', () => {
    expect(confusedAt(toAndFro(13))).toEqual([6, 12])
    expect(played(['go:east', ...toAndFro(13)]).view()).toMatchObject({ health: 3, score: 0 })
  })

  test('a turn or a new room starts the count again', () => {
    expect(confusedAt([...toAndFro(4), 'take:flashlight', ...toAndFro(6)])).toEqual([11])
    expect(confusedAt([...toAndFro(4), 'go:east', 'go:west', ...toAndFro(5)])).toEqual([11])
  })

  test('a look or the mailbox does not', () => {
    expect(confusedAt([...toAndFro(5), 'look', 'open:mailbox', 'go:east'])).toEqual([8])
  })
})
