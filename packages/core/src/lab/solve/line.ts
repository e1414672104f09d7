import type { StateImage } from '../../engine/ecs/state-buffer.js'
import type { Brancher } from './brancher.js'
import { impure } from './draw-tree.js'
import { ROOT, type StateGraph } from './state-graph.js'
import type { StateTable } from './state-table.js'

/** A line of play. Pass `setupDraws` to `createMatch` as `draws`, and each step's `draws` to `match.step`. */
export interface Line<Action extends string = string> {
  setupDraws: number[]
  steps: { action: Action; draws: number[] }[]
}

/** A shortest line to a state. The graph keeps no draws, so they are found again by branching along the way. */
export function lineTo(goal: number, graph: StateGraph, table: StateTable, brancher: Brancher): Line {
  const way: number[] = []
  for (let state = goal; state !== ROOT; state = graph.parent[state]) way.push(state)

  const line: Line = { setupDraws: [], steps: [] }
  const { machine } = brancher
  let image: StateImage | undefined
  for (const state of way.toReversed()) {
    let arrived: StateImage | undefined
    brancher.branch(image, {
      reached(_chance, candidate) {
        if (arrived !== undefined || table.find(machine.key()) !== state) return
        arrived = machine.image()
        const draws = brancher.draws.draws()
        if (candidate === undefined) line.setupDraws = draws
        else line.steps.push({ action: candidate.name, draws })
      },
      moveDone() {},
    })
    if (arrived === undefined) throw impure()
    image = arrived
  }
  return line
}
