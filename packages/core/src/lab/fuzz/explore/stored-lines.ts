import * as z from 'zod'
import { ConfigError } from '../../../basics/errors.js'
import { limits } from '../../../basics/limits.js'
import type { Seed } from '../../../engine.js'
import { movesOf, type Line, type Move, type Trail } from '../line.js'
import type { Corpus } from './corpus.js'

/** A line of a corpus, as plain JSON. */
export interface FuzzLine {
  seed: Seed
  /** Only where an arbitrary made it. */
  config?: unknown
  actions: [action: string, times: number, seat: number][]
}

/** A later search plays them all first, so they may take only a small part of its work. */
const MOST_STEPS = { turns: 40_000, ticks: 300_000 }

const count = z.int().min(0).max(limits.saveSteps)
const storedLines = z.array(
  z.object({
    seed: z.union([z.int(), z.string().max(limits.seedLength)]),
    config: z.unknown().optional(),
    actions: z
      .array(z.tuple([z.string(), count, count]))
      .refine((all) => all.reduce((sum, [, times]) => sum + times, 0) <= limits.saveSteps, 'It is too long'),
  }),
)

export function checkLines(lines: unknown): void {
  const [issue] = storedLines.safeParse(lines).error?.issues ?? []
  if (issue) throw new ConfigError(['options.corpus', ...issue.path].join('.'), `${issue.message}.`)
}

export function unpacked({ seed, config, actions }: FuzzLine): Line {
  const moves = actions.flatMap(([action, times, player]) => Array<Move>(times).fill({ action, player }))
  return { start: { seed, config }, moves }
}

/** The lines to the best finds. One that another passes through is left out. */
export function linesOf(corpus: Corpus, realTime: boolean, withConfigs: boolean): FuzzLine[] {
  const lines = new Map<Trail, FuzzLine & { steps: number }>()
  const covered = new Set<Trail>()
  let stepsLeft = MOST_STEPS[realTime ? 'ticks' : 'turns']
  for (const { moment } of corpus.bestFirst()) {
    const { start, trail } = moment
    if (trail === undefined || covered.has(trail)) continue
    const moves = movesOf(trail)
    const actions: FuzzLine['actions'] = []
    for (const move of moves) {
      const last = actions.at(-1)
      if (last?.[0] === move.action && last[2] === move.player) last[1]++
      else actions.push([move.action, 1, move.player])
      stepsLeft += (lines.get(move)?.steps ?? 0) - 1
      lines.delete(move)
      covered.add(move)
    }
    lines.set(trail, {
      seed: start.seed,
      ...(withConfigs && { config: start.config }),
      actions,
      steps: moves.length,
    })
    if (stepsLeft <= 0) break
  }
  return [...lines.values()].map(({ steps, ...line }) => line)
}
