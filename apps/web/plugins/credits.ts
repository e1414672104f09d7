import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { normalizePath, type Plugin } from 'vite'

interface Manifest {
  name: string
  version: string
  license?: string
  author?: string | { name: string }
  repository?: string | { url: string }
  dependencies?: Record<string, string>
}

const FILE = 'credits.txt'
const RULE = `\n\n${'─'.repeat(72)}\n`
const HEADING = `Orrery: credits and licences

The emoji are Fluent Emoji Flat, by Microsoft. The font is Fredoka, by the Fredoka Project Authors.
The sounds are made with ZzFX, by Frank Force. The games are drawn with PixiJS, and their rules run on bitECS.
Every library is used unchanged; its source is at the address under its name.`

/** Ships `credits.txt`, with the licence of each package in the build. The dev server lists all that could be in it. */
export function credits(): Plugin {
  let root = ''
  return {
    name: 'credits',
    configResolved(config) {
      root = config.root
    },
    configureServer(server) {
      server.middlewares.use(`/${FILE}`, (_request, response) => {
        response.writeHead(200, { 'content-type': 'text/plain' }).end(creditsFor(dependenciesOf(root)))
      })
    },
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
      const isBundled = (folder: string) => modules.some((id) => id.includes(`${normalizePath(folder)}/`))
      this.emitFile({
        type: 'asset',
        fileName: FILE,
        source: creditsFor(dependenciesOf(root).filter(isBundled)),
      })
    },
  }
}

/** The byte order mark tells a browser that this is UTF-8, whatever the host says. */
function creditsFor(folders: readonly string[]): string {
  // The art's package carries no licence text of its own.
  const art = readFileSync(new URL('fluent-emoji-licence.txt', import.meta.url), 'utf8').trim()
  return `\uFEFF${[HEADING, art, ...folders.map(noticeOf).sort()].join(RULE)}\n`
}

function noticeOf(folder: string): string {
  const { name, version, license = 'no licence named', author, repository } = manifestOf(folder)
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  return [
    `${name} ${version} (${license})`,
    typeof repository === 'object' ? repository.url.replace(/^git\+/, '') : repository,
    typeof author === 'object' ? author.name : author,
    ...texts.map((text) => `\n${text}`),
  ]
    .filter((line) => line !== undefined)
    .join('\n')
}

/** The folders of all that a package needs at run time, directly or not. */
function dependenciesOf(root: string): string[] {
  const folders = new Set([root])
  for (const folder of folders) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) folders.add(locate(name, folder))
  }
  return [...folders].slice(1)
}

/** Not `require.resolve`, since a package's `exports` may hide its manifest. */
function locate(name: string, from: string): string {
  const folder = join(from, 'node_modules', name)
  if (existsSync(folder)) return realpathSync(folder)
  if (dirname(from) === from) throw new Error(`The package ${name} is not installed.`)
  return locate(name, dirname(from))
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}
