import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import type { Measurement } from '../src/work.js'

export type Contender = () => Measurement | Promise<Measurement>

export const COMMAND = fileURLToPath(new URL('../../packages/core/bin/orrery.js', import.meta.url))

const ROUNDS = 5
const CONTENDER_PROCESS = fileURLToPath(new URL('../dist/bench/src/contender-process.js', import.meta.url))

/** An export of a module under src/, measured in a fresh Node process in production mode. */
export function inProcess(module: string, name: string, size = 0): Contender {
  return () => {
    const options = { env: { ...process.env, NODE_ENV: 'production' }, encoding: 'utf8' } as const
    return JSON.parse(
      execFileSync(process.execPath, [CONTENDER_PROCESS, module, name, String(size)], options),
    ) as Measurement
  }
}

/** Runs the contenders in turn for several rounds, and gives each one's median round. Their answers must be equal. */
export async function contest<Name extends string>(
  contenders: Record<Name, Contender>,
): Promise<Record<Name, Measurement>> {
  const entries = Object.entries<Contender>(contenders)
  const rounds = entries.map((): Measurement[] => [])
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, [name, contender]] of entries.entries()) {
      const measurement = await contender()
      rounds[at].push(measurement)
      const [mine, first] = [measurement.answer, rounds[0][0].answer]
      if (!isDeepStrictEqual(mine, first)) {
        throw new Error(
          `${name} answers ${JSON.stringify(mine)}, but ${entries[0][0]} answers ${JSON.stringify(first)}.`,
        )
      }
    }
  }
  const median = (all: Measurement[]) =>
    all.toSorted((a, b) => a.secondsPerUnit - b.secondsPerUnit)[ROUNDS >> 1]
  return Object.fromEntries(entries.map(([name], at) => [name, median(rounds[at])])) as Record<
    Name,
    Measurement
  >
}

/** For a yardstick that does other work, and so has another answer. */
export function withAnswer(contender: Contender, answer: (own: unknown) => unknown = () => null): Contender {
  return async () => {
    const measurement = await contender()
    return { ...measurement, answer: answer(measurement.answer) }
  }
}
