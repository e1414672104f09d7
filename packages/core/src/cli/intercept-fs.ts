import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

type Call = (...given: unknown[]) => unknown

/** Puts `instead` in the place of functions of `node:fs`, for all who import them. Gives the way back. */
export function interceptFs(
  owner: typeof fs | typeof fs.promises,
  names: readonly string[],
  instead: (original: Call, given: unknown[]) => unknown,
): () => void {
  const functions = owner as unknown as Record<string, Call>
  const originals = Object.fromEntries(names.map((name) => [name, functions[name]]))
  for (const [name, original] of Object.entries(originals)) {
    // `promisify` finds its instructions on the function.
    functions[name] = Object.setPrototypeOf(
      (...given: unknown[]) => instead(original, given),
      original,
    ) as Call
  }
  syncBuiltinESMExports()
  return () => {
    Object.assign(functions, originals)
    syncBuiltinESMExports()
  }
}
