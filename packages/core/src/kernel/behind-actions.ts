import type { GameAction } from '../schema/game.js'
import { LiveWorld } from './live-world.js'
import type { ReadonlyWorld } from '../schema/world.js'

// The first release exported its games as `actions`, `refuse` and `systems`, which programs call, wrap and replace.
// Those games now have moves, and these three let them keep that shape too.

/** Tables of moves that are played only through the `actions` of the same names. */
export const movesBehindActions = new WeakSet<object>()

/** Such a game's `refuse`. The engine asks the move itself, and only a program that calls this needs it. */
export function refuseAsMove({ world, action }: { world: unknown; action: GameAction }): string | undefined {
  const { moves } = LiveWorld.coreOf(world as LiveWorld).rules
  const candidate = moves.fixed(typeof action === 'string' ? action : action.name)
  return candidate?.move && moves.moveRefusal(world as LiveWorld, candidate)
}

/** Such a game's first system. */
export function playMove(world: ReadonlyWorld): void {
  const { candidate } = LiveWorld.coreOf(world)
  candidate?.move?.play(world, candidate.args)
}
