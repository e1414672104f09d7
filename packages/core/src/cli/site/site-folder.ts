import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { CommandError } from '../explain-error.js'
import { fileError } from '../files/file-error.js'
import { followLinks } from '../files/output-file.js'

/** Lists what a build wrote, which is all that the next one may remove. */
const RECEIPT = '.orrery-site.json'
const INSIDE_THE_SITE = /^(?:assets\/)?[^./\\][^/\\]*$/

/** Returns the files of the last build in a folder. Throws if the folder holds anything, and no build wrote it. */
export async function checkSiteFolder(folder: string): Promise<string[]> {
  const entries = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw fileError('write', folder, error)
  })
  if (entries.length === 0) return []
  const listed: unknown = await readFile(join(folder, RECEIPT), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined)
  if (Array.isArray(listed) && listed.every((name) => typeof name === 'string' && INSIDE_THE_SITE.test(name)))
    return listed as string[]
  throw new CommandError(
    `${folder} is not empty, and "orrery build" did not write it. Give --out a new or an empty folder.`,
  )
}

/** Replaces the last build. What others have put in the folder since, such as a `CNAME`, stays. */
export async function writeSite(folder: string, files: Map<string, string | Uint8Array>): Promise<void> {
  const stale = (await checkSiteFolder(folder)).filter((name) => !files.has(name))
  const write = async (name: string, content: string | Uint8Array) => {
    await mkdir(followLinks(dirname(join(folder, name))), { recursive: true })
    await writeFile(join(folder, name), content)
  }
  try {
    // The receipt comes first, so that a build that is cut short can be run again.
    await write(RECEIPT, JSON.stringify([...stale, ...files.keys()]))
    for (const [name, content] of files) await write(name, content)
    for (const name of stale) await rm(join(folder, name), { force: true })
    await write(RECEIPT, JSON.stringify([...files.keys()]))
  } catch (error) {
    throw fileError('write', folder, error)
  }
}
