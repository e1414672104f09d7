import { Color, Container, Sprite, type Size } from 'pixi.js'
import { paintTexture } from '../../shell/index.ts'
import { Brush, scatter } from '../painting.ts'
import { across, fill } from '../panorama.ts'
import { BAG_FOOT } from './bag.ts'
import type { Layout } from './layout.ts'
import type { Land } from './scenes/land.ts'
import { sceneOf } from './scenes/scenes.ts'

/** The top of the sky, and the page behind the toolbar. */
export const NIGHT = '#0a0b28'
const DAWN = ['#3a2c90', '#b058a0', '#ffc48a']
/** A backdrop is as large as the screen, and finer pixels than this would only cost memory. */
const FINEST_RESOLUTION = 2
/** How bright the land is under a new moon. */
const DARKEST = 0.78

/** The sky and the level's land, which fill the screen and brighten as the moon waxes. */
export function createBackdrop(layout: Layout, stage: Size & { pixelRatio: number }) {
  // The last picture lies over the new one, so that it can fade away.
  const [now, last] = [new Sprite(), new Sprite({ alpha: 0 })]
  const view = new Container({ children: [now, last] })
  const painted: Sprite['texture'][] = []
  let shown = ''

  return {
    view,
    last,
    show(level: number, isDawn: boolean): void {
      if (shown === (shown = `${level} ${isDawn}`)) return
      painted.unshift(paintBackdrop(layout, stage, level, isDawn))
      ;[now.texture, last.texture] = [painted[0], painted[1] ?? painted[0]]
      for (const texture of painted.splice(2)) texture.destroy(true)
    },
    light(phase: number): void {
      const brightness = DARKEST + (1 - DARKEST) * phase
      view.tint = new Color([brightness, brightness, (1 + brightness) / 2])
    },
    destroy(): void {
      view.destroy({ children: true })
      for (const texture of painted) texture.destroy(true)
    },
  }
}

function paintBackdrop(layout: Layout, stage: Size & { pixelRatio: number }, level: number, isDawn: boolean) {
  const { width, height } = stage
  const { scale, horizon, moon, bag, clearings } = layout
  const [middle, originY] = [layout.width / 2, layout.top + horizon * scale]
  return paintTexture({ width, height, resolution: Math.min(stage.pixelRatio, FINEST_RESOLUTION) }, (pen) => {
    pen.translate(width / 2, originY)
    pen.scale(scale, scale)
    const land: Land = {
      brush: new Brush(pen),
      reach: width / 2 / scale + 1,
      top: -originY / scale,
      bottom: (height - originY) / scale + 1,
      moonX: moon.x - middle,
      bag: { x: bag.x - middle, y: bag.y + BAG_FOOT - horizon },
      clearings: [clearings[0] - middle, clearings[1] - middle],
    }
    const scene = sceneOf(level)
    const sky = isDawn ? DAWN : scene.sky
    fill(land, land.top, 30, [NIGHT, sky[0], ...sky.slice(0, 2), sky[2]])
    across(land, 4, (x, at) => {
      const way = scatter(at * at, 0.137)
      land.brush.oval(
        `rgb(230 232 255 / ${0.9 - 0.8 * way})`,
        x,
        land.top * (1 - way),
        0.3 + 0.8 * scatter(at) ** 3,
      )
    })
    scene.paint(land)
  })
}
