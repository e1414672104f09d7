import { ConfigError, quote } from '../basics/errors.js'
import type { Kernel } from './kernel.js'
import type { Candidate, Choice } from './move.js'
import { isInPhase, WRONG_PHASE } from './move-table.js'
import type { Argument } from '../schema/move.js'

/** One call tries about this many actions at most, however large the product of a move's arguments. */
const MOST_TRIES = 50_000
const LEAST_TRIES_A_CHOICE = 16

/** What `world.player` may choose after a move's name and its first arguments. */
export function choicesAfter({ rules, world, asked }: Kernel, chosen: readonly Argument[]): Choice[] {
  if (asked !== undefined && chosen.length > 0)
    throw new ConfigError('chosen', 'must be empty at a question.')
  if (asked !== undefined) return rules.answers.choices(asked)
  const table = rules.moves
  const valuesAfter = ({ move, depth, args }: Candidate) => table.valuesOf(world, move, depth, args)
  const after = (parent: Candidate) =>
    parent.isWhole || !isInPhase(world, parent.move)
      ? []
      : [...new Set(valuesAfter(parent))].map((value) => table.extend(world, parent, value))

  let level = table.moves.map(({ root }) => root)
  for (const value of chosen) {
    const found = level.find((candidate) => valueOf(candidate) === value)
    if (found === undefined) throw new ConfigError('chosen', `${quote(value)} is not one of the choices.`)
    level = after(found)
  }

  let triesLeft = 0
  const refusalOf = (candidate: Candidate): string | undefined => {
    if (!isInPhase(world, candidate.move)) return WRONG_PHASE.reason
    if (--triesLeft < 0) return undefined
    if (candidate.isWhole) return table.refusal(world, candidate)
    let first: string | undefined
    for (const value of valuesAfter(candidate)) {
      const reason = refusalOf(table.extend(world, candidate, value))
      if (reason === undefined) return undefined
      first ??= reason
    }
    return first ?? `no-${needsOf(candidate)[0]}-to-choose`
  }

  return level.map((candidate) => {
    triesLeft = Math.max(LEAST_TRIES_A_CHOICE, MOST_TRIES / level.length)
    const refusal = refusalOf(candidate)
    const { name } = candidate.isWhole && refusal === undefined ? table.named(world, candidate) : candidate
    return { value: valueOf(candidate), action: name, needs: needsOf(candidate), refusal }
  })
}

function valueOf({ name, move, depth, args }: Candidate): Argument {
  return depth === 0 ? name : args[move.parameters[depth - 1].name]
}

function needsOf({ move, depth }: Candidate): string[] {
  return move.parameters.slice(depth).map(({ name }) => name)
}
