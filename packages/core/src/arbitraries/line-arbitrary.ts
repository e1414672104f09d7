import * as fc from 'fast-check'
import type { Game } from '../engine.js'
import { editsOf, lapFrom } from '../lab/fuzz/shrink/edits.js'
import { movesOf, type Line } from '../lab/fuzz/line.js'
import { Run } from '../lab/fuzz/run.js'
import { failedLine, playLine, type PlayedLine } from './played-line.js'
import { playAtRandom } from './random-run.js'

const MAX_SHRINK_STEPS = 300_000
/** For making the match and running the property, which outweigh the steps of a short line. */
const STEPS_CHARGED_PER_LINE = 20

type Shrinks = ReturnType<fc.Arbitrary<PlayedLine>['shrink']>

/** fast-check 4 wants a stream of its own. 5 has none, and takes an iterator. */
const { stream: asShrinks = (values) => values as Shrinks } = { ...fc } as {
  stream?: (values: IterableIterator<fc.Value<PlayedLine>>) => Shrinks
}

interface Plan {
  readonly game: Game
  readonly configs: fc.Arbitrary<unknown>
  readonly maxSteps: number
  /** Whether to cut each line at a random step. */
  readonly stopAnywhere: boolean
}

class ShrinkContext {
  constructor(
    readonly config: fc.Value<unknown>,
    /** The place of the edit that made this line, unless a smaller config did. */
    readonly place: number | undefined,
    /** Shared by all the lines that come from one counterexample: fast-check sets no bound of its own. */
    readonly budget: { stepsLeft: number },
  ) {}
}

/** Lines of play as `fuzz` makes them, which shrink by the same edits and then by their config. */
export class LineArbitrary extends fc.Arbitrary<PlayedLine> {
  constructor(private readonly plan: Plan) {
    super()
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<PlayedLine> {
    const { game, configs, maxSteps, stopAnywhere } = this.plan
    const config = configs.generate(random, bias)
    const seed = random.nextInt(0, 0x7fff_ffff)
    const start = { seed, config: config.value }
    const run = new Run({ game, invariants: [], laws: [], blind: true })
    const breach = run.attempt(() => playAtRandom(run, start, seed, maxSteps))
    if (breach) throw failedLine(breach.message, breach)
    const moves = movesOf(run.trail)
    const played = playLine(game, {
      start,
      moves: stopAnywhere ? moves.slice(0, random.nextInt(0, moves.length)) : moves,
    })
    return new fc.Value(played, new ShrinkContext(config, 0, { stepsLeft: MAX_SHRINK_STEPS }))
  }

  canShrinkWithoutContext(_value: unknown): _value is PlayedLine {
    return false
  }

  shrink(line: PlayedLine, context: unknown): Shrinks {
    return asShrinks(context instanceof ShrinkContext ? this.playSimpler(line, context) : [].values())
  }

  private *playSimpler(line: Line, context: ShrinkContext): Generator<fc.Value<PlayedLine>> {
    for (const [{ start, moves }, next] of this.simpler(line, context)) {
      if (context.budget.stepsLeft <= 0) return
      context.budget.stepsLeft -= moves.length + STEPS_CHARGED_PER_LINE
      let played: PlayedLine
      try {
        played = playLine(this.plan.game, { start, moves })
      } catch {
        // Another fault, met on the way, must not hide the counterexample in hand.
        continue
      }
      yield new fc.Value(played, next)
    }
  }

  private *simpler(line: Line, { config, place, budget }: ShrinkContext): Generator<[Line, ShrinkContext]> {
    const { start, moves } = line
    const configs = this.plan.configs
      .shrink(config.value, config.context)
      .map((smaller): [Line, ShrinkContext] => [
        { start: { ...start, config: smaller.value }, moves },
        new ShrinkContext(smaller, undefined, budget),
      ])
    // Whichever of the two shrank last goes on first, so that the other is not tried again after every small gain.
    if (place === undefined) yield* configs
    for (const [next, edited] of lapFrom(editsOf(this.plan.game, line), place ?? 0))
      yield [edited, new ShrinkContext(config, next, budget)]
    if (place !== undefined) yield* configs
  }
}
