import type { LogEntry } from '@orrery/core'

export interface Move {
  readonly action: string
  /** Only a game for several names it. */
  readonly player?: number
  readonly draws?: readonly number[]
}

/** A save's log with its runs spelt out, so that any step can be looked up. */
export interface Script {
  /** `moves[n]` leads from step n to step n + 1. */
  readonly moves: Move[]
  /** By the step after which they happened. */
  readonly reseeds: ReadonlyMap<number, readonly LogEntry[]>
}

export function scriptOf(log: readonly LogEntry[]): Script {
  const moves: Move[] = []
  const reseeds = new Map<number, LogEntry[]>()
  for (const entry of log) {
    if (entry[0] === 'reseed') reseeds.set(moves.length, [...(reseeds.get(moves.length) ?? []), entry])
    if (entry[0] === 'forced') moves.push({ action: entry[1], draws: entry[2], player: entry[3] })
    if (entry[0] !== 'run') continue
    const move = { action: entry[1], player: entry[3] }
    for (let time = 0; time < entry[2]; time++) moves.push(move)
  }
  return { moves, reseeds }
}

/** The script's first steps, as a script of their own. */
export function cutScript({ moves, reseeds }: Script, steps: number): Script {
  return { moves: moves.slice(0, steps), reseeds: new Map([...reseeds].filter(([step]) => step <= steps)) }
}
