import type { Seed } from '../basics/generator.js'
import type { Simulator } from '../kernel/simulator.js'
import { eventsSeenBy } from '../schema/event.js'
import { firstEntry, type Log } from './log.js'
import type { PlayedStep } from './match.js'
import { catchUp, rewind } from './replay.js'

/** The steps of a log as a seat, or a spectator, may know them. Events are not kept, so it plays them again on `simulator`. */
export function historyOf(
  simulator: Simulator,
  seed: Seed,
  log: Log,
  viewer: number | undefined,
): PlayedStep[] {
  const steps = firstEntry(log).deal?.past(viewer) ?? []
  /** The answers so far of seats that were asked at once, with their whole names. */
  let sealed: [PlayedStep, string][] = []
  rewind(simulator, seed, log)
  let { pending } = simulator
  catchUp(
    simulator,
    log,
    (candidate, player = 0, events = []) => {
      const { name, publicName } = candidate!
      const step = {
        action: player === viewer ? name : publicName,
        player,
        events: eventsSeenBy(events, viewer),
      }
      steps.push(step)
      if (pending?.asked[0].isSealed) sealed.push([step, name])
      const { unsealed } = simulator
      for (const [earlier, whole] of sealed)
        if (unsealed?.some(({ seat }) => seat === earlier.player)) earlier.action = whole
      if (unsealed !== undefined) sealed = []
      pending = simulator.pending
    },
    { events: true },
  )
  return steps
}
