import { createReadStream, existsSync } from 'node:fs'
import { readdir, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { messageOf, SaveError } from '../../basics/errors.js'
import type { FileContent } from '../../basics/json-text.js'
import { limits } from '../../basics/limits.js'
import { study, type StudyResult } from '../../lab/index.js'
import { ExitCode } from '../exit-code.js'
import { CommandError } from '../explain-error.js'
import { fileError } from '../files/file-error.js'
import { checkOutputs, type OutputFlags } from '../files/outputs.js'
import { readInput } from '../files/read-input.js'
import type { GameFlags } from '../flags.js'
import { loadGame, sourcesOf } from '../games/load-game.js'
import { DEFAULT_STORE, loadOnline } from '../online.js'
import { present } from '../report/present.js'
import { studyReport } from '../summaries/study.js'
import type { Terminal } from '../terminal.js'

interface Flags extends GameFlags, OutputFlags {
  readonly rest: string[]
  readonly store?: string
  readonly runs?: number
}

const SQLITE_HEADER = 'SQLite format 3\0'

export async function studyCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { rest, store, policy, runs, seed, maxSteps } = flags
  const game = await loadGame(name)
  const isDefault = rest.length === 0 && store === undefined
  if (isDefault && !existsSync(DEFAULT_STORE))
    throw new CommandError(`Name saves, a folder of them or a --store. There is no ${DEFAULT_STORE} here.`)
  const { files, stores } = await sort([...(isDefault ? [DEFAULT_STORE] : rest), ...(store ? [store] : [])])
  checkOutputs(flags, [...sourcesOf(game).keys(), ...files, ...stores])

  const found: { name: string; save: FileContent }[] = []
  for (const file of files) found.push({ name: file, save: await readInput(file, limits.saveLength) })
  for (const address of stores) {
    const online = await loadOnline(name)
    for await (const match of online.storedSaves(address, game.id)) found.push(match)
  }
  if (found.length === 0)
    throw new CommandError(`There is no game of ${game.id} there in which a person has moved.`)

  let studied: StudyResult
  try {
    studied = study(
      game,
      found.map(({ save }) => save),
      { policy, runs, seed, maxSteps },
    )
  } catch (error) {
    throw error instanceof SaveError ? new CommandError(`${found[0].name}: ${messageOf(error)}`) : error
  }
  const names = found.map((each) => each.name)
  const result = {
    ...studied,
    refused: studied.refused.map((each) => ({ name: names[each.index], ...each })),
  }
  await present(terminal, flags, { result, report: studyReport(result, names) })
  return ExitCode.fine
}

/** A folder stands for the `.json` files in it and below it. What is named twice counts once. */
async function sort(sources: readonly string[]): Promise<{ files: string[]; stores: string[] }> {
  const [files, stores] = [new Map<string, string>(), new Map<string, string>()]
  for (const source of sources) {
    if (/:\/\/|password=/.test(source)) {
      stores.set(source, source)
      continue
    }
    try {
      const kind = await stat(source)
      if (kind.isDirectory()) {
        const inside = (await readdir(source, { recursive: true })).filter((each) => /\.json$/i.test(each))
        for (const file of inside.sort().map((each) => join(source, each)))
          files.set(await realpath(file), file)
      } else if (!kind.isFile()) files.set(source, source)
      else {
        const head = await text(createReadStream(source, { end: SQLITE_HEADER.length - 1 }))
        ;(head === SQLITE_HEADER ? stores : files).set(await realpath(source), source)
      }
    } catch (error) {
      throw fileError('read', source, error)
    }
  }
  return { files: [...files.values()], stores: [...stores.values()] }
}
