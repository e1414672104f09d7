import type { Seed } from '../basics/generator.js'
import { plainCopy } from '../kernel/handle.js'
import type { Candidate } from '../kernel/move.js'
import type { Simulator } from '../kernel/simulator.js'
import { eventsSeenBy, type GameEvent } from '../schema/event.js'
import { firstEntry, type Log } from './log.js'
import type { PlayedStep } from './match.js'
import { catchUp, rewind } from './replay.js'

/** A step with all that there is to know of it. */
export interface TrueStep {
  readonly candidate: Candidate
  readonly player: number
  events: readonly GameEvent[]
  /** Whether the other seats know its arguments. */
  isOpen: boolean
  /** Whether it is an answer that waits for those of other seats. */
  isSealed: boolean
  /** For an answer that was sealed: the step count at which the last came in. */
  unsealedAt?: number
}

/** A log keeps no events, so this plays it again on a simulator of its own, and each step only once. */
export class History {
  private readonly steps: TrueStep[] = []
  private readonly deal: Log['deal']

  constructor(
    private readonly twin: Simulator,
    seed: Seed,
    log: Log,
  ) {
    this.deal = firstEntry(log).deal
    rewind(twin, seed, log)
  }

  /** The steps as a seat, or a spectator, may know them. `log` must go on from the last one that it was given. */
  seenBy(viewer: number | undefined, log: Log): PlayedStep[] {
    retell(this.twin, log, this.steps)
    const seen = this.steps.map((step) => seenStep(step, viewer))
    for (const { events } of seen)
      for (let at = 0; at < events.length; at++) events[at] = plainCopy(events[at])
    return this.deal === undefined ? seen : [...this.deal.past(viewer), ...seen]
  }
}

/** Plays the part of a log that the simulator has not, and adds it to `steps`. */
export function retell(
  simulator: Simulator,
  log: Log,
  steps: TrueStep[],
  visit?: (step: TrueStep) => void,
): void {
  let { pending } = simulator
  catchUp(
    simulator,
    log,
    (candidate, player = 0, events = []) => {
      const isSealed = pending?.asked[0].isSealed ?? false
      steps.push({ candidate: candidate!, player, events, isOpen: !candidate!.move.secret, isSealed })
      const { unsealed } = simulator
      for (let at = steps.length - 1; unsealed !== undefined && steps[at]?.isSealed; at--) {
        const step = steps[at]
        step.isSealed = false
        step.unsealedAt = simulator.steps
        step.isOpen = unsealed.some(({ seat }) => seat === step.player)
      }
      pending = simulator.pending
      visit?.(steps.at(-1)!)
    },
    { events: true },
  )
}

export function seenStep(
  { candidate, player, events, isOpen }: TrueStep,
  viewer: number | undefined,
): PlayedStep {
  const action = isOpen || player === viewer ? candidate.name : candidate.publicName
  return { action, player, events: eventsSeenBy(events, viewer) }
}
