import { emojiPicture } from '../../../shell/index.ts'
import { INK, painting, type Brush, type Painting } from '../../painting.ts'

const ZOOM = 2
const SKIN = '#ffd9b8'

/** An explorer who faces right, with the origin between the feet. The parts move a little against each other. */
export const CAPE = painting(
  [-36, -56, 52, 56],
  (brush) =>
    brush.inked(
      brush.downward(-52, -6, ['#e8484f', '#96233f']),
      'M6-52H-10C-20-42-22-24-32-12q10 6 19 3t20-3z',
    ),
  ZOOM,
)

export const BODY = painting(
  [-26, -58, 56, 62],
  (brush) => {
    brush.inked('#4a3a5e', 'M-11-22h9v12h-9zM3-22h9v12H3z')
    brush.inked('#8a5a36', 'M-12-12h11v6q4 1 4 5h-15zM2-12h11v5q6 1 6 6H2z')
    brush.line('#c99760', 2.4, 'M-11-11h9M3-11h9')
    brush.inked('#3f9a58', 'M9-48q9 4 13 12l-6 5-9-7z')
    brush.inked(
      brush.downward(-52, -18, ['#6fcc70', '#2f8450']),
      'M-10-52h20q5 14 6 32q-16 5-32 0q1-18 6-32z',
    )
    brush.shape('#10202c28', 'M-10-52h5q-4 16-3 34l-8-2q1-18 6-32z')
    brush.line('#5d3a26', 4, 'M-13-29q13 3 26 0')
    brush.line('#74503a', 2.4, 'M8-49-11-31')
    brush.box('#ffd24a', [0, -31, 7, 6], 1.5)
    brush.inked('#4fae60', 'M-9-48q-9 5-10 15l7 2 6-10z')
    for (const x of [-16, 21]) brush.inked(SKIN, `M${x - 4}-31a4 4 0 0 0 8 0a4 4 0 0 0-8 0`)
    brush.inked('#e8484f', 'M-12-53h24q1 8-12 8t-12-8')
  },
  ZOOM,
)

export function paintCap(brush: Brush): void {
  brush.inked(
    brush.downward(-100, -74, ['#6fcc70', '#2f8450']),
    'M19-77C14-100-10-102-22-92q-8 6-10 16q7-5 13-5l1 8q18-9 37-4z',
  )
  brush.line('#ffd24a', 2.6, 'M-17-75q17-8 35-4')
  brush.inked('#fff1d6', 'M2-83q-2-14-14-17q0 12 14 17')
}

/** `tone` may change the colours of skin and hair. */
export function paintHead(
  brush: Brush,
  eyes: 'open' | 'shut' | 'beaming',
  wearsCap = true,
  tone = (colour: string) => colour,
): void {
  brush.inked(tone('#f0a83c'), 'M-18-72q-5 14 0 20l14-3z')
  brush.inked(
    brush.radial(5, -68, 22, ['#ffe8d0', SKIN, '#f0b090'].map(tone)),
    'M-16-67a18 16 0 0 0 36 0a18 16 0 0 0-36 0',
  )
  brush.inked(tone(SKIN), 'M-13-68l-12-5q2 12 12 12')
  brush.shape(tone('#f0a83c'), 'M-16-66q-3-18 18-18t18 14q-6-1-9-6q-6 5-17 4l-4 8z')
  if (wearsCap) paintCap(brush)
  for (const x of [2, 13]) {
    if (eyes !== 'open') brush.line(INK, 1.5, `M${x - 2.5}-65q2.5 ${eyes === 'shut' ? 2 : -5} 5 0`)
    else {
      brush.oval(INK, x, -66, 2.4, 3.6)
      brush.oval('#fff', x + 0.8, -67.4, 1)
    }
  }
  brush.oval(tone('#ff9d94'), -3, -60, 3.2, 2)
  if (eyes === 'beaming') brush.shape('#96233f', 'M3-60h10q-1 7-5 7t-5-7')
  else brush.line(INK, 1.3, 'M5-58q3 2.4 6 0')
}

const head = (eyes: 'open' | 'shut') => painting([-36, -104, 64, 58], (brush) => paintHead(brush, eyes), ZOOM)

export const HEADS = { awake: head('open'), blinking: head('shut') }

/** For a monster whose emoji is only a face. Its feet are the origin. */
export const BRUTE = painting(
  [-56, -84, 104, 88],
  (brush) => {
    const hide = brush.radial(-10, -50, 60, ['#e84a68', '#8f1c44'])
    brush.inked(brush.downward(-80, -20, ['#b9824d', '#5d3a26']), 'M-38-20l-14-50q5-14 16-5l4 54z')
    brush.inked(hide, 'M-19-22h15V-1h-21q0-6 6-7zM5-22h15V-1H0q0-6 5-7z')
    brush.inked(hide, 'M-22-58q-18 6-20 30q6 9 14 2l4-10v16h50v-16l4 12q9 6 13-3q-2-25-21-31z')
    brush.oval('#ff9d9460', 0, -34, 15, 11)
    brush.inked('#e8b04c', 'M-25-25q25 6 52 0l1 13-9-3-6 6-8-4-7 5-8-6-8 4-8-4z')
    brush.line(INK, 2, 'M-14-22l2 6M0-21v5M14-22l-2 6')
  },
  ZOOM,
)

/** Its top is the origin. The eye on its face says that what stands here is in sight. */
export const PEDESTAL = painting(
  [-24, -8, 48, 34],
  (brush) => {
    brush.oval('#120a2450', 0, 19, 23, 6)
    brush.inked(brush.downward(0, 20, ['#6f6890', '#a9a2c4']), 'M-13 2v12l-4 2v3q17 5 34 0v-3l-4-2V2z')
    brush.inked('#ddd6ee', 'M-18 0a18 5 0 0 0 36 0a18 5 0 0 0-36 0')
    brush.line('#3d3560', 1, 'M-6 13q6-6 12 0q-6 6-12 0')
    brush.oval('#3d3560', 0, 13, 1.7)
  },
  ZOOM,
)

/** The plaque that bears a room's emoji. */
export const CREST = painting(
  [-36, -36, 72, 76],
  (brush) => {
    const shield = 'M0-31q14 6 29 5C30 6 22 24 0 34C-22 24-30 6-29-26q15 1 29-5z'
    brush.at(0, 3, 1.08, () => brush.shape('#120a2460', shield))
    brush.inked(brush.downward(-30, 34, ['#ffe9a0', '#b9761c']), shield)
    brush.at(0, 0, 0.87, () =>
      brush.shape(brush.radial(0, -4, 36, ['#fffaf0', '#f3e2c4', '#c9a888']), shield),
    )
  },
  ZOOM,
)

/** The side of a figure's box, of which the emoji fills all but the outline. */
export const FIGURE_SIDE = 68

const figures = new Map<HTMLImageElement, Painting>()

/** An emoji with an outline and lit from above, so that it stands in a painted room. */
export function figureOf(emoji: string): Painting {
  const picture = emojiPicture(emoji)
  const figure =
    figures.get(picture) ??
    painting(
      [-34, -34, FIGURE_SIDE, FIGURE_SIDE],
      (brush) => {
        const { context } = brush
        const coat = (paint: string | CanvasGradient) => {
          context.globalCompositeOperation = 'source-atop'
          brush.box(paint, [-34, -34, FIGURE_SIDE, FIGURE_SIDE])
          context.globalCompositeOperation = 'source-over'
        }
        for (let side = 0; side < 10; side++)
          context.drawImage(
            picture,
            1.3 * Math.cos(side * 0.63) - 32,
            1.3 * Math.sin(side * 0.63) - 32,
            64,
            64,
          )
        coat(INK)
        context.drawImage(picture, -32, -32, 64, 64)
        coat(brush.radial(-12, -22, 62, ['#fff6d838', '#fff6d800', '#1d123560']))
      },
      ZOOM,
    )
  figures.set(picture, figure)
  return figure
}
