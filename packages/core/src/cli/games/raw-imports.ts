import fs from 'node:fs'
import { createRequire } from 'node:module'
import { createJiti, type JitiOptions } from 'jiti'

const SUFFIX = '?raw'

/** The part of Babel's tree that the plugin reads. */
interface Literal {
  readonly node: { value: string }
  readonly key: string | number
  readonly parent: { readonly callee?: { readonly type: string; readonly name?: string } }
}

/** jiti does not tell a virtual module who imports it, so this writes that before the name. */
const signImports = (importer: string | undefined) => ({
  visitor: {
    Program(program: { traverse(visitor: object): void }) {
      program.traverse({
        StringLiteral({ node, key, parent: { callee } }: Literal) {
          const isImported = key === 'source' || callee?.type === 'Import' || callee?.name === 'require'
          if (isImported && node.value.endsWith(SUFFIX)) node.value = `${importer}\0${node.value}`
        },
      })
    },
  },
})

const { transform } = createJiti(import.meta.url, { fsCache: false }).options

/** Makes `import text from './cards.csv?raw'` give the file's text, as it does in Vite and Vitest. */
export const rawImports: JitiOptions = {
  transform: (file) =>
    transform!({ ...file, babel: { ...file.babel, plugins: [signImports(file.filename)] } }),
  virtualModules: new Proxy(
    {},
    {
      has: (_, id) => String(id).includes('\0'),
      get(_, id) {
        const [importer, name] = String(id).slice(0, -SUFFIX.length).split('\0')
        return { __esModule: true, default: fs.readFileSync(createRequire(importer).resolve(name), 'utf8') }
      },
    },
  ),
}
