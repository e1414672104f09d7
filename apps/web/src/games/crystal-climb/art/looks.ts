import type { Painting } from '../../painting.ts'
import * as walls from './back-walls.ts'
import { facadeOf, type Facade } from './facades.ts'
import * as things from './furnishings.ts'
import { bayOf } from './rooms.ts'
import { skyOf, type Sky } from './sky.ts'
import * as trims from './trims.ts'

interface Interior {
  /** The back wall is painted grey, and tinted with this. */
  readonly back: string
  readonly wall: readonly Painting[]
  readonly floor?: Painting
  readonly ceiling?: Painting
  /** In their order along a storey. */
  readonly furnishings: readonly Painting[]
  readonly sky: Sky
  /** Specks in the air. `fall` is in pixels a tick, and negative for those that rise. */
  readonly air: { readonly tint: number; readonly fall: number }
}

/** All that makes one tower look unlike the next. */
export interface Look extends Facade, Interior {
  readonly bay: Painting
}

const SUNSET = ['#3d3a8c', '#c0689a', '#ffb07a']
const TWILIGHT = ['#16386c', '#2f7a94', '#b8e0a8']
const MIDNIGHT = ['#1c2260', '#3b3483', '#8a4f96']
const EMBERS = ['#2c1238', '#7a2440', '#e8703c']
const AURORA = ['#12285c', '#1f8a8c', '#a8f0e0']

const { TORCH } = things

/** In the order of the facades. */
const INTERIORS: readonly Interior[] = [
  {
    back: '#7478b0',
    wall: walls.BRICKS,
    ceiling: trims.BUNTING,
    furnishings: [TORCH, things.ARMS, TORCH],
    sky: skyOf(SUNSET),
    air: { tint: 0xffe2a8, fall: -0.08 },
  },
  {
    back: '#397061',
    wall: walls.TRELLIS,
    floor: trims.MOSS,
    ceiling: trims.VINES,
    furnishings: [things.FLOWER_BASKET, things.LANTERN],
    sky: skyOf(TWILIGHT),
    air: { tint: 0xffb3d1, fall: 0.35 },
  },
  {
    back: '#a87a61',
    wall: walls.BOOKSHELVES,
    floor: trims.RED_CARPET,
    furnishings: [things.LANTERN, things.PORTRAIT, things.LANTERN],
    sky: skyOf(MIDNIGHT),
    air: { tint: 0xffe2a8, fall: 0.06 },
  },
  {
    back: '#2b7aa8',
    wall: walls.GLAZED_TILES,
    ceiling: trims.PIPE,
    furnishings: [things.PORTHOLE, things.SPOUT],
    sky: skyOf(TWILIGHT),
    air: { tint: 0xa8ecff, fall: -0.5 },
  },
  {
    back: '#6a4054',
    wall: walls.BRICKS,
    floor: trims.HAZARD_PLATE,
    furnishings: [things.FURNACE, things.ARMS, TORCH],
    sky: skyOf(EMBERS),
    air: { tint: 0xff9a4d, fall: -0.8 },
  },
  {
    back: '#5746a1',
    wall: walls.ROCK,
    floor: trims.BOARDS,
    ceiling: trims.DRIPSTONES,
    furnishings: [things.geode('#ff8fe0'), things.LANTERN, things.geode('#7fb8ff')],
    sky: skyOf(MIDNIGHT),
    air: { tint: 0xe0b8ff, fall: -0.15 },
  },
  {
    back: '#467478',
    wall: walls.PLATES,
    floor: trims.BRASS_RAIL,
    ceiling: trims.PIPE,
    furnishings: [things.GEAR, things.CLOCK, things.GEAR, things.LANTERN],
    sky: skyOf(EMBERS),
    air: { tint: 0xfff0d0, fall: -0.3 },
  },
  {
    back: '#5288d1',
    wall: walls.ICE_BLOCKS,
    floor: trims.SNOW,
    ceiling: trims.ICICLES,
    furnishings: [things.BANNER, things.LANTERN],
    sky: skyOf(AURORA),
    air: { tint: 0xffffff, fall: 0.7 },
  },
  {
    back: '#943f7a',
    wall: walls.ARCADE,
    floor: trims.RED_CARPET,
    furnishings: [things.ROSE_WINDOW, things.BANNER, things.PORTRAIT, TORCH],
    sky: skyOf(MIDNIGHT),
    air: { tint: 0xffd24a, fall: 0.2 },
  },
  {
    back: '#4449b4',
    wall: walls.STAR_CHART,
    floor: trims.BLUE_CARPET,
    furnishings: [things.ORRERY, things.BANNER],
    sky: skyOf(AURORA),
    air: { tint: 0xfff6dc, fall: -0.1 },
  },
]

const LOOKS = INTERIORS.map((interior, at) => ({
  ...facadeOf(at + 1),
  ...interior,
  bay: bayOf(interior.wall),
}))

export function lookOf(level: number): Look {
  return LOOKS[(level - 1) % LOOKS.length]
}
