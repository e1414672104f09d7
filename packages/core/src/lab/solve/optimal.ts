import type { Chance, GameEvent } from '../../engine.js'
import type { Candidate, Simulator } from '../../simulator.js'
import { OpenPlay } from './play.js'
import type { Solution } from './solution.js'
import { ROOT } from './state-graph.js'
import { readTallies, setTallies } from './tallies.js'

/**
 * Plays one match after another by a solution, in any seat. With secrets a move depends on all that the seat has seen,
 * so it must then `see` setup and every step.
 */
export class Optimal {
  private readonly solution: Solution
  /** By seat. Nothing, once play has left what was solved. */
  private known: (number | undefined)[] = []
  private tallies: number[] = []
  /** Those of the seat that is to move. */
  private legalActions: string[] = []

  constructor(solution: Solution) {
    this.solution = solution
  }

  /** False if the game builds its data from the seed, and the simulator's is another. */
  suits(simulator: Simulator): boolean {
    return String(this.solution.exploration.brancher.simulator.data?.seed) === String(simulator.data?.seed)
  }

  /** Makes a step, whoever chose it, and sees it. */
  step(simulator: Simulator, candidate: Candidate, player: number): void {
    const events = this.solution.recall && []
    simulator.step(candidate, player, undefined, events)
    if (events !== undefined) this.see(simulator, candidate, player, events)
  }

  /** To be called after setup, with no candidate, and after each step. Without secrets it does nothing. */
  see(simulator: Simulator, candidate?: Candidate, player = 0, events: readonly GameEvent[] = []): void {
    const { recall, exploration } = this.solution
    if (recall === undefined || !simulator.playing) return
    const before = candidate === undefined ? [] : this.tallies
    if (candidate === undefined) this.known = simulator.rules.alone.map(() => ROOT)
    const place = candidate === undefined ? 0 : this.legalActions.indexOf(candidate.name)
    this.tallies = readTallies(simulator)
    setTallies(
      simulator,
      this.tallies.map((total, index) => total - (before[index] ?? 0)),
    )
    this.known = this.known.map((knowledge, seat) => {
      const sight = exploration.sights!.of(simulator, seat, { candidate, player, events })
      return knowledge === undefined || place === -1 ? undefined : recall.after(seat, knowledge, place, sight)
    })
    setTallies(simulator, this.tallies)
    this.legalActions = simulator.legalActions()
  }

  /** What the first seat of `toAct` knows, and for each of its legal actions the place at which the solution has it. */
  locate(simulator: Simulator): { seat: number; knowledge: number; places?: number[] } {
    const { solution } = this
    const [seat] = simulator.toAct()
    if (solution.recall === undefined) {
      const knowledge = solution.stateOf(simulator)
      return {
        seat,
        knowledge,
        places: solution.exploration.isCanonical ? solution.placesInTwin(simulator, knowledge) : undefined,
      }
    }
    const knowledge = this.known[seat]
    if (knowledge !== undefined) return { seat, knowledge }
    throw new Error(
      'The solver never reached this point. Either seats that could act at once did not move in the order of toAct, or the match has gone round a loop more often than the tolerance called for.',
    )
  }

  /** The place of its move among the legal actions of the first seat of `toAct`. It draws only where it mixes. */
  choose(simulator: Simulator, chance: Chance): number {
    const { play } = this.solution
    const { seat, knowledge, places } = this.locate(simulator)
    if (!(play instanceof OpenPlay)) return chance.weighted(play.shares(seat, knowledge))
    return places?.indexOf(play.placeAt(knowledge)) ?? play.placeAt(knowledge)
  }
}
