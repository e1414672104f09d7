// @ts-check
// Plain JavaScript on Node's own modules, because it runs in a clone where nothing is installed yet.

import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

const CLONE = realpathSync(fileURLToPath(new URL('..', import.meta.url)))
const TEMPLATES = ['cards', 'board', 'arcade']
const USAGE = `Usage: npm run create -- DIR --template ${TEMPLATES.join('|')}`

try {
  create()
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`)
  process.exitCode = 2
}

function create() {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    // Without the `--`, npm keeps the flag for itself and passes it on as a setting.
    options: {
      template: { type: 'string', default: process.env.npm_config_template ?? TEMPLATES[0] },
      help: { type: 'boolean' },
    },
  })
  if (values.help) return console.log(USAGE)
  if (positionals.length !== 1 || !positionals[0]) throw new Error(`Name one folder. ${USAGE}`)
  if (!TEMPLATES.includes(values.template))
    throw new Error(`There is no template "${values.template}". ${USAGE}`)
  const folder = resolve(process.env.INIT_CWD ?? '', positionals[0])
  checkFolder(folder)

  const packed = mkdtempSync(join(tmpdir(), 'orrery-tarballs-'))
  try {
    console.log('Packing Orrery…')
    npm('run setup', CLONE)
    npm('pack ./packages/core ./packages/page ./packages/online', CLONE, {
      npm_config_pack_destination: packed,
    })
    writeProject(folder, values.template, packed)
  } finally {
    rmSync(packed, { recursive: true })
  }
  console.log('Installing…')
  npm('install --include=dev --no-audit --no-fund', folder)
  console.log(`\nYour game is in ${join(folder, 'game.ts')}. To play it:\n\n  cd "${folder}"\n  npm start\n`)
}

/** @param {string} folder */
function checkFolder(folder) {
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`${folder} is a file.`)
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Error(`${folder} is not empty. Name a new or an empty folder.`)
  let existing = folder
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing)
  if ((realpathSync(existing) + sep).startsWith(CLONE + sep))
    throw new Error(
      `${folder} is inside Orrery's clone. Name a folder outside it, such as "../${basename(folder)}".`,
    )
}

/**
 * @param {string} folder
 * @param {string} template
 * @param {string} packed The folder of the tarballs.
 */
function writeProject(folder, template, packed) {
  /** @type {(name: string, content: object) => void} */
  const writeJson = (name, content) =>
    writeFileSync(join(folder, name), `${JSON.stringify(content, null, 2)}\n`)
  mkdirSync(folder, { recursive: true })
  for (const part of ['common', template]) cpSync(join(CLONE, 'templates', part), folder, { recursive: true })
  cpSync(packed, join(folder, 'vendor'), { recursive: true })
  cpSync(join(CLONE, 'scripts/lint/exact.js'), join(folder, 'vendor/lint.js'))
  writeFileSync(join(folder, '.gitignore'), 'node_modules/\nsite/\nmatches.sqlite*\n')
  writeJson('package.json', manifestOf(folder))
  writeJson('.oxlintrc.json', lintConfig())
}

/** @param {string} folder */
function manifestOf(folder) {
  const { version, engines, dependencies, devDependencies } = readJson('package.json')
  const tools = ['fast-check', 'oxlint', 'typescript', 'vite', 'vitest']
  return {
    name:
      basename(folder)
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'game',
    private: true,
    type: 'module',
    engines,
    scripts: {
      start: 'orrery dev game.ts',
      test: 'tsc && oxlint && vitest run',
      lint: 'oxlint',
      build: 'orrery build game.ts',
      serve: 'orrery serve game.ts',
    },
    dependencies: {
      '@orrery/core': `file:vendor/orrery-core-${version}.tgz`,
      '@orrery/online': `file:vendor/orrery-online-${version}.tgz`,
      '@orrery/page': `file:vendor/orrery-page-${version}.tgz`,
      zod: dependencies.zod,
    },
    devDependencies: Object.fromEntries(tools.map((name) => [name, devDependencies[name]])),
  }
}

/** The rules that hold for Orrery's own games. */
function lintConfig() {
  /** @type {{ rules: Record<string, unknown> }[]} */
  const overrides = readJson('.oxlintrc.json').overrides
  const { rules = {} } = overrides.find((each) => each.rules['orrery/no-exponent-operator'] === 'error') ?? {}
  const free = Object.fromEntries(Object.keys(rules).map((rule) => [rule, 'off']))
  return {
    jsPlugins: ['./vendor/lint.js'],
    ignorePatterns: ['node_modules', 'site', 'vendor'],
    rules,
    overrides: [{ files: ['**/*.test.*', '**/screen*', '**/screen*/**'], rules: free }],
  }
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(join(CLONE, path), 'utf8'))
}

/**
 * On Windows only a shell can start npm, so no path of the user's may stand in `words`.
 * @param {string} words
 * @param {string} cwd
 * @param {Record<string, string>} [settings]
 */
function npm(words, cwd, settings) {
  const options = { cwd, env: { ...process.env, ...settings } }
  const { status, error, stdout, stderr } =
    process.platform === 'win32'
      ? spawnSync(`npm ${words}`, { ...options, shell: true })
      : spawnSync('npm', words.split(' '), options)
  if (status !== 0)
    throw new Error(
      `"npm ${words}" failed in ${cwd}:\n${error?.message ?? `${String(stdout)}${String(stderr)}`}`,
    )
}
