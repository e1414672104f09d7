import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { CommandError } from './explain-error.js'
import { MANIFEST } from './installation.js'

export const DEFAULT_STORE = 'matches.sqlite'

/** What the command uses of @orrery/online, on which the core does not depend. */
interface Online {
  serve(
    options: object,
  ): Promise<{ address: string; sharedAddress: string | undefined; close(): Promise<void> }>
  storedSaves(address: string, gameId: string): AsyncIterable<{ name: string; save: string }>
  qrCode(text: string): string
}

/** The game's own copy, or else the folder's, the core's neighbour, or that of a clone. */
export async function loadOnline(game: string): Promise<Online> {
  const core = fileURLToPath(MANIFEST)
  for (const place of [
    resolve(game),
    resolve('package.json'),
    core,
    join(core, '../../online/package.json'),
  ]) {
    let manifest: string
    try {
      manifest = createRequire(place).resolve('@orrery/online/package.json')
    } catch {
      continue
    }
    const entry = join(manifest, '../dist/index.js')
    if (!existsSync(entry))
      throw new CommandError('@orrery/online is not built. Run "npm run build" in the clone of Orrery.')
    return (await import(pathToFileURL(entry).href)) as Online
  }
  throw new CommandError(
    'The package @orrery/online is missing. Install its tarball, which "npm run tarballs" writes in a clone of Orrery.',
  )
}
