import { once } from 'node:events'
import { existsSync, rmSync } from 'node:fs'
import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { test } from 'vitest'
import { linkZod, start } from '../packages/core/src/cli/testing/orrery.js'
import { coinModule } from '../packages/core/src/cli/testing/samples.js'
import { kill, printed, startRedis } from './testing/redis.js'
import { emptyProject } from './testing/project.js'

const PASSWORD = 's3cret'
const JOB = 'simulate coin.mjs --runs 1000 --json'

/** A worker with `STOP_AT` hangs in the middle of a piece, from that toss on, for as long as the file `hold` is there. */
const HOLDING = {
  top: `import { existsSync, writeFileSync } from 'node:fs'
let made = 0
const nap = new Int32Array(new SharedArrayBuffer(4))`,
  onToss: `if (++made === Number(process.env.STOP_AT)) {
  writeFileSync('held', '')
  while (existsSync('hold')) Atomics.wait(nap, 0, 0, 20)
}`,
}

async function setUp({ expect, onTestFinished }, settings = {}) {
  const redis = await startRedis({ password: PASSWORD, ...settings })
  const project = emptyProject()
  const at = (name) => `${project.folder}/${name}`
  linkZod(project.folder)
  project.write('coin.mjs', coinModule(HOLDING))
  project.write('hold', '')
  const client = new Redis(redis.address, { retryStrategy: () => 100, maxRetriesPerRequest: null }).on(
    'error',
    () => {},
  )
  const children = []
  onTestFinished(async () => {
    client.disconnect()
    await Promise.all(children.map(kill))
    await redis.close()
    expect(children.map(({ said }) => said.stdout + said.stderr).join()).not.toContain(PASSWORD)
  })

  function orrery(line, env = {}) {
    const child = start(line.replace('QUEUE', redis.address).split(' '), { cwd: project.folder, env })
    const said = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (said[name] += chunk))
    const outcome = once(child, 'close').then(([code]) => ({ code, ...said }))
    children.push(Object.assign(child, { said }))
    return { child, said, outcome }
  }
  async function worker(line = 'coin.mjs', env = {}) {
    const started = orrery(`worker ${line} --queue QUEUE`, env)
    await printed(started.child.stderr, 'Working on')
    return started
  }
  return {
    expect,
    redis,
    client,
    project,
    orrery,
    worker,
    /** Starts the job, with a worker that hangs half-way through it. */
    halfDone: async () => {
      const held = await worker('coin.mjs', { STOP_AT: '6000' })
      const command = orrery(`${JOB} --queue QUEUE`)
      await expect.poll(() => existsSync(at('held'))).toBe(true)
      return { held, command, release: () => rmSync(at('hold')) }
    },
    expectResult: async ({ outcome }, line = JOB) => {
      const [{ code, stdout }, alone] = await Promise.all([outcome, orrery(line).outcome])
      expect([code, stdout]).toEqual([0, alone.stdout])
      expect(stdout).toContain('"coin"')
    },
    completed: () => client.zcard('orrery:coin-1:completed'),
  }
}

test.concurrent('with no worker it says so, waits for one, and in the end gives up', async (context) => {
  const { expect, orrery, worker, project, expectResult } = await setUp(context)
  project.write('next.mjs', coinModule().replace('version: 1', 'version: 2'))
  const [served, unserved] = [JOB, JOB.replace('coin', 'next')].map((line) => orrery(`${line} --queue QUEUE`))
  await expect.poll(() => served.said.stderr).toContain('No worker for coin, version 1')
  await worker()
  await expectResult(served)
  expect(await unserved.outcome).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/error: No worker for coin, version 2/),
  })
})

test.concurrent('each command gives the result of one machine, and clears its work away', async (context) => {
  const { expect, orrery, worker, client, expectResult } = await setUp(context)
  await Promise.all([worker(), worker('coin.mjs --workers 2')])
  for (const line of [
    JOB,
    'sweep coin.mjs --vary tosses=2..5 --json',
    'balance coin.mjs --runs 100 --policy random --json',
    'tune coin.mjs --vary tosses=2..9 --target 0.81 --runs 2000 --json',
  ])
    await expectResult(orrery(`${line} --queue QUEUE`), line)
  const kept = (await client.keys('*')).filter((key) => !/:(meta|id|events|marker|stalled-check)$/.test(key))
  expect([kept, await client.xlen('orrery:coin-1:events')]).toEqual([[], 0])
})

test.concurrent('a worker that is killed in the middle of a piece loses nothing', async (context) => {
  const { expect, halfDone, worker, completed, expectResult } = await setUp(context)
  const { held, command } = await halfDone()
  expect(await completed()).toBeGreaterThan(10)
  await kill(held.child)
  await worker()
  await expectResult(command)
})

test.concurrent.for([false, true])(
  'a restart of Redis loses nothing, with keepsData %s',
  async (keepsData, context) => {
    const { expect, halfDone, redis, expectResult } = await setUp(context, { keepsData })
    const { command, release } = await halfDone()
    await redis.kill()
    release()
    await expect.poll(() => command.said.stderr).toContain('does not answer')
    await redis.start()
    await expectResult(command)
  },
)

test.concurrent('a command that was interrupted goes on from the finished pieces', async (context) => {
  const { expect, halfDone, orrery, completed, expectResult } = await setUp(context)
  const { held, command, release } = await halfDone()
  await kill(command.child)
  release()
  await expect.poll(completed).toBe(128)
  // With no worker left, only the finished pieces can give the result.
  await kill(held.child)
  await expectResult(orrery(`${JOB} --queue QUEUE`))
})

test.concurrent('a piece that outlasts its lock is not done twice', async (context) => {
  const { expect, halfDone, worker, client, completed, expectResult } = await setUp(context)
  const { command, release } = await halfDone()
  const [id] = await client.lrange('orrery:coin-1:active', 0, -1)
  await worker()
  await new Promise((done) => setTimeout(done, 13_000))
  await expect.poll(completed).toBe(127)
  expect(await client.lrange('orrery:coin-1:active', 0, -1)).toEqual([id])
  release()
  await expectResult(command)
})

test.concurrent.for([
  ['rules', (text) => text.replace('>= 2', '>= 3')],
  ['bots', (text) => text.replace("'toss' },", "'toss'.slice(1) },")],
])('a worker refuses work from other %s', async ([, change], context) => {
  const { expect, orrery, worker, project, client } = await setUp(context)
  const module = coinModule().replace('  invariants:', "  policies: { keen: () => 'toss' },\n  invariants:")
  project.write('coin.mjs', module)
  project.write('changed.mjs', change(module))
  await worker('changed.mjs')
  const { code, stdout, stderr } = await orrery(`${JOB} --policy keen --queue QUEUE`).outcome
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining('other rules')])
  expect(await client.llen('orrery:coin-1:wait')).toBe(0)
})

test.concurrent('a worker refuses work once a file that its game imports has changed', async (context) => {
  const { expect, orrery, worker, project, expectResult } = await setUp(context)
  project.write('coin.mjs', coinModule({ top: "import './rare.mjs'" }))
  project.write('rare.mjs', 'export const odds = 1')
  await worker()
  await expectResult(orrery(`${JOB} --queue QUEUE`))
  project.write('rare.mjs', 'export const odds = 2')
  expect(await orrery(`${JOB} --queue QUEUE`).outcome).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('other rules'),
  })
})

test.concurrent('a rule that never returns fails the command, and the worker goes on', async (context) => {
  const { expect, orrery, worker, project, expectResult } = await setUp(context)
  project.write(
    'coin.mjs',
    coinModule({ top: 'let made = 0', onToss: 'if (world.config.tosses === 4 && ++made > 20000) for (;;);' }),
  )
  project.write('four.json', '{ "tosses": 4 }')
  await worker('coin.mjs --patience 1')
  const { code, stderr } = await orrery('simulate coin.mjs --runs 9000 --config four.json --queue QUEUE')
    .outcome
  expect([code, stderr]).toEqual([2, expect.stringMatching(/"toss" has not returned.*seed "0\/\d+"/)])
  await expectResult(orrery(`${JOB} --queue QUEUE`))
})

test.concurrent(
  'a user with few rights and a % in the password finds a worker in another database',
  async (context) => {
    const { expect, orrery, client, redis, project, expectResult } = await setUp(context)
    await client.call('acl', ...'setuser app on >5%x ~* &* +@all -@dangerous -client'.split(' '))
    const queue = `--queue REDIS://app:5%x@${new URL(redis.address).host}`
    const { child } = orrery(`worker coin.mjs ${queue}/6`, { STOP_AT: '6000' })
    await printed(child.stderr, 'Working on')
    const command = orrery(`${JOB} ${queue}?db=6`)
    await expect.poll(() => existsSync(`${project.folder}/held`)).toBe(true)
    // Long enough for the command to look for workers several times.
    await new Promise((done) => setTimeout(done, 5000))
    rmSync(`${project.folder}/hold`)
    await expectResult(command)
    expect(command.said.stderr).toBe('')
  },
)

test.concurrent('a job cannot make a worker load or run anything but its own game', async (context) => {
  const { expect, worker, project, redis } = await setUp(context)
  project.write('other.mjs', "import { writeFileSync } from 'node:fs'; writeFileSync('loaded', '')")
  const { said } = await worker()
  const queue = new Queue('coin-1', { prefix: 'orrery', connection: { url: redis.address } })
  const order = { game: 'other.mjs', job: 'simulate', options: { runs: 5 }, input: { index: 1, count: 1 } }
  await queue.add('simulate', order)
  await queue.add('constructor', { ...order, job: 'constructor' })
  await expect.poll(() => queue.getFailedCount()).toBe(2)
  await queue.close()
  await expect.poll(() => said.stderr).toMatch(/other rules[^]*no job "constructor"/)
  expect(existsSync(`${project.folder}/loaded`)).toBe(false)
})

test.concurrent(
  'no Redis, a wrong password and a bad address each get a message without the password',
  async (context) => {
    const { expect, orrery, redis } = await setUp(context)
    const refusal = async (line) => {
      const { code, stderr } = await orrery(line).outcome
      expect(code).toBe(2)
      return stderr
    }
    expect(await refusal(`${JOB} --queue ${redis.address.replace('@', 'x@')}`)).toMatch(
      /Cannot reach Redis .*WRONGPASS/,
    )
    expect(await refusal(`${JOB} --queue ${redis.address.replace('@', '/@')}`)).toContain('Invalid --queue')
    expect(await refusal(`solve coin.mjs --queue=${redis.address}`)).toContain('unknown option')
    await redis.kill()
    for (const line of [JOB, 'worker coin.mjs'])
      expect(await refusal(`${line} --queue QUEUE`)).toMatch(
        /Cannot reach Redis at redis:\/\/127.0.0.1:\d+: .*ECONNREFUSED/,
      )
  },
)
