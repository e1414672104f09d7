import { expect, test } from 'vitest'
import { armed, oneFloor, play, stompNext, still } from './testing/play.js'

const OPEN = '.......Po...........D'

test('nothing is fired without the ball', () => {
  expect(play(OPEN).hold('fire', 5).events('projectile-fired')).toEqual([])
})

test("a shot starts at the player's centre, at 240 px/s the way the player faces and 100 px/s upward", () => {
  const game = armed(OPEN).hold('fire')
  const { x, y } = game.player
  expect(game.view.projectiles).toMatchObject([
    { kind: 'crystal', x, y, vx: 240, vy: -100, bounces: 0, distance: 0 },
  ])
  expect(game.events('projectile-fired')).toMatchObject([{ id: game.view.projectiles[0].id }])
  expect(game.hold('left').hold('fire').view.projectiles[1].vx).toBe(-240)
})

test('the player can fire while running and in the air, and lends the shot no speed', () => {
  const game = armed(OPEN).hold('right+fire').hold('right+jump').hold('right', 5).hold('right+fire')
  expect(game.player.onGround).toBe(false)
  expect(game.view.projectiles).toMatchObject([{ vx: 240 }, { vx: 240, vy: -100 }])
})

test('the player cannot fire on a ladder, but can in front of it and on its top', () => {
  const game = armed(['......', '..H...', 'PoH..D', '######'])
  game.until('right', () => game.player.x >= 160).hold('fire')
  expect(game.events('projectile-fired')).toHaveLength(1)
  game.hold('up+fire', 10).hold('fire', 5).hold('down+fire', 2)
  expect(game.player.climbing).toBe(true)
  expect(game.events('projectile-fired')).toHaveLength(1)
  game.until('up', () => game.player.onGround).hold('fire')
  expect(game.events('projectile-fired')).toHaveLength(2)
})

test('there is no cooldown and no limit on shots in flight', () => {
  expect(armed(OPEN).hold('fire', 70).view.projectiles).toHaveLength(70)
})

test('firing is possible for exactly 600 ticks, and the last shots fly on', () => {
  const game = armed(OPEN).hold('fire', 610)
  expect(game.events('projectile-fired')).toHaveLength(600)
  expect(game.view.projectiles.length).toBeGreaterThan(0)
  expect(
    game
      .hold('wait', 80)
      .events('projectile-burst')
      .map(({ cause }) => cause),
  ).toEqual(Array(600).fill('range'))
})

test('a level change removes the projectiles', () => {
  const game = armed('PoD.......', { maps: [oneFloor('P........D')] }).until('right+fire', 'level-started')
  expect(game.events('projectile-burst')).toEqual([])
  expect(game.view.projectiles).toEqual([])
})

test.each([
  ['1', 'caterpillar', 50],
  ['2', 'beetle', 75],
  ['3', 'frog', 200],
  ['4', 'spider', 300],
])('a crystal kill of %s gives the base points of a %s', (symbol, kind, points) => {
  const game = armed(`Po...${symbol}.....D`)
  const [{ id }] = game.view.enemies
  game.until('fire', 'enemy-defeated').hold('wait', 90)
  expect(game.events('enemy-defeated')).toMatchObject([{ id, kind, by: 'crystal', points }])
  expect(game.view).toMatchObject({ score: points, combo: 0, enemies: [] })
})

test('a crystal kill is not multiplied by a running combo, and does not raise, break or extend it', () => {
  const game = armed('Po.11.2.....D', still)
  stompNext(game).until('right', 'enemy-defeated')
  const lastStomp = game.match.steps
  expect(game.view).toMatchObject({ combo: 2, score: 150 })
  game.until('wait', 'landed').hold('fire').until('wait', 'enemy-defeated')
  expect(game.events('enemy-defeated')[2]).toMatchObject({ by: 'crystal', points: 75 })
  expect(game.view).toMatchObject({ combo: 2, score: 225 })
  game.until('wait', () => game.view.combo === 0)
  expect(game.match.steps).toBe(lastStomp + 90)
})
