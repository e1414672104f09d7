import { MinHeap } from '../min-heap.js'
import type { Chain } from './chain.js'

/** These two keep the maps under about 600 MB. */
const MOST_NODES = 1_000_000
const MOST_LINKS = 6_000_000

/**
 * Solves a chain by taking out one node after another and joining what led to it with where it led. A chance is never
 * found as 1 minus another, so a rare exit costs no accuracy. Gives up after `work` joins.
 */
export function eliminate(chain: Chain, work: number): Float64Array | undefined {
  const { nodes, firstEdge, target, chance } = chain
  if (nodes > MOST_NODES || firstEdge[nodes] > MOST_LINKS) return undefined
  const exit = chain.exit.slice()
  const gain = chain.gain.slice()
  const leadsTo = Array.from({ length: nodes }, () => new Map<number, number>())
  const comesFrom = Array.from({ length: nodes }, () => new Set<number>())
  let links = 0
  const link = (from: number, to: number, share: number) => {
    const known = leadsTo[from].get(to)
    leadsTo[from].set(to, (known ?? 0) + share)
    if (known !== undefined) return
    comesFrom[to].add(from)
    links++
  }
  for (let node = 0; node < nodes; node++) {
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++)
      link(node, target[edge], chance[edge])
  }

  // Taking the node with the fewest joins first keeps the links sparse.
  const joinsOf = (node: number) => comesFrom[node].size * leadsTo[node].size
  const cheapest = new MinHeap()
  for (let node = 0; node < nodes; node++) cheapest.push(node, joinsOf(node))
  const order: number[] = []
  let workLeft = work
  while (cheapest.size > 0) {
    const listedJoins = cheapest.lowestPriority
    const node = cheapest.pop()
    if (joinsOf(node) > listedJoins) {
      cheapest.push(node, joinsOf(node))
      continue
    }
    workLeft -= joinsOf(node)
    if (workLeft < 0 || links > MOST_LINKS) return undefined
    order.push(node)

    // Ways back to the node itself were dropped, so what remains is scaled up to 1.
    const onward = leadsTo[node]
    let total = exit[node]
    for (const share of onward.values()) total += share
    if (total === 0) continue
    exit[node] /= total
    gain[node] /= total
    for (const [to, share] of onward) {
      onward.set(to, share / total)
      comesFrom[to].delete(node)
    }
    for (const from of comesFrom[node]) {
      const via = leadsTo[from].get(node)!
      leadsTo[from].delete(node)
      links--
      exit[from] += via * exit[node]
      gain[from] += via * gain[node]
      for (const [to, share] of onward) if (to !== from) link(from, to, via * share)
    }
    comesFrom[node].clear()
  }

  for (const node of order.toReversed())
    for (const [to, share] of leadsTo[node]) gain[node] += share * gain[to]
  return gain
}
