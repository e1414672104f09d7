import type { PointData } from 'pixi.js'
import { ACHIEVEMENT, type ClimbEvent, type ClimbHost, type ClimbView, type SetPiece } from './climb.ts'
import { fireKeys } from './ui/key-names.ts'

const SIGHT_TILES = { across: 4.5, down: 1.8 }

/** Something to tell a new player. It is shown for no longer than it is true. */
export interface Lesson {
  readonly name: string
  readonly text: () => string
  isTrue(view: ClimbView): boolean
  /** For a lesson about a thing: whether the player is close to one. It stays true when they step away. */
  isNear?(view: ClimbView): boolean
  /** Without this, it begins as soon as it is true. */
  beginsWith?(event: ClimbEvent): boolean
  /** A player who has done this needs the lesson no more. */
  isShownBy?(event: ClimbEvent): boolean
}

const SET_PIECE_TEXTS: { readonly [_ in SetPiece['kind']]?: string } = {
  gate: 'The gate rises and falls. Slip under it.',
  spring: 'Step on the mushroom to bounce up a floor.',
  lift: 'Stand on the lift to ride it up.',
  flame: 'The vents sputter before they blaze.',
  crumbling: 'Cracked ledges give way. Keep running!',
  leftBelt: 'Belts carry you the way their arrows point.',
  rightBelt: 'Belts carry you the way their arrows point.',
  ice: 'You slide on ice. Jump to stop short.',
  ferry: 'Wait for the carpet, and ride it across.',
  starlight: 'Starlight holds only while it shines.',
}

const byTouch = () => matchMedia('(pointer: coarse)').matches

/** The more urgent come first. */
export function lessonsFor({ match, achievements }: Pick<ClimbHost, 'match' | 'achievements'>): Lesson[] {
  const { config, game } = match
  const { tileSizePx } = config
  const seconds = (ticks: number) => `${Number((ticks / game.ticksPerSecond!).toFixed(1))} seconds`
  const sees = ({ player }: ClimbView, { x, y }: PointData) =>
    Math.abs(x - player.x) < SIGHT_TILES.across * tileSizePx &&
    Math.abs(y - player.y) < SIGHT_TILES.down * tileSizePx

  const pickup = (kind: 'crystal' | 'pendant', text: string): Lesson => ({
    name: `take ${kind}`,
    text: () => text,
    isTrue: ({ pickups }) => pickups.some((each) => each.kind === kind),
    isNear: (view) => view.pickups.some((each) => each.kind === kind && sees(view, each)),
    isShownBy: (event) => event.type === 'pickup-collected' && event.kind === kind,
  })
  const setPiece = (text: string): Lesson => ({
    name: text,
    text: () => text,
    isTrue: ({ setPieces }) => setPieces.some(({ kind }) => SET_PIECE_TEXTS[kind] === text),
    isNear: (view) =>
      view.setPieces.some((piece) => SET_PIECE_TEXTS[piece.kind] === text && sees(view, piece)),
  })

  return [
    {
      name: 'fire',
      text: () =>
        byTouch() ? 'Tap the yellow button to fire!' : `Press ${fireKeys().join(' or ')} to fire!`,
      isTrue: ({ timers, player }) => timers.crystal > 0 && !player.climbing,
      isShownBy: ({ type }) => type === 'projectile-fired',
    },
    {
      name: 'hands full',
      text: () => 'You cannot fire from a ladder.',
      isTrue: ({ timers, player }) => timers.crystal > 0 && player.climbing,
    },
    {
      name: 'charge',
      text: () => 'Nothing can hurt you now. Run into enemies!',
      isTrue: ({ timers }) => timers.pendant > 0,
      isShownBy: (event) => event.type === 'enemy-defeated' && event.by === 'pendant',
    },
    {
      name: 'water',
      text: () => 'The water is rising. Keep climbing!',
      isTrue: ({ setPieces, player }) =>
        player.safeTicks === 0 &&
        setPieces.some(({ kind, y, row }) => kind === 'water' && y < row * tileSizePx),
    },
    {
      name: 'hunt',
      text: () => `Shoot ${config.crystalHunter.kills} enemies in one game to become a Crystal Hunter.`,
      isTrue: () => config.extras,
      beginsWith: (event) =>
        event.type === 'enemy-defeated' && event.by === 'crystal' && !achievements.has(ACHIEVEMENT),
      isShownBy: ({ type }) => type === 'achievement-earned',
    },
    {
      name: 'hourglass',
      text: () => `Every crystal ball now lasts ${seconds(config.hourglass.bonusTicks)} longer.`,
      isTrue: ({ hourglasses }) => hourglasses > 0,
      beginsWith: (event) => event.type === 'pickup-collected' && event.kind === 'hourglass',
    },
    pickup('crystal', 'Take the crystal ball, and you can shoot.'),
    pickup('pendant', 'The pendant keeps you from harm for a while.'),
    {
      name: 'stomp',
      text: () => `${byTouch() ? 'Jump' : 'Jump with Space'} and land on an enemy to defeat it.`,
      isTrue: ({ enemies }) => enemies.length > 0,
      isNear: (view) => view.enemies.some((enemy) => sees(view, enemy)),
      isShownBy: (event) => event.type === 'enemy-defeated' && event.by === 'stomp',
    },
    {
      name: 'climb',
      text: () => 'Hold up at the ladder. The door is at the top.',
      isTrue: ({ door, player }) => door.y < player.y - 2 * tileSizePx,
      isNear({ player, map }) {
        const column = Math.floor(player.x / tileSizePx)
        const near = map[Math.floor(player.y / tileSizePx)].slice(Math.max(0, column - 2), column + 3)
        return near.includes('H')
      },
    },
    ...[...new Set(Object.values(SET_PIECE_TEXTS))].map(setPiece),
  ]
}
