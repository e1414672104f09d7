import type { Chance, GameEvent } from '../../engine.js'
import type { Candidate, Simulator } from '../../simulator.js'
import { OpenPlay } from './play.js'
import type { Solution } from './solution.js'
import { ROOT } from './state-graph.js'
import { readTallies, setTallies } from './tallies/tallies.js'

/**
 * Plays one match after another by a solution, in any seat. With secrets a move depends on all that the seat has seen,
 * so it must then `see` setup and every step.
 */
export class Optimal {
  private readonly solution: Solution
  /** By the seat that moves next: its legal actions, and what each seat knows, unless play has left what was solved. */
  private turns: { legalActions: string[]; known: (number | undefined)[] }[] = []
  private tallies: number[] = []

  constructor(solution: Solution) {
    this.solution = solution
  }

  /** False if the game builds its data from the seed, and the simulator's is another. */
  suits(simulator: Simulator): boolean {
    return String(this.solution.exploration.brancher.simulator.data?.seed) === String(simulator.data?.seed)
  }

  /** The seats that may move next. Where the order cannot matter, that is only the first of `toAct`. */
  moversIn(simulator: Simulator): readonly number[] {
    return this.solution.exploration.moversIn(simulator)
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
    const last = candidate === undefined ? undefined : this.turns.at(player)
    const place = candidate === undefined ? 0 : (last?.legalActions.indexOf(candidate.name) ?? -1)
    this.tallies = readTallies(simulator)
    const added = this.tallies.map((total, index) => total - (before[index] ?? 0))
    setTallies(simulator, exploration.kept, added)
    this.turns = []
    for (const mover of this.moversIn(simulator)) {
      const known = simulator.rules.alone.map(([seat]) => {
        const knowledge = last === undefined ? ROOT : last.known[seat]
        if (knowledge === undefined || place === -1) return undefined
        const sight = exploration.sights!.of(simulator, seat, { candidate, player, events, mover })
        return recall.after(seat, knowledge, place, sight)
      })
      this.turns[mover] = { legalActions: simulator.legalActions(mover), known }
    }
    setTallies(simulator, exploration.kept, this.tallies)
  }

  /** What a seat that moves now knows, and for each of its legal actions the place at which the solution has it. */
  locate(simulator: Simulator, seat: number): { knowledge: number; places?: number[] } {
    const { solution } = this
    if (solution.recall === undefined) {
      const knowledge = solution.stateOf(simulator, seat)
      return {
        knowledge,
        places: solution.exploration.isCanonical ? solution.placesInTwin(simulator, knowledge) : undefined,
      }
    }
    const knowledge = this.turns.at(seat)?.known[seat]
    if (knowledge !== undefined) return { knowledge }
    throw new Error(
      'The solver never reached this point. Either seats that choose at once did not move in the order of toAct, or the match has gone round a loop more often than the tolerance called for.',
    )
  }

  /** The place of its move among the seat's legal actions. It draws only where it mixes. */
  choose(simulator: Simulator, seat: number, chance: Chance): number {
    const { play } = this.solution
    const { knowledge, places } = this.locate(simulator, seat)
    if (!(play instanceof OpenPlay)) return chance.weighted(play.shares(seat, knowledge))
    return places?.indexOf(play.placeAt(knowledge)) ?? play.placeAt(knowledge)
  }
}
