import type { Terminal } from '../terminal.js'
import type { Order } from './jobs.js'
import { createPool } from './pool.js'

/** Whoever does the pieces of one job. */
export interface Crew {
  /** Gives the outputs in order. `tell` hears how much of a piece is done, and `Infinity` when all is. */
  doRound(inputs: readonly unknown[], tell: (piece: number, done: number) => void): Promise<unknown[]>
  /** `isDone` says that the job has its result. */
  dismiss(isDone: boolean): Promise<void>
}

/** Each thread takes the next piece when it is free. Any loss is an error. */
export function threadCrew(
  game: string,
  order: Omit<Order, 'input'>,
  workers: number,
  terminal: Terminal,
): Crew {
  const pool = createPool(game, workers, terminal)
  return {
    doRound: (inputs, tell) =>
      Promise.all(
        inputs.map(async (input, at) => {
          const output = await pool.run({ ...order, input }, (done) => tell(at, done))
          tell(at, Infinity)
          return output
        }),
      ),
    dismiss: pool.stop,
  }
}
