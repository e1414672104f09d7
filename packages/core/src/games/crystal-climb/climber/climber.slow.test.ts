import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { ConfigError, createChance, createMatch, type ConfigInputOf } from '../../../index.js'
import { crystalClimb } from '../index.js'
import { SHAPES, TOWER_PIECES } from '../kinds.js'
import { climber } from './climber.js'

function climb(seed: number, config: ConfigInputOf<typeof crystalClimb>) {
  const match = createMatch(crystalClimb, { seed, config })
  const context = { legalActions: match.legalActions(), config: match.config, chance: createChance(0) }
  const counts: Record<string, number> = {}
  while (match.status === 'playing' && match.steps < 100_000) {
    for (const event of match.step(climber({ ...context, view: match.view() }))) {
      const name = 'by' in event ? event.by : event.type === 'pickup-collected' ? event.kind : event.type
      const key = event.type === 'enemy-defeated' ? `${name} kill` : name
      counts[key] = (counts[key] ?? 0) + 1
    }
  }
  return { status: match.status, harm: counts.damaged ?? 0, counts }
}

test.each([0, 1, 2])(
  'with enemies off it finishes all ten towers of seed %i unharmed, and reaches every ball',
  (seed) => {
    expect(climb(seed, { towers: { enemies: false } })).toMatchObject({
      status: 'won',
      harm: 0,
      counts: { 'level-started': 9, crystal: 5, pendant: 7, hourglass: 2 },
    })
  },
)

test('with enemies on it collects the ball, shoots and stomps', () => {
  const { counts } = climb(0, { startLevel: 6 })
  for (const name of ['crystal', 'projectile-bounced', 'crystal kill', 'stomp kill']) {
    expect(counts[name], name).toBeGreaterThan(0)
  }
})

test.each([
  ['over a step', ['.........', '.........', 'P..#..^.D', '#########']],
  ['down a ladder', ['P......', '######H', '......H', '......H', 'D.....H', '#######']],
])('on a drawn map it finds its way %s', (_, map) => {
  expect(climb(0, { maps: [map] })).toMatchObject({ status: 'won', harm: 0 })
})

test('any player and tower that the config accepts can be finished unharmed', () => {
  const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }))
  const configs = fc.record({
    tileSizePx: whole(64, 80),
    player: fc.record({
      widthPx: whole(16, 63),
      heightPx: whole(16, 64),
      runSpeed: whole(100, 1000),
      climbSpeed: whole(100, 2000),
      jumpSpeed: whole(250, 1000),
      gravity: whole(800, 4000),
      maxFallSpeed: whole(100, 2000),
      ladderReachPx: whole(0, 64),
    }),
    spikes: fc.record({ widthPx: whole(8, 64), heightPx: whole(4, 64) }),
    towers: fc.record({
      widthTiles: whole(12, 20),
      floorSpacingTiles: whole(4, 6),
      widestGapTiles: whole(1, 4),
      designs: fc.tuple(
        fc.noBias(
          fc.record({ shape: fc.constantFrom(...SHAPES), setPiece: fc.constantFrom(...TOWER_PIECES) }),
        ),
      ),
    }),
  })
  const finishes = fc.property(fc.nat(), configs, (seed, config) => {
    try {
      const outcome = climb(seed, { ...config, startLevel: 10, towers: { ...config.towers, enemies: false } })
      expect(outcome).toMatchObject({ status: 'won', harm: 0 })
    } catch (error) {
      fc.pre(!(error instanceof ConfigError))
      throw error
    }
  })
  fc.assert(finishes, { seed: 1, numRuns: 60, endOnFailure: true })
})
