import { createSession } from '../../engine.js'
import { ExitCode } from '../exit-code.js'
import { CommandError } from '../explain-error.js'
import { deliver, type OutputFlags } from '../files/outputs.js'
import type { ConfigFlags } from '../flags.js'
import { openGame } from '../games/open-game.js'
import { cardSheets, type Paper } from '../report/card-sheets.js'
import type { Terminal } from '../terminal.js'

interface Flags extends ConfigFlags, OutputFlags {
  readonly paper: Paper
}

export async function printCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { out = 'cards.html', paper } = flags
  const { game, config } = await openGame(name, { ...flags, out })
  const { look } = createSession(game, { config }).seat(undefined)
  if (look.decks.length === 0)
    throw new CommandError(
      `${game.id} has no deck to print. Declare its cards with deck(), and keep them in bag(cards).`,
    )
  await deliver(terminal, flags, out, cardSheets(look, paper))
  return ExitCode.fine
}
