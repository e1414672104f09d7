import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { decodeText, parseJson } from '../../basics/json-text.js'
import { limits } from '../../basics/limits.js'
import { explainError, inFile } from '../explain-error.js'
import { configFiles, failToRead, readInput } from '../files/read-input.js'
import type { ConfigFlags } from '../flags.js'

/** Its default export takes the game, and gives the config that `--config` and `--table` make. */
export const CONFIG_MODULE = 'virtual:orrery-config'

/** For `build`, which has loaded the game. */
export function fixedConfig(config: object | undefined): Plugin {
  return serving(
    () => `export default () => ${config && `JSON.parse(${JSON.stringify(JSON.stringify(config))})`}`,
  )
}

/** For `dev`. Only the page has the game as it is now, so the page checks the files against it. */
export function liveConfig(flags: ConfigFlags): Plugin {
  const { config, table = {} } = flags
  const files = configFiles(flags)
  const textOf = async (file: string) => {
    const content = await readInput(file, limits.configLength)
    return inFile(file, () => decodeText(content, limits.configLength, failToRead))
  }
  const source = async () => {
    const text = config === undefined ? '{}' : await textOf(config)
    const given = inFile(config ?? '', () => parseJson(text, failToRead))
    const tables: [string, string][] = []
    for (const [path, file] of Object.entries(table)) tables.push([path, await textOf(file)])
    return `import { applyTables } from '@orrery/core/tables'
const { files, tables, config } = JSON.parse(${JSON.stringify(JSON.stringify({ files: { config, table }, tables, config: given }))})
export default (game) => {
  try {
    return applyTables(game, Object.fromEntries(tables), { config })
  } catch (error) {
    const file = error.name === 'TableError' ? files.table[error.table] : error.name === 'ConfigError' && files.config
    throw file ? new Error(file + ': ' + error.message) : error
  }
}`
  }
  return serving(async (watch) => {
    if (files.length === 0) return 'export default () => undefined'
    for (const file of files) watch(resolve(file))
    return source().catch(
      (error: unknown) => `export default () => { throw new Error(${JSON.stringify(explainError(error))}) }`,
    )
  })
}

function serving(source: (watch: (file: string) => void) => string | Promise<string>): Plugin {
  const id = `\0${CONFIG_MODULE}`
  return {
    name: 'orrery:config',
    resolveId: (name) => (name === CONFIG_MODULE ? id : undefined),
    load(name) {
      return name === id ? source((file) => this.addWatchFile(file)) : undefined
    },
  }
}
