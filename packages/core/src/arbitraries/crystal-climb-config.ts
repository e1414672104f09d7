import * as fc from 'fast-check'
import type { crystalClimb } from '../games/index.js'
import { SHAPES, TOWER_PIECES } from '../games/crystal-climb/kinds.js'
import type { ConfigInputOf } from '../index.js'

type Config = ConfigInputOf<typeof crystalClimb>

/** Each symbol as often as it should come. The first is what a cell shrinks to. */
const CELLS = `${'.'.repeat(30)}${'#'.repeat(9)}HHHH^^cg+oooph1234GSFW~<>-%*=||`

const drawnMap = fc
  .record({ width: fc.integer({ min: 2, max: 16 }), height: fc.integer({ min: 1, max: 8 }) })
  .chain(({ width, height }) => {
    const size = width * height
    return fc
      .record({
        cells: fc.array(fc.nat(CELLS.length - 1), { minLength: size, maxLength: size }),
        player: fc.nat(size - 1),
        doorOffset: fc.integer({ min: 1, max: size - 1 }),
      })
      .map(({ cells, player, doorOffset }) => {
        const symbols = cells.map((cell) => CELLS[cell])
        symbols[player] = 'P'
        symbols[(player + doorOffset) % size] = 'D'
        return Array.from({ length: height }, (_, row) =>
          symbols.slice(row * width, (row + 1) * width).join(''),
        )
      })
  })

/** Open floor with a ball beside the player. Random maps are too dense for a shot to bounce or find an enemy. */
const shootingRange = fc
  .string({ unit: fc.constantFrom(...'.....^+ph1234SF'.split('')), minLength: 6, maxLength: 14 })
  .map((floor) => {
    const row = `Po..${floor}D`
    const air = '.'.repeat(row.length)
    return [air, air, row]
  })

const whole = (min: number, max: number) => fc.integer({ min, max })
const anyKeys = { requiredKeys: [], noNullPrototype: true } satisfies fc.RecordConstraints<never>

const timer = fc.record({ durationTicks: whole(1, 900), warningTicks: whole(0, 200) }, anyKeys)

const shot = fc.record(
  {
    sizePx: whole(1, 20),
    speed: whole(1, 6000),
    liftSpeed: whole(0, 1000),
    gravity: whole(0, 5000),
    bounces: whole(0, 6),
    bounceHeightPx: whole(1, 100),
    rangeTiles: whole(1, 20),
    piercing: fc.boolean(),
  },
  anyKeys,
)

const anyLevelRules = fc.record(
  {
    extras: fc.boolean(),
    shotsDropThrough: fc.boolean(),
    crystal: timer,
    pendant: timer,
    crystalHunter: fc.record({ kills: whole(1, 3) }, anyKeys),
    projectiles: fc
      .tuple(shot, shot, fc.subarray<'pendant' | 'hourglass'>(['pendant', 'hourglass']))
      .map(([plain, special, needs]) => [
        { ...plain, kind: 'crystal' },
        { ...special, kind: 'special', needs },
      ]),
  },
  anyKeys,
)

const design = fc.record(
  { shape: fc.constantFrom(...SHAPES), setPiece: fc.constantFrom(...TOWER_PIECES) },
  anyKeys,
)

const generatedTowers = fc.record({
  startLevel: whole(1, 10),
  towers: fc.record(
    {
      widthTiles: whole(12, 24),
      floorSpacingTiles: whole(4, 6),
      baseFloors: whole(1, 4),
      enemies: fc.boolean(),
      designs: fc.array(design, { maxLength: 3 }),
    },
    anyKeys,
  ),
})

/** Drawn maps promise nothing, so their player can have any size and speed. */
const drawnLevels = fc.record({
  maps: fc.array(fc.oneof(drawnMap, shootingRange), { minLength: 1, maxLength: 3 }),
  player: fc.record(
    {
      widthPx: whole(20, 64),
      heightPx: whole(20, 64),
      runSpeed: whole(0, 3000),
      climbSpeed: whole(0, 1000),
      jumpSpeed: whole(0, 3000),
      maxFallSpeed: whole(1, 6000),
      lives: whole(1, 5),
    },
    anyKeys,
  ),
})

/** Valid Crystal Climb configs: random drawn maps or generated towers from any level, with varied shots and timers. */
export function crystalClimbConfig(): fc.Arbitrary<Config> {
  return fc
    .tuple(fc.oneof(drawnLevels, generatedTowers), anyLevelRules)
    .map(([levels, rules]) => ({ ...levels, ...rules }))
}
