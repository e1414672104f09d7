import { describe, expect, test } from 'vitest'
import { armed, oneFloor, play } from './testing/play.js'

describe.each([
  ['crystal', 'o'],
  ['pendant', 'p'],
] as const)('the %s timer', (kind, symbol) => {
  const collected = (row: string, config = {}) =>
    play(row.replaceAll('*', symbol), config).until('right', 'pickup-collected')

  test('starts at 600 ticks at once, and the pickup is gone', () => {
    const game = collected('P*...D')
    expect(game.view.timers).toEqual({ crystal: 0, pendant: 0, [kind]: 600 })
    expect(game.events('pickup-collected')).toMatchObject([{ kind }])
    expect(game.view.pickups).toEqual([])
  })

  test('warns once when 2 seconds remain, and expires once at 0', () => {
    const game = collected('P*...D')
    const start = game.match.steps
    game.hold('wait', 700)
    expect(game.events('timer-warning')).toMatchObject([{ kind, tick: start + 480 }])
    expect(game.events('timer-expired')).toMatchObject([{ kind, tick: start + 600 }])
    expect(game.view.timers[kind]).toBe(0)
  })

  test('is reset by another pickup, never added to, and warns again', () => {
    const game = collected('P*.*..D').hold('wait', 490).until('right', 'pickup-collected')
    expect(game.view.timers[kind]).toBe(600)
    game.hold('wait', 600)
    expect(game.events('timer-warning')).toHaveLength(2)
    expect(game.events('timer-expired')).toHaveLength(1)
  })

  test('carries over into the next level', () => {
    const game = collected('P*D', { maps: [oneFloor('P..D')] })
    const start = game.match.steps
    game.until('right', 'level-started')
    expect(game.view.timers[kind]).toBe(600 - (game.match.steps - start))
  })

  test('is cleared by a win', () => {
    const game = collected('P*D')
    game.until('right', () => game.match.status === 'won')
    expect(game.view.timers[kind]).toBe(0)
  })
})

test('game over clears the timer and removes the projectiles', () => {
  const game = armed('Po^.......D', { player: { lives: 1 } }).until('right+fire', 'damaged')
  expect(game.events('projectile-fired').length).toBeGreaterThan(game.events('projectile-burst').length)
  expect(game.match.status).toBe('lost')
  expect(game.view).toMatchObject({ timers: { crystal: 0 }, projectiles: [] })
})

test('the two timers run side by side', () => {
  const game = armed('Pop..D')
  const start = game.match.steps
  game.until('right', 'pickup-collected').hold('wait', 10)
  expect(game.view.timers).toEqual({ crystal: 600 - (game.match.steps - start), pendant: 590 })
})

test('a ball stays until it is collected', () => {
  expect(play('P.o..D').hold('wait', 2000).view.pickups).toMatchObject([{ kind: 'crystal', x: 160, y: 240 }])
})

test.each([60, 120])('a ball of only %i ticks warns once, in its first tick', (durationTicks) => {
  const game = armed('Po....D', { crystal: { durationTicks } })
  const collected = game.match.steps
  expect(
    game
      .hold('wait', 200)
      .events('timer-warning')
      .map(({ tick }) => tick - collected),
  ).toEqual([1])
})
