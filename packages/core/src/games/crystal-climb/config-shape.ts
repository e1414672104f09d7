import * as z from 'zod'
import { SHAPES, TOWER_PIECES } from './kinds.js'

const MOST_LEVELS = 100

const speed = (pxPerSecond: number) => z.number().min(0).max(60_000).default(pxPerSecond)
const gravity = (pxPerSecondSquared: number) => z.number().min(1).max(1_000_000).default(pxPerSecondSquared)
const size = (px: number) => z.int().min(1).max(1024).default(px)
const count = (value: number, least = 0) => z.int().min(least).max(1_000_000).default(value)
const levels = (list: number[]) => z.array(z.int().min(1)).max(MOST_LEVELS).default(list)
const group = <Shape extends z.ZodRawShape>(shape: Shape) => {
  const schema = z.strictObject(shape)
  return schema.prefault({} as z.input<typeof schema>)
}

const timer = () =>
  group({
    durationTicks: count(600, 1),
    warningTicks: count(120).describe('The warning comes when this many ticks remain.'),
  })

const rhythm = (onTicks: number, offTicks: number) =>
  group({ onTicks: count(onTicks, 1), offTicks: count(offTicks, 1) })

const design = z.strictObject({
  shape: z.enum(SHAPES).default('hall'),
  setPiece: z.enum(TOWER_PIECES).optional(),
})

const projectile = z.strictObject({
  kind: z.string().min(1).max(100).describe('Its name in views and events.'),
  needs: z
    .array(z.enum(['pendant', 'hourglass']))
    .max(2)
    .default([])
    .describe('A running pendant, a collected hourglass, or both.'),
  sizePx: size(16),
  speed: z.number().min(1).max(60_000).default(240),
  liftSpeed: speed(100).describe('How fast it rises at first.'),
  gravity: z.number().min(0).max(1_000_000).default(1200),
  bounces: count(3),
  bounceHeightPx: z.number().positive().max(100_000).default(32),
  rangeTiles: z.number().positive().max(10_000).default(5),
  piercing: z.boolean().default(false),
})

/** Every key with its own bounds. Speeds are in px/s and gravity in px/s². */
export const configShape = z.strictObject({
  startLevel: z.int().min(1).default(1),
  maps: z
    .array(
      z.array(z.string(), 'must be a list of rows, as in "maps": [["P.D", "###"]]').min(1, 'has no rows'),
    )
    .min(1)
    .max(MOST_LEVELS)
    .optional()
    .describe('Drawn levels, each as rows of text. They replace the generated towers.'),
  extras: z
    .boolean()
    .default(true)
    .describe('Projectile types after the first, hourglasses and the achievement.'),
  tileSizePx: z.int().min(8).max(1024).default(64),
  player: group({
    widthPx: size(36),
    heightPx: size(48),
    runSpeed: speed(180),
    climbSpeed: speed(120),
    jumpSpeed: speed(600),
    gravity: gravity(1800),
    maxFallSpeed: z.number().min(1).max(60_000).default(900),
    coyoteTicks: count(6).describe('How long a jump still works after leaving a ledge.'),
    jumpBufferTicks: count(6).describe('How long before landing a jump may be pressed.'),
    ladderReachPx: count(8).describe("How far beside a ladder's tile the player's centre can take hold."),
    ladderFootPx: count(12).describe('Who stops on a ladder lower than this above a floor lets go.'),
    lives: count(3, 1),
    maxLives: count(5, 1),
    safeTicks: count(120, 1).describe('The safety after losing a life.'),
  }),
  stomp: group({
    bounceSpeed: speed(400),
    comboTicks: count(90, 1),
    marginPx: count(12).describe("How far below an enemy's top the feet may be and still land on it."),
  }),
  knockBack: group({
    ticks: count(14).describe('How long an enemy that hurts throws the player back. At 0 it does not.'),
    speed: speed(240),
    liftSpeed: speed(210),
  }),
  enemies: group({
    widthPx: size(44),
    heightPx: size(40),
    gravity: gravity(1800),
    caterpillar: group({ speed: speed(40), points: count(50) }),
    beetle: group({ speed: speed(80), points: count(75) }),
    frog: group({ speed: speed(120), points: count(200), hopHeightPx: size(48), restTicks: count(30) }),
    spider: group({
      speed: speed(150),
      points: count(300),
      sightTiles: count(4),
      retreatSpeed: speed(120).describe(
        'Away from a player who was just hurt, and back to its place. At 0 it does neither.',
      ),
    }),
  }),
  spikes: group({ widthPx: size(32), heightPx: size(16) }),
  door: group({ widthPx: size(48), heightPx: size(64) }),
  pickups: group({
    sizePx: size(32),
    coinPoints: count(50),
    gemPoints: count(500),
    spareLifePoints: count(500).describe('For a heart when lives are full.'),
  }),
  crystal: timer(),
  pendant: timer(),
  hourglass: group({ bonusTicks: count(120).describe('What each adds to every later crystal ball.') }),
  crystalHunter: group({ kills: count(10, 1) }),
  projectiles: z
    .array(projectile)
    .min(1)
    .max(100)
    .prefault([{ kind: 'crystal' }, { kind: 'piercing', needs: ['pendant'], piercing: true }])
    .describe('The player fires the last type whose needs are met.'),
  shotsDropThrough: z
    .boolean()
    .default(false)
    .describe("Whether shots fall through a ladder's top and a ledge."),
  setPieces: group({
    gate: rhythm(70, 130).describe('It is shut while on.'),
    spring: group({ clearancePx: count(56, 8).describe('How far above the next floor it throws the feet.') }),
    lift: group({ speed: z.number().min(1).max(60_000).default(180), waitTicks: count(20) }),
    water: group({
      lagTiles: z
        .number()
        .min(1)
        .max(1000)
        .default(2.5)
        .describe('It hurries until it is this far below the player.'),
      crossings: z
        .number()
        .min(0.1)
        .max(1000)
        .default(2)
        .describe('From there it takes as long as this many runs across the map.'),
    }),
    flame: rhythm(60, 110),
    crumbling: group({ holdTicks: count(42, 1), goneTicks: count(150, 1) }),
    belt: group({
      pace: z.number().min(0).max(0.75).default(0.5).describe("As a share of the player's running speed."),
    }),
    ice: group({ slideTicks: count(40, 1).describe('How long it takes to reach full speed, or to stop.') }),
    ferry: group({ speed: z.number().min(1).max(60_000).default(150), restTicks: count(45, 1) }),
    starlight: rhythm(220, 80).describe('It holds while on.'),
  }),
  towers: group({
    count: z.int().min(1).max(MOST_LEVELS).default(10),
    widthTiles: z.int().min(12).max(64).default(16),
    floorSpacingTiles: z.int().min(4).max(8).default(4),
    baseFloors: z.int().min(1).max(20).default(4).describe('A tower has this many floors, plus its level.'),
    designs: z
      .array(design)
      .max(MOST_LEVELS)
      .default(SHAPES.map((shape, at) => ({ shape, setPiece: TOWER_PIECES[at] })))
      .describe('The levels take these in turn. With none, each tower is a plain hall.'),
    widestGapTiles: z.int().min(1).max(4).default(2),
    enemies: z.boolean().default(true).describe('Off, the same towers stand empty of enemies.'),
    enemiesAtCrystal: z
      .boolean()
      .default(false)
      .describe("Whether an enemy's beat may pass the crystal ball."),
    crystalFromLevel: count(6, 1),
    pendantFromLevel: count(4, 1),
    hourglassLevels: levels([7, 9]),
    lifeLevels: levels([3, 6, 9]),
  }),
})

export type ClimbConfig = z.output<typeof configShape>
export type Design = z.output<typeof design>

/** Why a config is refused, and at which key. */
export interface Fault {
  readonly path: (string | number)[]
  readonly message: string
}
