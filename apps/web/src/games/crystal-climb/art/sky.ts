import { mixed, painting, scatter, type Painting } from '../../painting.ts'
import { NIGHT } from './colours.ts'

/** A sky's gradient, and the colour of what stands far off against it. */
export interface Sky {
  readonly backdrop: Painting
  readonly ranges: readonly string[]
  readonly cloud: string
}

/** The colours run from under the night at the top to the horizon. */
export function skyOf(colours: readonly string[]): Sky {
  const glow = colours.at(-2)!
  return {
    backdrop: painting([0, 0, 4, 128], (brush) =>
      brush.box(brush.downward(0, 128, [NIGHT, ...colours]), [0, 0, 4, 128]),
    ),
    ranges: [0.3, 0.55, 0.75].map((nearness) => mixed(glow, '#17164a', nearness)),
    cloud: mixed(colours.at(-1)!, '#ffffff', 0.3),
  }
}

export const DUSK = skyOf(['#2b2a78', '#8a4f9c', '#ffa878'])

export const MOON = painting([-96, -96, 192, 192], (brush) => {
  brush.glow('#aab8ff', 0, 0, 96)
  brush.oval('#fff6dc', 0, 0, 30)
  brush.oval('#ebdfc2', -9, -9, 7)
  brush.oval('#ebdfc2', 12, 6, 5)
  brush.oval('#ebdfc2', -4, 16, 3.5)
})

export const STAR = painting([-8, -8, 16, 16], (brush) =>
  brush.shape('#fff', 'M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8'),
)

/** These are white, to be tinted. */
export const CLOUD = painting([-100, -36, 200, 44], (brush) =>
  brush.shape(
    brush.downward(-32, 8, ['#fff', '#ffffff40']),
    'M-86 6a10 10 0 0 1 4-19a18 18 0 0 1 28-5a26 20 0 0 1 48 0a20 20 0 0 1 32 5h22a16 12 0 0 1 26 4a8 8 0 0 1 4 15z',
  ),
)

export const RANGE_PX = 640

/** From far to near: peaks, hills with other towers on them, and woods. Both ends are at one height, so copies join up. */
export const RANGES = [
  painting([0, -250, RANGE_PX, 250], (brush) => {
    brush.shape('#e4e4e4', 'M0 0V-160l60-60 50 48 40-26 70 66 90-112 60 70 36-22 70 64 74-84 60 70 30-14V0z')
    brush.shape(
      '#fff',
      'M310-244l-8 34 14 22-30 50-66 6zM60-220l-6 30 8 20-62 10zM550-216l-8 36 10 22-76 26z',
    )
  }),
  painting([0, -200, RANGE_PX, 200], (brush) => {
    brush.shape('#fff', 'M0 0V-84c60 0 80-36 150-36s110 40 190 40s90-28 160-28s80 24 140 24V0z')
    for (const [x, size] of [
      [150, 1],
      [172, 0.7],
      [500, 0.85],
    ])
      brush.at(x, -104, size, () => brush.shape('#fff', 'M-8 0v-52h-4L0-82l12 30H8V0z'))
  }),
  painting([0, -90, RANGE_PX, 90], (brush) => {
    brush.box('#fff', [0, -36, RANGE_PX, 36])
    for (let tree = 0; tree < 40; tree++)
      brush.at(8 + tree * 16, -30, 0.6 + 0.8 * scatter(tree), () =>
        brush.shape('#fff', 'M0-38l7 16H4l7 22h-22l7-22h-3z'),
      )
  }),
]
