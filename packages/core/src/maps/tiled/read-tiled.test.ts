import { deflateSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { levelSchema, MapError, readTiled } from '../index.js'

const tmx = (body, attributes = 'width="3" height="2"') =>
  `<?xml version="1.0"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n<map ${attributes} tilewidth="16" tileheight="16">\n${body}\n</map>`
const json = (parts) => JSON.stringify({ width: 3, height: 2, tilewidth: 16, tileheight: 16, ...parts })
const layer = (attributes, data) => `<layer name="walls"><data ${attributes}>${data}</data></layer>`
const level = (content, files = {}) => readTiled(content, { files: (name) => files[name] }).levels[0]
const objectsOf = (body, files) => level(tmx(body), files).objects

const GIDS = [1, 0, 0x8000_0002, 0xf000_0003, 0, 300]
const CELLS = [1, 0, 2, 3, 0, 300]
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer)
const zstd = (header, ...blocks) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header, ...blocks])
// One segment of 24 bytes, in one block that is stored as it is.
const PACKED = {
  '': BYTES,
  zlib: deflateSync(BYTES),
  gzip: gzipSync(BYTES),
  zstd: zstd([0x20, 24], 24 * 8 + 1, 0, 0, ...BYTES),
}
const packedMap = (compression, bytes) =>
  tmx(layer(`encoding="base64" compression="${compression}"`, `\n  ${bytes.toString('base64')}\n`))
const csvMap = tmx(layer('encoding="csv"', `\n${GIDS.slice(0, 3).join()},\n${GIDS.slice(3).join()}\n`))

test.each([
  ['CSV', csvMap],
  ['CRLF and a byte order mark', Buffer.from(`\uFEFF${csvMap.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${csvMap}`, 'utf16le')],
  ['an ArrayBuffer', new TextEncoder().encode(csvMap).buffer],
  ['tile elements', tmx(layer('', GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')))],
  ['a JSON list', json({ layers: [{ type: 'tilelayer', name: 'walls', data: GIDS }] })],
  ...Object.entries(PACKED).flatMap(([compression, bytes]) => [
    [`base64 ${compression}`, packedMap(compression, bytes)],
    [
      `base64 ${compression} in JSON`,
      json({
        layers: [
          {
            type: 'tilelayer',
            name: 'walls',
            encoding: 'base64',
            compression,
            data: bytes.toString('base64'),
          },
        ],
      }),
    ],
  ]),
])('a layer in %s gives its tile ids without their flips', (_, content) => {
  expect(level(content)).toMatchObject({
    width: 3,
    height: 2,
    tileWidthPx: 16,
    layers: [{ name: 'walls', cells: CELLS }],
  })
})

test('groups are flattened, and their offsets add up', () => {
  const inner = `${layer('encoding="csv"', CELLS)}<objectgroup offsety="1"><object x="2" y="3"/></objectgroup>`
  expect(
    level(
      tmx(`<group name="a" offsetx="10"><group name="b" offsetx="6" offsety="-8">${inner}</group></group>`),
    ),
  ).toMatchObject({
    layers: [{ name: 'walls', group: 'a/b', offsetXPx: 16, offsetYPx: -8 }],
    objects: [{ x: 18, y: -4 }],
  })
})

test('an infinite map spans its chunks, and its objects keep their tiles', () => {
  const chunks =
    '<chunk x="-2" y="-1" width="2" height="1">1,2</chunk><chunk x="0" y="0" width="1" height="1">3</chunk>'
  const body = `${layer('encoding="csv"', chunks)}${layer('encoding="csv"', '')}<objectgroup><object x="8" y="8"/></objectgroup>`
  expect(level(tmx(body, 'infinite="1" width="50" height="50"'))).toMatchObject({
    width: 3,
    height: 2,
    worldXPx: -32,
    layers: [{ cells: [1, 2, 0, 0, 0, 3] }, { cells: [0, 0, 0, 0, 0, 0] }],
    objects: [{ x: 40, y: 24 }],
  })
})

describe('an object', () => {
  const tilesets = `<tileset firstgid="1" tilewidth="8" tileheight="4"/><tileset firstgid="9" objectalignment="right"/>`

  test.each([
    ['width="20" height="10"/>', { x: 110, y: 55 }],
    ['width="20" height="10" rotation="90"/>', { x: 95, y: 60, width: 20, rotationDegrees: 90 }],
    ['width="20" height="10" gid="2147483649"/>', { x: 110, y: 45, cell: 1 }],
    ['width="20" height="10" gid="1" rotation="180"/>', { x: 90, y: 55 }],
    ['width="20" height="10" gid="9"/>', { x: 90, y: 50 }],
    ['gid="1"/>', { x: 104, y: 48, width: 8, height: 4 }],
    ['class="exit"><point/></object>', { x: 100, y: 50, width: 0, shape: 'point', type: 'exit' }],
    ['><text>a &amp; b</text></object>', { text: 'a & b' }],
    [
      '><polyline points="0,0 -10,4"/></object>',
      {
        x: 95,
        y: 52,
        width: 10,
        height: 4,
        points: [
          { x: 5, y: -2 },
          { x: -5, y: 2 },
        ],
      },
    ],
  ])('with %s is placed by its centre', (rest, expected) => {
    expect(objectsOf(`${tilesets}<objectgroup><object x="100" y="50" ${rest}</objectgroup>`)).toMatchObject([
      expected,
    ])
  })

  test.each([
    ['gid="1"', { x: 100, y: 48 }],
    ['gid="1" width="16" height="16"', { x: 100, y: 46 }],
    ['gid="1" rotation="90"', { x: 102, y: 50 }],
    [`gid="${0x8000_0001}"`, { x: 100, y: 48, cell: 1, flippedX: true }],
    [`gid="${0xc000_0001}"`, { cell: 1, flippedX: true, flippedY: true }],
  ])("with %s has its tileset's offset and its flips", (rest, expected) => {
    const tileset = '<tileset firstgid="1" tilewidth="8" tileheight="8"><tileoffset x="-4" y="2"/></tileset>'
    expect(objectsOf(`${tileset}<objectgroup><object x="100" y="50" ${rest}/></objectgroup>`)).toMatchObject([
      expected,
    ])
  })

  test("replaces its tile's property of a class whole", () => {
    const loot = (member) =>
      `<properties><property name="loot" type="class"><properties><property name="${member}" value="yes"/></properties></property></properties>`
    const tileset = `<tileset firstgid="1"><tile id="0">${loot('cursed')}</tile></tileset>`
    const [object] = objectsOf(
      `${tileset}<objectgroup><object gid="1">${loot('gold')}</object></objectgroup>`,
    )
    expect(object.properties).toEqual({ loot: { gold: 'yes' } })
  })

  test('has the same typed properties in XML, JSON and old JSON', () => {
    const expected = JSON.parse(
      '{"hp":3,"code":"007","on":false,"say":" a\\nb","loot":{"gold":0.5},"way":[1,["x"]],"__proto__":"é"}',
    )
    const properties = `<property name="hp" type="int" value="3"/><property name="code" value="007"/>
      <property name="on" type="bool" value="false"/><property name="say"> a\nb</property>
      <property name="loot" type="class"><properties><property name="gold" type="float" value="0.5"/></properties></property>
      <property name="way" type="list"><item type="int" value="1"/><item type="list"><item value="x"/></item></property>
      <property name="__proto__" value="&#233;"/>`
    const way = [
      { type: 'int', value: 1 },
      { type: 'list', value: [{ type: 'string', value: 'x' }] },
    ]
    const list = Object.entries({ ...expected, way }).map(([name, value]) => ({ name, value }))
    const inJson = (properties) =>
      level(json({ layers: [{ type: 'objectgroup', objects: [{ properties }] }] })).objects
    const inXml = objectsOf(
      `<objectgroup><object><properties>${properties}</properties></object></objectgroup>`,
    )
    for (const [object] of [inXml, inJson(list), inJson(expected)]) {
      expect(JSON.stringify(object.properties)).toBe(JSON.stringify(expected))
    }
  })

  test('takes from its template, and then from its tile, what it does not say itself', () => {
    const has = (values) =>
      `<properties>${Object.entries(values)
        .map(([name, value]) => `<property name="${name}" value="${String(value)}"/>`)
        .join('')}</properties>`
    const files = {
      '../art/things.tsj': JSON.stringify({
        tilewidth: 4,
        tiles: { 2: { type: 'crate' } },
        tileproperties: { 2: { a: 'tile', b: 'tile' } },
      }),
      'kinds/crate.tx': `<template><tileset firstgid="1" source="../../art/things.tsj"/>
        <object name="box" gid="3" width="10" height="20">${has({ b: 'template', c: 'template' })}</object></template>`,
    }
    const body = `<tileset firstgid="11" source="../art/things.tsj"/>
      <objectgroup><object template="./kinds/crate.tx" x="1" y="40">${has({ c: 'own' })}</object></objectgroup>`
    const read = level(tmx(body), files)
    expect(read).toMatchObject({
      objects: [
        {
          name: 'box',
          type: 'crate',
          cell: 13,
          x: 6,
          y: 30,
          properties: { a: 'tile', b: 'template', c: 'own' },
        },
      ],
      tiles: [{ cell: 13, type: 'crate' }],
    })
    expect(levelSchema.parse(JSON.parse(JSON.stringify(read)))).toStrictEqual(read)
  })
})

test.each([
  ['hexagons', tmx('', 'orientation="hexagonal" width="1" height="1"'), '"hexagonal"'],
  ['a missing tileset', tmx('<tileset firstgid="1" source="a.tsx"/>'), 'a.tsx: this file is missing'],
  [
    'a missing template',
    tmx('<objectgroup><object template="a.tx"/></objectgroup>'),
    'a.tx: this file is missing',
  ],
  ['a tileset', '<tileset tilewidth="8"/>', 'it is a tileset, not a map'],
  ['a web page', '<html></html>', 'not a Tiled map'],
  ['an LDtk project', '{"levels":[]}', 'readLdtk'],
  ['XML that is cut short', csvMap.slice(0, -10), /line \d+, column \d+: the XML is damaged/],
  [
    'too few cells',
    tmx(layer('encoding="csv"', '1,2,3')),
    'layer "walls": it has 3 cells, but 3 × 2 needs 6',
  ],
  ['a gap among the cells', tmx(layer('encoding="csv"', '1,2,3,4,,6')), 'row 2, column 2'],
  [
    'a word for a number',
    tmx('<objectgroup><object x="left"/></objectgroup>'),
    'layers.0.objects.0.x cannot be "left"',
  ],
  ['an unknown compression', packedMap('lzma', BYTES), '"lzma"'],
  ['data that unpacks to too much', packedMap('zlib', deflateSync(Buffer.alloc(1e7))), 'too long'],
  ['zstd that asks for a gigabyte', packedMap('zstd', zstd([0xa0, 0, 0, 0, 0x40], 1, 0, 0)), 'too long'],
  ['a huge size', tmx('', 'width="100000" height="100000"'), 'limit of 16,777,216'],
  ['endless groups', tmx('<group>'.repeat(50_000)), 'limit of 64 levels'],
])('%s is refused by name', (_, content, message) => {
  expect(() => level(content)).toThrow(MapError)
  expect(() => level(content)).toThrow(message)
})

test.each(['zlib', 'gzip'])('%s data with a changed byte never gives other cells', (compression) => {
  const packed = PACKED[compression]
  const property = fc.property(fc.nat(packed.length - 1), fc.nat(255), (at, byte) => {
    try {
      return (
        level(packedMap(compression, Buffer.from(packed.with(at, byte)))).layers[0].cells.join() ===
        CELLS.join()
      )
    } catch (error) {
      return error instanceof MapError
    }
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
