import type { Routes } from '../routes.js'
import { SolveLimitError } from '../solve-limit-error.js'
import type { WinChances } from '../win-chances.js'
import { chainOf, trappedNodes } from './chain.js'
import { chainSolver } from './chain-solver.js'
import { improve, NOISE } from './improve.js'
import type { Loop } from './loop.js'

const MOST_ROUNDS = 10_000
const NODES_WORTH_A_REPORT = 1000
/** A pass costs far less than solving a chain, and more of them spare rounds. */
const PASSES_PER_ROUND = 32
/** After this many rounds in a row that gain nothing, further changes of plan are taken as ties. */
const MOST_IDLE_ROUNDS = 3
/** A correction mends rounding. One that is larger was itself lost to rounding, in a plan that lasts for aeons. */
const LARGEST_CORRECTION = 1e-11

interface Helpers {
  readonly toWins: () => Routes
  /** Tells the caller that the work goes on. */
  readonly report: () => void
}

/** Gives a loop's states their win chances and marks its best moves. All that it leads to must have them already. */
export function solveLoop(loop: Loop, chances: WinChances, helpers: Helpers): void {
  const { least, most } = loop.rangeOfExits(chances.value)
  // Where all ways out are worth the same, it does not matter which is taken.
  const nodeValue = least === most ? undefined : iteratePlans(loop, chances, helpers)
  for (const state of loop.states) {
    chances.value[state] = Math.min(most, Math.max(least, nodeValue?.[loop.nodeOf[state]] ?? most))
  }
  loop.release()
}

/**
 * Policy iteration: find the exact win chances of a plan, improve the plan by them, and repeat. Every plan leaves the
 * loop sooner or later, so going round for ever never counts as a win.
 *
 * When no move looks better, the values' own rounding is solved for and the moves are compared again. That doubles the
 * digits, which are needed: an advantage of 1e-18 a step decides the game if the loop is left once in 1e17 steps.
 */
function iteratePlans(loop: Loop, { value, isBest }: WinChances, { toWins, report }: Helpers): Float64Array {
  const solveChain = chainSolver(loop.states.length)
  const zeros = new Float64Array(loop.nodes)
  if (loop.moves.length === loop.nodes)
    return solveChain(chainOf(loop, Int32Array.from(loop.moves), value, zeros), 1)

  let plan = firstPlan(loop, toWins())
  let nodeValue = solveChain(chainOf(loop, plan, value, zeros), 1)
  const isPlan = (other: Int32Array) => other.every((move, node) => move === plan[node])
  const betterPlan = (correction: Float64Array, doubt: number) => {
    const estimate = { value, isBest, nodeValue, correction, doubt }
    let better = improve(loop, plan, estimate)
    if (isPlan(better)) return undefined
    for (let pass = 1; pass < PASSES_PER_ROUND; pass++) better = improve(loop, better, estimate)
    // Only rounding can close a circle, and the plan before had none.
    for (;;) {
      if (isPlan(better)) return undefined
      const culprits = trappedNodes(chainOf(loop, better, value, zeros)).filter(
        (node) => better[node] !== plan[node],
      )
      if (culprits.length === 0) return better
      for (const node of culprits) better[node] = plan[node]
    }
  }
  const slightlyBetterPlan = () => {
    const correction = solveChain(chainOf(loop, plan, value, nodeValue), NOISE)
    const largest = correction.reduce((most, each) => Math.max(most, Math.abs(each)), NOISE)
    return largest < LARGEST_CORRECTION ? betterPlan(correction, largest) : undefined
  }

  for (let round = 1, idleRounds = 0; idleRounds < MOST_IDLE_ROUNDS; round++) {
    if (loop.nodes > NODES_WORTH_A_REPORT) report()
    if (round > MOST_ROUNDS) throw new SolveLimitError('loops', loop.states.length)
    const better = betterPlan(zeros.slice(), 1) ?? slightlyBetterPlan()
    if (better === undefined) break
    const betterValue = solveChain(chainOf(loop, better, value, zeros), 1)
    const gains = betterValue.map((each, node) => each - nodeValue[node])
    if (gains.some((gain) => gain < -LARGEST_CORRECTION)) break
    idleRounds = gains.some((gain) => gain > NOISE) ? 0 : idleRounds + 1
    plan = better
    nodeValue = betterValue
  }
  for (const move of plan) isBest[move] = 1
  return nodeValue
}

/** Each node heads for a win from its state that is nearest to one. */
function firstPlan({ nodes, states, nodeOf }: Loop, toWins: Routes): Int32Array {
  const plan = new Int32Array(nodes)
  const rank = new Float64Array(nodes).fill(Infinity)
  for (const state of states) {
    const node = nodeOf[state]
    if (toWins.rank[state] > rank[node]) continue
    rank[node] = toWins.rank[state]
    plan[node] = toWins.move[state]
  }
  return plan
}
