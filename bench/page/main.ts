import { timeWork } from '../src/time-work.js'
import { repeat, type Measurement } from '../src/work.js'
import { isInPlay, startingShots, type Shot } from './arena.js'

const SHOTS = 10_000
const SAMPLE_TICKS = 120
const engines = { orrery: () => import('./orrery.js'), phaser: () => import('./phaser.js') }
export type Engine = keyof typeof engines

async function flown(engine: Engine, speed: number) {
  const range = await (await engines[engine]()).createRange(startingShots(SHOTS, speed))
  repeat(SAMPLE_TICKS, () => range.tick())()
  return range
}

const projectiles = {
  /** The two resolve corners differently, so they are compared on what must hold in both. */
  async measure(engine: Engine): Promise<Measurement> {
    const speed = 300
    const range = await flown(engine, speed)
    const starts = startingShots(SHOTS, speed)
    const keptGoing = (shot: Shot, at: number) =>
      isInPlay(shot) && shot.x !== starts[at].x && Math.round(Math.hypot(shot.vx, shot.vy)) === speed
    const answer = range.shots().filter(keptGoing).length
    return { answer, secondsPerUnit: timeWork({ batch: repeat(5, () => range.tick()) }), peakMegabytes: NaN }
  },

  async countEscaped(engine: Engine, speed: number): Promise<number> {
    return (await flown(engine, speed)).shots().filter((shot) => !isInPlay(shot)).length
  },
}

declare global {
  interface Window {
    projectiles: typeof projectiles
  }
}
window.projectiles = projectiles
