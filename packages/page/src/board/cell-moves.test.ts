import { expect, test } from 'vitest'
import { arrivals, linesOf } from './cell-moves.js'

const rows = (...lines) => lines.map((line) => Array.from(line, (sign) => (sign === '.' ? undefined : sign)))
const along = (moves) => moves.map(({ from, to }) => [from?.x, to.x])

test('tiles slide along the move, a joined one comes from the nearest, and a new one from nowhere', () => {
  expect(along(arrivals(rows('.2.4.'), rows('24..8'), 'left'))).toEqual([
    [1, 0],
    [3, 1],
    [undefined, 4],
  ])
  expect(along(arrivals(rows('2.2.'), rows('...4'), 'right'))).toEqual([[2, 3]])
})

test('with no direction, a piece comes from where its like has left, and the others stay', () => {
  expect(arrivals(rows('w.w', '.b.'), rows('..w', '.w.'))).toEqual([
    { from: { x: 0, y: 0 }, to: { x: 1, y: 1 } },
  ])
})

test('a line may slant, and empty cells make none', () => {
  expect(linesOf(rows('..o', '.o.', 'o..'), 3).map(({ x }) => x)).toEqual([0, 1, 2])
  expect(linesOf(rows('...', 'xxo'), 3)).toEqual([])
})
