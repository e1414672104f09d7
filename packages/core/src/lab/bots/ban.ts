import type { Chance } from '../../engine.js'
import type { Candidate, Simulator } from '../../simulator.js'

/** Restricted play: one seat may not use a move, or one value of its first argument, unless nothing else is legal. */
export interface Ban {
  readonly seat: number
  /** As {@link kindsOf} names it: `cast` or `cast:strike`. */
  readonly action: string
  /** Turns it round: the seat may use nothing else, if that is legal. */
  readonly isForced?: boolean
}

const SAMPLES_BEFORE_LISTING = 8
const kinds = new WeakMap<Candidate, readonly string[]>()

/** An action's move, and that move with its first argument if it has one. To pick no more is one of a question's answers. */
export function kindsOf(candidate: Candidate): readonly string[] {
  let known = kinds.get(candidate)
  if (known === undefined) {
    const { move, args, name } = candidate
    const [first] = move.parameters
    if (first) known = [move.name, `${move.name}:${String(args[first.name])}`]
    else known = move.isAnswer ? [name, `${name} (pass)`] : [name]
    kinds.set(candidate, known)
  }
  return known
}

/** Whether it takes nothing, as the end of a turn or of an answer does. */
export function isPass({ depth }: Candidate): boolean {
  return depth === 0
}

export function forbids(ban: Ban | undefined, player: number, candidate: Candidate): boolean {
  return ban?.seat === player && kindsOf(candidate).includes(ban.action) !== (ban.isForced ?? false)
}

/** What the seat is allowed, which is never nothing. */
export function allowedMoves(simulator: Simulator, player: number, ban?: Ban): Candidate[] {
  const legal = simulator.legalMoves(player)
  if (legal.length === 0) simulator.stuck()
  const allowed = ban?.seat === player ? legal.filter((move) => !forbids(ban, player, move)) : legal
  return allowed.length > 0 ? allowed : legal
}

/** One of the moves that the seat is allowed, each equally likely. */
export function allowedMove(
  simulator: Simulator,
  player: number,
  chance: Chance,
  ban: Ban | undefined,
): Candidate {
  for (let tries = 0; tries < SAMPLES_BEFORE_LISTING; tries++) {
    const move = simulator.sample(player, chance) ?? simulator.stuck()
    if (!forbids(ban, player, move)) return move
  }
  return chance.pick(allowedMoves(simulator, player, ban))
}
