import type { Sound } from '../../shell/index.ts'

const MIDDLE_C_HZ = 261.63
const PENTATONIC = [0, 2, 4, 7, 9]

const pitch = (semitones: number) => MIDDLE_C_HZ * 2 ** (semitones / 12)

/** Soft bells, `gapMs` apart. Notes are semitones above middle C. */
function bells(notes: number[], { gapMs = 70, release = 0.3, volume = 0.55 } = {}): Sound {
  return notes.map((note, at) => ({
    frequency: pitch(note),
    volume,
    attack: 0.005,
    sustain: 0.02,
    release,
    delayMs: at * gapMs,
  }))
}

export const sounds = {
  pull: { frequency: 240, volume: 0.6, attack: 0.01, sustain: 0.03, release: 0.1, slide: 9 },
  nothing: { frequency: 150, volume: 0.45, sustain: 0.02, release: 0.08, shape: 1, slide: -1 },
  /** Higher as the multiplier grows. */
  points: (multiplier: number) =>
    bells([16, 19].map((note) => note + Math.min(12, 5 * Math.log2(multiplier)))),
  /** Up the scale, a note for each thing counted. */
  count: (index: number, delayMs: number) => ({
    frequency: pitch(7 + 12 * Math.floor(index / 5) + PENTATONIC[index % 5]),
    volume: 0.3,
    release: 0.08,
    delayMs,
  }),
  bomb: (force: number) => [
    {
      frequency: 70,
      volume: 0.5 + 0.15 * force,
      sustain: 0.04,
      release: 0.2 + 0.12 * force,
      shape: 4,
      noise: 1.2,
      bitCrush: 0.3,
    },
    { frequency: 110, volume: 1, sustain: 0.04, release: 0.22, slide: -0.6 },
  ],
  heal: bells([5, 9, 12], { gapMs: 90, release: 0.4 }),
  multiplier: bells([7, 14, 19, 26], { gapMs: 50 }),
  fullMoon: bells([12, 19, 24, 28], { gapMs: 60, release: 0.8, volume: 0.4 }),
  level: bells([0, 7, 12, 16], { gapMs: 100, release: 0.45 }),
  won: bells([0, 4, 7, 12, 7, 12, 16, 19, 24], { gapMs: 120, release: 0.7 }),
  lost: bells([7, 3, 0, -5], { gapMs: 210, release: 0.6 }),
} satisfies Record<string, Sound | ((...numbers: number[]) => Sound)>
