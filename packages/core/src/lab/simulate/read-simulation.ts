import * as z from 'zod'
import { decodeText, parseJson, type FileContent, type JsonFault } from '../../basics/json-text.js'
import { canonicalText, isCount, isRecord } from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import { DEFAULT_TOLERANCE } from '../solve/job.js'
import { binOf, DistributionTally, MOST_BINS, type Distribution } from './distribution.js'
import { addEndings, ENDING_KEYS, MOST_STAGES, noEndings, type Endings } from './endings.js'
import { SUM_PATTERN } from './exact-sum.js'
import { MergeError } from './merge-error.js'
import { summarisePayoffs, type Payoffs } from './payoffs.js'
import { SIMULATION_FORMAT, Tally, type SimulationResult } from './result.js'
import { isShard, runsOf } from './shard.js'

const count = (least: number) => z.int().min(least)
const ENDINGS = Object.fromEntries(ENDING_KEYS.map((key) => [key, count(0)]))
const DISTRIBUTION = z.object({
  min: z.number().nullable(),
  max: z.number().nullable(),
  sum: z.string().regex(SUM_PATTERN),
  binWidth: z.number().refine(isBinWidth),
  bins: z.array(z.tuple([z.number(), count(1)])).max(MOST_BINS),
})

/** What is worked out from these, such as a mean, is checked by working it out again. */
const FIRST_FIELDS = z.object({
  format: z.literal(SIMULATION_FORMAT),
  game: z.object({ id: z.string(), version: count(0) }),
  seed: z.union([z.string(), z.int()]),
  config: z.custom(isRecord),
  policy: z.string(),
  maxSteps: count(1),
  totalRuns: count(1),
  shard: z.custom(isShard),
  ...ENDINGS,
  score: DISTRIBUTION,
  length: DISTRIBUTION,
  stages: z
    .array(z.object({ stage: z.union([z.string(), z.number()]).nullable(), ...ENDINGS }))
    .max(MOST_STAGES + 1),
})
const ADDED_FIELDS = z.object({
  fingerprint: z.string().nullable(),
  policies: z.array(z.string()).min(1).max(limits.players),
  rotate: z.boolean(),
  goal: z.union([
    z.enum(['win', 'payoff']),
    z.object({ maximize: z.string() }),
    z.object({ minimize: z.string() }),
  ]),
  tolerance: z.number().positive(),
  seats: z.array(z.object({ payoffs: DISTRIBUTION })),
  byPolicy: z.array(z.object({ payoffs: DISTRIBUTION })),
  tallies: z.record(z.string(), DISTRIBUTION),
})
const ADDED_KEYS = ['fingerprint', 'policies', 'seats', 'tallies']

/** Checks the text or bytes of a file that holds a result of `simulate`, and gives the result. Throws a `MergeError`. */
export function readSimulation(content: FileContent): SimulationResult {
  const fail = ({ problem, position }: JsonFault): never => {
    const where = position ? ` (line ${position.line}, column ${position.column})` : ''
    throw new MergeError('damaged', `This result cannot be read${where}: ${problem}`)
  }
  // A result wraps its config in one more level.
  const file = parseJson(decodeText(content, limits.saveLength, fail), fail, limits.nesting + 2)
  return checkSimulation(file, 'This file')
}

/** `name` starts each message. */
export function checkSimulation(value: unknown, name: string): SimulationResult {
  if (!isRecord(value) || !isCount(value.format, 0) || !('totalRuns' in value)) {
    throw new MergeError('damaged', `${name} is not a result of simulate.`)
  }
  if (value.format > SIMULATION_FORMAT) {
    const message = `${name} has format ${value.format}, but this release reads up to ${SIMULATION_FORMAT}. Update Orrery.`
    throw new MergeError('newer-version', message)
  }
  const damaged = (problem: string) => new MergeError('damaged', `${name} is damaged: ${problem}.`)
  const check = (shape: z.ZodType, fields: unknown) => {
    const key = shape.safeParse(fields).error?.issues[0].path[0]
    if (key !== undefined) throw damaged(`its "${String(key)}" is missing or malformed`)
  }
  check(FIRST_FIELDS, value)
  const file = ADDED_KEYS.some((key) => key in value)
    ? value
    : fromFirstRelease(value as unknown as SimulationResult)
  check(ADDED_FIELDS, file)

  const given = file as unknown as SimulationResult
  const inconsistent = firstFalse(countsAgree(given))
  if (inconsistent !== undefined) throw damaged(`its "${inconsistent}" does not agree with its other counts`)
  const result = Tally.of([given]).result(given)
  for (const key of [
    'winRate',
    'interval',
    'score',
    'length',
    'stages',
    'seats',
    'byPolicy',
    'tallies',
  ] as const) {
    if (canonicalText(result[key]) !== canonicalText(given[key])) {
      throw damaged(`its "${key}" does not agree with its counts`)
    }
  }
  return result
}

/** Its games had one seat and no tallies, and every ending but a loss pays that seat 1. */
function fromFirstRelease(result: SimulationResult): Record<string, unknown> {
  const { policy, wins, ended, losses } = result
  const paid = new DistributionTally()
  paid.add(0, losses)
  paid.add(1, wins + ended)
  const [seat] = summarisePayoffs([paid.result()], result)
  const lineup = { policies: [policy], rotate: false, goal: 'win', tolerance: DEFAULT_TOLERANCE }
  return {
    ...result,
    ...lineup,
    fingerprint: null,
    seats: [seat],
    byPolicy: [{ policy, ...seat }],
    tallies: {},
  }
}

function countsAgree(result: SimulationResult): Record<string, boolean> {
  const { first, end } = runsOf(result.shard, result.totalRuns)
  const inStages = result.stages.reduce(addEndings, noEndings())
  const coversFinished = ({ payoffs }: Payoffs) => spreadsOver(payoffs, result.runs - result.timeouts)
  const isOneASeat = (all: Payoffs[]) => all.length === result.policies.length && all.every(coversFinished)
  return {
    runs: addsUp(result),
    shard: result.runs === end - first,
    score: spreadsOver(result.score, result.runs),
    length: spreadsOver(result.length, result.runs),
    seats: isOneASeat(result.seats),
    byPolicy: isOneASeat(result.byPolicy),
    tallies: Object.values(result.tallies).every((tally) => spreadsOver(tally, result.runs)),
    stages:
      result.stages.every(addsUp) &&
      ENDING_KEYS.every((key) =>
        inStages.runs === result.runs ? inStages[key] === result[key] : inStages[key] <= result[key],
      ),
  }
}

function addsUp({ runs, wins, losses, ended, timeouts }: Endings): boolean {
  return runs === wins + losses + ended + timeouts
}

function spreadsOver({ min, max, bins, binWidth }: Distribution, runs: number): boolean {
  if (bins.reduce((total, [, count]) => total + count, 0) !== runs) return false
  if (min === null || max === null) return runs === 0
  return binOf(min, binWidth) === bins.at(0)?.[0] && binOf(max, binWidth) === bins.at(-1)?.[0]
}

function isBinWidth(value: number): boolean {
  for (let width = Number.MIN_VALUE; width < Infinity; width *= 2) if (value === width) return true
  return value === 0
}

function firstFalse(checks: Record<string, boolean>): string | undefined {
  return Object.keys(checks).find((key) => !checks[key])
}
