import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { PassThrough, Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { run } from '../run.js'

const CORE = fileURLToPath(new URL('../../..', import.meta.url))
const BIN = join(CORE, 'bin/orrery.js')
/** Tests leave nothing in the user's own cache, where the system lets us move it. */
const CACHE = { XDG_CACHE_HOME: join(CORE, 'node_modules/.cache') }
Object.assign(process.env, CACHE)

/** Runs the command's source in this process. */
export async function orrery(args, { input = '' } = {}) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()]
  const printed = [text(stdout), text(stderr)]
  const code = await run(args.map(String), { stdin: Readable.from([input]), stdout, stderr })
  stdout.end()
  stderr.end()
  return { code, stdout: await printed[0], stderr: await printed[1] }
}

/** Starts the built command, for what needs a real process: modules, threads, pipes, signals. */
export function start(args, options) {
  return spawn(process.execPath, [BIN, ...args], { ...options, env: { ...CACHE, ...options?.env } })
}

/** Runs a line such as `orrery solve "my game.js"` with the built command, and with no shell. */
export function built(line, cwd) {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\\'|[^\s"'])+/g)
  const unquoted = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\(')/g, '$1$2$3'))
  return outcomeOf(start(unquoted.slice(1), { cwd }))
}

/** A test of what only Unix has, such as `ulimit`, `/dev/stdout`, signals and links that anyone may make. */
export const unixTest = test.skipIf(process.platform === 'win32')

/** Runs a line of `sh` in which `orrery` is the built command. Only for a `unixTest`. */
export function shell(line, cwd) {
  const env = { ...CACHE, NODE: process.execPath, BIN, PATH: process.env.PATH }
  return outcomeOf(spawn('sh', ['-c', `orrery() { "$NODE" "$BIN" "$@"; }\n${line}`], { cwd, env }))
}

async function outcomeOf(child) {
  child.stdin.end()
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { code, stdout, stderr }
}

/** A folder with these files that lasts for one test. It has zod, but no copy of the core. Gives a path in it. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'orrery-cli-')))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  linkZod(folder)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
    )
  }
  return (name = '') => join(folder, name)
}

/** Makes a folder a project that has this very copy of the core. */
export function linkCore(folder) {
  mkdirSync(join(folder, 'node_modules/@orrery'))
  symlinkSync(CORE, join(folder, 'node_modules/@orrery/core'), 'junction')
}

export function linkZod(folder) {
  mkdirSync(join(folder, 'node_modules'))
  symlinkSync(realpathSync(join(CORE, 'node_modules/zod')), join(folder, 'node_modules/zod'), 'junction')
}

/** Bad input gets exit code 2, one line of explanation, and nothing else. */
export function expectRefusal(outcome, message) {
  expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) })
  expect(outcome.stderr).toMatch(message)
}
