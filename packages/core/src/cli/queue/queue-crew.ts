import { setTimeout as pause } from 'node:timers/promises'
import type { Queue, QueueEvents } from 'bullmq'
import type { Redis } from 'ioredis'
import type { Game } from '../../engine.js'
import { CommandError } from '../explain-error.js'
import { hashOf } from '../hash.js'
import { printLines, type Terminal } from '../terminal.js'
import type { Crew } from '../workers/crew.js'
import type { Order } from '../workers/jobs.js'
import { fingerprintFor } from './fingerprint.js'
import { queueOf, reachRedis, type RedisLink } from './redis.js'

/** How often it compares its pieces with what Redis holds. Events bring most news sooner. */
const CHECK_INTERVAL_MS = 1000
const PATIENCE_MS = { beforeTelling: 2000, forAWorker: 30_000, forRedis: 60_000 }
/** The finished pieces of a command that is never run again are dropped after this, when a later piece finishes. */
const KEPT_SECONDS = 7 * 24 * 60 * 60
const JOBS_A_CALL = 100
const RESUME = 'Run the command again to go on from the finished pieces.'

interface Round {
  /** The pieces that have no output yet, by their jobs' ids. */
  readonly open: Map<string, { input: unknown; finish: (output: unknown) => void }>
  /** Wakes the round's loop. */
  readonly news: AbortController
  failure?: string
}

/**
 * Hands pieces to BullMQ. A job's id is a hash of its data, so a piece is never queued or counted twice, and a command
 * that is run again finds what was finished. Whatever Redis has lost is simply added again.
 */
export class QueueCrew implements Crew {
  private readonly queue: Queue<Order>
  private readonly events: QueueEvents
  private readonly client: Redis
  private readonly finished: string[] = []
  private round: Round = { open: new Map(), news: new AbortController() }
  private aloneSinceMs: number | undefined = undefined
  private hasToldOfNoWorker = false
  private isRedisLost = false

  static async hire(
    address: string,
    game: Game,
    order: Omit<Order, 'input'>,
    terminal: Terminal,
  ): Promise<QueueCrew> {
    return new QueueCrew(
      await reachRedis(address),
      game,
      { ...order, fingerprint: fingerprintFor(game, order) },
      terminal,
    )
  }

  private constructor(
    private readonly redis: RedisLink,
    private readonly game: Game,
    private readonly order: Omit<Order, 'input'>,
    private readonly terminal: Terminal,
  ) {
    const { bullmq, options } = redis
    this.queue = new bullmq.Queue(queueOf(game), options)
    this.events = new bullmq.QueueEvents(queueOf(game), options)
    this.client = redis.connect()
    // A lost connection shows as a command that takes long, which `answered` tells of.
    this.client.on('error', () => {})
    this.queue.on('error', () => {})
    this.events.on('error', () => {})
    this.events.on('completed', ({ jobId, returnvalue }) => this.take(jobId, returnvalue))
    this.events.on('failed', ({ jobId, failedReason }) => {
      if (!this.round.open.has(jobId)) return
      this.round.failure = failedReason
      this.round.news.abort()
    })
  }

  async doRound(inputs: readonly unknown[], tell: (piece: number, done: number) => void): Promise<unknown[]> {
    const outputs: unknown[] = []
    const round: Round = (this.round = { open: new Map(), news: new AbortController() })
    const task = hashOf(this.order)
    for (const [at, input] of inputs.entries()) {
      const finish = (output: unknown) => {
        outputs[at] = output
        tell(at, Infinity)
      }
      round.open.set(`${task}-${hashOf(input)}`, { input, finish })
    }
    await this.answered(this.events.waitUntilReady())
    while (round.open.size > 0) {
      await this.catchUp()
      await pause(CHECK_INTERVAL_MS, undefined, round.news).catch(() => {})
      if (round.failure !== undefined) throw new CommandError(round.failure)
      if (round.open.size > 0) await this.checkWorkers()
    }
    return outputs
  }

  /** After a failure the finished pieces stay, and only those that wait are withdrawn. */
  async dismiss(isDone: boolean): Promise<void> {
    const { queue, events } = this
    this.client.disconnect()
    if (this.isRedisLost) return void Promise.allSettled([queue.disconnect(), events.disconnect()])
    const clear = async () => {
      await Promise.all((isDone ? this.finished : [...this.round.open.keys()]).map((id) => queue.remove(id)))
      // Events hold outputs too.
      if ((await queue.getJobCountByTypes('waiting', 'active')) === 0) await queue.trimEvents(0)
      await Promise.all([queue.close(), events.close()])
    }
    // The result must not be lost for the sake of tidiness.
    await this.answered(clear()).catch(() =>
      this.say(`Could not clear the finished work from ${this.redis.place}.`),
    )
  }

  private take(id: string, output: unknown): void {
    const { open, news } = this.round
    const piece = open.get(id)
    if (piece === undefined) return
    open.delete(id)
    this.finished.push(id)
    this.aloneSinceMs = undefined
    piece.finish(output)
    if (open.size === 0) news.abort()
  }

  /** Adds the pieces that Redis does not have, and fetches the outputs that no event has brought. */
  private async catchUp(): Promise<void> {
    const { queue } = this
    const { open } = this.round
    const queued = new Set(await this.answered(queue.getRanges(['waiting', 'active'], 0, -1)))
    const completed = new Set(await this.answered(queue.getRanges(['completed'], 0, -1)))
    const missing = [...open].filter(([id]) => !queued.has(id) && !completed.has(id))
    const jobs = missing.map(([jobId, { input }]) => ({
      name: this.order.job,
      data: { ...this.order, input },
      opts: { jobId, removeOnFail: true, removeOnComplete: { age: KEPT_SECONDS } },
    }))
    for (let at = 0; at < jobs.length; at += JOBS_A_CALL)
      await this.answered(queue.addBulk(jobs.slice(at, at + JOBS_A_CALL)))
    const fetch = async (id: string) => {
      const job = await queue.getJob(id)
      if (job?.finishedOn !== undefined) this.take(id, job.returnvalue)
    }
    await this.answered(Promise.all([...open.keys()].filter((id) => completed.has(id)).map(fetch)))
  }

  private async checkWorkers(): Promise<void> {
    const { game, redis } = this
    // Every worker keeps this key alive, but for a moment now and then. BullMQ's own list of them needs CLIENT LIST.
    if (await this.answered(this.client.exists(this.queue.toKey('stalled-check')))) {
      this.aloneSinceMs = undefined
      this.hasToldOfNoWorker = false
      return
    }
    const aloneMs = performance.now() - (this.aloneSinceMs ??= performance.now())
    const problem = `No worker for ${game.id}, version ${game.version}, is at ${redis.place}. Start one with: orrery worker <game> --queue <address>.`
    if (aloneMs > PATIENCE_MS.forAWorker) throw new CommandError(`${problem} ${RESUME}`)
    if (this.hasToldOfNoWorker || aloneMs < PATIENCE_MS.beforeTelling) return
    this.hasToldOfNoWorker = true
    this.say(`${problem} Waiting ${PATIENCE_MS.forAWorker / 1000} s.`)
  }

  /** Waits for Redis, but neither in silence nor for ever. */
  private async answered<Value>(command: Promise<Value>): Promise<Value> {
    const problem = `Redis at ${this.redis.place} does not answer.`
    const timers = [
      setTimeout(
        () => this.say(`${problem} Waiting ${PATIENCE_MS.forRedis / 1000} s.`),
        PATIENCE_MS.beforeTelling,
      ),
    ]
    const lost = new Promise<never>((_, fail) => {
      const giveUp = () => {
        this.isRedisLost = true
        fail(new CommandError(`${problem} ${RESUME}`))
      }
      timers.push(setTimeout(giveUp, PATIENCE_MS.forRedis))
    })
    try {
      return await Promise.race([command, lost])
    } finally {
      timers.forEach(clearTimeout)
    }
  }

  private say(line: string): void {
    printLines(this.terminal.stderr, [line])
  }
}
