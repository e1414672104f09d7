import type { Simulator } from '../simulator.js'

/** Changes the state into the one that stands for its symmetric twins, if the game says how. */
export function makeCanonical(simulator: Simulator): void {
  const { canonical } = simulator.rules.game
  // A rule that has asked holds parts of the state in its variables.
  if (canonical !== undefined && simulator.pending === undefined) simulator.rewrite('canonical', canonical, 0)
}

/** The key of that state. The simulator stays in its own. */
export function canonicalKey(simulator: Simulator): Int32Array {
  if (simulator.rules.game.canonical === undefined) return simulator.key()
  const image = simulator.image()
  makeCanonical(simulator)
  const key = simulator.key()
  simulator.load(image)
  return key
}
