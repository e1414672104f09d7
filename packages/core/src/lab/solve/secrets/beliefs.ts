import { Mixer } from '../../../basics/mixer.js'
import { checkMemory, SolveLimitError } from '../solve-limit-error.js'
import { FIRST_RUNNING, ROOT, StateGraph } from '../state-graph.js'
import { StateTable } from '../state-table.js'
import { roughly, type Budget, type Recall, type SeenGame } from './seen-game.js'

/** A state that is less likely than this is ruled out. Else a player who can keep on looking would never be sure. */
const LEAST_CHANCE = 1e-15
const EDGES_BETWEEN_REPORTS = 1 << 18

/** True states in ascending order, and how likely each is. */
interface Belief {
  readonly states: Int32Array
  readonly chances: Float64Array
}

/**
 * A lone player's game with secrets as one without: its states are what the player can believe, which is all that
 * matters of what the player remembers. Equal beliefs are one state, so a loop in the game is a loop here.
 */
export class Beliefs implements Recall {
  readonly graph = new StateGraph()
  private readonly game: SeenGame
  private readonly budget: Budget
  private readonly beliefs: Belief[] = [{ states: Int32Array.of(ROOT), chances: Float64Array.of(1) }]
  private readonly table = new StateTable()
  private readonly mixer = new Mixer()
  private bytes = 0
  private edgesToReport = EDGES_BETWEEN_REPORTS

  constructor(game: SeenGame, budget: Budget) {
    this.game = game
    this.budget = budget
    const { graph } = this
    for (let state = ROOT; state < graph.states; state++) {
      if (state === ROOT || state >= FIRST_RUNNING) this.expand(state)
      graph.closeState(state)
    }
  }

  after(_seat: number, belief: number, place: number, sight: number): number | undefined {
    const weights = this.follow(belief, place).bySight.get(sight)
    return weights && (this.table.find(this.keyOf(beliefOf(weights).belief)) || undefined)
  }

  private expand(state: number): void {
    const { graph } = this
    const whole = this.game.graph
    const { firstMove } = whole
    const { states, chances } = this.beliefs[state]
    const [example] = states
    for (let place = 0; place < firstMove[example + 1] - firstMove[example]; place++) {
      const { bySight, endings } = this.follow(state, place)
      endings.forEach((chance, ending) => chance > 0 && graph.addEdge(ending, chance))
      for (const weights of bySight.values()) {
        const { belief, total } = beliefOf(weights)
        if (total > 0) graph.addEdge(this.identify(belief), total)
      }
      states.forEach((each, at) => graph.addGain(chances[at] * whole.gainOf(firstMove[each] + place)))
      graph.closeMove()
    }
  }

  private follow(belief: number, place: number) {
    const { graph, sights } = this.game
    const { states, chances } = this.beliefs[belief]
    const bySight = new Map<number, Map<number, number>>()
    const endings = [0, 0, 0]
    for (let at = 0; at < states.length; at++) {
      const move = graph.firstMove[states[at]] + place
      for (let edge = graph.firstEdge[move]; edge < graph.firstEdge[move + 1]; edge++) {
        const target = graph.target[edge]
        const weight = chances[at] * graph.chance[edge]
        this.edgesToReport--
        if (target < FIRST_RUNNING) {
          endings[target] += weight
          continue
        }
        let weights = bySight.get(sights[0][edge])
        if (weights === undefined) bySight.set(sights[0][edge], (weights = new Map()))
        weights.set(target, (weights.get(target) ?? 0) + weight)
      }
    }
    return { bySight, endings }
  }

  private identify(belief: Belief): number {
    const { graph, budget } = this
    if (this.edgesToReport <= 0) {
      this.edgesToReport = EDGES_BETWEEN_REPORTS
      checkMemory(this.bytes + graph.bytes + this.table.bytes)
      budget.report()
    }
    const state = this.table.findOrAdd(this.keyOf(belief), graph.states)
    if (state < graph.states) return state
    if (graph.runningStates === budget.maxStates)
      throw new SolveLimitError('states', budget.maxStates, { things: 'beliefs' })
    graph.addState(ROOT)
    this.beliefs[state] = belief
    this.bytes += 300 + 12 * belief.states.length
    return state
  }

  private keyOf({ states, chances }: Belief): Int32Array {
    const { mixer } = this
    mixer.reset(0)
    for (let at = 0; at < states.length; at++) {
      mixer.word(states[at])
      mixer.text(String(roughly(chances[at])))
    }
    return mixer.finish().lanes
  }
}

function beliefOf(weights: ReadonlyMap<number, number>): { belief: Belief; total: number } {
  let total = 0
  for (const weight of weights.values()) total += weight
  const likely: number[] = []
  for (const [state, weight] of weights) if (weight >= LEAST_CHANCE * total) likely.push(state)
  const states = Int32Array.from(likely).sort()
  const chances = new Float64Array(states.length)
  for (let at = 0; at < states.length; at++) chances[at] = weights.get(states[at])! / total
  return { belief: { states, chances }, total }
}
