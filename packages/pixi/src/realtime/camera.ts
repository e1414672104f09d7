import type { Container, PointData, RectangleLike, Size } from 'pixi.js'

/** What a camera shows, and where. */
export interface Framing {
  /** The part of the screen that nothing covers. The camera centres on it. */
  readonly viewport: RectangleLike
  /** The least of the world that the viewport shows. It sets the zoom. */
  readonly atLeast: Size
  /** The viewport stays inside these, or is centred on them where they are smaller. */
  readonly bounds?: RectangleLike
}

/** Moves and scales a container so that a point of the world stays in view. */
export interface Camera {
  /** Call it at the start, and again when the screen or the level changes. */
  frame(framing: Framing): void
  /** Glides towards a point. The path is the same at every display rate, and never swings past it. */
  follow(target: PointData, seconds: number): void
  /** Cuts to a point, and stops any shake. */
  jumpTo(target: PointData): void
  /** Starts a short jolt of this many world pixels, which fades as the camera follows. */
  shake(px: number): void
}

interface Axis {
  position: number
  speed: number
}

const SHAKE_FADE_PER_SECOND = 9

/** Creates a camera that moves `view`. `lagSeconds` (default 0.25) is how far it trails a target that moves steadily. */
export function createCamera(options: { view: Container; lagSeconds?: number }): Camera {
  const { view, lagSeconds = 0.25 } = options
  const across: Axis = { position: 0, speed: 0 }
  const down: Axis = { position: 0, speed: 0 }
  let framing: Framing | undefined
  let zoom = 1
  let shakePx = 0
  let shakeSeconds = 0

  const keepX = (x: number) =>
    framing?.bounds ? keepInside(x, framing.bounds.x, framing.bounds.width, framing.viewport.width / zoom) : x
  const keepY = (y: number) =>
    framing?.bounds
      ? keepInside(y, framing.bounds.y, framing.bounds.height, framing.viewport.height / zoom)
      : y

  function place(): void {
    if (framing === undefined) return
    const { viewport } = framing
    across.position = keepX(across.position)
    down.position = keepY(down.position)
    const x = across.position + shakePx * Math.sin(shakeSeconds * 71)
    const y = down.position + shakePx * Math.sin(shakeSeconds * 53)
    view.scale.set(zoom)
    view.position.set(viewport.x + viewport.width / 2 - x * zoom, viewport.y + viewport.height / 2 - y * zoom)
  }

  return {
    frame(next) {
      const { viewport, atLeast } = next
      // A hidden element has no size, and so no zoom.
      if (viewport.width <= 0 || viewport.height <= 0) return
      framing = next
      zoom = Math.min(viewport.width / atLeast.width, viewport.height / atLeast.height)
      place()
    },
    follow({ x, y }, seconds) {
      glide(across, keepX(x), seconds, lagSeconds)
      glide(down, keepY(y), seconds, lagSeconds)
      shakeSeconds += seconds
      shakePx *= Math.exp(-SHAKE_FADE_PER_SECOND * seconds)
      place()
    },
    jumpTo({ x, y }) {
      across.position = x
      down.position = y
      across.speed = down.speed = shakePx = 0
      place()
    },
    shake(px) {
      shakePx = Math.max(shakePx, px)
    },
  }
}

function keepInside(centre: number, start: number, length: number, shown: number): number {
  if (shown >= length) return start + length / 2
  return Math.min(Math.max(centre, start + shown / 2), start + length - shown / 2)
}

/** The exact solution of a critically damped spring, which is why the length of a frame does not matter. */
function glide(axis: Axis, target: number, seconds: number, lagSeconds: number): void {
  if (lagSeconds === 0) {
    axis.position = target
    return
  }
  const rate = 2 / lagSeconds
  const gap = axis.position - target
  const drift = (axis.speed + rate * gap) * seconds
  const fade = Math.exp(-rate * seconds)
  axis.position = target + (gap + drift) * fade
  axis.speed = (axis.speed - rate * drift) * fade
}
