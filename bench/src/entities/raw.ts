import { repeat, type Work } from '../work.js'
import { speed, startX, STEP_SECONDS, ticking, type Simulation } from './scenario.js'

/** Typed arrays and a loop, with no library: what the machine itself does as the size grows. */
function arrays(count: number): Simulation {
  const column = (valueOf: (index: number) => number) =>
    Float64Array.from({ length: count }, (_, index) => valueOf(index))
  const [x, y, vx, vy] = [column(startX), column(() => 0), column(speed), column(() => 1)]
  return {
    tick() {
      for (let index = 0; index < count; index++) {
        x[index] += vx[index] * STEP_SECONDS
        y[index] += vy[index] * STEP_SECONDS
      }
    },
    sumOfPositions: () => x.reduce((sum, value, index) => sum + value + y[index], 0),
  }
}

export const moving = (count: number): Work => ticking(() => arrays(count))

export function replay(ticks: number): Work {
  const run = () => {
    const simulation = arrays(100)
    repeat(ticks, () => simulation.tick())()
    return simulation.sumOfPositions()
  }
  return { batch: repeat(1, run), answer: run }
}
