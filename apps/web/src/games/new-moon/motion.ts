import { Easing } from '@tweenjs/tween.js'
import type { Container } from 'pixi.js'
import type { ScreenHost } from '../../shell/index.ts'
import type { Board, NewMoon } from './board.ts'
import type { Point } from './layout.ts'

export type Motion = ReturnType<typeof createMotion>

export const mix = (from: number, to: number, t: number) => from + (to - from) * t
/** Up from 0 to 1 and exactly back. */
const thereAndBack = (t: number) => 4 * t * (1 - t)

/** The small movements that effects are made of. Under reduced motion only the fades are left. */
export function createMotion(host: ScreenHost<NewMoon>, board: Board) {
  const { brush, backlights, effects } = board

  const move: typeof host.tweens.add = (options) => {
    if (!host.reducedMotion) host.tweens.add(options)
  }

  /** Shows an object for the time of one tween: on top of the board, unless it has a place already. */
  function passing(object: Container, options: Parameters<typeof move>[0]): void {
    object.visible = false
    if (!object.parent) effects.addChild(object)
    host.tweens.add({
      ...options,
      update(t) {
        object.visible = true
        options.update?.(t)
      },
      done() {
        object.destroy({ children: true })
        options.done?.()
      },
    })
  }

  return {
    passing,
    pop(object: Container, by = 0.3): void {
      move({
        durationMs: 300,
        easing: Easing.Quadratic.Out,
        update: (t) => object.scale.set(1 + by * thereAndBack(t)),
      })
    },
    squash(object: Container): void {
      move({
        durationMs: 420,
        update(t) {
          const give = 0.2 * Math.sin(t * 3 * Math.PI) * (1 - t)
          object.scale.set(1 + give, 1 - give)
        },
      })
    },
    shake(object: Container, reach: number): void {
      move({
        durationMs: 420,
        update: (t) =>
          object.pivot.set(reach * Math.sin(t * 38) * (1 - t), 0.6 * reach * Math.sin(t * 51) * (1 - t)),
      })
    },
    wobble(object: Container): void {
      move({ durationMs: 420, update: (t) => (object.rotation = 0.12 * Math.sin(t * 5 * Math.PI) * (1 - t)) })
    },
    flash(at: Point, size: number, colour: string, { delayMs = 0, durationMs = 500 } = {}): void {
      const glow = backlights.addChild(brush.glow(size, colour))
      glow.position.copyFrom(at)
      passing(glow, { delayMs, durationMs, update: (t) => (glow.alpha = 1 - t * t) })
    },
    /** Sparks fly outward and sink. */
    burst(at: Point, colour: string, { count = 14, reach = 70, delayMs = 0 } = {}): void {
      if (host.reducedMotion) return
      for (let index = 0; index < count; index++) {
        const angle = ((index + Math.random()) / count) * 2 * Math.PI
        const distance = reach * mix(0.55, 1, Math.random())
        const spark = sparkOf(board, colour)
        const size = mix(8, 17, Math.random())
        passing(spark, {
          delayMs,
          durationMs: mix(500, 850, Math.random()),
          update(t) {
            const flown = distance * Easing.Cubic.Out(t)
            spark.position.set(at.x + flown * Math.cos(angle), at.y + flown * Math.sin(angle) + 18 * t * t)
            spark.setSize(size * (1 - t * t))
            spark.rotation = angle + 2 * t
          },
        })
      }
    },
    /** One spark arcs from here to there. `to` may move meanwhile. */
    stream(from: Point, to: Point, colour: string, delayMs: number): void {
      if (host.reducedMotion) return
      const spark = sparkOf(board, colour)
      const bow = mix(-30, 30, Math.random())
      passing(spark, {
        delayMs,
        durationMs: 300,
        easing: Easing.Quadratic.In,
        update: (t) => spark.position.set(mix(from.x, to.x, t) + bow * thereAndBack(t), mix(from.y, to.y, t)),
      })
    },
  }
}

function sparkOf({ brush }: Board, colour: string) {
  const spark = brush.picture('spark', 18, (pen) => {
    pen.fillStyle = '#fff'
    pen.fill(new Path2D('M0-9Q1.5-1.5 9 0Q1.5 1.5 0 9Q-1.5 1.5-9 0Q-1.5-1.5 0-9'))
  })
  spark.tint = colour
  return spark
}
