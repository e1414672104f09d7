import { createRequire, register } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'

// A game must get the very copy of the core that runs it, even when the command is installed apart from the game's
// project: ids of queries and the classes of errors belong to one copy.
const ENTRY_POINTS: Record<string, URL> = {
  '@orrery/core': new URL('../../index.js', import.meta.url),
  '@orrery/core/games': new URL('../../games/index.js', import.meta.url),
  '@orrery/core/lab': new URL('../../lab/index.js', import.meta.url),
  '@orrery/core/arbitraries': new URL('../../arbitraries/index.js', import.meta.url),
}

/** Imports a user's JavaScript or TypeScript module by its absolute path. */
export async function importModule(path: string): Promise<unknown> {
  if (!findsThisCore(path)) register('./redirect-hooks.js', import.meta.url, { data: entryPointsAs(String) })
  if (path.endsWith('.mjs')) return import(pathToFileURL(path).href)

  // jiti leaves to Node what Node can run, and compiles the rest: TypeScript, and `import` in a CommonJS package.
  const { createJiti } = await import('jiti')
  // Its `interopDefault` would put a proxy between a system and everything that it imports.
  return createJiti(path, { alias: entryPointsAs(fileURLToPath), interopDefault: false }).import(path)
}

function entryPointsAs(spell: (url: URL) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(ENTRY_POINTS).map(([name, url]) => [name, spell(url)]))
}

function findsThisCore(path: string): boolean {
  try {
    return createRequire(path).resolve('@orrery/core') === fileURLToPath(ENTRY_POINTS['@orrery/core'])
  } catch {
    return false
  }
}
