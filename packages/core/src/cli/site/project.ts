import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { readFile, realpath } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type * as Vite from 'vite'
import { CommandError } from '../explain-error.js'
import { fileError } from '../files/file-error.js'
import { readBot } from '../files/read-bots.js'
import { readConfig } from '../files/read-input.js'
import type { ConfigFlags } from '../flags.js'
import { loadGame } from '../games/load-game.js'
import { shippedGames } from '../games/shipped-games.js'
import { MANIFEST } from '../installation.js'
import { CONFIG_MODULE } from './config-module.js'

export interface SiteFlags extends ConfigFlags {
  readonly screen?: string
  readonly bot?: string
  readonly lab?: boolean
}

/** A Vite project round a game, in a temporary folder that lasts as long as the process. */
export interface Project {
  readonly vite: typeof Vite
  readonly config: Vite.InlineConfig & { root: string }
  /** The game's module and its screen's. */
  readonly sources: readonly string[]
  /** The folders of Orrery's own packages. */
  readonly packages: readonly string[]
}

const CORE = fileURLToPath(MANIFEST)
const ES_MODULE = /\.m?[jt]sx?$/
const OLDEST_VITE = 8
const HOW_TO_GET = {
  vite: `Run "npm install --save-dev vite@${OLDEST_VITE}".`,
  '@orrery/page': 'Install its tarball, which "npm run tarballs" writes in a clone of Orrery.',
}
const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><circle cx='16' cy='16' r='16' fill='#0b0d26'/><circle cx='16' cy='16' r='10' fill='none' stroke='#b4b3dc' stroke-width='2'/><circle cx='16' cy='16' r='5' fill='#ffd66b'/></svg>`

/** `game` is the path of a module, or the id of a shipped game. */
export async function projectFor(game: string, flags: SiteFlags, use: 'dev' | 'build'): Promise<Project> {
  const shipped = fileURLToPath(new URL('../../games/index.js', import.meta.url))
  const isShipped = shippedGames.has(game)
  const rules = isShipped ? shipped : await sourceFile(game)
  const screen = flags.screen === undefined ? undefined : await sourceFile(flags.screen)
  // The last place is the page's folder in a clone.
  const found = findPackages([rules, resolve('package.json'), CORE, join(CORE, '../../page/package.json')])
  if (!existsSync(join(found.page, '../dist')))
    throw new CommandError('@orrery/page is not built. Run "npm run build" in the clone of Orrery.')
  const vite = (await import(pathToFileURL(found.vite).href)) as typeof Vite
  if (parseInt(vite.version) < OLDEST_VITE)
    throw new CommandError(`This needs vite ${OLDEST_VITE}, and found ${vite.version}. ${HOW_TO_GET.vite}`)

  const root = realpathSync(mkdtempSync(join(tmpdir(), 'orrery-site-')))
  process.on('exit', () => rmSync(root, { recursive: true, force: true }))
  const from = (path: string) => `from ${JSON.stringify(vite.normalizePath(path))}`
  const importGame = isShipped
    ? `import * as games ${from(rules)}\nconst game = Object.values(games).find(({ id }) => id === '${game}')`
    : `import game ${from(rules)}`
  const bot = flags.bot === undefined ? undefined : await botFor(game, flags.bot, flags)
  const files = {
    'bot.js': `export default ${bot && `JSON.parse(${JSON.stringify(JSON.stringify(bot))})`}`,
    'index.html': pageOf(use === 'dev' ? ['mistakes.js', 'main.js'] : ['main.js']),
    // Nothing loads it, but the server finds in it a package that the config's module needs.
    'tables.js': `import '@orrery/core/tables'`,
    'mistakes.js': `import { showMistakes } from '@orrery/page/dev'\nshowMistakes()`,
    'worker.js': `import { serveLab } from '@orrery/page/worker'\nimport bot from './bot.js'\n${importGame}\nserveLab({ games: [bot ? { ...game, bot } : game] })`,
    'main.js': `import { ${use === 'dev' ? "mountDraft as mountGame } from '@orrery/page/dev'" : "mountGame } from '@orrery/page'"}
import configOf from '${CONFIG_MODULE}'
${importGame}
${screen ? `import screen ${from(screen)}` : 'const screen = undefined'}
mountGame(game, { screen, lab: ${use === 'dev' || flags.lab === true}, config: configOf(game), worker: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }) })`,
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text)

  // An error names the system that threw it by the name of its function.
  const rolldownOptions = { output: { keepNames: true } }
  return {
    vite,
    sources: screen ? [rules, screen] : [rules],
    packages: [dirname(CORE), dirname(found.page)],
    config: {
      root,
      configFile: false,
      cacheDir: join(root, 'node_modules'),
      base: './',
      logLevel: 'silent',
      // The game, the page and the worker must all get one copy of the core, wherever each is installed.
      resolve: { alias: [CORE, found.page].flatMap((manifest) => aliasesOf(manifest, vite)) },
      build: { rolldownOptions },
      worker: { format: 'es', rolldownOptions },
    },
  }
}

/** Only the worker gets it, so the page's first load is no longer. */
async function botFor(name: string, path: string, flags: ConfigFlags) {
  const game = await loadGame(name)
  return readBot(path, game, await readConfig(game, flags))
}

async function sourceFile(path: string): Promise<string> {
  if (!ES_MODULE.test(path))
    throw new CommandError(`${path} cannot run in a browser. Give the path of a .ts, .js or .mjs module.`)
  await readFile(path).catch((error: unknown) => {
    throw fileError('read', path, error)
  })
  return realpath(path)
}

/** Vite's entry point and the page's manifest, each from the first place that has it. */
function findPackages(places: readonly string[]) {
  const find = (request: string) =>
    places
      .flatMap((place) => {
        try {
          return [createRequire(place).resolve(request)]
        } catch {
          return []
        }
      })
      .at(0)
  const [vite, page] = [find('vite'), find('@orrery/page/package.json')]
  if (vite !== undefined && page !== undefined) return { vite, page }
  const missing = (['vite', '@orrery/page'] as const).filter((_, at) => [vite, page][at] === undefined)
  throw new CommandError(
    missing.map((name) => `The package ${name} is missing. ${HOW_TO_GET[name]}`).join(' '),
  )
}

function aliasesOf(manifest: string, vite: typeof Vite): Vite.Alias[] {
  const require = createRequire(manifest)
  const { name, exports } = require(manifest) as { name: string; exports: object }
  return Object.keys(exports).map((entry) => ({
    find: new RegExp(`^${name}${entry.slice(1)}$`),
    replacement: vite.normalizePath(require.resolve(name + entry.slice(1))).replaceAll('$', '$$$$'),
  }))
}

function pageOf(scripts: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <meta name="color-scheme" content="dark" />
    <meta name="theme-color" content="#0b0d26" />
    <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}" />
    <style>
      body:not(:has(.app))::after { content: 'Still loading. If you opened this page as a file, put its folder on a web host instead.'; opacity: 0; animation: late 0s 5s forwards }
      @keyframes late { to { opacity: 1 } }
    </style>
  </head>
  <body>
    <noscript>This game needs JavaScript.</noscript>
    ${scripts.map((script) => `<script type="module" src="./${script}"></script>`).join('')}
  </body>
</html>
`
}
