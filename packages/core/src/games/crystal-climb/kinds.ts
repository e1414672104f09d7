export const ENEMY_KINDS = ['caterpillar', 'beetle', 'frog', 'spider'] as const
export const ENEMY_STATES = ['waiting', 'walking', 'hopping', 'chasing'] as const
export const PICKUP_KINDS = ['coin', 'gem', 'life', 'crystal', 'pendant', 'hourglass'] as const
export const TIMER_KINDS = ['crystal', 'pendant'] as const
// prettier-ignore
export const SET_PIECE_KINDS = [
  'gate', 'spring', 'plank', 'lift', 'water', 'flame', 'crumbling', 'leftBelt', 'rightBelt', 'ice', 'ferry', 'starlight',
] as const
/** What a generated tower can be built round. Its springs bring their planks, and its belts run both ways. */
// prettier-ignore
export const TOWER_PIECES = [
  'gate', 'spring', 'lift', 'water', 'flame', 'crumbling', 'belt', 'ice', 'ferry', 'starlight',
] as const
// prettier-ignore
export const SHAPES = [
  'keep', 'terraces', 'stack', 'goblet', 'chimney', 'serpent', 'hourglass', 'spire', 'hall', 'lighthouse',
] as const

export type EnemyKind = (typeof ENEMY_KINDS)[number]
export type PickupKind = (typeof PICKUP_KINDS)[number]
export type TimerKind = (typeof TIMER_KINDS)[number]
export type SetPieceKind = (typeof SET_PIECE_KINDS)[number]
export type TowerPiece = (typeof TOWER_PIECES)[number]
export type Shape = (typeof SHAPES)[number]
export type ThingKind = EnemyKind | PickupKind | SetPieceKind | 'player' | 'door' | 'spikes'

/** The character that stands for each thing on a map. */
export const SYMBOLS = {
  player: 'P',
  door: 'D',
  spikes: '^',
  coin: 'c',
  gem: 'g',
  life: '+',
  crystal: 'o',
  pendant: 'p',
  hourglass: 'h',
  caterpillar: '1',
  beetle: '2',
  frog: '3',
  spider: '4',
  gate: 'G',
  spring: 'S',
  plank: '-',
  lift: '|',
  water: 'W',
  flame: 'F',
  crumbling: '%',
  leftBelt: '<',
  rightBelt: '>',
  ice: '~',
  ferry: '=',
  starlight: '*',
} as const satisfies Record<ThingKind, string>

export const KIND_BY_SYMBOL: ReadonlyMap<string, ThingKind> = new Map(
  (['player', 'door', 'spikes', ...PICKUP_KINDS, ...ENEMY_KINDS, ...SET_PIECE_KINDS] as const).map((kind) => [
    SYMBOLS[kind],
    kind,
  ]),
)

export function isSetPiece(kind: string): kind is SetPieceKind {
  return (SET_PIECE_KINDS as readonly string[]).includes(kind)
}
