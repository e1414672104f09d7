import { SystemError } from '../../basics/errors.js'
import type { Place } from '../../kernel/layout.js'
import type { Simulator } from '../../kernel/simulator.js'
import type { Spot } from '../../schema/display.js'
import type { Argument, Arguments } from '../../schema/move.js'

/** One argument of a move or the answer to a question, and the bag or pile that the rules took it from. */
interface Part {
  readonly move: string
  readonly name: string
  readonly isFirst: boolean
  readonly source?: Place
}

/** The words by which the engine itself names a seat. */
const SEAT_NAMES = ['player', 'seat']

function tapOf({ rules: { game } }: Simulator, move: string) {
  const { taps = {} } = game.display ?? {}
  return Object.hasOwn(taps, move) ? taps[move] : undefined
}

/** Whether a function gives the spots of this move's whole actions. */
export function isMapped(simulator: Simulator, move: string): boolean {
  return typeof tapOf(simulator, move) === 'function'
}

/** Where a value lies on the table, if the display or the rules say so. */
export function spotOf(
  simulator: Simulator,
  { move, name, isFirst, source }: Part,
  value: Argument,
): Spot | undefined {
  const tap = tapOf(simulator, move)
  const field = typeof tap === 'object' ? tap[name] : isFirst && typeof tap === 'string' ? tap : undefined
  if (field === 'player' || field === 'entity') return { [field]: value }
  if (field !== undefined) return { field, thing: value }
  if (source !== undefined) return { field: source.field.name, seat: source.seat, thing: value }
  return SEAT_NAMES.includes(name) && typeof value === 'number' ? { player: value } : undefined
}

/** The taps that make a whole action, if a function gives them or the move has no argument. */
export function tapsOf(
  simulator: Simulator,
  move: string,
  args: Arguments,
  player: number,
): Spot[] | undefined {
  const tap = tapOf(simulator, move)
  if (typeof tap === 'string' && Object.keys(args).length === 0) return [{ field: tap }]
  if (typeof tap !== 'function') return undefined
  try {
    return [tap(args, { config: simulator.rules.config, player })].flat()
  } catch (cause) {
    throw new SystemError(`display.taps.${move}`, simulator.steps, cause)
  }
}
