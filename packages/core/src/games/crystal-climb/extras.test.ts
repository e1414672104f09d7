import { describe, expect, test } from 'vitest'
import { armed, oneFloor, play, still } from './testing/play.js'

describe('the combination', () => {
  const fireWithBoth = (config = {}) => armed('Ppo.121......D', { ...still, ...config }).hold('fire')

  test('with the pendant running, a shot pierces the enemies that it defeats', () => {
    const game = fireWithBoth()
    expect(game.view.projectiles).toMatchObject([{ kind: 'piercing', piercing: true }])
    game.until('wait', 'projectile-burst')
    expect(game.events('projectile-burst')).toMatchObject([{ cause: 'range' }])
    expect(game.view).toMatchObject({ score: 175, enemies: [], combo: 0 })
  })

  test('shots are plain again once the pendant ends', () => {
    const game = fireWithBoth().until('wait', 'timer-expired').hold('fire')
    expect(game.view.projectiles).toMatchObject([{ kind: 'crystal', piercing: false }])
  })

  test('with extras off, the shot is plain', () => {
    const game = fireWithBoth({ extras: false }).until('wait', 'projectile-burst')
    expect(game.events('projectile-burst')).toMatchObject([{ cause: 'enemy' }])
    expect(game.view.enemies).toHaveLength(2)
  })

  test('a third type needs only config', () => {
    const lob = { kind: 'lob', needs: ['hourglass' as const], speed: 120, bounces: 1, bounceHeightPx: 90 }
    const game = armed('Pho.........D', { projectiles: [{ kind: 'crystal' }, lob] }).hold('fire')
    expect(game.view.projectiles).toMatchObject([{ kind: 'lob', vx: 120 }])
    game.until('wait', 'projectile-bounced').until('wait', () => game.view.projectiles[0].vy >= 0)
    expect(game.feetY - (game.view.projectiles[0].y + 8)).toBeCloseTo(90, 0)
    expect(game.until('wait', 'projectile-burst').events('projectile-burst')[0].cause).toBe('bounces')
  })
})

describe('the hourglass', () => {
  test('makes every later ball last 2 seconds longer, in later levels too, and two add up', () => {
    expect(armed('Pho..D').view.timers.crystal).toBe(720)
    expect(armed('PhD', { maps: [oneFloor('Pho..D')] }).view).toMatchObject({
      level: 2,
      timers: { crystal: 840 },
    })
  })

  test('leaves a running ball and the pendant as they are', () => {
    const game = armed('Pohp..D')
    const start = game.match.steps
    game.until('right', () => game.view.timers.pendant > 0)
    expect(game.view.timers).toEqual({ crystal: 600 - (game.match.steps - start), pendant: 600 })
  })

  test('does nothing with extras off', () => {
    expect(armed('Pho..D', { extras: false }).view.timers.crystal).toBe(600)
  })
})

describe('crystal-hunter', () => {
  const shootTwelve = (extras: boolean) => {
    const game = armed('Po.111111D', { ...still, extras, maps: [oneFloor('P..111111D')] })
    return game.until('right+fire', () => game.match.status === 'won')
  }

  test('is earned once, by the tenth crystal kill of the game', () => {
    const game = shootTwelve(true)
    const kills = game.events('enemy-defeated')
    expect(kills.map(({ by }) => by)).toEqual(Array(12).fill('crystal'))
    expect(game.events('achievement-earned')).toMatchObject([{ name: 'crystal-hunter', tick: kills[9].tick }])
  })

  test('is not earned with extras off', () => {
    const game = shootTwelve(false)
    expect(game.events('enemy-defeated')).toHaveLength(12)
    expect(game.events('achievement-earned')).toEqual([])
  })

  test('is not earned by other kills', () => {
    const game = play('Pp111111111111D', still)
    game.until('right', () => game.match.status === 'won')
    expect(game.events('enemy-defeated')).toHaveLength(12)
    expect(game.events('achievement-earned')).toEqual([])
  })
})
