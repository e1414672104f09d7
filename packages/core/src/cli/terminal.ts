import type { Readable, Writable } from 'node:stream'

/** The streams that a command talks through. `process` is one. */
export interface Terminal {
  readonly stdin: Readable & { readonly isTTY?: boolean }
  readonly stdout: Writable & { readonly isTTY?: boolean }
  readonly stderr: Writable & { readonly isTTY?: boolean; readonly columns?: number }
}

/** Control characters, and the marks that turn the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu

/** One line that a terminal shows and does not obey, whatever names from a config or a save it holds. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** The user and password of a Redis or Postgres address, which an error would repeat if it stood in the wrong place. */
const CREDENTIALS = /(?<=\b(?:rediss?|postgres(?:ql)?):\/\/).*@|(?<=[?&]password=)[^&\s']+/gi

export function printLines(stream: Writable, lines: readonly string[]): void {
  stream.write(lines.map((line) => `${printable(line).replace(CREDENTIALS, '')}\n`).join(''))
}

/** Indented and safe to print. `printable` writes JSON's own escapes, so the value reads back unchanged. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).split('\n').map(printable).join('\n')}\n`
}
