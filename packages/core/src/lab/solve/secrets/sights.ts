import { Mixer } from '../../../basics/mixer.js'
import type { GameEvent } from '../../../engine.js'
import { eventsSeenBy, keyFor, visibleState, type Candidate, type Simulator } from '../../../simulator.js'
import { StateTable } from '../state-table.js'

/** A step that has just run. Setup has no candidate. */
export interface SeenStep {
  readonly candidate?: Candidate
  readonly player: number
  readonly events: readonly GameEvent[]
  /** The seat that moves next. */
  readonly mover: number
}

/**
 * Numbers, from 1, all that a seat can learn from a step: what its history gains, its view, who moves next, and its
 * legal actions. Tallies that are no part of the state must hold what the step added, which is all that their totals
 * tell in the default view.
 */
export class Sights {
  count = 1
  /** Once the game has been explored, a sight that was never met gets 0. */
  isComplete = false
  private readonly table = new StateTable()
  private readonly mixer = new Mixer()
  /** By seat and state, the number for the view and the turn, where no tally has changed. */
  private readonly ofStates: number[][] = [[], []]

  /** `state` spares looking at one state twice. */
  of(
    simulator: Simulator,
    seat: number,
    { candidate, player, events, mover }: SeenStep,
    state?: number,
  ): number {
    const ofState = this.ofState(simulator, seat, mover, state)
    const { mixer } = this
    mixer.reset(1).word(ofState)
    if (candidate !== undefined && player !== seat) mixer.text(candidate.publicName)
    for (const { picked } of simulator.unsealed ?? []) mixer.text(JSON.stringify(picked))
    if (events.length > 0) {
      const seen = eventsSeenBy(events, seat)
      if (seen.length > 0) mixer.text(JSON.stringify(seen))
    }
    return this.numberOf(mixer)
  }

  private ofState(simulator: Simulator, seat: number, mover: number, state: number | undefined): number {
    const known = this.ofStates[seat]
    let isPlain = state !== undefined
    for (let index = 0; index < simulator.rules.tallyNames.length; index++)
      isPlain &&= simulator.tally(index) === 0
    if (isPlain && known[state!] > 0) return known[state!]
    const toAct = simulator.toAct()
    const legal = mover === seat ? simulator.legalActions(seat) : null
    // No view need show what a seat knows of the cards, and the default one has no entities.
    const { layout, game } = simulator.rules
    const isMore = layout.decks.length > 0 || (game.view === visibleState && layout.slots.length > 0)
    const more = isMore ? keyFor(simulator, seat).join() : null
    const text = JSON.stringify([simulator.view(seat), toAct, mover, legal, simulator.question(seat), more])
    const number = this.numberOf(this.mixer.reset(0).text(text))
    if (!isPlain) return number
    while (known.length <= state!) known.push(0)
    return (known[state!] = number)
  }

  private numberOf(mixer: Mixer): number {
    const { lanes } = mixer.finish()
    if (this.isComplete) return this.table.find(lanes)
    const number = this.table.findOrAdd(lanes, this.count)
    if (number === this.count) this.count++
    return number
  }
}
