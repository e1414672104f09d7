// Module hooks that let Node import a file's text as Vite does, for the examples that keep their cards in a CSV file.
import { readFileSync } from 'node:fs'
import type { LoadHook, ResolveHook } from 'node:module'

/** The compiler copies no such file, so it is read from beside the source. */
export const resolve: ResolveHook = (specifier, context, next) =>
  specifier.endsWith('?raw')
    ? { url: new URL(specifier, context.parentURL).href.replace('/bench/dist/', '/'), shortCircuit: true }
    : next(specifier, context)

export const load: LoadHook = (url, context, next) => {
  if (!url.endsWith('?raw')) return next(url, context)
  const source = `export default ${JSON.stringify(readFileSync(new URL(url), 'utf8'))}`
  return { format: 'module', source, shortCircuit: true }
}
