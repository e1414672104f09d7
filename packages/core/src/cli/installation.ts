import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'

export const MANIFEST = new URL('../../package.json', import.meta.url)

export const manifest = createRequire(MANIFEST)('./package.json') as {
  version: string
  exports: Record<string, string | { default: string }>
  dependencies: object
  peerDependencies: object
}

const FOLDERS = ['bin/', 'dist/', 'src/'].map((folder) => fileURLToPath(new URL(folder, MANIFEST)))

/** Whether a file is part of this copy of the core, or of a package that it uses. */
export function isOrrerys(path: string): boolean {
  const name = /.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(path)?.[1].replace('\\', '/') ?? ''
  return (
    FOLDERS.some((folder) => path.startsWith(folder)) ||
    Object.hasOwn(manifest.dependencies, name) ||
    Object.hasOwn(manifest.peerDependencies, name)
  )
}
