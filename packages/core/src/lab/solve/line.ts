import type { Image } from '../../simulator.js'
import { impure } from '../draw-tree.js'
import { readScore, readStage, type Stage } from '../readings.js'
import type { Exploration } from './exploration.js'
import type { Landmark } from './landmarks.js'
import { FIRST_RUNNING, ROOT } from './state-graph.js'
import { includes } from './tallies/tallies.js'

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
  const { graph, landmarks } = exploration
  const show = (landmark: Landmark | undefined, forScore: boolean) => {
    if (landmark === undefined) return undefined
    const { from, to, gathered } = landmark
    const way = gathered?.way.map(({ state }) => state) ?? []
    for (
      let state = to < FIRST_RUNNING ? from : to;
      !gathered && state !== ROOT;
      state = graph.parentOf(state)
    )
      way.push(state)
    if (!gathered) way.reverse()
    return follow(exploration, to < FIRST_RUNNING ? [...way, to] : way, forScore ? landmark : undefined)
  }
  return {
    shortestWin: show(landmarks.firstWin, false),
    bestScore: show(landmarks.wins.winner(), true),
    deadEnd: firstDeadEnd === undefined ? undefined : show({ from: ROOT, to: firstDeadEnd }, false),
    failsAt: show(landmarks.furthest?.winner(), true),
  }
}

/**
 * Plays through these states. The graph keeps no draws, so they are found again by branching along the way. With a
 * landmark to show, it takes the branches that gather its totals, and the ending that scores the most.
 */
function follow(exploration: Exploration, way: readonly number[], landmark: Landmark | undefined): Shown {
  const { brancher, seatOf } = exploration
  const { simulator } = brancher
  const line: SolverLine = { setupDraws: [], steps: [] }
  const meritAt = (at: number) => {
    if (landmark === undefined) return 0
    if (!simulator.playing) {
      const isThere = landmark.stage === undefined || landmark.stage === (readStage(simulator) ?? null)
      return isThere ? readScore(simulator) : -Number.MAX_VALUE
    }
    if (landmark.gathered === undefined) return 0
    const { sets, mask } = landmark.gathered.trial.gathering
    return -sets
      .totalsOf(landmark.gathered.way[at].member)
      .reduce(
        (gap, total, index) => gap + (includes(mask, index) ? Math.abs(simulator.tally(index) - total) : 0),
        0,
      )
  }
  let image: Image | undefined
  for (const [at, state] of way.entries()) {
    const merit = () => meritAt(at)
    let best: { merit: number; image: Image; action: string | undefined; draws: number[] } | undefined
    brancher.branch(image, at === 0 ? 0 : seatOf[way[at - 1]], {
      reached(_chance, candidate) {
        if (exploration.find(simulator, seatOf[state]) !== state) return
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
