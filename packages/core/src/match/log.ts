import type { Seed } from '../basics/generator.js'
import type { Image } from '../kernel/image.js'
import type { Candidate } from '../kernel/move.js'
import type { PlayedStep } from './match.js'

export type Draws = readonly number[] | undefined

/**
 * The newest entry of a match's history, linked to those before it. Entries never change, so snapshots and clones
 * share them. The oldest entry is the setup: it has no action, and holds the setup's forced draws. In a
 * redealt copy it holds the deal.
 */
export interface Log {
  readonly previous: Log | undefined
  /** The step count after this entry. An entry without forced draws may cover many steps of one action. */
  readonly steps: number
  readonly candidate: Candidate | undefined
  /** The seat that moved, or for which a reseed also redealt. */
  readonly player: number | undefined
  readonly draws: Draws
  readonly reseed: Seed | undefined
  readonly deal?: Deal
}

/** Where a redealt copy begins. */
export interface Deal {
  readonly image: Image
  readonly player: number | undefined
  /** The steps before it, as far as both this viewer and the seat that it was dealt for know them. */
  readonly past: (viewer: number | undefined) => PlayedStep[]
  /** For the solver, which follows what that seat has seen. A save does not keep it. */
  readonly truth?: { readonly seed: Seed; readonly log: Log }
}

export function startLog(draws: Draws, steps = 0): Log {
  return { previous: undefined, steps, candidate: undefined, player: undefined, draws, reseed: undefined }
}

export function withStep(log: Log, candidate: Candidate, player: number, draws: Draws): Log {
  const continuesRun =
    draws === undefined &&
    log.draws === undefined &&
    log.player === player &&
    log.candidate !== undefined &&
    log.candidate.equals(candidate)
  return {
    previous: continuesRun ? log.previous : log,
    steps: log.steps + 1,
    candidate,
    player,
    draws,
    reseed: undefined,
  }
}

export function withReseed(log: Log, reseed: Seed, player: number | undefined): Log {
  // A reseed that no step has used has no effect, so clones of clones do not lengthen the log.
  const previous = log.reseed === undefined || log.player !== undefined ? log : log.previous
  return { previous, steps: log.steps, candidate: undefined, player, draws: undefined, reseed }
}

/** The log as it was just before its last step, if it has one. */
export function withoutLastStep(log: Log): Log | undefined {
  let last = log
  while (last.reseed !== undefined) last = last.previous!
  const { previous } = last
  return previous !== undefined && last.steps - previous.steps > 1
    ? { ...last, steps: last.steps - 1 }
    : previous
}

/** Oldest first, the entries that are not yet applied at the moment when step `steps` has just run. */
export function entriesAfter(log: Log, steps: number): Log[] {
  const entries: Log[] = []
  for (let entry = log; entry.previous !== undefined; entry = entry.previous) {
    if (entry.steps < steps || (entry.steps === steps && entry.reseed === undefined)) break
    entries.push(entry)
  }
  return entries.reverse()
}

export function firstEntry(log: Log): Log {
  let entry = log
  while (entry.previous !== undefined) entry = entry.previous
  return entry
}
