import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { emojiZork, newMoon } from '../games/index.js'
import { parseConfig } from '../index.js'
import { applyTables, exportTable, table, TableError, updateTable } from './index.js'

const card = z.object({
  name: z.string(),
  manaCost: z.number().min(0),
  rare: z.boolean().default(false),
  kind: z.enum(['attack', 'skill']).optional(),
  tags: z.array(z.string()).optional(),
  effect: z.object({ damage: z.int() }).optional(),
})
const game = {
  config: z
    .object({
      cards: z.array(card).default([]),
      byId: z.record(z.string(), card).default({}),
      bag: z.record(z.string(), z.int()).default({ old: 1 }),
      player: z.object({ hp: z.int(), fast: z.boolean() }).default({ hp: 9, fast: false }),
      waves: z.array(z.object({ sizes: z.array(z.int()), boss: z.int() })).default([{ sizes: [], boss: 7 }]),
      powers: z
        .array(
          z.discriminatedUnion('does', [
            z.object({ does: z.literal('hit'), what: z.int() }),
            z.object({ does: z.literal('say'), what: z.string() }),
          ]),
        )
        .default([]),
      odds: z.record(z.string(), z.number()).default({}),
      bags: z.array(z.record(z.string(), z.number())).default([]),
      curves: z.array(z.object({ points: z.array(z.number()), boss: z.int() })).default([]),
      spots: z.array(z.object({ at: z.tuple([z.number(), z.number()]) })).default([]),
      piles: z
        .record(z.string(), z.object({ cost: z.number().default(0), count: z.int().default(1) }))
        .default({}),
      first: z.string().optional(),
    })
    .refine(({ first, byId }) => first === undefined || first in byId, {
      path: ['first'],
      message: 'is no card',
    }),
}
const read = (path, csv, config?) => applyTables(game, { [path]: csv }, { config })[path]

const CLEAN = 'name,manaCost,rare,kind\n"Zap, é",1.5,true,attack\n007,1200,,\n'
const CARDS = [
  { name: 'Zap, é', manaCost: 1.5, rare: true, kind: 'attack' },
  { name: '007', manaCost: 1200, rare: false },
]
const EXCEL =
  '\uFEFFMy cards;;;\r\n;;;\r\nName;Mana Cost;RARE;kind\r\nZap, é;1,5;WAHR;Attack\r\n;;;\r\n"007";1.200;;\r\n'

test.each([
  ['a clean file', CLEAN],
  ['a German Excel file with a title', Buffer.from(EXCEL)],
  ['tabs and UTF-16', Buffer.from(EXCEL.replaceAll(';', '\t'), 'utf16le')],
  ['a sep line', `sep=;\n${EXCEL.slice(1)}`],
  ['CR line ends', CLEAN.replaceAll('\n', '\r')],
  ['mixed line ends', CLEAN.replace('\n', '\r\n')],
  [
    'notes, empty columns and a short row',
    ',kind,# why,mana_cost,name,rare,\n,attack,ok,150%,"Zap, é",TRUE,\n,,,"1,200.0",007',
  ],
])('%s gives the same cards', (_, content) => {
  expect(read('cards', content)).toEqual(CARDS)
})

test.each([
  ['byId', 'card,name,manaCost\nz,Zap,1', { z: { name: 'Zap', manaCost: 1, rare: false } }],
  ['byId', 'manaCost,name\n1,Zap', { Zap: { name: 'Zap', manaCost: 1, rare: false } }],
  ['waves', 'sizes;boss\n3,4;1', [{ sizes: [3, 4], boss: 1 }]],
  ['waves', 'sizes,boss\n"3,4, 5",1', [{ sizes: [3, 4, 5], boss: 1 }]],
  ['spots', 'at\n"3,4"', [{ at: [3, 4] }]],
  ['spots', 'at;notes\n3,5, 4,5;', [{ at: [3.5, 4.5] }]],
  ['bag', 'id,value\na,"1" ', { a: 1 }],
  ['piles', 'Pile\na', { a: { cost: 0, count: 1 } }],
  ['bag', 'count,orb\n2,bomb', { bomb: 2 }],
  ['bag', 'id,value\ne\u0301,2', { '\u00e9': 2 }],
  ['piles', '```csv\nid,cost\n# Cheap ones\na,1\n```', { a: { cost: 1, count: 1 } }],
  ['bag', 'The bag\norb;count\nbomb;2', { bomb: 2 }],
  ['bag', 'id,value\nbomb,"1,200"', { bomb: 1200 }],
  ['odds', 'orb;chance;Notes\nbomb;0,5;ok', { bomb: 0.5 }],
  ['bags', 'a;b\n1,5;2,5', [{ a: 1.5, b: 2.5 }]],
  ['player', 'key,value\nFast,yes', { hp: 9, fast: true }],
  [
    'powers',
    'does,what\nhit,5\nsay,5',
    [
      { does: 'hit', what: 5 },
      { does: 'say', what: '5' },
    ],
  ],
  [
    'waves',
    'sizes,boss\n"1, 2",3\n,4',
    [
      { sizes: [1, 2], boss: 3 },
      { sizes: [], boss: 4 },
    ],
  ],
  [
    'cards',
    'name,manaCost,tags,effect.damage\nZap,1,a; b,3',
    [{ name: 'Zap', manaCost: 1, rare: false, tags: ['a', 'b'], effect: { damage: 3 } }],
  ],
])('%s takes its types from the schema in %j', (path, csv, expected) => {
  expect(read(path, csv)).toEqual(expected)
})

test.each([
  'a,1,5\nb,2,3\nTotal,3,8',
  'a,1,5\nb,2,3\n,,\nGRAND TOTAL:,,8\nAverage,1.5,4',
  'a,1,5\nSubtotal,1,5\nb,2,3\nSubtotal,2,3\nSumme,3,8\n',
])('the totals and averages in %j are no entries', (rows) => {
  expect(read('piles', `id,cost,count\n${rows}`)).toEqual({
    a: { cost: 1, count: 5 },
    b: { cost: 2, count: 3 },
  })
})

test.each([
  ['a,1,5\nb,2,3\nTotal,1,2', 'a,b,Total'],
  ['a,1,5\nTotal,7,7\nb,2,3', 'a,Total,b'],
  ['a,1,5\nb,2,3\nTotal Eclipse,9,9', 'a,b,Total Eclipse'],
  ['easy,1,1\nhard,9,9\naverage,5,5\nboss,3,3', 'easy,hard,average,boss'],
  ['a,1,1\nb,2,2\nc,3,3', 'a,b,c'],
  ['a,1,1\nb,1,1\nc,2,2\nd,4,4', 'a,b,c,d'],
  ['a,1,5\nb,2,3\nSum,9,9\nTotal', 'a,b,Sum'],
])('in %j every entry stays, whatever it is called', (rows, names) => {
  expect(Object.keys(read('piles', `id,cost,count\n${rows}`)).join()).toBe(names)
})

describe("a game's own table", () => {
  const cards = z.array(card)

  test('is the default of its key, which a config or another table replaces', () => {
    const own = { config: z.object({ cards: table(cards, EXCEL) }) }
    const other = [{ name: 'Bop', manaCost: 2, rare: false }]
    expect(applyTables(own, {}).cards).toEqual(CARDS)
    expect(applyTables(own, {}, { config: { cards: other } }).cards).toEqual(other)
    expect(applyTables(own, { cards: 'name,manaCost\nBop,2' }).cards).toEqual(other)
  })

  test.each([
    ['name,manaCost\na,-1', /^Table, row 2, column B/],
    [Buffer.from('name,manaCost\né,1', 'latin1').toString(), /not UTF-8/],
    ['./cards.csv', /name of a file.*\?raw/],
  ])('refuses %j', (csv, message) => expect(() => table(cards, csv)).toThrow(message))
})

test('a table inside a list keeps the rest of it', () => {
  expect(applyTables(game, { 'waves.0.sizes': 'size\n4\n5' }).waves).toEqual([{ sizes: [4, 5], boss: 7 }])
})

test('the config may name an entry that only a table has', () => {
  expect(applyTables(game, { byId: 'name,manaCost\nZap,1' }, { config: { first: 'Zap' } }).first).toBe('Zap')
})

test.each([
  ['cards', 'Title\n\nname,manaCost\na,1\nb,many', /row 5, column B \("manaCost"\): expected number.*"many"/],
  ['cards', 'name,manaCost\na,-1', /row 2, column B.*Found -1/],
  ['cards', 'name,manaCost\na,', /row 2, column B.*it is empty/],
  ['cards', 'name\na', /row 2: "manaCost": is missing/],
  ['cards', 'name,manaCots\na,1', /row 1, column B.*Did you mean "manaCost"/],
  ['cards', 'name,manaCost,Name\na,1,b', /column C.*twice/],
  ['cards', 'name,manaCost\na,1,5', /row 2, column C: this cell has no header/],
  ['cards', 'name,manaCost\na,"1,234"', /row 2, column B.*could be 1.234 or 1234/],
  ['cards', 'name;manaCost\na;1.234', /could be 1.234 or 1234/],
  ['cards', 'name,manaCost\na,"1\nb,2', /row 2, column B: its quotes/],
  ['cards', 'name,manaCost,rare\na,1,maybe', /row 2, column C.*expected boolean/],
  ['cards', 'name,manaCost\n', /no rows/],
  ['cards', '\n \n', /it is empty/],
  ['cards', Buffer.from('PK\x03\x04'), /workbook/],
  ['bag', 'id,value\na,1\na,2', /row 3, column A.*already in row 2/],
  ['bag', 'id,value\n__proto__,1', /row 2.*__proto__/],
  ['bag', 'a,1\nb,2', /must be a header/],
  ['waves', 'sizes;boss\n1,500;1', /one number or two/],
  ['curves', 'points;boss\n1,5;1', /one number or two/],
  ['curves', 'points;boss\n1,5, 2,5;1', /one number or two/],
  ['cards', 'manaCost,name,kind\n1, "a, b"', /row 2, column B: its quotes .*follow a space/],
  ['cards', 'Zap,1\nBop,2', /has no header.*name, manaCost/],
  ['cards', 'Zap,1,x\nname,2,', /has no header/],
  ['byId', 'z,Zap,1\nb,Bop,2', /has no header/],
  ['piles', 'id,cost\na,1\n\nPrices as of May', /row 4.*could be an entry/],
  ['piles', 'copper\nsilver', /has no header.*id, cost/],
  ['piles', 'id,cost,count\na,1,5\nb,2,3\nTotal,11,8', /row 4: "Total" could be an entry, or a summary/],
  ['piles', 'id,cost,count\na,1,5\nb,2,3\nTotal,4,9', /row 4.*summary/],
  ['piles', 'id,cost,count\na,1,5\nb,2,3\nDeck total,3,8', /row 4.*summary/],
  ['piles', 'id,cost,count\na,1,5\nb,2,3\nc,4,1\nAll,7,9', /row 5.*summary/],
  ['cards', 'name,manaCost\na,1\nb,2\n,3', /row 4.*summary/],
  ['crads', CLEAN, /Did you mean "cards"/],
  ['first', CLEAN, /neither a list nor a record/],
])('%s from %j is refused with the place and the cause', (path, csv, message) => {
  expect(() => read(path, csv)).toThrow(TableError)
  expect(() => read(path, csv)).toThrow(message)
})

test('a table past the limit of rows is refused with that limit', () => {
  expect(() => read('cards', CLEAN + '\n'.repeat(1e6))).toThrow('limit of 100,000')
})

describe('an exported table', () => {
  test('has a column for each key, and keeps formulas as text', () => {
    const byId = { '@a': { name: '=1+1', manaCost: 0.5, tags: ['x', 'y'], effect: { damage: -2 } } }
    expect(exportTable(game, 'byId', { config: { byId } })).toBe(
      `id,name,manaCost,rare,tags,effect.damage\n'@a,'=1+1,0.5,FALSE,"x, y",-2\n`,
    )
  })

  test('reads back to the same cards, whatever they hold', () => {
    const text = fc.string({ unit: fc.constantFrom(...`a1 ,;"'=-[\n\r\t#é\u0301`.split('')), maxLength: 5 })
    const manaCost = fc.oneof(fc.double({ min: 0, max: 1e30, noNaN: true }), fc.constant(1.125))
    const cards = fc.array(
      fc.record({ name: text, manaCost, rare: fc.boolean(), tags: fc.array(text, { maxLength: 2 }) }),
      { minLength: 1, maxLength: 3 },
    )
    const property = fc.property(cards, (cards) => {
      expect(read('cards', exportTable(game, 'cards', { config: { cards } }))).toEqual(cards)
    })
    fc.assert(property, { seed: 1, numRuns: 150 })
  })

  test.each([
    [newMoon, 'levels'],
    [emojiZork, 'rooms'],
    [emojiZork, 'items'],
  ])('of shipped game %# gives its default config', (shipped, path) => {
    expect(applyTables(shipped, { [path]: exportTable(shipped, path) })).toEqual(parseConfig(shipped, '{}'))
  })
})

describe('an updated table', () => {
  test.each(['utf8', 'utf16le'])('in %s differs only in the changed cells', (encoding) => {
    const changes = { 'cards.0.manaCost': 2.25, 'cards.1.manaCost': 1200, 'cards.1.name': '=x' }
    expect(
      Buffer.from(updateTable(game, 'cards', Buffer.from(EXCEL, encoding), changes)).toString(encoding),
    ).toBe(EXCEL.replace('1,5', '2,25').replace('"007"', `"'=x"`))
  })

  test.each([
    ['cards', 'name,manaCost\n"a\n""b""",15%', { 'cards.0.manaCost': 0.07 }, 'name,manaCost\n"a\n""b""",7%'],
    [
      'cards',
      'name,manaCost\r\na,1\r\nb,2\r\n',
      { 'cards.1.effect.damage': 3, 'cards.1.rare': true },
      'name,manaCost,effect.damage,rare\r\na,1\r\nb,2,3,TRUE\r\n',
    ],
    ['waves', 'sizes,boss\n"1, 2",3', { 'waves.0.sizes.1': 5 }, 'sizes,boss\n"1, 5",3'],
    ['bag', 'orb,count\na.b,1', { 'bag.a.b': 2 }, 'orb,count\na.b,2'],
  ])('%s in %j takes %j', (path, csv, changes, expected) => {
    expect(updateTable(game, path, csv, changes)).toBe(expected)
  })

  test('refuses a path that it does not hold', () => {
    expect(() => updateTable(game, 'cards', CLEAN, { 'cards.2.manaCost': 1 })).toThrow('no cell for')
  })
})
