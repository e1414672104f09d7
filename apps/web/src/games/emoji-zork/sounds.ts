import type { Sound } from '../../shell/index.ts'

const [TRIANGLE, SAW] = [1, 2]

const melody = (frequencies: number[], gapMs: number) =>
  frequencies.map((frequency, at) => ({ frequency, delayMs: at * gapMs }))

export const sounds = {
  click: { frequency: 620, volume: 0.25, sustain: 0.005, release: 0.03, shape: TRIANGLE },
  chime: melody([1047, 1568], 80).map((note) => ({ ...note, volume: 0.7, sustain: 0.03, release: 0.35 })),
  thud: {
    frequency: 120,
    volume: 1.6,
    sustain: 0.03,
    release: 0.16,
    slide: -0.8,
    noise: 0.6,
    shape: TRIANGLE,
  },
  flourish: melody([523, 659, 880], 70).map((note) => ({
    ...note,
    delayMs: note.delayMs + 160,
    sustain: 0.05,
    release: 0.15,
    shape: TRIANGLE,
  })),
  lock: melody([900, 700, 260], 130).map((note) => ({
    ...note,
    delayMs: note.delayMs + 350,
    volume: 0.6,
    sustain: 0.01,
    release: 0.06,
    noise: 1.5,
    shape: SAW,
  })),
  trombone: melody([233, 220, 208, 196], 340).map((note, at) => ({
    ...note,
    volume: 0.6,
    attack: 0.04,
    shape: SAW,
    filter: -900,
    ...(at < 3
      ? { sustain: 0.2, release: 0.08 }
      : { sustain: 0.6, release: 0.3, slide: -0.08, tremolo: 0.3, repeatTime: 0.15 }),
  })),
  fanfare: [
    ...melody([392, 523, 659, 784, 659], 130).map((note) => ({
      ...note,
      sustain: 0.08,
      release: 0.08,
      shape: TRIANGLE,
    })),
    ...[523, 784, 1047].map((frequency) => ({
      frequency,
      delayMs: 680,
      volume: 0.55,
      sustain: 0.45,
      release: 0.5,
      shape: TRIANGLE,
    })),
  ],
} satisfies Record<string, Sound>
