import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { ConfigError, createMatch, defineGame, parseConfig } from '../../engine.js'
import { gameOf, thrownBy } from '../../testing/games.js'

const game = defineGame({
  ...gameOf([]),
  config: z.object({
    lives: z.int().min(1).default(3),
    mode: z.enum(['gentle', 'harsh']).default('gentle'),
    player: z
      .object({ speed: z.number(), jump: z.object({ height: z.number(), air: z.boolean() }) })
      .default({
        speed: 5,
        jump: { height: 2, air: false },
      }),
    camera: z.object({ zoom: z.number().default(1) }),
    waves: z
      .array(z.object({ size: z.int().min(0), boss: z.boolean().default(false) }))
      .default([{ size: 1, boss: true }]),
    bag: z.record(z.string(), z.int()).default({ a: 1, b: 2 }),
    item: z
      .discriminatedUnion('effect', [
        z.object({ effect: z.literal('harm'), damage: z.int() }),
        z.object({ effect: z.literal('heal'), heals: z.int() }),
      ])
      .optional(),
    exit: z.union([z.string(), z.object({ to: z.string(), locked: z.boolean() })]).optional(),
  }),
})
const defaults = {
  lives: 3,
  mode: 'gentle',
  player: { speed: 5, jump: { height: 2, air: false } },
  camera: { zoom: 1 },
  waves: [{ size: 1, boss: true }],
  bag: { a: 1, b: 2 },
}
const resolved = (config) => createMatch(game, { config }).config

test('objects with fixed keys merge, and arrays and records replace', () => {
  expect(resolved(undefined)).toEqual(defaults)
  expect(resolved({ player: { jump: { air: true } }, waves: [{ size: 4 }], bag: { c: 1 } })).toEqual({
    ...defaults,
    player: { speed: 5, jump: { height: 2, air: true } },
    waves: [{ size: 4, boss: false }],
    bag: { c: 1 },
  })
})

test("a match's config is frozen, and apart from the caller's object", () => {
  const given = { bag: { c: 1 } }
  const first = resolved(given)
  given.bag.c = 2
  expect([first.bag.c, resolved(given).bag.c]).toEqual([1, 2])
  expect(() => (first.bag.c = 3)).toThrow(TypeError)
})

const cycle = {}
cycle.bag = cycle

test.each([
  [{ livs: 1 }, 'livs', 'Did you mean "lives"?'],
  [{ LIVES: 1 }, 'LIVES', 'Did you mean "lives"?'],
  [{ colour: 1 }, 'colour', 'The keys are: lives, mode'],
  [{ waves: [{ sise: 1 }] }, 'waves.0.sise', 'Did you mean "size"?'],
  [{ exit: { to: 'x', lockd: true } }, 'exit.lockd', 'Did you mean "locked"?'],
  [{ exit: { to: 'x', locked: 1 } }, 'exit.locked', 'expected boolean'],
  [{ item: { effect: 'heal', heal: 1 } }, 'item.heal', 'Did you mean "heals"?'],
  [{ item: { effect: 'heal', damage: 1 } }, 'item.damage', 'The keys are: effect, heals'],
  [{ item: { effect: 'heel', heals: 1 } }, 'item.effect', 'Did you mean "heal"?'],
  [{ waves: [{ size: -1 }] }, 'waves.0.size', 'Found -1'],
  [{ waves: [{}] }, 'waves.0.size', 'is missing'],
  [{ mode: 'Harsh' }, 'mode', 'Did you mean "harsh"?'],
  [{ lives: '3' }, 'lives', 'expected number'],
  [{ lives: null }, 'lives', 'expected number'],
  [{ lives: NaN }, 'lives', 'plain JSON'],
  [{ bag: new Map() }, 'bag', 'plain JSON'],
  [JSON.parse('{"bag": {"__proto__": 1}}'), 'bag.__proto__', 'cannot be used as a key'],
  [cycle, 'bag', 'limit of 64 levels'],
  [[], '', 'must be an object'],
  [null, '', 'must be an object'],
])('bad config %# is refused with its path and cause', (config, path, text) => {
  const error = thrownBy(() => resolved(config))
  expect(error).toBeInstanceOf(ConfigError)
  expect(error).toMatchObject({ path, message: expect.stringContaining(text) })
})

test('a message shortens a long key and escapes control characters', () => {
  const { message } = thrownBy(() => resolved({ [`\u001b${'k'.repeat(5000)}`]: 1 }))
  expect(message).toMatch(/^Invalid \\u001bk{199}…: unknown key/)
})

test('a schema whose result would change in a save is refused', () => {
  const config = z.object({
    size: z
      .int()
      .default(1)
      .transform((size) => size * 2),
  })
  expect(() => createMatch({ ...game, config })).toThrow('does not parse its own result to itself')
})

describe('a config file', () => {
  const clean = '{\n  "lives": 2,\n  "bag": { "é🌙": 1 }\n}\n'
  const utf16 = (text) => Buffer.from(text, 'utf16le')

  test.each([
    ['a BOM', Buffer.from(`\uFEFF${clean}`)],
    ['a BOM, read as text', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['UTF-16', utf16(`\uFEFF${clean}`)],
    ['UTF-16, big-endian', utf16(`\uFEFF${clean}`).swap16()],
    ['UTF-16 without a BOM', utf16(clean)],
    ['comments', `// easy\n${clean.replace('2,', '2, /* fewer */')}`],
    ['a trailing comma', clean.replace('1 }', '1, },')],
    ['a $schema key', clean.replace('{', '{ "$schema": "./schema.json",')],
  ])('with %s reads as the clean one', (_, content) => {
    expect(parseConfig(game, content)).toEqual({ ...defaults, lives: 2, bag: { 'é🌙': 1 } })
  })

  test.each([
    ['{\n"lives": 1,\r\n  "lives": 2}', 'lives (line 3, column 3): this key appears twice'],
    ['{"waves": [\n {"size": -1}]}', 'waves.0.size (line 2, column 3)'],
    ['{"lives": 1\n"mode": "harsh"}', '(line 2, column 1): a comma is expected'],
    ["{'lives': 1}", 'straight double quotes'],
    ['{"waves": [{"si', 'cut short'],
    ['{"lives": 1', 'cut short'],
    ['{"lives": 1e999}', 'not Infinity'],
    ['{} {}', 'more text follows'],
    [' \n', 'it is empty'],
    [Buffer.from('{"exit": "é"}', 'latin1'), 'Save it as UTF-8'],
  ])('fault %# is told', (content, text) => {
    expect(thrownBy(() => parseConfig(game, content))).toMatchObject({
      name: 'ConfigError',
      message: expect.stringContaining(text),
    })
  })

  test('past a limit is refused with that limit', () => {
    expect(() => parseConfig(game, '['.repeat(100_000))).toThrow('limit of 64 levels')
    expect(() => parseConfig(game, ' '.repeat(4_000_001))).toThrow('limit of 4,000,000 characters')
  })
})

describe('part of an object is merged with its default', () => {
  const resolved = (schema, config) =>
    createMatch(defineGame({ id: 'g', version: 1, actions: ['a'], config: schema }), { config }).config
  const size = z.object({ width: z.int(), height: z.int() })
  const sized = { width: 3, height: 4 }

  test('under and()', () => {
    const schema = z.object({ box: size.and(z.object({ depth: z.int() })).default({ ...sized, depth: 5 }) })
    expect(resolved(schema, { box: { height: 9 } })).toEqual({ box: { width: 3, height: 9, depth: 5 } })
    expect(() => resolved(schema, { box: { dept: 9 } })).toThrow('Did you mean "depth"')
  })

  test('under and() at the top', () => {
    const schema = z.object({ a: size.default(sized) }).and(z.object({ b: size.default(sized) }))
    expect(resolved(schema, { b: { width: 1 } })).toEqual({ a: sized, b: { width: 1, height: 4 } })
  })

  test('under preprocess', () => {
    const square = (given) => (typeof given === 'number' ? { width: given, height: given } : given)
    const schema = z.object({ box: z.preprocess(square, size).default(sized) })
    expect(resolved(schema, { box: { width: 1 } })).toEqual({ box: { width: 1, height: 4 } })
    expect(resolved(schema, { box: 2 })).toEqual({ box: { width: 2, height: 2 } })
  })

  test('in a union, unless it is of another option', () => {
    const schema = z.object({ shape: z.union([z.object({ radius: z.int() }), size]).default(sized) })
    expect(resolved(schema, { shape: { width: 1 } })).toEqual({ shape: { width: 1, height: 4 } })
    expect(resolved(schema, { shape: { radius: 1 } })).toEqual({ shape: { radius: 1 } })
    expect(() => resolved(schema, { shape: { width: 'wide' } })).toThrow('shape.width')
  })

  test('in a discriminated union, unless it names another option', () => {
    const options = [size.extend({ kind: z.literal('box') }), size.extend({ kind: z.literal('oval') })]
    const schema = z.object({
      shape: z.discriminatedUnion('kind', options).default({ kind: 'box', ...sized }),
    })
    expect(resolved(schema, { shape: { width: 1 } }).shape).toEqual({ kind: 'box', width: 1, height: 4 })
    expect(() => resolved(schema, { shape: { kind: 'oval', width: 1 } })).toThrow('shape.height')
  })

  test('but not what is whole already, as in a released save', () => {
    const schema = z.object({
      box: size.and(z.object({ lid: z.int().optional() })).default({ ...sized, lid: 1 }),
    })
    expect(resolved(schema, { box: sized })).toEqual({ box: sized })
  })

  test.each(['constructor', 'toString', 'valueOf'])('with an optional key named %s', (key) => {
    const part = z.object({ [key]: z.int().optional(), hp: z.int().default(3) })
    const config = resolved(z.object({ one: part, many: z.array(part).default([]) }), {
      many: [{}, { [key]: 2 }],
    })
    expect([config.one, ...config.many].map((each) => [each[key], each.hp])).toEqual([
      [undefined, 3],
      [undefined, 3],
      [2, 3],
    ])
  })
})

test('a default is made no more often for a long record than for a short one', () => {
  const [short, long] = [2, 200].map((length) => {
    let made = 0
    const rows = Object.fromEntries(Array.from({ length }, (_, at) => [`card ${at}`, { cost: at }]))
    const cards = z.record(z.string(), z.object({ cost: z.int() })).default(() => (made++, rows))
    createMatch({ ...gameOf([]), config: z.object({ cards }) }, { config: { cards: rows } })
    return made
  })
  expect(long).toBe(short)
})
