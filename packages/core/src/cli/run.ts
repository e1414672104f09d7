import { CommanderError } from 'commander'
import { ExitCode } from './exit-code.js'
import { explainError } from './explain-error.js'
import { createProgram } from './program.js'
import { printLines, type Terminal } from './terminal.js'

/** The whole command, apart from the process that it runs in. It never throws. */
export async function run(args: readonly string[], terminal: Terminal): Promise<ExitCode> {
  let exitCode: ExitCode = ExitCode.fine
  try {
    await createProgram(terminal, (code) => (exitCode = code)).parseAsync(args, { from: 'user' })
    return exitCode
  } catch (error) {
    // commander has printed its own message, or the help that was asked for.
    if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.fine : ExitCode.badInput
    printLines(terminal.stderr, [`error: ${explainError(error)}`])
    return ExitCode.badInput
  }
}
