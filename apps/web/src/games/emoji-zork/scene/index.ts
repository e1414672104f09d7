import { Easing } from '@tweenjs/tween.js'
import type { Bounds } from '../../../shell/index.ts'
import { compass } from '../compass.ts'
import type { Moment } from '../moment.ts'
import type { Direction, Host, Point } from '../types.ts'
import { planFloor } from './floor-plan.ts'
import { createPainter } from './painter.ts'
import { paintRoom, type Room } from './room.ts'

export const SLIDE_MS = 320

export type Scene = ReturnType<typeof createScene>

/** The room, drawn on the canvas behind `frame`. It is painted anew for every moment, which is a few dozen sprites. */
export function createScene(host: Host, frame: HTMLElement) {
  const { scene } = host
  let room: Room = {
    painter: createPainter(planFloor({ width: 1, height: 1 })),
    items: [],
    doorways: new Map(),
  }
  // Under reduced motion the clock stands at a time at which every idle movement has something to show.
  let seconds = 0.6

  function slide(old: Room, direction: Direction): void {
    const { x, y } = compass[direction]
    const { root, plan } = room.painter
    const update = (t: number) => {
      root.position.set(x * plan.width * (1 - t), y * plan.height * (1 - t))
      old.painter.root.position.set(-x * plan.width * t, -y * plan.height * t)
    }
    update(0)
    host.tweens.add({ durationMs: SLIDE_MS, easing: Easing.Cubic.InOut, update, done: () => discard(old) })
  }

  if (!host.reducedMotion) {
    const onFrame = ({ elapsedMs }: { elapsedMs: number }) => {
      if (!host.reducedMotion) room.painter.setTime((seconds += elapsedMs / 1000))
    }
    host.stage.onFrame(onFrame, { signal: host.signal })
  }

  return {
    get room() {
      return room
    },
    get plan() {
      return room.painter.plan
    },
    /** No effect may still be running. With `travelled` the room slides in from that side. */
    draw(moment: Moment, travelled?: Direction): void {
      const old = room
      const plan = planFloor({ width: frame.offsetWidth, height: frame.offsetHeight })
      scene.position.set(frame.offsetLeft, frame.offsetTop)
      scene.scale.set(plan.scale)
      room = paintRoom(createPainter(plan), moment)
      room.painter.setTime(seconds)
      scene.addChild(room.painter.root)
      if (travelled && !host.reducedMotion) slide(old, travelled)
      else discard(old)
    },
    /** A square of the room, in CSS pixels from the top left of the screen. */
    boundsAt({ x, y }: Point, size: number): Bounds {
      const { scale } = room.painter.plan
      const side = size * scale
      return {
        x: scene.x + x * scale - side / 2,
        y: scene.y + y * scale - side / 2,
        width: side,
        height: side,
      }
    },
  }
}

function discard({ painter }: Room): void {
  painter.root.destroy({ children: true })
}
