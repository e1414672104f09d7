import type { Panorama } from '../../panorama.ts'
import type { Exit } from '../types.ts'

/** What a room is painted on. Its horizon is where the ground meets the back of the room. */
export interface FilmSet extends Panorama {
  /** Where the back wall ends, to either side. */
  readonly corner: number
  /** How far below the origin the way south lies. */
  readonly front: number
  readonly colour: string
  readonly exits: readonly Exit[]
}

export interface Setting {
  /** The rooms' emoji that it stands for. */
  readonly rooms: string
  /** Standing scenery that it paints in its own way. */
  readonly depicts?: string
  /** The colour of the specks that float in its air. */
  readonly motes: string
  /** How high above the ground a lamp hangs, if not on a tall wall. */
  readonly lampHeight?: number
  paint(set: FilmSet): void
}

export const SIDES = [-1, 1]

/** A shaft of light that widens and fades on its way down. */
export function sunbeam({ brush }: FilmSet, x: number, y: number, lean: number, colour: string): void {
  const light = brush.downward(y, 130, [`${colour}38`, `${colour}1c`, `${colour}00`])
  for (const width of [9, 15])
    brush.shape(light, `M${x - width} ${y}h${2 * width}L${x + lean + 3 * width} 130h${-6 * width}z`)
}

/** A pool of light on the ground. */
export function pool({ brush }: FilmSet, x: number, y: number, radius: number, colour: string): void {
  brush.at(x, y, 1, () => {
    brush.context.scale(1, 0.4)
    brush.context.globalAlpha = 0.6
    brush.glow(colour, 0, 0, radius)
  })
}
