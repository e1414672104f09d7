import { isTaken, type Chair, type Entry, type MatchEntry } from '../store/entry.js'

/** Where a room stands: all that follows from its log without running a rule. */
export class Standing {
  /** The place of the last entry. */
  at = -1
  /** The place where the present match began, and that of its last step. */
  matchAt = -1
  stepAt = -1
  version = 0
  steps = 0
  toAct: readonly number[] = []
  chairs: readonly Chair[] = []
  options: MatchEntry['options'] = {}
  clockSeconds: number | undefined
  /**
   * By seat, the place since which it has faced its present choice. A step that was sent before that is stale. The step of
   * another seat that acts at the same time leaves it as it is.
   */
  facedSince: number[] = []

  get hasStarted(): boolean {
    return this.chairs.every(isTaken)
  }

  get isOver(): boolean {
    return this.toAct.length === 0
  }

  take(at: number, entry: Entry): void {
    this.at = at
    if (entry.type === 'chair') return void (this.chairs = this.chairs.with(entry.seat, entry.chair))
    if (entry.type === 'match') {
      this.matchAt = at
      this.version = entry.game.version
      this.chairs = entry.chairs
      this.options = entry.options
      this.clockSeconds = entry.clockSeconds
      this.facedSince = entry.chairs.map(() => at)
    } else {
      this.facedSince[entry.player] = at
      for (const seat of entry.toAct) if (!this.toAct.includes(seat)) this.facedSince[seat] = at
    }
    this.stepAt = at
    this.steps = entry.type === 'match' ? entry.steps : entry.result.steps
    this.toAct = entry.toAct
  }
}
