import { expect, test } from 'vitest'
import * as z from 'zod'
import { newMoon } from '../games/index.js'
import { parseConfig } from '../index.js'
import { levelSchema, tileMapOf } from './index.js'

const walls = { name: 'walls', cells: [1, 2, 0, 3] }
const tiles = [
  { cell: 2, type: 'ledge' },
  { cell: 3, properties: { collides: true } },
  { cell: 1, type: 'ledge', layer: 'other' },
]
const level = {
  name: '',
  width: 2,
  height: 2,
  tileWidthPx: 8,
  tileHeightPx: 8,
  layers: [walls],
  objects: [],
  tiles,
}
const withLayers = (...layers) => ({ ...level, layers })

function drawn(map) {
  const mark = (column, row) => (map.isSolid(column, row) ? '#' : map.isFloor(column, row) ? '-' : '.')
  return [0, 1].map((row) => mark(0, row) + mark(1, row)).join('/')
}

test.each([
  [undefined, '##/.#'],
  [{ solid: [1] }, '#./..'],
  [{ platforms: ['ledge'] }, '#-/.#'],
  [{ solid: ({ properties }) => properties.collides }, '../.#'],
])('the choice %o gives %s', (options, rows) => {
  expect(drawn(tileMapOf(level, 'walls', options))).toBe(rows)
})

test('a layer is found by its group, and moved by its offset', () => {
  const two = withLayers({ ...walls, group: 'a' }, { ...walls, group: 'b', offsetXPx: -8, offsetYPx: 8 })
  expect(drawn(tileMapOf(two, 'b/walls'))).toBe('../#.')
})

test('a layer that is offset by half a tile stops bodies where it is drawn', () => {
  const map = tileMapOf(withLayers({ ...walls, offsetXPx: 4 }), 'walls', { platforms: [2] })
  const mark = (column, row) => (map.isSolid(column, row) ? '#' : map.isFloor(column, row) ? '-' : '.')
  const rows = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => mark(column, row)).join(''))
  expect([map.tileSizePx, rows]).toEqual([4, ['.##-', '.##.', '...#', '...#']])
})

test('a level stands in a config unchanged', () => {
  const whole = levelSchema.parse(level)
  const game = { ...newMoon, config: z.object({ level: levelSchema }) }
  expect(parseConfig(game, JSON.stringify({ level: whole }))).toEqual({ level: whole })
})

test.each([
  [{ levels: [level] }, 'walls', {}, 'levels[0]'],
  [walls, 'walls', {}, 'width is missing'],
  [withLayers({ ...walls, cells: [1] }), 'walls', {}, 'has 1 cells, but the level is 2 × 2'],
  [
    withLayers({
      ...walls,
      cells: [
        [1, 2],
        [0, 3],
      ],
    }),
    'walls',
    {},
    'cannot be a list',
  ],
  [withLayers({ ...walls, offsetXPx: 0.5 }), 'walls', {}, 'not whole pixels'],
  [withLayers(walls, walls), 'walls', {}, 'more than one layer'],
  [{ ...level, tileHeightPx: 4 }, 'walls', {}, 'must be square'],
  [level, 'Walls', {}, 'The layers with cells are: "walls"'],
  [level, 'walls', { solid: 1 }, 'a list or a function'],
  [level, 'walls', { solid: ['ledg'] }, 'Did you mean "ledge"?'],
  [level, 'walls', { platform: [2] }, 'Did you mean "platforms"?'],
])('wrong input %# is an error, not an empty map', (given, name, options, message) => {
  expect(() => tileMapOf(given, name, options)).toThrow(message)
})
