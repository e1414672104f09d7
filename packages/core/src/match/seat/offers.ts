import type { Choice } from '../../kernel/move.js'
import type { Simulator } from '../../kernel/simulator.js'
import type { Spot } from '../../schema/display.js'
import type { Argument } from '../../schema/move.js'
import { simulatorOf } from '../logged-match.js'
import type { Match } from '../match.js'
import { previewedBy, previewOf } from './previews.js'
import { isMapped, spotOf, tapsOf } from './taps.js'

/** A choice, with what a screen needs to offer it. */
export interface Offer extends Choice {
  /** Where this argument or answer lies on the table. */
  readonly spot?: Spot
  /** On a move: its whole actions have `taps`. */
  readonly isMapped?: true
  /** On a whole action: the spots that stand for it, in order. */
  readonly taps?: readonly Spot[]
  /** What it would add to the number that `display.previews` names. */
  readonly gain?: number
  /** At a question: what it picks, and how often that may be picked. The pass has neither. */
  readonly answer?: Argument
  readonly copies?: number
}

export function offersOf(match: Match, player: number | undefined, chosen: readonly Argument[]): Offer[] {
  if (player === undefined) return []
  const simulator = simulatorOf(match)
  const choices = match.choices(chosen, { player })
  if (choices.length === 0) return []
  if (simulator.pending !== undefined) return answersOf(simulator, player, choices)
  const move = simulator.rules.moves.moves.find(({ name }) => name === chosen[0])
  const argsOf = (values: readonly Argument[]) =>
    Object.fromEntries(values.map((value, at) => [move!.parameters[at].name, value]))
  const earlier = argsOf(chosen.slice(1))
  const depth = chosen.length - 1
  const part = move && {
    move: move.name,
    name: move.parameters[depth].name,
    isFirst: depth === 0,
    source: simulator.source(move, depth, earlier, player),
  }
  // Written out, since a spread here would cost a server more than the step does.
  return choices.map(({ value, action, needs, refusal }) => {
    const name = move?.name ?? action
    const spot = part && spotOf(simulator, part, value)
    if (needs.length > 0)
      return {
        value,
        action,
        needs,
        refusal,
        spot,
        isMapped: (!move && isMapped(simulator, name)) || undefined,
      }
    const field = refusal === undefined ? previewedBy(simulator, name) : undefined
    const taps = tapsOf(simulator, name, part ? { ...earlier, [part.name]: value } : {}, player)
    return {
      value,
      action,
      needs,
      refusal,
      spot,
      taps,
      gain: field === undefined ? undefined : previewOf(simulator, action, field, player),
    }
  })
}

/** The choices follow the question's values, and the pass comes last. */
function answersOf(simulator: Simulator, player: number, choices: readonly Choice[]): Offer[] {
  const { name, values, counts, pile } = simulator.pending!.asked.find(({ seat }) => seat === player)!
  const source = pile === -1 ? undefined : simulator.kernel.decks.stacks[pile].place
  return choices.map((choice, at) => {
    if (at === values.length) return choice
    const answer = values[at]
    const mapped = tapsOf(simulator, name, { choice: answer }, player)?.at(0)
    const spot = mapped ?? spotOf(simulator, { move: name, name, isFirst: true, source }, answer)
    return { ...choice, answer, copies: counts[at], spot }
  })
}
