import { applyEdits, findNodeAtLocation, modify, parseTree } from '#jsonc-parser'
import { decodeText } from '../../basics/json-text.js'
import { childrenOf, valueAt, type Path } from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import { CommandError } from '../explain-error.js'
import { readInput } from './read-input.js'

/** The text of a config file with only those values replaced that differ, so that its comments and layout stay. */
export async function editConfig(
  file: string | undefined,
  { before, after }: { before: unknown; after: unknown },
): Promise<string> {
  const content = file === undefined ? '{}\n' : await readInput(file, limits.configLength)
  let text = decodeText(content, limits.configLength, ({ problem }) => {
    throw new CommandError(`${file}: ${problem}`)
  })
  const edit = (path: Path): void => {
    const value = valueAt(after, path)
    if (JSON.stringify(value) === JSON.stringify(valueAt(before, path))) return
    const tree = parseTree(text)
    const isWritten = tree !== undefined && findNodeAtLocation(tree, [...path]) !== undefined
    if (isWritten && typeof value === 'object') {
      for (const [key] of childrenOf(value)) edit([...path, Array.isArray(value) ? Number(key) : key])
      return
    }
    // What the file left to the default goes in whole, because a list or a record replaces the default's.
    const formattingOptions = isWritten ? undefined : { insertSpaces: true, tabSize: 2 }
    text = applyEdits(text, modify(text, [...path], value, { formattingOptions }))
  }
  edit([])
  return text
}
