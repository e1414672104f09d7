import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { Redis } from 'ioredis'
import { kill, printed, startRedis } from '../../tests/testing/redis.ts'
import { COMMAND, contest, type Contender } from './contest.ts'
import { duration, figure, versus, type Suite } from './rows.ts'

const PRINT_CPU = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.cpuUsage())))`
const JOBS = [200, 2200]

export const queue: Suite = async function* () {
  const redis = await startRedis()
  const client = new Redis(redis.address)
  const wordsOf = (line: string) => [COMMAND, ...line.split(' '), '--queue', redis.address]
  let workers: ChildProcess[] = []
  async function hire(count: number) {
    await Promise.all(workers.map(kill))
    workers = Array.from({ length: count }, () => spawn(process.execPath, wordsOf('worker new-moon')))
    await Promise.all(workers.map(({ stderr }) => printed(stderr!, 'Working on')))
  }
  const simulating =
    (count: number): Contender =>
    async () => {
      await hire(count)
      const start = performance.now()
      const words = wordsOf('simulate new-moon --policy cautious --runs 2000000 --json')
      const answer = execFileSync(process.execPath, words, { encoding: 'utf8' })
      return { answer, secondsPerUnit: (performance.now() - start) / 1000, peakMegabytes: NaN }
    }
  /** What Redis and the command spend on a sweep of so many points of one run each. */
  async function costOf(jobs: number): Promise<number[]> {
    const spent = async () => {
      const info = await client.info()
      const sum = (...keys: string[]) =>
        keys.reduce((all, key) => all + Number(info.split(`\n${key}:`)[1].split('\r')[0]), 0)
      return [sum('used_cpu_sys', 'used_cpu_user'), sum('total_net_input_bytes', 'total_net_output_bytes')]
    }
    const before = await spent()
    const words = wordsOf(`sweep new-moon --vary levels.4.milestone=1..${jobs} --runs 1 --csv`)
    const { stderr } = spawnSync(process.execPath, ['--import', PRINT_CPU, ...words], { encoding: 'utf8' })
    const { user, system } = JSON.parse(stderr) as NodeJS.CpuUsage
    return [...(await spent()).map((after, at) => after - before[at]), (user + system) / 1e6]
  }

  try {
    await hire(2)
    const [few, many] = [await costOf(JOBS[0]), await costOf(JOBS[1])]
    const [inRedis, bytes, inCommand] = many.map((cost, at) => (cost - few[at]) / (JOBS[1] - JOBS[0]))
    yield {
      work: 'The cost of one job in the queue',
      ours: `${duration(inRedis)} of CPU in Redis, ${duration(inCommand)} in the command, ${figure(bytes / 1000)} kB`,
    }
    const { one, two } = await contest({ one: simulating(1), two: simulating(2) })
    yield versus('Two queue workers, two million games', two, 'one worker', one, 1.7)
  } finally {
    client.disconnect()
    await Promise.all(workers.map(kill))
    await redis.close()
  }
}
