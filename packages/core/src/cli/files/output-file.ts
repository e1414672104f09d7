import { access, constants, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { CommandError } from '../explain-error.js'
import { fileError } from './file-error.js'

type Paths = readonly (string | undefined)[]

/** Refuses, before any long work, a path that cannot be written or that is one of the command's `otherFiles`. */
export async function checkOutput(path: string | undefined, otherFiles: Paths): Promise<void> {
  if (path === undefined) return
  for (const other of otherFiles) {
    if (other !== undefined && (await isSameFile(path, other))) {
      throw new CommandError(`Cannot write ${path}: this command uses that file for something else.`)
    }
  }
  await withDraft(path, undefined)
}

/** Writes a file whole or not at all: the text goes to a draft beside it, which then takes its place. */
export function writeOutput(path: string, text: string): Promise<void> {
  return withDraft(path, text)
}

export async function isSameFile(one: string, other: string): Promise<boolean> {
  return (await followLinks(one)) === (await followLinks(other))
}

function followLinks(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path))
}

/** Without `text` it is a rehearsal, which changes nothing. */
async function withDraft(path: string, text: string | undefined): Promise<void> {
  const target = await followLinks(path)
  const draftPath = join(dirname(target), `.orrery-${crypto.randomUUID()}.tmp`)
  try {
    const existing = await stat(target).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error
    })
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it names a folder')
    if (existing) await access(target, constants.W_OK)
    // A pipe or a device must be written to, never replaced.
    if (existing && !existing.isFile()) return text === undefined ? undefined : await writeFile(path, text)

    const draft = await open(draftPath, 'wx')
    try {
      if (text === undefined) return
      if (existing) await draft.chmod(existing.mode)
      await draft.writeFile(text)
      await draft.sync()
    } finally {
      await draft.close()
    }
    await rename(draftPath, target)
  } catch (error) {
    throw fileError('write', path, error)
  } finally {
    await rm(draftPath, { force: true }).catch(() => {})
  }
}
