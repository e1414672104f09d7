import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { freePort, printed } from './redis.ts'

/** Debian keeps the server's programs off `PATH`, in a folder for each version. */
const DEBIAN = '/usr/lib/postgresql'
const NOBODY = 65_534

function program(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : []
  return versions.map((version) => join(DEBIAN, version, 'bin', name)).findLast(existsSync) ?? name
}

/** A real Postgres on a free local port. */
export async function startPostgres() {
  const port = await freePort()
  const folder = mkdtempSync(join(tmpdir(), 'orrery-postgres-'))
  // It refuses to run as root.
  const isRoot = process.getuid?.() === 0
  if (isRoot) chownSync(folder, NOBODY, NOBODY)
  const options = {
    cwd: folder,
    env: { ...process.env, LC_ALL: 'C' },
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  }
  const setUp = [
    '--pgdata',
    folder,
    '--username',
    'orrery',
    '--auth',
    'trust',
    '--encoding',
    'UTF8',
    '--no-sync',
  ]
  execFileSync(program('initdb'), setUp, options)
  let server: ChildProcess
  const postgres = {
    address: `postgres://orrery@127.0.0.1:${port}/postgres`,
    async start() {
      server = spawn(
        program('postgres'),
        ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''],
        options,
      )
      const failed = once(server, 'exit').then(() => Promise.reject(new Error('postgres did not start.')))
      await Promise.race([printed(server.stderr!, 'ready to accept connections'), failed])
    },
    /** With no checkpoint, so that it must recover from its log as after a crash. */
    async crash() {
      if (server.exitCode === null && server.kill('SIGQUIT')) await once(server, 'exit')
    },
    async close() {
      await postgres.crash()
      rmSync(folder, { recursive: true })
    },
  }
  await postgres.start()
  return postgres
}
