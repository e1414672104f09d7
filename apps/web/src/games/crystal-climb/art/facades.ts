import type { Brush } from '../../painting.ts'

/** What can be seen of a tower from afar. */
export interface Facade {
  readonly name: string
  readonly stone: string
  readonly tiles: string
  readonly roof: Roof
  /** The colour of its windows, and of the light in its rooms. */
  readonly light: string
  /** An arcade parts it in two, and the sky shows through. */
  readonly isTwin?: boolean
}

/** Each is 200 wide, and stands on the origin. */
const ROOFS = {
  turrets: 'M-104 0l22-74L-58-14H-36L0-104 36-14H58L82-74 104 0z',
  dome: 'M-104 0v-8h12C-92-70-40-92-6-94L0-124 6-94C40-92 92-70 92-8h12V0z',
  gable: 'M-108 0Q-62-26-52-74H52Q62-26 108 0z',
  cone: 'M-108 0Q-30-36 0-124Q30-36 108 0z',
  stacks: 'M-104 0l24-34v-66h-5v-9h38v9h-5v60h34v-36h-5v-8h36v8H8v36h36v-74h-5v-9h40v9h-5v76L104 0z',
}
export type Roof = keyof typeof ROOFS

// prettier-ignore
const FACADES: readonly Facade[] = [
  { name: 'Gatehouse', stone: '#e8cba4', tiles: '#e0584f', roof: 'turrets', light: '#ffd9a0' },
  { name: 'Hanging Garden', stone: '#b8d0a4', tiles: '#5fb548', roof: 'dome', light: '#e4ffb8' },
  { name: 'Library', stone: '#d8a880', tiles: '#8a4a9c', roof: 'gable', light: '#ffd9a0' },
  { name: 'Cistern', stone: '#9cd4e4', tiles: '#2f9ca8', roof: 'dome', light: '#b8f4ff' },
  { name: 'Forge', stone: '#b08880', tiles: '#6a5460', roof: 'stacks', light: '#ff9a5c' },
  { name: 'Crystal Mine', stone: '#b0a0e4', tiles: '#e878d0', roof: 'turrets', light: '#f0b8ff' },
  { name: 'Clockwork', stone: '#c8b090', tiles: '#e0a840', roof: 'gable', light: '#ffe2a8' },
  { name: 'Frozen Keep', stone: '#b8dcff', tiles: '#eef8ff', roof: 'cone', light: '#c8fff0' },
  { name: 'Royal Gallery', stone: '#f8e4ec', tiles: '#d04878', roof: 'turrets', light: '#ffd0e8', isTwin: true },
  { name: 'Observatory', stone: '#c8ccff', tiles: '#ffd24a', roof: 'dome', light: '#d0dcff' },
]

export function facadeOf(level: number): Facade {
  return FACADES[(level - 1) % FACADES.length]
}

/** Lit from the left, with rows of shingles. */
export function paintRoof(brush: Brush, roof: Roof, colour: string): void {
  brush.shape(colour, ROOFS[roof])
  brush.within(ROOFS[roof], () => {
    for (let row = 0; row < 15; row++)
      brush.line('#1d123530', 0.9, `M${-110 - (row % 2) * 4} ${-6 - row * 8}${'q4 7 8 0'.repeat(28)}`)
    brush.box(brush.across(-104, 104, ['#ffffff38', '#1d123510', '#1d123590']), [-110, -130, 220, 130])
    brush.box('#1d123550', [-110, -3, 220, 3])
  })
}
