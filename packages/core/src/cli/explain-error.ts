import { relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ConfigError, messageOf, SaveError } from '../basics/errors.js'
import { SolveLimitError } from '../lab/solve/solve-limit-error.js'
import { UnsolvableError } from '../lab/solve/unsolvable-error.js'
import { inOneLine } from './report/format.js'

const LAB_OPTION =
  /^options\.(runs|seconds|policy|policies|shard|vary|targets?|within|moves|ladder|maximize|minimize|tolerance|maxSteps|maxStates)(\.\d+)?$/
const CORE_FOLDER = fileURLToPath(new URL('..', import.meta.url))
const STACK_FRAME = /^\s+at (?:.*? \(|async )?((?:file:\/\/|\/|[A-Za-z]:\\).*?):(\d+):\d+\)?$/gm

/** A fault that the command found itself. Its message is all that there is to say. */
export class CommandError extends Error {
  override readonly name = 'CommandError'
}

/** One message in place of a stack trace. For a fault in a user's game it names the line. */
export function explainError(error: unknown): string {
  // The Lab's messages name its options, which are flags here. A fault with a position is in a user's file.
  if (error instanceof ConfigError && error.position === undefined && LAB_OPTION.test(error.path)) {
    const flag = error.path
      .replace(LAB_OPTION, '--$1')
      .replace('targets', 'target')
      .replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
    return `Invalid ${flag}: ${error.problem}`
  }
  if (error instanceof SolveLimitError || error instanceof UnsolvableError) {
    return error.message
      .replace('maxStates', '--max-states')
      .replace('maxSteps', '--max-steps')
      .replace('solveValue', '--value-only')
      .replace('findWin', 'find-win')
  }
  if (error instanceof CommandError || error instanceof ConfigError || error instanceof SaveError)
    return error.message

  const message = inOneLine(messageOf(error).split('\nRequire stack:')[0])
  const place = placeInUsersCode(error)
  return place === undefined ? message : `${message} (${place})`
}

/** Runs `read`, and names the file in whatever error it throws. */
export function inFile<Result>(path: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    throw new CommandError(`${path}: ${explainError(error)}`)
  }
}

function placeInUsersCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined
  for (const [, location, line] of error.stack?.matchAll(STACK_FRAME) ?? []) {
    const path = location.startsWith('file:') ? fileURLToPath(location) : location
    if (!path.startsWith(CORE_FOLDER) && !/[\\/](node_modules|online[\\/]dist)[\\/]/.test(path)) {
      return `${relative('', path)}:${line}`
    }
  }
  return placeInUsersCode(error.cause)
}
