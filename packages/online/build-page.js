// The page holds nothing of any game, so it is built once, with the package.

import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build, defaultClientConditions } from 'vite'

const outDir = join(import.meta.dirname, 'dist/site')
// Or the page would differ by who packs it.
process.env.NODE_ENV = 'production'

const make = (write) =>
  build({
    configFile: false,
    root: join(import.meta.dirname, 'src/page'),
    base: './',
    logLevel: 'warn',
    resolve: { conditions: ['orrery-source', ...defaultClientConditions] },
    oxc: { jsx: { importSource: 'preact' } },
    build: { outDir, write, emptyOutDir: false, license: { fileName: 'licences.md' } },
  })

const isWritten = ({ fileName, code, source }) =>
  existsSync(join(outDir, fileName)) &&
  readFileSync(join(outDir, fileName)).equals(Buffer.from(code ?? source))

// As with `tsc -b`, what is up to date is left alone, since a server may be reading it while the package is packed.
if (!(await make(false)).output.every(isWritten)) {
  rmSync(outDir, { recursive: true, force: true })
  await make(true)
}
