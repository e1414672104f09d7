import { ConfigError } from '../basics/errors.js'
import type { Seed } from '../basics/generator.js'
import { ForcedDraws } from '../kernel/forced-draws.js'
import type { Candidate } from '../kernel/move.js'
import type { Simulator } from '../kernel/simulator.js'
import type { GameEvent } from '../schema/event.js'
import { entriesAfter, firstEntry, type Draws, type Log } from './log.js'
import { firstRedeal } from './saves/editions/first-redeals/index.js'

/** Returns what was wrong with the forced draws, if anything. */
export function setUp(simulator: Simulator, seed: Seed, draws: Draws): string | undefined {
  const script = draws && new ForcedDraws(draws)
  simulator.start(seed, script)
  return script?.fault()
}

/** Takes the simulator to where a log begins. */
export function rewind(simulator: Simulator, seed: Seed, log: Log): void {
  const { deal, draws } = firstEntry(log)
  if (deal === undefined) setUp(simulator, seed, draws)
  else simulator.load(deal.image)
}

/** Returns what was wrong with the forced draws, if anything. The step is then not played. */
export function stepForcing(
  simulator: Simulator,
  candidate: Candidate,
  player: number,
  draws: Draws,
  events?: GameEvent[],
): string | undefined {
  const script = draws && new ForcedDraws(draws)
  const before = draws && simulator.image()
  simulator.step(candidate, player, script, events, before)
  const fault = script?.fault()
  if (fault !== undefined) simulator.load(before!)
  return fault
}

/** Only a save of format 2 names a seat. */
export function reseed(simulator: Simulator, seed: Seed, player: number | undefined): void {
  if (player === undefined) simulator.reseed(seed)
  else firstRedeal(simulator, seed, player)
}

/** Told of setup, with no arguments, and then of each step. */
export type Visitor = (candidate?: Candidate, player?: number, events?: readonly GameEvent[]) => void

/** Visits setup and every step, for one who looks only at what a seat sees. */
export function follow(simulator: Simulator, seed: Seed, log: Log, player: number, visit: Visitor): void {
  const { deal } = firstEntry(log)
  if (deal !== undefined) {
    if (deal.truth === undefined || deal.player !== player)
      throw new ConfigError(
        'match',
        `it is a redealt copy, and does not hold all that seat ${player} has seen.`,
      )
    follow(simulator, deal.truth.seed, deal.truth.log, player, visit)
  }
  rewind(simulator, seed, log)
  if (deal === undefined) visit()
  catchUp(simulator, log, visit, { events: true })
}

/** Plays the part of the log that the simulator has not. Events are made only if they are `wanted`. */
export function catchUp(simulator: Simulator, log: Log, visit: Visitor, wanted: { events: boolean }): void {
  for (const { steps, candidate, player, draws, reseed: seed } of entriesAfter(log, simulator.steps)) {
    if (seed !== undefined) reseed(simulator, seed, player)
    while (candidate !== undefined && simulator.steps < steps) {
      const events = wanted.events ? [] : undefined
      if (stepForcing(simulator, candidate, player!, draws, events) !== undefined)
        throw new Error(`Step ${simulator.steps + 1} no longer replays: the rules are not deterministic.`)
      visit(candidate, player, events)
    }
  }
}
