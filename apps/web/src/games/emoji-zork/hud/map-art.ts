import { element } from '../../../shell/index.ts'
import { Brush } from '../../painting.ts'
import { INTERIORS } from '../art/interiors.ts'
import { DEFAULT_COLOUR, settingOf } from '../art/settings.ts'
import type { RoomConfig } from '../types.ts'

const SKETCH = { width: 300, height: 230, horizon: 135, resolution: 0.7 }

/** Ink drawings for the bare parts of the sheet, in a box of 60 × 40. The first is the compass rose. */
const DOODLES = [
  'M30 1l4 15 15 4-15 4-4 15-4-15-15-4 15-4zM30 1v38M11 20h38M21 11a13 13 0 1 1 0 18a13 13 0 0 1 0-18',
  'M2 34 18 8l10 16M22 34 38 4l20 30M18 8l-2 10 4 6M38 4l-3 12 6 6-2 8',
  'M14 36v-6M5 30l9-20 9 20zM32 32v-6M22 26 32 3l10 23zM48 38v-6M40 32l8-17 8 17z',
  'M6 12q5-7 10 0t10 0t10 0M22 22q5-7 10 0t10 0t10 0M10 32q5-7 10 0t10 0t10 0',
  'M3 30q12-20 26 0M24 24q14-22 32 4M10 36h6m8 0h10M40 18l3 5m-28 0 2 4',
]

export function doodle(at: number): HTMLElement {
  const path = DOODLES[at === 0 ? 0 : 1 + (at % (DOODLES.length - 1))]
  const pen = 'fill="none" stroke="#96703f" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"'
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40"><path d="${path}" ${pen}/></svg>`
  return element('img', {
    className: 'zork-doodle',
    alt: '',
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  })
}

const sketches = new WeakMap<RoomConfig, HTMLCanvasElement>()

/** The room as it is painted, but small and empty. */
export function sketchOf(room: RoomConfig): HTMLCanvasElement {
  const known = sketches.get(room)
  if (known) return known
  const { width, height, horizon, resolution } = SKETCH
  const canvas = element('canvas', {
    width: width * resolution,
    height: height * resolution,
    ariaHidden: 'true',
  })
  const pen = canvas.getContext('2d')
  if (pen) {
    pen.scale(resolution, resolution)
    pen.translate(width / 2, horizon)
    const frame = { reach: width / 2, top: -horizon, bottom: height - horizon, corner: 116, front: 120 }
    settingOf(room, INTERIORS).paint({
      brush: new Brush(pen),
      ...frame,
      colour: room.colour ?? DEFAULT_COLOUR,
      exits: [],
    })
  }
  sketches.set(room, canvas)
  return canvas
}
