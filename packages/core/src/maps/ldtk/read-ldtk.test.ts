import { describe, expect, test } from 'vitest'
import { readLdtk, tileMapOf } from '../index.js'

const walls = {
  __identifier: 'Walls',
  __type: 'IntGrid',
  __cWid: 2,
  __cHei: 1,
  __gridSize: 16,
  intGridCsv: [2, 0],
}
const things = (entity, more = {}) => ({
  ...walls,
  __identifier: 'Things',
  __type: 'Entities',
  entityInstances: [{ __identifier: 'Door', px: [20, 16], ...entity }],
  ...more,
})
const cave = (...layerInstances) => ({ identifier: 'Cave', pxWid: 32, pxHei: 16, layerInstances })
const apart = { ...cave(), layerInstances: null, externalRelPath: 'game/Cave.ldtkl' }
const read = (project, files = {}) =>
  readLdtk(JSON.stringify(project), { files: (name) => JSON.stringify(files[name]) }).levels

test.each([
  ['a project', { levels: [cave(walls)] }],
  ['a project of several worlds', { levels: [], worlds: [{ levels: [cave(walls)] }] }],
  ['a project with level files', { levels: [apart] }],
  ['a level file', cave(walls)],
  [
    'an old project',
    { levels: [cave({ ...walls, intGridCsv: undefined, intGrid: [{ coordId: 0, v: 1 }] })] },
  ],
])('%s gives its IntGrid values', (_, project) => {
  expect(read(project, { 'game/Cave.ldtkl': cave(walls) })).toMatchObject([
    { name: 'Cave', width: 2, height: 1, tileWidthPx: 16, layers: [{ name: 'Walls', cells: [2, 0] }] },
  ])
})

test('layers of different grids share the finer one', () => {
  const fine = { ...walls, __cWid: 4, __cHei: 2, __gridSize: 8, intGridCsv: [1, 0, 0, 0, 0, 0, 0, 1] }
  expect(read(cave(walls, fine))).toMatchObject([
    { width: 4, tileWidthPx: 8, layers: [{ cells: [2, 2, 0, 0, 2, 2, 0, 0] }, { cells: fine.intGridCsv }] },
  ])
})

test.each([
  [8, 40, [1, 2], [1, 2, 0]],
  [-8, 32, [1, 2, 3], [1, 2, 3]],
])('a layer that a resize has offset by %i px keeps all its cells', (offset, pxWid, intGridCsv, cells) => {
  const moved = {
    ...walls,
    __cWid: intGridCsv.length,
    intGridCsv,
    pxOffsetX: offset,
    __pxTotalOffsetX: offset,
  }
  expect(read({ ...cave(moved), pxWid })[0].layers).toMatchObject([{ cells, offsetXPx: offset }])
})

describe('a layer of tiles', () => {
  const tiled = (...placed) => ({
    ...walls,
    __identifier: 'Ground',
    __type: 'Tiles',
    __tilesetDefUid: 7,
    intGridCsv: [],
    gridTiles: placed.map(([column, t]) => ({ px: [column * 16, 0], t })),
  })
  const enumTags = [
    { enumValueId: 'Stone', tileIds: [0, 4] },
    { enumValueId: 'Wet', tileIds: [4, 5] },
  ]
  const tagged = (...layers) =>
    read({ defs: { tilesets: [{ uid: 7, enumTags }] }, levels: [cave(...layers)] })[0]
  const solids = (level, tag) =>
    [0, 1].map((column) => tileMapOf(level, 'Ground', { solid: [tag] }).isSolid(column, 0))

  test('with enum tags is terrain, by any tag of a tile, and follows the IntGrid layers', () => {
    const level = tagged(tiled([0, 0], [1, 4]), walls)
    expect(level.layers).toMatchObject([{ name: 'Walls' }, { name: 'Ground', cells: [1, 5] }])
    expect([solids(level, 'Stone'), solids(level, 'Wet')]).toEqual([
      [true, true],
      [false, true],
    ])
  })

  test('keeps the tags of tiles that lie under others', () => {
    const level = tagged(tiled([0, 0], [0, 9], [1, 0], [1, 5]))
    expect([solids(level, 'Stone'), solids(level, 'Wet')]).toEqual([
      [true, true],
      [false, true],
    ])
  })

  test('without tags is terrain only where there is no IntGrid layer', () => {
    expect(read(cave(tiled([1, 2])))[0].layers).toMatchObject([{ cells: [0, 3] }])
    expect(read(cave(tiled([1, 2]), walls))[0].layers).toHaveLength(1)
  })
})

test("an entity is placed by its centre, from its pivot and its layer's offset", () => {
  const door = {
    __pivot: [0, 1],
    width: 8,
    height: 12,
    fieldInstances: [{ __identifier: 'keys', __value: ['red'] }],
  }
  expect(read(cave(things(door, { __pxTotalOffsetX: 3 })))[0].objects).toMatchObject([
    { type: 'Door', x: 27, y: 10, width: 8, height: 12, properties: { keys: ['red'] } },
  ])
})

test('definitions give the size and pivot of an old entity, and the names of values', () => {
  const defs = {
    entities: [{ identifier: 'Door', width: 4, height: 6, pivotX: 1, pivotY: 0 }],
    layers: [{ identifier: 'Walls', intGridValues: [{ identifier: null }, { identifier: 'stone' }] }],
  }
  expect(read({ defs, levels: [cave(things({}), walls)] })).toMatchObject([
    { objects: [{ x: 18, y: 19 }], tiles: [{ cell: 2, type: 'stone', layer: 'Walls' }] },
  ])
})

test.each([
  [{ layers: [] }, 'not an LDtk project'],
  [{ levels: [] }, 'no levels'],
  [{ levels: [apart] }, 'game/Cave.ldtkl: this file is missing'],
  [cave({ ...walls, intGridCsv: [1] }), 'level "Cave": layer "Walls": it has 1 cells'],
  [cave({ ...walls, intGridCsv: [1, 'x'] }), 'intGridCsv.1 cannot be "x"'],
  [cave({ ...walls, __cWid: 1e9 }), 'do not fit'],
  [{ ...cave(walls), pxWid: 1e12 }, 'limit of 16,777,216'],
])('fault %# is refused with its cause', (project, message) => {
  expect(() => read(project)).toThrow(message)
})
