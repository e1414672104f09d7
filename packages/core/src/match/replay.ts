import type { Seed } from '../basics/generator.js'
import type { Candidate } from '../kernel/candidate.js'
import { eventsSeenBy, type GameEvent } from '../schema/event.js'
import { Machine, withRoom } from '../kernel/machine.js'
import { Redealer } from '../secrets/redeal.js'
import { ForcedDraws } from './forced-draws.js'
import { entriesAfter, setupDraws, type Draws, type Log } from './log.js'
import type { PlayedStep } from './match.js'

/** What, with its log, plays a match again. */
export interface Origin {
  readonly seed: Seed
  readonly asFirstRelease: boolean
}

/** Returns what was wrong with the forced draws, if anything. */
export function setUp(machine: Machine, { seed, asFirstRelease }: Origin, draws: Draws): string | undefined {
  return withRoom(() => {
    const script = draws && new ForcedDraws(draws)
    machine.start(seed, script, asFirstRelease)
    return script?.fault()
  })
}

/** Returns what was wrong with the forced draws, if anything. */
export function apply(
  machine: Machine,
  candidate: Candidate,
  player: number,
  draws: Draws,
  events?: GameEvent[],
): string | undefined {
  const script = draws && new ForcedDraws(draws)
  machine.step(candidate, player, script, events)
  return script?.fault()
}

export function reseed(machine: Machine, seed: Seed, player: number | undefined): void {
  if (player === undefined) machine.reseed(seed)
  else new Redealer(machine, player).deal(seed)
}

/** Plays the part of the log that the machine has not, with `step` for each of its steps. */
export function catchUp(
  machine: Machine,
  log: Log,
  step: (candidate: Candidate, player: number, draws: Draws) => void,
): void {
  for (const { steps, candidate, player, draws, reseed: seed } of entriesAfter(log, machine.steps)) {
    if (seed !== undefined) reseed(machine, seed, player)
    while (candidate !== undefined && machine.steps < steps) step(candidate, player!, draws)
  }
}

/** The steps of a log as a seat may know them. Events are not kept, so they are made again on a machine apart. */
export function historyOf(
  { rules, data }: Machine,
  origin: Origin,
  log: Log,
  viewer: number | undefined,
): PlayedStep[] {
  const machine = new Machine(rules)
  machine.useData(data)
  const steps: PlayedStep[] = []
  retrace(machine, origin, log, (candidate, player = 0, events = []) => {
    if (candidate === undefined) return void (steps.length = 0)
    const action = player === viewer ? candidate.name : candidate.publicName
    steps.push({ action, player, events: eventsSeenBy(events, viewer) })
  })
  return steps
}

/** Told of setup, with no arguments, and then of each step. If the world has to grow, it all begins again. */
export type Visitor = (candidate?: Candidate, player?: number, events?: readonly GameEvent[]) => void

export function retrace(machine: Machine, origin: Origin, log: Log, visit: Visitor): void {
  withRoom(() => {
    setUp(machine, origin, setupDraws(log))
    visit()
    catchUp(machine, log, (candidate, player, draws) => {
      const events: GameEvent[] = []
      apply(machine, candidate, player, draws, events)
      visit(candidate, player, events)
    })
  })
}
