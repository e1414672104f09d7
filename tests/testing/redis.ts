import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'

/** A real redis-server on a free local port. With `keepsData` it survives a restart, as with `appendonly yes`. */
export async function startRedis({ password = '', keepsData = false } = {}) {
  const port = await freePort()
  const folder = mkdtempSync(join(tmpdir(), 'orrery-redis-'))
  const settings = {
    port,
    bind: '127.0.0.1',
    dir: folder,
    save: '',
    appendonly: keepsData ? 'yes' : 'no',
    requirepass: password,
  }
  let server: ChildProcess
  const redis = {
    address: `redis://${password && `:${password}@`}127.0.0.1:${port}`,
    async start() {
      server = spawn(
        'redis-server',
        Object.entries(settings).flatMap(([key, value]) => [`--${key}`, String(value)]),
      )
      const failed = once(server, 'exit').then(() => Promise.reject(new Error('redis-server did not start.')))
      await Promise.race([printed(server.stdout!, 'Ready to accept connections'), failed])
    },
    kill: () => kill(server),
    async close() {
      await kill(server)
      rmSync(folder, { recursive: true })
    },
  }
  await redis.start()
  return redis
}

export function printed(stream: Readable, words: string): Promise<void> {
  let sofar = ''
  return new Promise((done, fail) => {
    stream.on('data', (chunk) => (sofar += String(chunk)).includes(words) && done())
    stream.on('close', () => fail(new Error(`It ended before it printed "${words}": ${sofar}`)))
  })
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill('SIGKILL')) await once(child, 'exit')
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await new Promise((closed) => server.close(closed))
  return port
}
