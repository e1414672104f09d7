import type { Status } from '../../engine.js'
import type { Stage } from '../readings.js'

/** How runs finished. The last four add up to `runs`. */
export interface Endings {
  runs: number
  wins: number
  losses: number
  /** Those that finished with the status `ended`: neither won nor lost. */
  ended: number
  /** Those that were still running after `maxSteps`. */
  timeouts: number
}

/** The runs that finished in one stage. `null` stands for all stages after the first 1,000. */
export interface StageEndings extends Endings {
  stage: Stage | null
}

export const ENDING_KEYS = ['runs', 'wins', 'losses', 'ended', 'timeouts'] as const
export const MOST_STAGES = 1000

export function noEndings(): Endings {
  return { runs: 0, wins: 0, losses: 0, ended: 0, timeouts: 0 }
}

export function countEnding(endings: Endings, status: Status): void {
  endings.runs++
  if (status === 'won') endings.wins++
  else if (status === 'lost') endings.losses++
  else if (status === 'ended') endings.ended++
  else endings.timeouts++
}

export function addEndings(total: Endings, part: Endings): Endings {
  for (const key of ENDING_KEYS) total[key] += part[key]
  return total
}

/** Endings by stage, in bounded memory. Keeping the stages that sort first gives the same list however runs are grouped. */
export class StageTally {
  private readonly byStage = new Map<Stage | null, Endings>()

  of(stage: Stage | null): Endings {
    let endings = this.byStage.get(stage)
    if (endings !== undefined) return endings
    if (this.byStage.size > 2 * MOST_STAGES) this.foldLast()
    endings = this.byStage.get(stage) ?? noEndings()
    this.byStage.set(stage, endings)
    return endings
  }

  result(): StageEndings[] {
    this.foldLast()
    return this.sorted().map(([stage, endings]) => ({ stage, ...endings }))
  }

  private foldLast(): void {
    const last = this.sorted().slice(MOST_STAGES)
    if (last.length === 0) return
    for (const [stage] of last) this.byStage.delete(stage)
    this.byStage.set(null, last.map(([, endings]) => endings).reduce(addEndings))
  }

  private sorted(): [Stage | null, Endings][] {
    return [...this.byStage].toSorted(([a], [b]) => compareStages(a, b))
  }
}

/** Numbers, then names by code unit, which is the same in every locale, then `null`. */
function compareStages(a: Stage | null, b: Stage | null): number {
  if (a === null || b === null) return a === null ? 1 : -1
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1
  return a < b ? -1 : 1
}
