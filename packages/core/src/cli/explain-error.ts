import { relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ConfigError, messageOf, SaveError } from '../engine/errors.js'

const CORE_FOLDER = fileURLToPath(new URL('..', import.meta.url))
const STACK_FRAME = /^\s+at (?:.*? \(|async )?((?:file:\/\/|\/|[A-Za-z]:\\).*?):(\d+):\d+\)?$/gm

/** A fault that the command found itself. Its message is all that there is to say. */
export class CommandError extends Error {
  override readonly name = 'CommandError'
}

/** One message in place of a stack trace. For a fault in a user's game it names the line. */
export function explainError(error: unknown): string {
  if (error instanceof ConfigError && error.path.startsWith('options.')) {
    return `Invalid ${asFlag(error.path.slice('options.'.length))}: ${error.problem}`
  }
  const isInput = error instanceof CommandError || error instanceof ConfigError || error instanceof SaveError
  const place = isInput ? undefined : placeInUsersCode(error)
  const message = messageOf(error)
    .replace(/`?\b(maxStates|maxSteps)\b`?/g, (_, name: string) => asFlag(name))
    .split('\nRequire stack:')[0]
    .replace(/\s*\n\s*/g, ' ')
    .trim()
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

/** The Lab's messages name its options, which are flags here. */
function asFlag(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
}

function placeInUsersCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined
  for (const [, location, line] of error.stack?.matchAll(STACK_FRAME) ?? []) {
    const path = location.startsWith('file:') ? fileURLToPath(location) : location
    if (!path.startsWith(CORE_FOLDER) && !/[\\/]node_modules[\\/]/.test(path)) {
      return `${relative('', path)}:${line}`
    }
  }
  return placeInUsersCode(error.cause)
}
