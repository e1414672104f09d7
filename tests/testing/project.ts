import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { afterAll, onTestFinished } from 'vitest'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const folders: string[] = []
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })))

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-'))
  folders.push(folder)
  return folder
}

/** A user's environment: nothing in it leads back to this checkout, or to the npm and vitest that run the test. */
function usersEnvironment(): NodeJS.ProcessEnv {
  const inherited =
    /^(npm_(package|lifecycle|command|exec|config_(local_prefix|call|package))|VITEST|NODE_(OPTIONS|PATH|ENV)$|INIT_CWD$|FORCE_COLOR$)/
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
    PATH: process.env.PATH.split(delimiter)
      .filter((folder) => !folder.startsWith(ROOT))
      .join(delimiter),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_prefer_offline: 'true',
    // Each npm has its own warnings about a machine's settings, which are no output of ours.
    npm_config_loglevel: 'error',
  }
}

const tarballs = new Map<string, string>()

/** The path of the tarball that `npm pack` makes of `packages/<name>`. Each is packed once for a test file. */
export function packed(name: 'core' | 'pixi' | 'page' | 'online'): string {
  if (!tarballs.has(name)) {
    const folder = temporaryFolder()
    execFileSync('npm', ['pack', '--pack-destination', folder], {
      cwd: join(ROOT, 'packages', name),
      stdio: 'pipe',
      encoding: 'utf8',
    })
    tarballs.set(name, join(folder, readdirSync(folder)[0]))
  }
  return tarballs.get(name)
}

/** A folder outside the checkout with nothing in it but copies of `files`. It is removed after the file's tests. */
export function emptyProject(...files: string[]) {
  const folder = temporaryFolder()
  for (const file of files) copyFileSync(file, join(folder, basename(file)))
  return {
    folder,
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    write(name: string, content: string) {
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), content)
    },
    /** Starts a server that lasts for one test, and gives the first address that it prints. */
    serve(script: string): Promise<string> {
      const options = { cwd: folder, env: usersEnvironment(), detached: true }
      const shell = spawn('sh', ['-ec', script], { ...options, stdio: ['ignore', 'pipe', 'ignore'] })
      onTestFinished(() => void process.kill(-Number(shell.pid)))
      return new Promise((resolve, reject) => {
        shell.stdout.on('data', (chunk) => /http:\S+/.exec(chunk)?.forEach(resolve))
        shell.on('close', (code) => reject(new Error(`${script} ended with ${code}.`)))
      })
    },
    /** Runs a shell script up to its first failure. `output` is both streams, without colours. */
    async run(script: string) {
      const shell = spawn('sh', ['-ec', `exec 2>&1\n${script}`], {
        cwd: folder,
        env: usersEnvironment(),
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      const [output, [code]] = await Promise.all([text(shell.stdout), once(shell, 'close')])
      return { code, output: stripVTControlCharacters(output) }
    },
  }
}

export type Project = ReturnType<typeof emptyProject>
