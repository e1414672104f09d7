import type { Sound } from '../../shell/index.ts'
import type { ClimbEvent } from './climb.ts'

const TRIANGLE = 1
const SAW = 2

/** Notes one after another, in hertz. */
function tune(frequencies: readonly number[], stepMs: number, volume = 0.7): Sound {
  const voice = { volume, shape: TRIANGLE, sustain: stepMs / 2000, release: 0.18 }
  return frequencies.map((frequency, index) => ({ ...voice, frequency, delayMs: index * stepMs }))
}

export const SOUNDS = {
  /** Glass: a rising shimmer over a long, trembling ring. */
  crystal: [
    ...[1319, 1661, 1976, 2637].map((frequency, at) => ({
      frequency,
      volume: 0.4,
      release: 0.5,
      delayMs: at * 45,
    })),
    { frequency: 659, volume: 0.6, attack: 0.05, sustain: 0.2, release: 0.6, tremolo: 0.3, repeatTime: 0.08 },
  ],
  pendant: tune([523, 659, 784, 1047, 1319, 1568], 55),
  fire: { volume: 0.55, frequency: 980, slide: -7, sustain: 0.02, release: 0.11, shape: TRIANGLE },
  bounce: { volume: 0.2, frequency: 1320, slide: 4, release: 0.04 },
  burst: [
    { volume: 0.3, frequency: 1760, release: 0.12, noise: 0.6, slide: -6 },
    { volume: 0.2, frequency: 2349, release: 0.16, delayMs: 30 },
  ],
  warning: tune([880, 880, 880], 190, 0.8),
  expired: tune([659, 523, 392], 80, 0.5),
  jump: { volume: 0.45, frequency: 270, slide: 6, sustain: 0.04, release: 0.09, shape: TRIANGLE },
  coin: tune([1175, 1568], 65, 0.45),
  treasure: tune([784, 1175, 1568, 1976], 60, 0.55),
  stomp: {
    volume: 0.9,
    frequency: 240,
    slide: -3,
    sustain: 0.03,
    release: 0.12,
    noise: 0.3,
    shape: TRIANGLE,
  },
  hurt: { volume: 0.6, frequency: 260, slide: -1.2, sustain: 0.1, release: 0.22, noise: 0.5, shape: SAW },
  spring: { volume: 0.5, frequency: 150, slide: 9, sustain: 0.1, release: 0.2, shape: TRIANGLE },
  gate: { volume: 0.35, frequency: 90, sustain: 0.02, release: 0.16, noise: 0.8, shape: SAW },
  flame: { volume: 0.16, frequency: 180, attack: 0.04, sustain: 0.2, release: 0.3, noise: 4, shape: SAW },
  crumble: { volume: 0.25, frequency: 120, slide: -1, sustain: 0.05, release: 0.2, noise: 2, shape: SAW },
  starlight: tune([1568, 2093], 70, 0.2),
  door: tune([392, 523, 659, 784, 1047], 85),
  fanfare: tune([523, 659, 784, 1047, 784, 1047, 1319], 120),
  lost: tune([392, 330, 262, 196], 210),
} satisfies Record<string, Sound>

const PICKUP_SOUNDS = {
  crystal: SOUNDS.crystal,
  pendant: SOUNDS.pendant,
  coin: SOUNDS.coin,
  gem: SOUNDS.treasure,
  life: SOUNDS.treasure,
  hourglass: SOUNDS.treasure,
}

const EVENT_SOUNDS: { readonly [_ in ClimbEvent['type']]?: Sound } = {
  jumped: SOUNDS.jump,
  sprung: SOUNDS.spring,
  'projectile-fired': SOUNDS.fire,
  'projectile-bounced': SOUNDS.bounce,
  'projectile-burst': SOUNDS.burst,
  'enemy-defeated': SOUNDS.stomp,
  'timer-warning': SOUNDS.warning,
  'timer-expired': SOUNDS.expired,
  'level-started': SOUNDS.door,
  'achievement-earned': SOUNDS.fanfare,
  damaged: SOUNDS.hurt,
}

const TURNING_SOUNDS: Partial<Record<string, Sound>> = {
  'gate on': SOUNDS.gate,
  'flame on': SOUNDS.flame,
  'starlight on': SOUNDS.starlight,
  'crumbling off': SOUNDS.crumble,
}

function soundOf(event: ClimbEvent): Sound | undefined {
  if (event.type === 'set-piece-turned') return TURNING_SOUNDS[`${event.kind} ${event.on ? 'on' : 'off'}`]
  return event.type === 'pickup-collected' ? PICKUP_SOUNDS[event.kind] : EVENT_SOUNDS[event.type]
}

/** The sounds of one tick, each once: ten shots that burst together are no louder than one. */
export function soundsOf(events: readonly ClimbEvent[]): Set<Sound> {
  const sounds = new Set<Sound>()
  for (const event of events) {
    const sound = soundOf(event)
    if (sound) sounds.add(sound)
  }
  return sounds
}
