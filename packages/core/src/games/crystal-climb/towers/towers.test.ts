import { describe, expect, test } from 'vitest'
import { createMatch, type ConfigInputOf } from '../../../index.js'
import { crystalClimb } from '../index.js'
import { TILE } from '../testing/play.js'
import type { ClimbView } from '../view.js'

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
const SEEDS = Array.from({ length: 100 }, (_, seed) => seed)

const tower = (seed: number, startLevel: number, config: ConfigInputOf<typeof crystalClimb> = {}) =>
  createMatch(crystalClimb, { seed, config: { ...config, startLevel } }).view()
const towers = LEVELS.flatMap((level) => SEEDS.map((seed) => ({ seed, ...tower(seed, level) })))

const cellOf = ({ x, y }: { x: number; y: number }) => ({
  column: Math.floor(x / TILE),
  row: Math.floor(y / TILE),
})
const hasFloor = (map: string[], row: number) =>
  row > 0 && map[row].split('').some((cell, column) => cell === '#' && map[row - 1][column] !== '#')
const all = ({ pickups }: ClimbView, kind: string) => pickups.filter((pickup) => pickup.kind === kind)
const breaking = (holds: (view: ClimbView) => boolean) =>
  towers.filter((view) => !holds(view)).map(({ seed, level }) => `seed ${seed}, level ${level}`)

describe('every generated tower', () => {
  test('is 16 tiles wide, with 4 + level floors that are 4 tiles apart', () => {
    const holds = ({ map, level }: ClimbView) =>
      map.length === 4 * (4 + level) &&
      map.every((row, at) => row.length === 16 && hasFloor(map, at) === (at % 4 === 3))
    expect(breaking(holds)).toEqual([])
  })

  test('holds one ball from level 6, one pendant from level 4, and an hourglass in levels 7 and 9', () => {
    expect(breaking((view) => all(view, 'crystal').length === Number(view.level >= 6))).toEqual([])
    expect(breaking((view) => all(view, 'pendant').length === Number(view.level >= 4))).toEqual([])
    expect(breaking((view) => all(view, 'hourglass').length === Number([7, 9].includes(view.level)))).toEqual(
      [],
    )
  })

  test('has its ball on a floor, clear of spikes, with no enemy on that floor within 3 tiles', () => {
    const holds = (view: ClimbView) =>
      all(view, 'crystal').every((ball) => {
        const { column, row } = cellOf(ball)
        return (
          view.map[row + 1][column] === '#' &&
          !view.map[row].slice(Math.max(0, column - 1), column + 2).includes('^') &&
          view.enemies.every((enemy) => cellOf(enemy).row !== row || Math.abs(enemy.x - ball.x) > 3 * TILE)
        )
      })
    expect(breaking(holds)).toEqual([])
  })

  test('has a gap or a set piece between its ball and every enemy of that floor', () => {
    const holds = (view: ClimbView) =>
      all(view, 'crystal').every((ball) => {
        const { column, row } = cellOf(ball)
        return view.enemies.map(cellOf).every((enemy) => {
          const between = view.map[row + 1].slice(
            Math.min(column, enemy.column),
            Math.max(column, enemy.column),
          )
          const isBetween = (piece: ClimbView['setPieces'][number]) =>
            piece.row === row && (piece.column - column) * (piece.column - enemy.column) < 0
          return enemy.row !== row || between.includes('.') || view.setPieces.some(isBetween)
        })
      })
    expect(breaking(holds)).toEqual([])
  })

  test('starts the player on a floor without enemies or spikes', () => {
    const holds = ({ player, enemies, map }: ClimbView) => {
      const { row } = cellOf(player)
      return player.onGround && !map[row].includes('^') && enemies.every((enemy) => cellOf(enemy).row !== row)
    }
    expect(breaking(holds)).toEqual([])
  })

  test('has spikes and gaps, and no fall ends on or beside spikes or a flame', () => {
    const fallIsSafe = (map: string[], row: number, column: number): boolean =>
      map[row][column] !== '.' ||
      (!map[row + 3].slice(Math.max(0, column - 1), column + 2).includes('^') &&
        fallIsSafe(map, row + 4, column))
    const holds = ({ map, setPieces }: ClimbView) => {
      const pieceAt = (row: number, column: number) =>
        setPieces.find(
          (piece) => piece.row === row && column >= piece.column && column < piece.column + piece.columns,
        )?.kind
      const signs = { flame: '^', plank: '#' }
      const ground = map.map((text, row) =>
        text.replace(/\./g, (cell, column) => signs[pieceAt(row, column)] ?? cell),
      )
      const isGap = (row: number, column: number) => map[row][column] === '.' && !pieceAt(row, column)
      const floors = map.flatMap((text, row) =>
        row % 4 === 3 ? text.split('').map((_, column) => [row, column]) : [],
      )
      return (
        map.some((row) => row.includes('^')) &&
        floors.some(([row, column]) => isGap(row, column)) &&
        floors.every(([row, column]) => fallIsSafe(ground, row, column))
      )
    }
    expect(breaking(holds)).toEqual([])
  })
})

test('each tower has a shape of its own, and in every game a set piece that no other has', () => {
  const kinds = ['gate', 'spring', 'lift', 'water', 'flame', 'crumbling', 'Belt', 'ice', 'ferry', 'starlight']
  const hasOnlyItsOwn = ({ level, setPieces }: ClimbView) =>
    setPieces.length > 0 &&
    setPieces.every(({ kind }) => kind.endsWith(kinds[level - 1]) || (level === 2 && kind === 'plank'))
  expect(breaking(hasOnlyItsOwn)).toEqual([])

  const outline = ({ map }: ClimbView) =>
    map
      .filter((_, row) => row % 4 === 0)
      .join()
      .replaceAll(/[^#,]/g, '.')
  const outlines = LEVELS.map((level) => outline(tower(0, level, { towers: { baseFloors: 15 - level } })))
  expect(new Set(outlines).size).toBe(10)
})

test('with no designs, a tower is a plain hall', () => {
  const { map, setPieces } = tower(0, 7, { towers: { designs: [] } })
  expect([map.filter((row, at) => at % 4 !== 3 && row.includes('#')), setPieces]).toEqual([[], []])
})

test('the ball can lie on any floor', () => {
  const rows = towers.filter(({ level }) => level === 6).map((view) => cellOf(all(view, 'crystal')[0]).row)
  expect(new Set(rows).size).toBe(10)
})

test('higher levels have more and tougher enemies', () => {
  const points = { caterpillar: 50, beetle: 75, frog: 200, spider: 300 }
  const [low, middle, high] = [1, 5, 10].map((level) => {
    const enemies = towers.filter((view) => view.level === level).flatMap((view) => view.enemies)
    const toughness = enemies.reduce((sum, { kind }) => sum + points[kind], 0) / enemies.length
    return { perFloor: enemies.length / (4 + level), toughness }
  })
  expect(low.perFloor < middle.perFloor && middle.perFloor < high.perFloor).toBe(true)
  expect(low.toughness < middle.toughness && middle.toughness < high.toughness).toBe(true)
})

test('no two towers are alike, and a seed always gives the same one', () => {
  expect(new Set(towers.map(({ map, pickups }) => JSON.stringify([map, pickups]))).size).toBe(towers.length)
  expect({ seed: 99, ...tower(99, 10) }).toEqual(towers.at(-1))
})

test('enemies or extras that are off go missing from a tower that is otherwise the same', () => {
  const full = tower(1, 7)
  const bare = tower(1, 7, { extras: false, towers: { enemies: false } })
  const places = (pickups: ClimbView['pickups']) => pickups.map(({ kind, x, y }) => [kind, x, y])
  expect(bare).toMatchObject({ map: full.map, enemies: [] })
  expect(places(bare.pickups)).toEqual(places(full.pickups.filter(({ kind }) => kind !== 'hourglass')))
})
