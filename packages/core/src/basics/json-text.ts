import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js'
// package.json gives bundlers the library's ES modules: esbuild cannot follow the imports of its main file.
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from '#jsonc-parser'
import { quote, type TextPosition } from './errors.js'
import { isRecord, type Path } from './json.js'
import { grouped, limits } from './limits.js'

/** The contents of a file: its text, or its bytes in UTF-8 or UTF-16. */
export type FileContent = string | Uint8Array

export interface JsonFault {
  readonly problem: string
  readonly path?: Path
  readonly position?: TextPosition
  readonly pastLimit?: boolean
}

/** Turns a fault into the error class of whatever is being read. */
type Fail = (fault: JsonFault) => never

const LENIENCE = { allowTrailingComma: true }

const SYNTAX_PROBLEMS: Record<string, string> = {
  InvalidSymbol: 'this is not JSON. Keys and text need straight double quotes',
  PropertyNameExpected: 'a key in double quotes is expected here',
  ValueExpected: 'a value is expected here',
  ColonExpected: 'a colon is expected here',
  CommaExpected: 'a comma is expected here',
  CloseBraceExpected: 'a closing } is expected here',
  CloseBracketExpected: 'a closing ] is expected here',
  EndOfFileExpected: 'more text follows the end of the JSON',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfComment: 'this comment is not closed',
  InvalidEscapeCharacter: 'this text has a backslash that must be written as \\\\',
}

/** Decodes a file as editors save it, and drops a byte order mark. */
export function decodeText(content: FileContent, maxLength: number, fail: Fail): string {
  const tooLong = () =>
    fail({ problem: `it is longer than the limit of ${grouped(maxLength)} characters.`, pastLimit: true })
  if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
    return fail({ problem: `it must be text or bytes, not ${quote(content)}.` })
  }
  // No encoding takes more than three bytes for a UTF-16 unit, so this spares decoding a huge file.
  if (content.length > maxLength * 3) return tooLong()
  const text = typeof content === 'string' ? content : decodeBytes(content, fail)
  return text.length > maxLength ? tooLong() : text.replace(/^\uFEFF+/, '')
}

/** UTF-16 needs no byte order mark: our formats start with an ASCII character, whose other byte is zero. */
export function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? ['utf-16be', 'utf-16le'][bytes.subarray(0, 2).indexOf(0)] ?? 'utf-8'
}

function decodeBytes(bytes: Uint8Array, fail: Fail): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    return fail({ problem: 'it is not valid UTF-8 or UTF-16 text. Save it as UTF-8.' })
  }
}

/** Parses JSON with comments and trailing commas. A repeated key is a fault, never a silent choice of one value. */
export function parseJson(text: string, fail: Fail, maxNesting: number = limits.nesting): unknown {
  if (text.trim() === '') return fail({ problem: 'it is empty.' })
  const root: unknown[] = []
  const open: (unknown[] | Record<string, unknown>)[] = [root]
  let key = ''

  const place = (value: unknown) => {
    const parent = open[open.length - 1]
    if (Array.isArray(parent)) parent.push(value)
    // Assignment would take `__proto__` for the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true })
  }
  const begin = (container: (typeof open)[number], offset: number) => {
    if (open.length > maxNesting) {
      const problem = `it is nested deeper than the limit of ${maxNesting} levels.`
      fail({ problem, position: positionAt(text, offset), pastLimit: true })
    }
    place(container)
    open.push(container)
  }

  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: place,
      onObjectProperty(name, offset, _length, _line, _column, parentPath) {
        key = name
        const parent = open[open.length - 1]
        if (isRecord(parent) && Object.hasOwn(parent, name)) {
          fail({
            problem: 'this key appears twice.',
            path: [...parentPath(), name],
            position: positionAt(text, offset),
          })
        }
      },
      onError(code, offset, length) {
        const name = printParseErrorCode(code)
        const rest = text.slice(offset + length).trim()
        const atClosingBracket = /^[\]}]$/.test(text.slice(offset, offset + length))
        const cutShort = rest === '' && !atClosingBracket && (open.length > 1 || name.startsWith('Close'))
        const problem = cutShort
          ? 'the text is cut short'
          : (SYNTAX_PROBLEMS[name] ?? 'this is not valid JSON')
        fail({ problem: `${problem}.`, position: positionAt(text, offset) })
      },
    },
    LENIENCE,
  )
  return root[0]
}

/** Where a path's key stands in valid text, or else its nearest ancestor that is written there. */
export function locate(text: string, path: Path): TextPosition {
  let node = parseTree(text, undefined, LENIENCE)
  for (const key of path) {
    const child = node && findNodeAtLocation(node, [node.type === 'array' ? Number(key) : String(key)])
    if (!child) break
    node = child
  }
  return positionAt(text, (node?.parent?.type === 'property' ? node.parent : node)?.offset ?? 0)
}

function positionAt(text: string, offset: number): TextPosition {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  return { line: lines.length, column: lines[lines.length - 1].length + 1 }
}
