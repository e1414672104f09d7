import fs from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { cacheFolder } from '../files/cache-folder.js'
import { hashOf } from '../hash.js'
import { isOrrerys, MANIFEST } from '../installation.js'
import { interceptFs } from '../intercept-fs.js'

/** A hash for the real path of each file that a game imported or read while it loaded. Its own module is the first. */
export type Sources = ReadonlyMap<string, string>

export type NoteFile = (file: unknown, content?: Uint8Array) => void

/**
 * Notes each file as it is read, since one that is read again later may have been edited. Every loader reads through
 * `node:fs`, but for the newer ones of Node itself, whose hook must call `note`.
 */
export async function recordSources<Result>(
  entry: string,
  load: (note: NoteFile) => Promise<Result>,
): Promise<{ loaded: Result; sources: Sources }> {
  const sources = new Map<string, string>()
  const compiled = cacheFolder('')
  const note: NoteFile = (file, content) => {
    const path = file instanceof URL ? fileURLToPath(file) : file
    if (typeof path !== 'string' || isOrrerys(resolve(path)) || path.startsWith(compiled)) return
    // Loaders look into manifests, and which ones depends on where the project lies.
    if (basename(path) === 'package.json' || !fs.existsSync(path) || !fs.statSync(path).isFile()) return
    const real = fs.realpathSync(path)
    // It is listed first, or reading it would note it again.
    if (!sources.has(real)) sources.set(real, '').set(real, hashOf(content ?? fs.readFileSync(real)))
  }
  const noting: Parameters<typeof interceptFs>[2] = (read, given) => (note(given[0]), read(...given))
  const undos = [
    interceptFs(fs, ['readFileSync', 'readFile', 'createReadStream'], noting),
    interceptFs(fs, ['openSync'], (open, given) =>
      (given[1] ?? 'r') === 'r' ? noting(open, given) : open(...given),
    ),
    interceptFs(fs.promises, ['readFile'], noting),
  ]
  const { cache } = createRequire(entry)
  const required = new Set(Object.keys(cache))
  try {
    note(entry)
    const loaded = await load(note)
    // Node 20 reads CommonJS behind our back, if a module imports it.
    for (const path of Object.keys(cache)) if (!required.has(path)) note(path)
    return { loaded, sources }
  } finally {
    for (const undo of undos) undo()
  }
}

/** Stands for a game's code and data, wherever they lie and whatever its own file is called. */
export function stampOf(sources: Sources): string {
  const [entry, ...others] = sources
  const placeOf = (path: string) =>
    relative(dirname(entry[0]), path)
      .replaceAll(sep, '/')
      .replace(/.*node_modules\//, '')
  return hashOf([entry?.[1], others.map(([path, hash]) => `${placeOf(path)} ${hash}`).sort()])
}

let built: string | undefined

/** Stands for Orrery's own code, with the shipped games. It goes by the sources, since a build leaves old files behind. */
export function stampOfOrrery(): string {
  return (built ??= hashOf(
    fs
      .readdirSync(new URL('src', MANIFEST), { recursive: true, encoding: 'utf8' })
      .map((name) => new URL(`dist/${name.replace(/\.ts$/, '.js')}`, MANIFEST))
      .filter((file) => file.pathname.endsWith('.js') && fs.existsSync(file))
      .map((file) => hashOf(fs.readFileSync(file)))
      .sort(),
  ))
}
