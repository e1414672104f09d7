import { mixed, scatter, type Brush } from '../../painting.ts'
import { across, type Panorama } from '../../panorama.ts'

/** What a scene is painted on, in board units. */
export interface Land extends Panorama {
  readonly moonX: number
  /** Where the foot of the bag is. */
  readonly bag: { readonly x: number; readonly y: number }
  /** Two places near the horizon that nothing covers, for what a scene is known by. */
  readonly clearings: readonly [number, number]
}

export interface Scene {
  /** From under the night at the top to the horizon. */
  readonly sky: readonly string[]
  /** The colour of the specks that float over the ground. */
  readonly motes: string
  paint(land: Land): void
}

/** Calls `paint` all over the ground below `from`, far places first. What is nearer is larger. */
export function strew(land: Land, step: number, from: number, paint: (at: number) => void): void {
  const places: { x: number; depth: number; at: number }[] = []
  across(land, step, (x, at) => places.push({ x, depth: scatter(at * at, 0.137), at }))
  for (const { x, depth, at } of places.sort((one, other) => one.depth - other.depth))
    land.brush.at(x, from + (land.bottom - from) * depth, 0.6 + 0.9 * depth, () => paint(at))
}

/** Rolling ground with the moon on its crest. It darkens towards the viewer. */
export function ridge(land: Land, y: number, height: number, colour: string, length = 70): void {
  const { brush, reach, bottom } = land
  let crest = ''
  for (let x = -reach; x < reach + 6; x += 6)
    crest += `${crest ? 'L' : 'M'}${x} ${y - height * (Math.sin(x / length + y) + 0.4 * Math.sin(x / (length * 0.43) + 2 * y))}`
  brush.line(mixed(colour, '#fff2c6', 0.25), 2.4, crest)
  brush.shape(
    brush.downward(y - height, Math.max(bottom, y + 150), [colour, mixed(colour, '#0b0a24', 0.62)]),
    `${crest}V${bottom}H${-reach}z`,
  )
}

/** How tall a far thing may stand, from a half under the moon to 1 away from it. */
export function roomAt({ moonX }: Land, x: number): number {
  return Math.min(1, Math.max(0.5, Math.abs(x - moonX) / 170))
}

/** A range of peaks, each with a lit face, and snow if a colour is given for it. */
export function peaks(land: Land, y: number, height: number, colour: string, snow?: string): void {
  const { brush } = land
  across(land, height * 0.95, (x, at) =>
    brush.at(
      x + 20 * scatter(at, 0.3),
      y,
      (height / 100) * roomAt(land, x) * (0.6 + 0.55 * scatter(at + y)),
      () => {
        brush.shape(colour, 'M-110 1-38-62l10 5L0-100l34 50 10-4L110 1z')
        if (snow) brush.shape(snow, 'M0-100l27 40-13-5-8 13-10-14-12 9-7-7z')
        brush.shape('#0b0a2440', 'M0-100l34 50 10-4L110 1H14l-12-34 8-24z')
      },
    ),
  )
}

export function tuft(brush: Brush, colour: string): void {
  brush.shape(colour, 'M-5 0Q-6-7-10-11Q-3-8-2-3Q-2-11 1-16Q3-9 2-3Q5-9 10-10Q6-6 5 0z')
}

export function cottage(brush: Brush, wall: string, roof: string): void {
  brush.glow('#ffb84d', 0, -8, 34)
  brush.box(roof, [6, -34, 5, 14])
  brush.box(wall, [-15, -17, 30, 19])
  brush.shape(roof, 'M-19-16l8-14h22l8 14z')
  for (const x of [-10, 4]) brush.box('#ffd66b', [x, -12, 6, 7], 1)
}
