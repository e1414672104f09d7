import { SystemError } from '../basics/errors.js'
import type { Seed } from '../basics/generator.js'
import { Candidate, setUp, Simulator, stepForcing, type Image, type Rules } from '../simulator.js'
import { impure } from './draw-tree.js'
import { rehearse } from './rehearsal.js'

/** Some steps that have been played, and where they led. */
export interface Played {
  /** A state, or the start of a match. */
  readonly from: Image | { readonly seed: Seed; readonly draws?: readonly number[] }
  readonly steps: readonly {
    readonly move: Candidate
    readonly player: number
    readonly draws?: readonly number[]
  }[]
  readonly hash: string
}

const STEPS_BETWEEN_READER_CHECKS = 61
const REPLAYS_BETWEEN_READER_CHECKS = 8

/**
 * Catches the mistakes in rules that would make a result quietly wrong, by playing samples of the work again: later, and
 * in another order, so that whatever a rule remembers outside the world is different. Policies are not asked again, so
 * they may keep state.
 */
export class Audit {
  /** Whether views have had a part in the result. */
  checksViews = false
  private readonly simulator: Simulator
  private readonly waiting: Played[] = []
  private replays = 0

  constructor(rules: Rules) {
    this.simulator = new Simulator(rules)
  }

  /** Gives how many are waiting. */
  keep(played: Played): number {
    return this.waiting.push(played)
  }

  /** Throws if one of those that wait goes another way. */
  settle(): void {
    for (let played; (played = this.waiting.pop()) !== undefined;) this.check(played)
  }

  check(played: Played): void {
    const interval = played.steps.length > 1 ? STEPS_BETWEEN_READER_CHECKS : REPLAYS_BETWEEN_READER_CHECKS
    if (rehearse(() => this.agrees(played, this.replays++ === 0 ? 1 : interval))) return
    // A reader that writes looks the same from here, and can be named.
    rehearse(() => this.agrees(played, 1))
    throw impure(this.simulator.steps, played.steps.length === 1 ? played.steps[0].move.name : undefined)
  }

  private agrees({ from, steps, hash }: Played, interval: number): boolean {
    const { simulator } = this
    if ('words' in from) simulator.load(from)
    else if (setUp(simulator, from.seed, from.draws) !== undefined) return false
    for (const [at, { move, player, draws }] of steps.entries()) {
      const isDue =
        (at + this.replays) % interval === 0 &&
        (at < STEPS_BETWEEN_READER_CHECKS || interval > 1 || this.replays > 1)
      if (isDue) checkReaders(simulator, { view: this.checksViews })
      const again = simulator.judge(move.name, player)
      if (!(again instanceof Candidate) || stepForcing(simulator, again, player, draws) !== undefined)
        return false
      checkValues(simulator)
    }
    if (steps.length !== 1 || this.replays % interval === 0) checkReaders(simulator, { view: false })
    return simulator.hash() === hash
  }
}

/** Throws if a bad write through a column has left a trace. It costs nothing in a game that asks for no columns. */
export function checkValues(simulator: Simulator): void {
  const stray = simulator.strayValue()
  if (stray !== undefined) throw new SystemError('end of step', simulator.steps, stray)
}

/** Throws if a function that may only read changes the state, or gives two answers. */
export function checkReaders(simulator: Simulator, { view }: { view: boolean }): void {
  const { rules } = simulator
  const hash = simulator.hash()
  const check = (name: string, read: () => unknown) => {
    const first = JSON.stringify(read())
    const problem =
      simulator.hash() !== hash
        ? 'It changed the state, but may only read it.'
        : JSON.stringify(read()) !== first &&
          'It gave two answers for one state. Look for a module variable, and for Math.random or Date.'
    if (problem) throw new SystemError(name, simulator.steps, problem)
  }
  check('toAct', () => simulator.toAct())
  if (!rules.moves.isWide)
    check('refuse', () => simulator.toAct().map((seat) => simulator.legalActions(seat)))
  check('score', () => simulator.score())
  check('stage', () => simulator.stage())
  if (view) for (const [seat] of rules.alone) check('view', () => simulator.view(seat))
}
