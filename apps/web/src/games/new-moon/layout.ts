export interface Point {
  readonly x: number
  readonly y: number
}

/** Where things stand, in board units. */
interface Plan {
  readonly width: number
  readonly height: number
  readonly level: Point
  /** The right end of the row. */
  readonly hearts: Point
  /** The middle of the line through all milestones. */
  readonly journey: Point & { readonly width: number }
  readonly best: Point
  readonly moon: Point & { readonly radius: number }
  readonly score: Point
  readonly multiplier: Point
  /** Where a pulled orb hangs while it takes effect. */
  readonly reveal: Point
  readonly bag: Point
  readonly tray: Point
  readonly advance: Point
  /** How to pull, until the first pull. */
  readonly hint: Point
  readonly horizon: number
  /** Two places along the horizon that nothing covers. */
  readonly clearings: readonly [number, number]
}

/** A plan, and how it is fitted into the screen: `scale` CSS pixels to a unit, from `left` and `top`. */
export interface Layout extends Plan {
  readonly scale: number
  readonly left: number
  readonly top: number
}

const UPRIGHT: Plan = {
  width: 360,
  height: 592,
  level: { x: 18, y: 20 },
  hearts: { x: 344, y: 20 },
  journey: { x: 177, y: 49, width: 318 },
  best: { x: 62, y: 118 },
  moon: { x: 180, y: 118, radius: 50 },
  score: { x: 180, y: 193 },
  multiplier: { x: 294, y: 118 },
  reveal: { x: 180, y: 253 },
  bag: { x: 180, y: 354 },
  tray: { x: 180, y: 484 },
  advance: { x: 180, y: 560 },
  hint: { x: 180, y: 260 },
  horizon: 366,
  clearings: [58, 304],
}

const SIDEWAYS: Plan = {
  width: 640,
  height: 360,
  level: { x: 40, y: 24 },
  hearts: { x: 600, y: 24 },
  journey: { x: 312, y: 24, width: 250 },
  best: { x: 62, y: 84 },
  moon: { x: 170, y: 108, radius: 60 },
  score: { x: 170, y: 200 },
  multiplier: { x: 272, y: 84 },
  reveal: { x: 452, y: 82 },
  bag: { x: 452, y: 181 },
  tray: { x: 452, y: 309 },
  advance: { x: 164, y: 300 },
  hint: { x: 452, y: 92 },
  horizon: 212,
  clearings: [316, 578],
}

/** Takes the plan that fills the screen better. */
export function layOut({ width, height }: { width: number; height: number }): Layout {
  const scaleOf = (plan: Plan) => Math.min(width / plan.width, height / plan.height)
  const plan = scaleOf(UPRIGHT) >= scaleOf(SIDEWAYS) ? UPRIGHT : SIDEWAYS
  const scale = scaleOf(plan)
  return {
    ...plan,
    scale,
    left: Math.round((width - plan.width * scale) / 2),
    top: Math.round((height - plan.height * scale) / 2),
  }
}

/** A point of the board in CSS pixels. */
export function onScreen({ scale, left, top }: Layout, { x, y }: Point): Point {
  return { x: left + x * scale, y: top + y * scale }
}
