import { mixed, type Brush } from './painting.ts'

// Trees and rocks for the games' landscapes. Each stands on its point.

const SHADE = '#10202c'

export function paintPine(brush: Brush, x: number, y: number, size: number, colour: string): void {
  brush.at(x, y, size, () => {
    brush.box(mixed(colour, SHADE, 0.5), [-3, -14, 6, 15])
    for (let tier = 0; tier < 4; tier++) {
      const [foot, half] = [-10 - tier * 16, 24 - tier * 5]
      brush.shape(
        mixed(colour, SHADE, 0.18),
        `M${-half} ${foot}Q-6 ${foot - 14} 0 ${foot - 32}Q6 ${foot - 14} ${half} ${foot}q${-half} 7 ${-2 * half} 0`,
      )
      brush.shape(colour, `M${-half} ${foot}Q-6 ${foot - 14} 0 ${foot - 32}L2 ${foot + 1}z`)
    }
  })
}

/** A heap of leaves, lit from the upper left. */
export function paintFoliage(brush: Brush, x: number, y: number, size: number, colour: string): void {
  const tones = [mixed(colour, SHADE, 0.4), colour, mixed(colour, '#f4ffb0', 0.22)]
  brush.at(x, y, size, () =>
    tones.forEach((tone, layer) => {
      for (let clump = 0; clump < 9; clump++) {
        const [angle, spread] = [clump * 2.4 + layer, (23 - layer * 4) * Math.sqrt(clump / 8)]
        brush.oval(
          tone,
          spread * Math.cos(angle) - 3 * layer,
          0.7 * spread * Math.sin(angle) - 4 * layer,
          14 - layer * 3.6,
        )
      }
    }),
  )
}

export function paintOak(brush: Brush, x: number, y: number, size: number, colour: string): void {
  brush.at(x, y, size, () => {
    brush.oval(`${SHADE}40`, 3, 0, 26, 5)
    brush.shape('#4a3028', 'M-12 1q8-8 6-50h12q-2 42 7 50z')
    brush.shape('#74503a', 'M-12 1q8-8 6-50h5q1 38-3 50z')
    paintFoliage(brush, 0, -62, 1, colour)
  })
}

export function paintRock(brush: Brush, x: number, y: number, size: number, colour: string): void {
  brush.at(x, y, size, () => {
    brush.oval(`${SHADE}40`, 2, 0, 22, 4)
    brush.shape(mixed(colour, SHADE, 0.3), 'M-18 0l3-13 11-8 14 3 8 11v7q-18 4-36 0')
    brush.shape(colour, 'M-18 0l3-13 11-8 14 3-7 9-4 10z')
    brush.shape('#ffffff22', 'M-15-13l11-8 14 3-12 4z')
  })
}

/** Tufts of grass, larger towards the viewer, and a flower in every fourth. */
