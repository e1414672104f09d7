import { execFile } from 'node:child_process'
import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { ConfigFlags } from '../flags.js'
import { MANIFEST } from '../installation.js'

const COMMAND = fileURLToPath(new URL('bin/orrery.js', MANIFEST))

/** The files of a game's site with its Lab, by path. Another process builds it, so that a server is not held up. */
export async function buildLabSite(
  game: string,
  { config, table = {} }: ConfigFlags,
): Promise<Map<string, Uint8Array>> {
  const out = await mkdtemp(join(tmpdir(), 'orrery-lab-'))
  const flags = [
    ...(config === undefined ? [] : ['--config', config]),
    ...Object.entries(table).flatMap(([path, file]) => ['--table', `${path}=${file}`]),
  ]
  try {
    await promisify(execFile)(process.execPath, [COMMAND, 'build', game, '--lab', '--out', out, ...flags])
    const files = new Map<string, Uint8Array>()
    for (const name of await readdir(out, { recursive: true }))
      if ((await stat(join(out, name))).isFile())
        files.set(name.replaceAll(sep, '/'), await readFile(join(out, name)))
    return files
  } finally {
    await rm(out, { recursive: true })
  }
}
