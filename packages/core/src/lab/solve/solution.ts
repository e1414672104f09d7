import { quote } from '../../basics/errors.js'
import type { Simulator } from '../../simulator.js'
import type { Aim } from './aim.js'
import { explore, type Exploration } from './exploration.js'
import { checkGoal, type SolveJob } from './job.js'
import { notSymmetric } from './line.js'
import { OpenPlay, type Play } from './play.js'
import { Beliefs } from './secrets/beliefs.js'
import { findEquilibrium } from './secrets/equilibrium.js'
import { MixedPlay } from './secrets/mixed-play.js'
import type { Recall } from './secrets/seen-game.js'
import { ROOT } from './state-graph.js'
import { setTallies } from './tallies/tallies.js'
import { UnsolvableError } from './unsolvable-error.js'

/** A game, explored and solved by the method that suits its players, its secrets and the goal. */
export class Solution {
  readonly exploration: Exploration
  readonly play: Play
  /** Only with secrets. Without them, what a seat knows is the state. */
  readonly recall: Recall | undefined

  constructor(job: SolveJob) {
    const { rules, total, tolerance, maxStates } = job
    const isDuel = rules.players === 2 && total === undefined
    checkGoal(job)
    const exploration = (this.exploration = explore(job))
    const { graph, measure, sights, report } = exploration
    const budget = { maxStates, report }
    if (isDuel && sights !== undefined) {
      const equilibrium = findEquilibrium(exploration.seenGame, tolerance, measure.stakes, budget)
      this.recall = equilibrium.tree
      this.play = new MixedPlay(equilibrium)
      return
    }
    const aim: Aim = isDuel
      ? { kind: 'duel', opposes: exploration.seatOf.subarray(0, graph.states) }
      : { kind: measure.goal === 'win' ? 'win' : measure.hasCosts ? 'costs' : 'gains' }
    const beliefs = sights && new Beliefs(exploration.seenGame, budget)
    const play = new OpenPlay(beliefs?.graph ?? graph, aim, report)
    checkBounded(play.values.value[ROOT], job)
    this.recall = beliefs
    this.play = play
  }

  /** The ending at which a simulator stands, or its state with this seat to move. */
  stateOf(simulator: Simulator, mover: number): number {
    const state = this.exploration.find(simulator, mover)
    if (state !== ROOT) return state
    throw new Error(
      'The solver never reached this state. Either seats that were asked at once did not answer in the order of toAct, or the rules depend on something outside the world, which fuzz finds.',
    )
  }

  /** For each legal action of a running state, its place among those of the twin that was solved in its stead. */
  placesInTwin(simulator: Simulator, state: number): number[] {
    const { exploration } = this
    const { graph, brancher, measure } = exploration
    const { firstMove, firstEdge, target, chance } = graph
    const image = simulator.image()
    const own = brancher.simulator
    own.load(image)
    setTallies(own, exploration.kept)
    const places: number[] = []
    let outcomes = new Map<number, number>()
    let gain = 0
    const isLike = (move: number) =>
      !places.includes(move - firstMove[state]) &&
      firstEdge[move + 1] - firstEdge[move] === outcomes.size &&
      isClose(graph.gainOf(move), gain, 1) &&
      target
        .subarray(firstEdge[move], firstEdge[move + 1])
        .every((to, at) => isClose(chance[firstEdge[move] + at], outcomes.get(to) ?? -1, 0))
    brancher.branch(own.image(), exploration.seatOf[state], {
      reached(share) {
        if (measure.goal !== 'win') gain += share * measure.gainOf(own, false, brancher.before)
        const movers = own.playing ? exploration.moversIn(own) : [0]
        for (const mover of movers) {
          const to = exploration.find(own, mover)
          outcomes.set(to, (outcomes.get(to) ?? 0) + share / movers.length)
        }
      },
      moveDone() {
        let move = firstMove[state]
        while (move < firstMove[state + 1] && !isLike(move)) move++
        if (move === firstMove[state + 1]) throw notSymmetric()
        places.push(move - firstMove[state])
        outcomes = new Map()
        gain = 0
      },
    })
    simulator.load(image)
    return places
  }
}

function isClose(a: number, b: number, floor: number): boolean {
  return Math.abs(a - b) <= 1e-10 * (Math.abs(a) + floor)
}

function checkBounded(gains: number, { total, policy }: SolveJob): void {
  if (Number.isFinite(gains)) return
  const name = total === undefined ? 'the payoff' : `the total of ${quote(total.name)}`
  if (gains > 0) {
    const way = total?.sign === -1 ? 'lowers' : 'raises'
    throw new UnsolvableError(
      'unbounded',
      `${name} has no bound, since play can go round a loop that ${way} it. Limit the game's length, or use simulate with maxSteps.`,
    )
  }
  const who = policy === undefined ? 'no way of playing is' : 'this policy is not'
  throw new UnsolvableError(
    'endless',
    `${name} has no bound, since ${who} sure to end the game, and playing for ever dodges no cost. End the game where it is stuck, or use simulate with maxSteps.`,
  )
}
