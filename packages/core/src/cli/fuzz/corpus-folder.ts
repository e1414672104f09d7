import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { decodeText, parseJson, type JsonFault } from '../../basics/json-text.js'
import { limits } from '../../basics/limits.js'
import { checkLines } from '../../lab/fuzz/explore/stored-lines.js'
import type { FuzzLine } from '../../lab/index.js'
import { CommandError, inFile } from '../explain-error.js'
import { fileError } from '../files/file-error.js'
import { checkWritable, followLinks, writeOutput, type Paths } from '../files/output-file.js'
import { readInput } from '../files/read-input.js'
import type { Terminal } from '../terminal.js'

/** A game's file in a corpus folder, which games may share. */
export interface CorpusFile {
  readonly lines: readonly FuzzLine[]
  write(lines: readonly FuzzLine[]): Promise<void>
}

export async function openCorpus(
  folder: string,
  gameId: string,
  otherFiles: Paths,
  terminal: Terminal,
): Promise<CorpusFile> {
  const name = gameId.replace(/[^\w-]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
  const path = join(folder, `${name}.corpus.json`)
  await mkdir(followLinks(folder), { recursive: true }).catch((error: unknown) => {
    throw fileError('write', folder, error)
  })
  checkWritable(path, otherFiles)
  const content = existsSync(path) ? await readInput(path, limits.saveLength) : '[]'
  const damaged = ({ problem }: JsonFault) => {
    throw new CommandError(`it is not a corpus: ${problem}`)
  }
  const lines = inFile(path, () => {
    const read = parseJson(decodeText(content, limits.saveLength, damaged), damaged)
    checkLines(read)
    return read as FuzzLine[]
  })
  return {
    lines,
    write: (next) =>
      writeOutput(path, `[\n${next.map((line) => JSON.stringify(line)).join(',\n')}\n]\n`, terminal),
  }
}
