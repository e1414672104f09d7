import { expect, test } from 'vitest'
import { ConfigError, createMatch, type ConfigInputOf } from '../../index.js'
import { crystalClimb } from './index.js'
import { play } from './testing/play.js'

type Config = ConfigInputOf<typeof crystalClimb>

function refusal(config: Config): string {
  try {
    createMatch(crystalClimb, { config })
  } catch (error) {
    if (error instanceof ConfigError) return `${error.path}: ${error.problem}`
    throw error
  }
  return 'accepted'
}

test.each([
  [['P.D', '##'], 'maps.1.1: row 2, column 3: this row has 2 tiles, but row 1 has 3.'],
  [['P.D', '####'], 'maps.1.1: row 2, column 4: this row has 4 tiles, but row 1 has 3.'],
  [['P.D', '#x#'], 'maps.1.1: row 2, column 2: unknown character "x".'],
  [['P.🚪'], 'maps.1.0: row 1, column 3: unknown character "🚪".'],
  [['P\tD'], 'maps.1.0: row 1, column 2: unknown character "\\t".'],
  [['P.D', '.P.'], 'maps.1.1: row 2, column 2: a second player. The first is at row 1, column 1.'],
  [['..D'], 'maps.1: has no player'],
  [['P..'], 'maps.1: has no door'],
  [[''], 'maps.1: has no player'],
  [['PD'.padEnd(1001)], 'maps.1.0: row 1, column 1001: the limit is 1000 columns.'],
  [['PD', ...Array(1000).fill('..')], 'maps.1: has 1001 rows, and the limit is 1000.'],
  [Array(11).fill('c'.repeat(1000)), 'maps.1.10: row 11, column 1: the limit is 10000'],
])('bad map %# is refused with its place', (map, expected) => {
  expect(refusal({ maps: [['PD'], map] })).toContain(expected)
})

test.each<[Config, string]>([
  [{ startLevel: 11 }, 'startLevel'],
  [{ startLevel: 2, maps: [['PD']] }, 'startLevel'],
  [{ maps: [] }, 'maps'],
  [{ towers: { count: 1e6 } }, 'towers.count'],
  [{ towers: { widthTiles: 4 } }, 'towers.widthTiles'],
  [{ player: { heightPx: 65 } }, 'player.heightPx'],
  [{ player: { lives: 6 } }, 'player.lives'],
  [{ enemies: { frog: { hopHeightPx: 64 } } }, 'enemies.frog.hopHeightPx'],
  [{ projectiles: [{ kind: 'a', needs: ['pendant'] }] }, 'projectiles.0.needs'],
  [{ projectiles: [{ kind: 'a' }, { kind: 'a' }] }, 'projectiles.1.kind'],
  [{ projectiles: [{ kind: 'a', sizePx: 40 }] }, 'projectiles.0.sizePx'],
])('%j is refused at %s', (config, path) => {
  expect(refusal(config).split(':')[0]).toBe(path)
})

test.each<[Config, string]>([
  [{ player: { jumpSpeed: 200 } }, 'player.jumpSpeed'],
  [{ player: { jumpSpeed: 900 } }, 'towers.floorSpacingTiles'],
  [{ player: { runSpeed: 150 } }, 'towers.widestGapTiles'],
  [{ player: { runSpeed: 2000 } }, 'player.runSpeed'],
  [{ player: { climbSpeed: 0 } }, 'player.climbSpeed'],
  [{ towers: { widestGapTiles: 3 } }, 'towers.widestGapTiles'],
  [{ setPieces: { flame: { offTicks: 20 } } }, 'setPieces.flame.offTicks'],
  [{ setPieces: { crumbling: { holdTicks: 20 } } }, 'setPieces.crumbling.holdTicks'],
  [{ setPieces: { starlight: { onTicks: 80 } } }, 'setPieces.starlight.onTicks'],
  [{ setPieces: { water: { crossings: 1 } } }, 'setPieces.water.crossings'],
])('%j would spoil generated towers and is refused at %s, but suits a drawn map', (config, path) => {
  expect(refusal(config).split(':')[0]).toBe(path)
  expect(refusal({ ...config, maps: [['PD']] })).toBe('accepted')
})

test('a drawn map holds whatever its author put there, and its view only the scenery', () => {
  const { map, pickups, enemies, door } = createMatch(crystalClimb, {
    config: { maps: [['Poo cg+ph', '1234^H#.D']] },
  }).view()
  expect(map).toEqual(['.........', '....^H#..'])
  expect(pickups.map(({ kind }) => kind).join()).toBe('crystal,crystal,coin,gem,life,pendant,hourglass')
  expect(enemies.map(({ kind }) => kind).join()).toBe('caterpillar,beetle,frog,spider')
  expect(door).toEqual({ x: 8.5 * 64, y: 96 })
})

test.each(['left', 'right'] as const)('of two doors, the one on the %s wins too', (side) => {
  const game = play(['D.P.D'])
  expect(game.view.doors).toEqual([
    { x: 32, y: 32 },
    { x: 4.5 * 64, y: 32 },
  ])
  expect(game.until(side, () => game.match.status !== 'playing').match.status).toBe('won')
})

test('rows given in place of a list of maps are told the right form', () => {
  // @ts-expect-error A map is a list.
  expect(refusal({ maps: ['P.D', '###'] })).toContain('maps.0: must be a list of rows')
})
