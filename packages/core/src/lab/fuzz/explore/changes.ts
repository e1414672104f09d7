import type { Chance } from '../../../engine.js'
import type { Rules } from '../../../simulator.js'
import type { Move } from '../line.js'
import { anyLength } from '../player.js'

/**
 * A line with one thing done otherwise: an action never taken, a stretch left out or played twice, or a stretch of
 * another line put in. That reaches what a policy never would, such as the last room with every potion unused.
 */
export function changed(moves: readonly Move[], other: readonly Move[], chance: Chance): readonly Move[] {
  if (moves.length === 0) return other
  const at = chance.int(moves.length)
  const length = anyLength(chance, Math.min(moves.length - at, 8))
  switch (chance.int(5)) {
    case 0:
      return moves.toSpliced(at, length)
    case 1:
      return moves.toSpliced(at, 0, ...moves.slice(at, at + length))
    case 2:
      return moves.toSpliced(at, 0, ...other)
    default: {
      const shunned = chance.pick([...new Set(moves.map(({ action }) => action))])
      return moves.filter(({ action }) => action !== shunned)
    }
  }
}

const IDLE = /^(wait|idle|none|noop|rest|stay|stand|pass)$/i

/** So many ticks of the action that most likely does nothing. */
export function waiting({ moves: { entries } }: Rules, ticks: number): Move[] {
  const { name } = entries.find((entry) => IDLE.test(entry.name)) ?? entries[0]
  return Array<Move>(Math.max(0, ticks)).fill({ action: name })
}
