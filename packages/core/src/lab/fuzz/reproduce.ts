import { narrowed, type Checks } from './checks.js'
import { replayAgrees, rollbackAgrees, saveLoads } from './laws/determinism.js'
import { following, type Line, type Move, type Player } from './line.js'
import { runTrial, type Breach } from './trial.js'

/** How hard to look for a breach that may hide by luck: so many attempts, or so many steps, whichever is less. */
export interface Patience {
  readonly attempts: number
  readonly steps: number
}

/** Far more than shrinking has, so that whatever shrinking saw once is all but sure to show again. */
export const THOROUGH: Patience = { attempts: 2000, steps: 200_000 }
/** For shrinking, which tries thousands of lines and loses little when it misses one. */
export const BRISK: Patience = { attempts: 8, steps: 1000 }
const CAREFUL: Patience = { attempts: 64, steps: 4000 }

/** Plays a line, looking only for a breach of the named invariant or law. `steps` is the work that it took. */
export function reproduce(
  checks: Checks,
  line: Line,
  search: { invariant: string; patience: Patience; player: (moves: readonly Move[]) => Player },
): { steps: number; breach: Breach | undefined } {
  const { invariant, patience, player } = search
  const narrow = narrowed(checks, invariant)
  const attempts = narrow.laws.some(({ byComparison }) => byComparison) ? patience.attempts : 1
  let steps = 0
  for (let attempt = 0; attempt < attempts && steps < patience.steps; attempt++) {
    const trial = runTrial(narrow, line.start, player(line.moves))
    steps += trial.steps + 1
    if (trial.breach?.invariant === invariant) return { steps, breach: trial.breach }
  }
  return { steps, breach: undefined }
}

/**
 * Rules that are not deterministic break whatever happens to be checked first, and no such breach can be played
 * again. This gives the breach of the law that names the real fault, if there is one.
 */
export function rootCause(checks: Checks, breach: Breach): Breach {
  const law = checks.laws.find(({ name }) => name === breach.invariant)
  if (law !== undefined && law !== replayAgrees && law !== saveLoads) return breach
  for (const { name } of [rollbackAgrees, replayAgrees]) {
    const cause = reproduce(checks, breach, { invariant: name, patience: CAREFUL, player: following }).breach
    if (cause) return cause
  }
  return breach
}
