import type * as z from 'zod'
import { messageOf, quote } from '../basics/errors.js'
import { decodeText, parseJson, type JsonFault } from '../basics/json-text.js'
import { valueAt } from '../basics/json.js'
import { grouped } from '../basics/limits.js'

const MOST_CHARACTERS = 64_000_000
/** Over all layers and levels. A small file can claim any number, so it is checked before anything is unpacked. */
const MOST_CELLS = 16_777_216

export type MapContent = string | Uint8Array | ArrayBuffer

/** What `readTiled` and `readLdtk` take beside the map. */
export interface MapOptions {
  /** Gives a tileset, template or level file by its path relative to the map, such as `../tiles/cave.tsx`. */
  readonly files?: (name: string) => MapContent | undefined
}

/** A map, or a file that it needs, is missing, damaged, too large or of a kind that cannot be played. */
export class MapError extends Error {
  override readonly name = 'MapError'
}

export function fail(problem: string): never {
  throw new MapError(problem)
}

/** Runs `read`, and puts `place` before whatever fault it finds. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    if (error instanceof MapError) error.message = `${place}: ${error.message}`
    throw error
  }
}

export function textOf(content: MapContent): string {
  return decodeText(
    content instanceof ArrayBuffer ? new Uint8Array(content) : content,
    MOST_CHARACTERS,
    failAt,
  )
}

export function jsonOf(text: string): unknown {
  return parseJson(text, failAt)
}

export function failAt({ problem, position }: JsonFault): never {
  return fail(position ? `line ${position.line}, column ${position.column}: ${problem}` : problem)
}

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const { path, message, code } = result.error.issues[0]
  const found = valueAt(value, path.map(String))
  const where = path.join('.') || 'it'
  if (code === 'custom') return fail(`${where} ${message}.`)
  return fail(
    found === undefined ? `${where} is missing.` : `${where} cannot be ${quote(found)}. ${message}.`,
  )
}

/** Reads a file that the map names. */
export function readFile<Result>(
  files: MapOptions['files'],
  name: string,
  read: (text: string) => Result,
): Result {
  return within(name, () => {
    if (typeof files !== 'function')
      fail('this file is needed too. Pass { files }, a function that gives it.')
    let content: MapContent | undefined
    try {
      content = files(name)
    } catch (error) {
      throw new MapError(`this file is missing or cannot be read: ${messageOf(error)}`, { cause: error })
    }
    return read(textOf(content ?? fail('this file is missing.')))
  })
}

/** The path from the map of a file that the file `from` names. */
export function pathFrom(from: string, name: string): string {
  const path = name.replaceAll('\\', '/')
  if (/^(\/|\w*:)/.test(path)) return path
  const parts: string[] = []
  for (const part of [...from.split('/').slice(0, -1), ...path.split('/')]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part !== '.') parts.push(part)
  }
  return parts.join('/')
}

export function checkCellCount(count: number): void {
  if (count > MOST_CELLS)
    fail(`it has more cells than the limit of ${grouped(MOST_CELLS)}, over all its layers.`)
}

export function checkLength(found: number, width: number, height: number): void {
  if (found !== width * height)
    fail(`it has ${found} cells, but ${width} × ${height} needs ${width * height}.`)
}

export function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b)
}
