import type { Image } from '../../simulator.js'
import { impure } from '../draw-tree.js'
import { readScore, readStage, type Stage } from '../readings.js'
import type { Exploration } from './exploration.js'
import type { Landmark } from './landmarks.js'
import { findLuckiest, type Luckiest } from './luckiest.js'
import { FIRST_RUNNING, ROOT } from './state-graph.js'

/** A line of play. Pass `setupDraws` to `createMatch` as `draws`, and each step's `draws` and `player` to `match.step`. */
export interface SolverLine<Action extends string = string> {
  setupDraws: number[]
  /** Only a game of several players names the seat that moves. */
  steps: { action: Action; draws: number[]; player?: number }[]
}

/** A line, with the score and the stage at its end if it is there to show them. */
interface Shown {
  readonly line: SolverLine
  readonly score: number
  readonly stage: Stage | null
}

/** The lines that show a solve's figures. */
export function findLines(exploration: Exploration, firstDeadEnd: number | undefined) {
  const { graph, landmarks, luck, terms } = exploration
  const luckiest: Luckiest | undefined = luck && findLuckiest(graph, luck)
  const isBounded = ({ from, to }: Landmark) =>
    luckiest?.gathered[to < FIRST_RUNNING ? from : to] !== Infinity
  const wayTo = (end: number, before: (state: number) => number) => {
    const way = []
    for (let state = end; state !== ROOT; state = before(state)) way.push(state)
    return way.toReversed()
  }
  const show = (landmark: Landmark | undefined, forScore: boolean) => {
    if (landmark === undefined) return undefined
    const { from, to } = landmark
    const isLucky = luckiest !== undefined && forScore && isBounded(landmark)
    const before = (state: number) => (isLucky ? luckiest.from[state] : graph.parentOf(state))
    const way = to < FIRST_RUNNING ? [...wayTo(from, before), to] : wayTo(to, before)
    return follow(exploration, way, forScore ? landmark : undefined)
  }
  const bestWin = landmarks.wins.best(luckiest?.gathered)
  return {
    shortestWin: show(landmarks.firstWin, false),
    bestScore: bestWin && isBounded(bestWin) && terms?.isSum !== false ? show(bestWin, true) : undefined,
    deadEnd: firstDeadEnd === undefined ? undefined : show({ from: ROOT, to: firstDeadEnd, score: 0 }, false),
    failsAt: bestWin ? undefined : show(landmarks.furthest.best(luckiest?.gathered), true),
  }
}

/**
 * Plays through these states. The graph keeps no draws, so they are found again by branching along the way. With a
 * landmark to show, it takes the branches that score the most.
 */
function follow(exploration: Exploration, way: readonly number[], landmark: Landmark | undefined): Shown {
  const { brancher, terms } = exploration
  const { simulator } = brancher
  const line: SolverLine = { setupDraws: [], steps: [] }
  const merit = () => {
    if (landmark === undefined) return 0
    if (simulator.playing) return terms?.ofTallies(simulator) ?? 0
    const isThere = landmark.stage === undefined || landmark.stage === (readStage(simulator) ?? null)
    return isThere ? readScore(simulator) : -Number.MAX_VALUE
  }
  let image: Image | undefined
  for (const state of way) {
    let best: { merit: number; image: Image; action: string | undefined; draws: number[] } | undefined
    brancher.branch(image, {
      reached(_chance, candidate) {
        if (exploration.find() !== state) return
        if (best !== undefined && merit() <= best.merit) return
        best = {
          merit: merit(),
          image: simulator.image(),
          action: candidate?.name,
          draws: brancher.outcomes.draws.draws(),
        }
      },
      moveDone() {},
    })
    if (best === undefined) throw exploration.isCanonical ? notSymmetric() : impure(simulator.steps)
    const { action, draws } = best
    if (action === undefined) line.setupDraws = draws
    else
      line.steps.push(
        simulator.rules.players > 1 ? { action, draws, player: brancher.player } : { action, draws },
      )
    image = best.image
  }
  simulator.load(image!)
  const stage = landmark?.stage === undefined ? null : (readStage(simulator) ?? null)
  return { line, score: landmark === undefined ? 0 : readScore(simulator), stage }
}

export function notSymmetric(): Error {
  return new Error('"canonical" maps a state to one that plays differently. fuzz finds where.')
}
