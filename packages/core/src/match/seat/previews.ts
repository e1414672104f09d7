import { isRecord } from '../../basics/json.js'
import { viewerBit } from '../../kernel/layout.js'
import { Simulator } from '../../kernel/simulator.js'
import { visibleState } from '../../schema/check-game.js'

/** The field whose gain the display shows for a move. */
export function previewedBy({ rules: { game } }: Simulator, move: string): string | undefined {
  const { previews = {} } = game.display ?? {}
  // A view of the game's own may hide what is not declared secret, and nothing would tell that a move had read that.
  return Object.hasOwn(previews, move) && game.view === visibleState ? previews[move] : undefined
}

/** A number that a seat sees: one of its own, or else the table's. */
export function numberIn(view: unknown, field: string, player: number): number | undefined {
  const groups = Object.values(view as object).map(
    (value: unknown): unknown => Array.isArray(value) && value[player],
  )
  return [...groups, view]
    .map((group) => isRecord(group) && group[field])
    .find((value) => typeof value === 'number')
}

/** What a legal action would add to a number, unless it draws, asks or reads something that is secret from the seat. */
export function previewOf(
  simulator: Simulator,
  action: string,
  field: string,
  player: number,
): number | undefined {
  const before = numberIn(simulator.view(player), field, player)
  const trial = new Simulator(simulator.rules)
  trial.copy(simulator)
  const { drawCount } = trial
  const { decks } = trial.kernel
  let uncovered = 0
  decks.witness = ({ from }) => (uncovered |= from.hiddenFrom)
  try {
    trial.step(trial.legal(action, player), player)
  } catch {
    // A fault in the rules is told when somebody plays the move.
    return undefined
  } finally {
    decks.witness = undefined
  }
  const readsSecret = ((decks.told | uncovered) & viewerBit(player, trial.rules.players)) !== 0
  if (readsSecret || trial.drawCount !== drawCount || trial.pending !== undefined) return undefined
  const after = numberIn(trial.view(player), field, player)
  return before === undefined || after === undefined ? undefined : after - before
}
