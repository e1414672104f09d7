import { expect, test } from 'vitest'
import { armed, FLOOR_Y, still, TILE } from './testing/play.js'

const OPEN = 'Po...........D'

/** Fires once and follows the shot: how high its underside came after each bounce, and every horizontal speed. */
function follow(game: ReturnType<typeof armed>, floorY: number) {
  const peaks: number[] = []
  const speeds = new Set<number>()
  for (game.hold('fire'); game.view.projectiles.length > 0; game.hold('wait')) {
    const [{ y, vx, bounces }] = game.view.projectiles
    if (bounces > 0) peaks[bounces - 1] = Math.max(peaks[bounces - 1] ?? 0, floorY - (y + 8))
    speeds.add(vx)
  }
  return { peaks, speeds: [...speeds], burst: game.events('projectile-burst')[0] }
}

test('fired from standing on open floor, it bounces three times and bursts at five tiles', () => {
  const game = armed(OPEN)
  const { speeds, burst } = follow(game, FLOOR_Y)
  expect(game.events('projectile-bounced')).toHaveLength(3)
  expect(burst).toMatchObject({ cause: 'range', x: game.player.x + 5 * TILE })
  expect(speeds).toEqual([240])
})

test.each([0, 1, 3, 9, 30])(
  'after a fall of %i tiles, three bounces of 32 px, and the next floor bursts it',
  (tiles) => {
    const row = (start: string) => start.padEnd(24, '.')
    const map = [row('Po'), ...Array(tiles).fill(row('##')), '#'.repeat(24)]
    map[0] = `${map[0].slice(0, -1)}D`
    const game = armed(map, { projectiles: [{ kind: 'crystal', rangeTiles: 20 }] })
    game.until('right', () => game.player.x > 2 * TILE - 10)
    const floorY = (tiles + 1) * TILE
    const { peaks, burst } = follow(game, floorY)
    expect(peaks).toHaveLength(3)
    for (const peak of peaks) expect(Math.abs(peak - 32)).toBeLessThan(0.1)
    expect(burst).toMatchObject({ cause: 'bounces', y: floorY - 8 })
  },
)

test('it never gets past its range, even when a tick is not a whole share of it', () => {
  const game = armed('Po....1......D', {
    ...still,
    projectiles: [{ kind: 'crystal', speed: 5900, rangeTiles: 4.5 }],
  })
  expect(follow(game, FLOOR_Y).burst.x).toBeCloseTo(game.player.x + 4.5 * TILE, 9)
  expect(game.view.enemies).toHaveLength(1)
})

test('it bursts on a wall, and on the edge of the map', () => {
  expect(follow(armed('Po.#1...D'), FLOOR_Y).burst).toMatchObject({ cause: 'wall', x: 3 * TILE - 8 })
  expect(follow(armed(OPEN).hold('left'), FLOOR_Y).burst).toMatchObject({ cause: 'wall', x: 8 })
})

test('it bursts on a ceiling', () => {
  const game = armed(['#########', 'Po......D', '#########'], {
    projectiles: [{ kind: 'crystal', liftSpeed: 400 }],
  })
  expect(follow(game, 2 * TILE).burst).toMatchObject({ cause: 'wall', y: TILE + 8 })
})

test('it defeats the first enemy that it touches, and only that one', () => {
  const game = armed('Po.21....D', still)
  expect(follow(game, FLOOR_Y).burst).toMatchObject({ cause: 'enemy', x: 3.5 * TILE - 22 - 8 })
  expect(game.view).toMatchObject({ score: 75, enemies: [{ kind: 'caterpillar' }] })
})

test('an enemy that two shots reach in one tick scores once, and the other shot flies on', () => {
  const game = armed('Po...1.....D', { ...still, player: { runSpeed: 240 } }).hold('right+fire', 2)
  const [first, second] = game.view.projectiles
  expect(first.x).toBe(second.x)
  game.until('wait', 'enemy-defeated')
  expect(game.view.projectiles).toHaveLength(1)
  expect(game.hold('wait', 80).view.score).toBe(50)
})

test('it passes through pickups, ladders and the player', () => {
  const game = armed(['..H.........', 'PoHcg+p....D', '############'])
  expect(follow(game, 2 * TILE).burst.cause).toBe('range')
  expect(game.view).toMatchObject({ score: 0, lives: 3 })
  expect(game.view.pickups).toHaveLength(4)
})

test.each([
  ["a ladder's top", '#HHHH####', '.HHHH....'],
  ['a plank', '#----####', '.........'],
])('it bounces on %s, unless the config lets it drop through', (_, floor, below) => {
  const firstBounce = (config = {}) =>
    armed(['Po......D', floor, below, '#########'], config)
      .hold('fire')
      .until('wait', 'projectile-bounced')
      .events('projectile-bounced')[0].y
  expect([firstBounce(), firstBounce({ shotsDropThrough: true })]).toEqual([TILE - 8, 3 * TILE - 8])
})
