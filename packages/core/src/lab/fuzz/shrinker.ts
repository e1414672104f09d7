import { editsOf, lapFrom } from './edits.js'
import { skimming, type Line } from './line.js'
import { BRISK, reproduce } from './reproduce.js'
import type { Breach, Subject } from './trial.js'

/** Another config changes what a seed draws, so a line gets a few other seeds to fail with. */
const SEEDS_PER_CONFIG = 50
const SEEDS_PER_CONFIG_BUDGET_STEPS = 1000

/** Holds the simplest known breach of one invariant. Its work is bounded in steps, so its result is the same on any machine. */
export class Shrinker {
  breach: Breach
  private readonly subject: Subject
  private stepsLeft: number

  constructor(subject: Subject, breach: Breach, maxSteps: number) {
    this.subject = subject
    this.breach = breach
    this.stepsLeft = maxSteps
  }

  /** Edits the line until no edit keeps it failing. Gives `false` if the steps ran out first. */
  shrinkLine(): boolean {
    for (let first: number | undefined = 0; first !== undefined;) {
      const lap = lapFrom(editsOf(this.subject.game, this.breach), first)
      first = undefined
      for (const [place, line] of lap) {
        if (this.stepsLeft <= 0) return false
        if (!this.adopt(line)) continue
        first = place
        break
      }
    }
    return true
  }

  /** Takes on the config if the line still fails with it. */
  adoptConfig(config: unknown): boolean {
    const { start, moves } = this.breach
    const others = Math.min(SEEDS_PER_CONFIG, Math.floor(SEEDS_PER_CONFIG_BUDGET_STEPS / (moves.length + 1)))
    const seeds = [start.seed, ...Array(others).keys()]
    return seeds.some((seed) => this.stepsLeft > 0 && this.adopt({ start: { seed, config }, moves }))
  }

  private adopt(line: Line): boolean {
    const { invariant } = this.breach
    const { steps, breach } = reproduce(this.subject, line, { invariant, patience: BRISK, player: skimming })
    this.stepsLeft -= steps
    if (breach) this.breach = breach
    return breach !== undefined
  }
}
