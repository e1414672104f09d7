import { Header, type Simulator } from '../../../simulator.js'

// Work is counted and not timed, so that a seed gives the same result on any machine. A unit is one to two microseconds of
// the games that come with Orrery, on one core of a small cloud machine.

export const DEFAULT_WORK = { turns: 3_500_000, ticks: 27_000_000 }

export const WORK = {
  run: 6,
  setup: 10,
  newConfig: 1500,
  aFeature: 0.1,
  aDraw: 0.012,
  save: 1500,
}

export function workOfStep(simulator: Simulator, viewSize: number, invariants: number): number {
  const { rules } = simulator
  const { words } = simulator.peek()
  const { entries } = rules.moves
  const choosing = Math.min(entries.length, 40) * 0.03
  const copying = words.length * 0.0005
  return 1.5 + choosing + copying + viewSize * 0.1 + invariants * 0.3 + words[Header.idEnd] * 0.15
}

/** In steps, what the sampled laws cost. */
export function stepsOfSample({ rules }: Simulator): number {
  const aSeat = rules.hasSecrets ? 50 : 10
  return 8 + rules.players * aSeat + (rules.game.canonical ? 60 : 0)
}
