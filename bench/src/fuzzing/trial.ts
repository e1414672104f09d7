// One trial of the fuzzer, as a line of JSON: `node trial.js <trial> <game> [seconds]`.
import type { Game } from '@orrery/core'
import * as shipped from '@orrery/core/games'
import { fuzz, type FuzzOptions, type FuzzResult } from '@orrery/core/lab'
import { lock, maze } from './puzzles.js'

export interface Trial {
  /** Of a puzzle: on how many seeds it was opened. */
  readonly opened?: number
  /** Of the first search with default settings: what it reached, and how long it took. */
  readonly stages?: number
  readonly unseenEvents?: readonly string[]
  readonly unseenEndings?: readonly string[]
  readonly seconds?: number
  readonly stepsPerSecond?: number
  readonly peakMegabytes: number
}

const SEEDS = 10
const LEAST_SECONDS_TIMED = 10

const [trial, name, seconds] = process.argv.slice(2)
const games = shipped as unknown as Record<string, Game>

function cpuSeconds(since: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(since)
  return (user + system) / 1e6
}

async function sound(options: FuzzOptions): Promise<FuzzResult> {
  const result = await fuzz(games[name], options)
  if (result.failure)
    throw new Error(`${name} breaks "${result.failure.invariant}": ${result.failure.message}`)
  return result
}

const trials: Record<string, () => Promise<Partial<Trial>>> = {
  async puzzle() {
    let opened = 0
    for (let seed = 0; seed < SEEDS; seed++) {
      const game = (name === 'lock' ? lock : maze)(seed)
      const { failure } = await fuzz(game, { seed, maxShrinkSteps: 0 })
      opened += Number(failure?.invariant === 'unsolved')
    }
    return { opened }
  },

  async game() {
    const start = process.cpuUsage()
    const first = await sound({})
    const reached = {
      seconds: cpuSeconds(start),
      stages: Object.keys(first.stages).length,
      unseenEvents: Object.keys(first.events).filter((type) => first.events[type] === 0),
      unseenEndings: first.unreached.endings,
    }
    let { steps } = first
    for (let seed = 1; cpuSeconds(start) < LEAST_SECONDS_TIMED; seed++) steps += (await sound({ seed })).steps
    return { ...reached, stepsPerSecond: steps / cpuSeconds(start) }
  },

  memory: () => sound({ seconds: Number(seconds) }).then(() => ({})),
}

console.log(
  JSON.stringify({ ...(await trials[trial]()), peakMegabytes: process.resourceUsage().maxRSS / 1024 }),
)
