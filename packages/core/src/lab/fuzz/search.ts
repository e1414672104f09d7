import { limits } from '../../basics/limits.js'
import { createChance, type Game } from '../../engine.js'
import type { Checks } from './checks.js'
import type { Configs } from './configs.js'
import { Explorer } from './explore/explorer.js'
import { checkLines, linesOf, unpacked } from './explore/stored-lines.js'
import { DEFAULT_WORK } from './explore/work.js'
import { failureOf, type Breach } from './failure.js'
import { watchingMath } from './inexact-math.js'
import type { FuzzOptions, FuzzResult } from './options.js'
import { rootCause } from './reproduce.js'
import { whyNoBots } from './laws/redeals.js'
import { Run } from './run.js'
import { Shrinker } from './shrink/shrinker.js'

/** In turns, and in seconds of a real-time game. A whole run is played to the limit, so its limit is lower. */
const MAX_STEPS = { wholeRuns: [500, 300], exploring: [10_000, 1800] }
const MAX_SHRINK_STEPS = 1_000_000
/** Columns that check each write slow all that follows, so only the end of a search has them. */
const COLUMNS_CHECKED_FROM = 0.93
/** New states count as still turning up if any came in this last share of the work. */
const LAST_SHARE = 0.1

/** Explores until something breaks or the runs, the time or the work are used up, and then shrinks what broke. */
export function search(given: Checks, options: FuzzOptions, configs?: Configs): FuzzResult {
  const { runs, seconds, seed = 0, corpus, maxShrinkSteps = MAX_SHRINK_STEPS } = options
  if (corpus !== undefined) checkLines(corpus)
  // A copy builds its own `data`, so that is watched too.
  const checks = { ...given, game: { ...given.game } }
  const realTime = checks.game.ticksPerSecond !== undefined
  const startMs = Date.now()
  const shareOfTime = () => (seconds === undefined ? 0 : (Date.now() - startMs) / 1000 / seconds)
  const work = (runs ?? seconds) ? Infinity : DEFAULT_WORK[realTime ? 'ticks' : 'turns']
  const explorer: Explorer = new Explorer(checks, {
    // With the same seed, a search that goes on from a corpus would otherwise begin as the last one did.
    seed: corpus?.length ? createChance(seed).int(1e9) + JSON.stringify(corpus).length : seed,
    maxSteps: options.maxSteps ?? defaultMaxSteps(checks.game, runs !== undefined),
    nextConfig: () => (configs ? configs.next() : options.config),
    wholeRuns: runs !== undefined,
    freshRuns: runs !== undefined && configs !== undefined,
    mustStop: seconds === undefined ? undefined : () => shareOfTime() >= 1,
  })

  let hasLearnt = false

  function explore(): Breach | undefined {
    for (const { start, moves } of (corpus ?? []).map(unpacked)) {
      const config = configs ? start.config : options.config
      const breach = explorer.learn({ start: { ...start, config }, moves })
      if (breach || shareOfTime() >= 1) return breach
    }
    hasLearnt = true
    const workOfCorpus = explorer.work
    for (let done = 0, share = 0; share < 1;) {
      const isLate = share >= COLUMNS_CHECKED_FROM || (done > 0 && done + 1 === runs) || runs === 1
      if (isLate && !explorer.run.checks.checksColumns)
        explorer.run = new Run({ ...checks, checksColumns: true })
      const breach = explorer.explore()
      if (breach) return breach
      share = Math.max(++done / (runs ?? Infinity), (explorer.work - workOfCorpus) / work, shareOfTime())
      options.onProgress?.({ done, total: runs ?? Math.max(done, Math.ceil(done / Math.max(share, 1e-6))) })
    }
    return undefined
  }

  const { result: breach, warnings } = watchingMath(() => explorer.run.isInRule, explore)
  const noBots = breach === undefined ? whyNoBots(explorer.run.simulator.rules) : undefined
  const result = {
    ok: breach === undefined,
    ...explorer.coverage.totals(),
    stillFinding: explorer.workAtLastFirst > explorer.work * (1 - LAST_SHARE),
    warnings: [
      ...warnings,
      ...(noBots === undefined ? [] : [`Bots that search cannot play this game. ${noBots}`]),
    ],
    // A search that had no time to go through its corpus has only a part of it.
    ...(corpus && {
      corpus: hasLearnt ? linesOf(explorer.corpus, realTime, configs !== undefined) : [...corpus],
    }),
  }
  if (breach === undefined) return result

  const { checks: failing } = explorer.run
  const shrinker = new Shrinker(failing, rootCause(failing, breach), maxShrinkSteps)
  const minimal = shrinker.shrink(configs)
  // A shrunk line ends on the step at fault, where a law that says more may now show it.
  const shrunk = rootCause(failing, shrinker.breach)
  return { ...result, failure: failureOf(given.game, shrunk, minimal) }
}

function defaultMaxSteps({ ticksPerSecond }: Game, wholeRuns: boolean): number {
  const [turns, seconds] = MAX_STEPS[wholeRuns ? 'wholeRuns' : 'exploring']
  return Math.min(limits.saveSteps, ticksPerSecond ? Math.ceil(ticksPerSecond * seconds) : turns)
}
