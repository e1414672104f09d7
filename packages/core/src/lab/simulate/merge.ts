import { checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import { valueAt } from '../../basics/json.js'
import { MergeError } from './merge-error.js'
import { checkSimulation } from './read-simulation.js'
import { Tally, type SimulationResult } from './result.js'
import { checkShard, WHOLE, type Shard } from './shard.js'

/** What {@link merge} takes. */
export interface MergeOptions {
  /** The shard that the results make up, if they came from `splitShard`. The default is the whole simulation. */
  shard?: Shard | string
  /** What messages call each result, such as the name of its file. */
  names?: readonly string[]
}

interface Part {
  readonly name: string
  readonly result: SimulationResult
}

const GAPS_LISTED = 10

/** Joins shards, in any order, into exactly what `simulate` gives for all their runs. Throws a `MergeError`. */
export function merge<G extends Game = Game>(
  results: readonly SimulationResult<G>[],
  options: MergeOptions = {},
): SimulationResult<G> {
  checkOptions(options, ['shard', 'names'])
  const shard = checkShard(options.shard ?? WHOLE)
  const given: unknown = results
  if (!Array.isArray(given)) throw new ConfigError('results', `must be a list, not ${quote(given)}.`)
  if (given.length === 0) throw new MergeError('missing', 'There are no results to merge.')

  const parts = Array.from(given, (result, at): Part => {
    const name = options.names?.[at] ?? `Result ${at + 1}`
    return { name, result: checkSimulation(result, name) }
  })
  const model = parts.find(({ result }) => result.fingerprint !== null) ?? parts[0]
  for (const part of parts) checkSameJob(part, model)
  const inOrder = parts.toSorted((a, b) => compare(start(a.result.shard), start(b.result.shard)))
  checkCover(inOrder, shard)
  const job = { ...(inOrder[0].result as SimulationResult<G>), fingerprint: model.result.fingerprint, shard }
  return Tally.of(inOrder.map(({ result }) => result)).result(job)
}

function checkSameJob(part: Part, first: Part): void {
  // 42 and '42' are the same seed.
  const jobOf = ({ result }: Part) => ({
    game: result.game.id,
    'game version': result.game.version,
    seed: String(result.seed),
    policy: result.policy,
    maxSteps: result.maxSteps,
    'number of runs': result.totalRuns,
    config: result.config,
    'number of seats': result.policies.length,
    'setting of rotate': result.rotate,
    goal: JSON.stringify(result.goal).replace(/[{"}]/g, '').replace(':', ' '),
    tolerance: result.tolerance,
    'list of tallies': Object.keys(result.tallies).join(', '),
  })
  const [own, other] = [jobOf(part), jobOf(first)]
  const path = firstDifference(own, other)
  if (path === undefined) return checkSameRules(part, first)
  const shown = (job: unknown) => (valueAt(job, path) === undefined ? 'nothing' : quote(valueAt(job, path)))
  const place = path.length > 1 ? ` at ${path.slice(1).join('.')}` : ''
  throw new MergeError(
    'foreign',
    `${part.name} comes from another ${path[0]} than ${first.name}: it has ${shown(own)}${place}, not ${shown(other)}.`,
  )
}

function checkSameRules({ name, result }: Part, first: Part): void {
  if (result.fingerprint === null || result.fingerprint === first.result.fingerprint) return
  throw new MergeError(
    'foreign',
    `${name} comes from other rules than ${first.name}: ${result.game.id} or a policy played otherwise, though the version is the same. Play every shard from the same code.`,
  )
}

function firstDifference(a: unknown, b: unknown): string[] | undefined {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null)
    return a === b ? undefined : []
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const rest = firstDifference(valueAt(a, [key]), valueAt(b, [key]))
    if (rest) return [key, ...rest]
  }
  return undefined
}

/** Shards are compared as stretches of the way from 0 to 1, so that those of different counts can be mixed. */
function checkCover(inOrder: readonly Part[], whole: Shard): void {
  const label = ({ index, count }: Shard) => `${index}/${count}`
  let previous: Part | undefined
  for (const part of inOrder) {
    const { shard } = part.result
    if (compare(start(shard), start(whole)) < 0 || compare(shard, whole) > 0) {
      throw new MergeError(
        'foreign',
        `${part.name} is shard ${label(shard)}, which is not within ${label(whole)}.`,
      )
    }
    if (previous && compare(start(shard), previous.result.shard) < 0) {
      const both = `${previous.name} (shard ${label(previous.result.shard)}) and ${part.name} (shard ${label(shard)})`
      throw new MergeError('overlap', `${both} overlap.`)
    }
    previous = part
  }

  const ends = [start(whole), ...inOrder.map(({ result }) => result.shard)]
  const starts = [...inOrder.map(({ result }) => start(result.shard)), whole]
  const gaps = ends.flatMap((from, at) => (compare(from, starts[at]) < 0 ? [gapName(from, starts[at])] : []))
  if (gaps.length === 0) return
  const listed = gaps.slice(0, GAPS_LISTED).join(', ') + (gaps.length > GAPS_LISTED ? ' and more' : '')
  throw new MergeError('missing', `Shards are missing: ${listed}.`)
}

/** Names the shards between two borders by the least count that has a border at both. */
function gapName(from: Shard, to: Shard): string {
  let count = from.count
  while (count % to.count !== 0) count += from.count
  const first = from.index * (count / from.count) + 1
  const last = to.index * (count / to.count)
  return first === last ? `${first}/${count}` : `${first}/${count} to ${last}/${count}`
}

/** As a fraction, a shard is the border at which it ends. This is the border at which it starts. */
function start({ index, count }: Shard): Shard {
  return { index: index - 1, count }
}

function compare(a: Shard, b: Shard): number {
  return a.index * b.count - b.index * a.count
}
