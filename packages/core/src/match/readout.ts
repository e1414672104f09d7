import type { Simulator } from '../kernel/simulator.js'
import type { Status } from '../schema/world.js'
import { actorIn, viewerIn } from '../schema/seats.js'
import type { SeatOption } from './match.js'

/** What a match and a public simulator both tell of the position. */
export class Readout {
  readonly #simulator: Simulator

  constructor(simulator: Simulator) {
    this.#simulator = simulator
  }

  get players(): number {
    return this.#simulator.rules.players
  }

  get toAct(): number[] {
    return this.#simulator.toAct().slice()
  }

  get status(): Status {
    return this.#simulator.status
  }

  get payoffs(): number[] | undefined {
    return this.#simulator.payoffs()
  }

  get steps(): number {
    return this.#simulator.steps
  }

  get score(): number {
    return this.#simulator.score()
  }

  legalActions(options?: SeatOption): string[] {
    return this.#simulator.legalActions(actorIn(options, this.players))
  }

  view(options?: SeatOption): unknown {
    return this.#simulator.view(viewerIn(options, this.players))
  }
}
