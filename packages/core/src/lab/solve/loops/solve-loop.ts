import type { Routes } from '../routes.js'
import { SolveLimitError } from '../solve-limit-error.js'
import type { WinChances } from '../win-chances.js'
import { chainOf, trappedNodes, type Chain } from './chain.js'
import { eliminate } from './eliminate.js'
import { iterate } from './iterate.js'
import { OUTSIDE, type Loop } from './loop.js'

/** An advantage below this share of the numbers that it was summed from is rounding. */
const NOISE = 1e-13
const MOST_ROUNDS = 10_000
/** Rounds that change no win chance by more than `NOISE`, after which further changes of plan are taken as ties. */
const MOST_IDLE_ROUNDS = 4
const MOST_EDGE_VISITS = 1e10

/**
 * Policy iteration: find the exact win chances of a plan, improve the plan by them, and repeat. Every plan leaves the
 * loop sooner or later, so going round for ever never counts as a win.
 *
 * Each round solves for a correction to the last round's values, and moves are compared by both. That doubles the
 * digits, which are needed: an advantage of 1e-18 a step decides the game if the loop is left once in 1e17 steps.
 */
export function solveLoop(loop: Loop, { value, isBest }: WinChances, toWins: Routes): void {
  const nodeValue = new Float64Array(loop.nodes)
  const plan = firstPlan(loop, toWins)
  let chain = chainOf(loop, plan, value, nodeValue)
  for (let round = 1, idleRounds = 0, keptRounds = 0; ; round++) {
    const correction = round <= MOST_ROUNDS ? solveChain(chain) : undefined
    if (correction === undefined) throw new SolveLimitError('loops', loop.states.length)
    const largest = correction.reduce((most, each) => Math.max(most, Math.abs(each)), 0)
    const before = plan.slice()
    const hasChoices = loop.moves.length > loop.nodes
    if (hasChoices) improve(loop, plan, { value, isBest, nodeValue, correction: correction.slice(), largest })
    correction.forEach((each, node) => (nodeValue[node] += each))
    if (!hasChoices) break

    // Only rounding can close a circle, and the plan before had none.
    for (;;) {
      chain = chainOf(loop, plan, value, nodeValue)
      const culprits = trappedNodes(chain).filter((node) => plan[node] !== before[node])
      if (culprits.length === 0) break
      for (const node of culprits) plan[node] = before[node]
    }
    keptRounds = plan.every((move, node) => move === before[node]) ? keptRounds + 1 : 0
    idleRounds = largest < NOISE ? idleRounds + 1 : 0
    if (keptRounds === 2 || idleRounds === MOST_IDLE_ROUNDS) break
  }
  for (const move of plan) isBest[move] = 1
  for (const state of loop.states) value[state] = Math.min(1, Math.max(0, nodeValue[loop.nodeOf[state]]))
  loop.release()
}

/** Each node heads for a win from its state that is nearest to one. */
function firstPlan({ nodes, states, nodeOf, moves, firstMove }: Loop, toWins: Routes): Int32Array {
  const plan = new Int32Array(nodes).map((_, node) => moves[firstMove[node]])
  const rank = new Float64Array(nodes).fill(Infinity)
  for (const state of states) {
    const node = nodeOf[state]
    if (toWins.rank[state] > rank[node]) continue
    rank[node] = toWins.rank[state]
    plan[node] = toWins.move[state]
  }
  return plan
}

/** Elimination suits long thin chains and iteration tangled ones, so they take turns with growing effort. */
function solveChain(chain: Chain): Float64Array | undefined {
  const size = chain.firstEdge[chain.nodes] + chain.nodes
  for (let sweeps = 256; sweeps * size <= MOST_EDGE_VISITS || sweeps === 256; sweeps *= 4) {
    const solution = eliminate(chain, (sweeps * size) / 16) ?? iterate(chain, sweeps)
    if (solution !== undefined) return solution
  }
  return undefined
}

interface Estimate extends Omit<WinChances, 'canWin'> {
  readonly nodeValue: Float64Array
  readonly correction: Float64Array
  readonly largest: number
}

/** A gain is added to `correction` at once, so that it spreads down a whole corridor in one round. */
function improve(loop: Loop, plan: Int32Array, estimate: Estimate): void {
  const { firstEdge, target, chance } = loop.graph
  const { value, isBest, nodeValue, correction, largest } = estimate
  for (let node = 0; node < loop.nodes; node++) {
    let mostGained = 0
    for (let at = loop.firstMove[node]; at < loop.firstMove[node + 1]; at++) {
      const move = loop.moves[at]
      let advantage = 0
      let scale = 0
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) {
        const next = loop.nodeOf[target[edge]]
        if (next === node) continue
        const rise = (next === OUTSIDE ? value[target[edge]] : nodeValue[next]) - nodeValue[node]
        advantage += chance[edge] * (rise + ((next === OUTSIDE ? 0 : correction[next]) - correction[node]))
        scale += chance[edge] * (Math.abs(rise) + largest)
      }
      isBest[move] = advantage >= -NOISE * scale ? 1 : 0
      const gained = advantage > NOISE * scale ? advantage / loop.chanceToLeave(node, move) : 0
      if (gained <= mostGained) continue
      mostGained = gained
      plan[node] = move
    }
    correction[node] += mostGained
  }
}
