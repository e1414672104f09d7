import Module, { createRequire } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads'
import { cacheFolder } from '../files/cache-folder.js'
import { MANIFEST, manifest } from '../installation.js'
import { resolverFor } from './module-hooks.js'
import { recordSources, type NoteFile, type Sources } from './sources.js'

/** The parts of `node:module` that the types of Node 20 lack. */
interface Loader {
  readonly registerHooks?: (hooks: { resolve: Module.ResolveHook }) => void
  _resolveFilename: (request: string, ...rest: unknown[]) => string
}

const loader = Module as unknown as Loader
/** What Node says of an import that ends in `?raw`, before it has run anything. */
const NEEDS_COMPILING = /^ERR_(UNKNOWN_FILE_EXTENSION|IMPORT_(ASSERTION_TYPE|ATTRIBUTE)_MISSING)$/

/** Imports a user's JavaScript or TypeScript module by its absolute path. */
export function importModule(path: string): Promise<{ loaded: unknown; sources: Sources }> {
  return recordSources(path, async (note) => {
    const collectNotes = hookIntoNode(findsThisCore(path), note)
    try {
      return await (path.endsWith('.mjs') ? importNatively(path) : compile(path))
    } finally {
      collectNotes()
    }
  })
}

function importNatively(path: string): Promise<unknown> {
  return import(pathToFileURL(path).href).catch((error: NodeJS.ErrnoException) => {
    if (NEEDS_COMPILING.test(error?.code ?? '')) return compile(path)
    throw error
  })
}

/** jiti leaves to Node what Node can run, and compiles the rest: TypeScript, and `import` in a CommonJS package. */
async function compile(path: string): Promise<unknown> {
  const { createJiti } = await import('jiti')
  const { rawImports } = await import('./raw-imports.js')
  return createJiti(path, {
    ...rawImports,
    alias: entryPointsAs(fileURLToPath),
    fsCache: cacheFolder(`compiled-${manifest.version}`),
    // It would put a proxy between a system and everything that it imports.
    interopDefault: false,
  }).import(path)
}

/**
 * A game must get the very copy of the core that runs it, even when the command is installed apart from the game's
 * project: ids of queries and the classes of errors belong to one copy. Gives a function to call once the game has loaded.
 */
function hookIntoNode(hasThisCore: boolean, note: NoteFile): () => void {
  const addresses = hasThisCore ? {} : entryPointsAs(String)
  if (!hasThisCore) {
    // Node 20's hooks do not see `require`, and later ones do not see `require.resolve`.
    const paths = new Map(Object.entries(entryPointsAs(fileURLToPath)))
    const resolveFilename = loader._resolveFilename.bind(loader)
    loader._resolveFilename = (request, ...rest) => resolveFilename(paths.get(request) ?? request, ...rest)
  }
  if (loader.registerHooks) {
    let isLoading = true
    loader.registerHooks({
      resolve: resolverFor(addresses, (file, content) => isLoading && note(file, content)),
    })
    return () => (isLoading = false)
  }
  // These hooks slow every later import, and without them Node 20 reads through `node:fs`.
  if (hasThisCore) return () => {}
  const { port1: notes, port2: port } = new MessageChannel()
  Module.register('./module-hooks.js', import.meta.url, { data: { addresses, port }, transferList: [port] })
  return () => {
    for (let next; (next = receiveMessageOnPort(notes));) note(...(next.message as Parameters<NoteFile>))
    notes.close()
  }
}

function entryPointsAs(spell: (url: URL) => string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(manifest.exports).map(([entry, target]) => [
      `@orrery/core${entry.slice(1)}`,
      spell(new URL(typeof target === 'string' ? target : target.default, MANIFEST)),
    ]),
  )
}

function findsThisCore(path: string): boolean {
  try {
    return createRequire(path).resolve('@orrery/core') === entryPointsAs(fileURLToPath)['@orrery/core']
  } catch {
    return false
  }
}
