import { OnlineError } from '../online-error.js'
import type { RoomOptions } from '../protocol.js'
import { keyOf, newSecret } from '../secrets.js'
import type { Channel } from '../store/backend.js'
import type { Chair, MatchEntry } from '../store/entry.js'
import { Store } from '../store/store.js'
import { Crew, RuleFault } from '../threads/crew.js'
import type { Setting } from '../threads/orders.js'
import type { Attendance } from './audience.js'
import { LAST_RESORT } from './autoplay.js'
import type { House } from './house.js'
import { Room } from './room.js'

const SWEEP_MS = 2500
/** A notification holds under 8,000 bytes, and a room takes at most 130 of them. */
const ROOMS_IN_A_BULLETIN = 50
const MOST_STOPS_KEPT = 10_000
/** While the store is down, every socket that tries again meets the same failure. */
const REPEAT_WARNING_MS = 10_000
const CAUSES: Record<string, string> = {
  'rule-failed': 'a rule of the game has failed',
  'too-slow': 'a rule of the game has not returned',
  'rules-changed': 'the rules have changed since its match began, and it no longer plays out the same',
  'no-migration': 'its match is of an older version of the game, and cannot be migrated',
  'newer-version': 'its match is of a newer version of the game than this server has',
  'wrong-game': 'it is for another game than this server has',
}

type Bulletin = readonly [
  process: string,
  rooms: (readonly [key: string, at: number, attendance: Attendance])[],
]

/** The rooms of one process: it makes them, opens them, lets idle ones go, and keeps them in step with other processes. */
export class Rooms implements House {
  readonly process = newSecret()
  readonly limits: House['limits']
  readonly thinkers: Crew
  readonly #open = new Map<string, Room>()
  /** Until the process ends. To let a rule that threw be tried again would let a seat probe for secrets. */
  readonly #stopped = new Map<string, OnlineError>()
  readonly #unannounced = new Set<string>()
  readonly #sweeps = setInterval(() => void this.#sweep(), SWEEP_MS)
  #channel: Channel | undefined
  #warning = { text: '', atMs: 0 }
  #isSweeping = false
  #isClosed = false

  private constructor(
    readonly game: House['game'],
    readonly store: Store,
    readonly referees: Crew,
    readonly log: (line: string) => void,
  ) {
    this.limits = referees.setting.limits
    this.thinkers = new Crew(referees.setting)
  }

  static async start(setting: Omit<Setting, 'slots'>, address: string, log: House['log']): Promise<Rooms> {
    const referees = new Crew(setting)
    try {
      const game = await referees.once('identify', undefined)
      const rooms = new Rooms(game, await Store.open(address), referees, log)
      rooms.#channel = await rooms.store.listen?.((text) => rooms.#hear(text))
      return rooms
    } catch (error) {
      await referees.close()
      throw error
    }
  }

  async health(): Promise<{ ok: true; rooms: number }> {
    await this.store.check()
    return { ok: true, rooms: this.#open.size }
  }

  /** Gives the secret of the new room's link. */
  async create({ config: options = {}, bots = {}, clockSeconds }: RoomOptions): Promise<string> {
    const { limits, store, thinkers, game } = this
    if ((await store.roomsInLastDay()) >= limits.roomsPerDay)
      throw new OnlineError(
        'server-full',
        `The server has started its limit of ${limits.roomsPerDay} rooms in a day.`,
      )
    const isOwn = Object.keys(options).length === 0
    const { players, ...match } = await (
      isOwn
        ? this.referees.once('create', { options, seed: newSecret() })
        : thinkers.once('create', { options, seed: newSecret() }, limits.setupSeconds)
    ).catch((error: unknown) => {
      if (!(error instanceof RuleFault)) throw error
      this.log(`A match could not be set up. ${error.message}`)
      throw error.reason === 'too-slow'
        ? new OnlineError(
            'too-costly',
            `With this config the game takes over ${limits.setupSeconds} s to set up.`,
          )
        : new OnlineError(error.reason, `The game could not be set up: ${error.message}`)
    })
    const stray = Object.keys(bots).find((seat) => Number(seat) >= players)
    if (stray)
      throw new OnlineError('bad-options', `There is no seat ${stray}: the seats are 0 to ${players - 1}.`)
    for (const policy of new Set(Object.values(bots))) await this.checkBot(options, policy)
    const chairs = Array.from({ length: players }, (_, seat): Chair => ({ bot: bots[seat] }))
    const secret = newSecret()
    await store.append(keyOf(secret), 0, { type: 'match', game, ...match, chairs, options, clockSeconds })
    return secret
  }

  async checkBot(options: MatchEntry['options'], policy: string | undefined): Promise<string> {
    try {
      return await this.thinkers.once('checkBot', { options, policy })
    } catch (error) {
      if (!(error instanceof RuleFault)) throw error
      if (policy === undefined) return LAST_RESORT
      throw new OnlineError('bad-bot', `"${policy}" cannot play this game. ${error.message}`)
    }
  }

  /** The room of a link. If there is none, its guests are told so once they have joined. */
  open(secret: string): Room {
    const key = keyOf(secret)
    const known = this.#open.get(key)
    if (known) return known
    if (this.#stopped.has(key)) throw this.#stopped.get(key)!
    if (this.#open.size >= this.limits.openRooms) {
      const empty = [...this.#open.values()].find(({ isEmpty }) => isEmpty)
      if (!empty)
        throw new OnlineError('server-full', `The server has its limit of ${this.limits.openRooms} rooms.`)
      this.#unload(empty)
    }
    const room = new Room(key, this, this.#onEnd)
    this.#open.set(key, room)
    return room
  }

  announce(key: string): void {
    if (this.#channel === undefined) return
    if (this.#unannounced.size === 0) setImmediate(() => this.#publish())
    this.#unannounced.add(key)
  }

  warnOfFailure(error: unknown): void {
    const { message, code } = error as NodeJS.ErrnoException
    const text = `A request has failed: ${message || code}`
    const isRepeat = text === this.#warning.text && performance.now() - this.#warning.atMs < REPEAT_WARNING_MS
    if (isRepeat || this.#isClosed) return
    this.#warning = { text, atMs: performance.now() }
    this.log(text)
  }

  async close(): Promise<void> {
    this.#isClosed = true
    clearInterval(this.#sweeps)
    this.#publish()
    for (const room of this.#open.values()) this.#unload(room)
    await Promise.all([this.referees.close(), this.thinkers.close()])
    await this.store.close()
    await this.#channel?.close()
  }

  readonly #onEnd = ({ key, standing }: Room, error: unknown): OnlineError | undefined => {
    this.#open.delete(key)
    this.announce(key)
    if (error instanceof OnlineError) return error
    if (!(error instanceof RuleFault)) {
      this.warnOfFailure(error)
      return undefined
    }
    // The fault's own words may name a card or a sealed answer.
    const cause = CAUSES[error.reason] ?? 'its match does not open'
    const stop = new OnlineError(
      error.reason,
      `This room has stopped: ${cause}. It is kept, and the server's log says more.`,
    )
    if (this.#stopped.size >= MOST_STOPS_KEPT) this.#stopped.clear()
    this.#stopped.set(key, stop)
    this.log(`Room ${key} has stopped after ${standing.steps} steps: ${cause}. ${error.message}`)
    return stop
  }

  #unload(room: Room): void {
    this.#open.delete(room.key)
    room.close()
  }

  #publish(): void {
    const news = [...this.#unannounced].map((key): Bulletin[1][number] => {
      const room = this.#open.get(key)
      return [key, room?.standing.at ?? 0, room?.audience.here ?? [[], 0]]
    })
    this.#unannounced.clear()
    while (news.length > 0)
      this.#channel?.send(
        JSON.stringify([this.process, news.splice(0, ROOMS_IN_A_BULLETIN)] satisfies Bulletin),
      )
  }

  #hear(text: string): void {
    try {
      const [process, news] = JSON.parse(text) as Bulletin
      if (process === this.process) return
      for (const [key, at, attendance] of news) this.#open.get(key)?.hear(process, at, attendance)
    } catch {
      // Any user of the database may notify this channel.
    }
  }

  /** News may have been dropped, so each room with a guest says who is here again, and looks for entries that it has missed. */
  async #sweep(): Promise<void> {
    for (const room of this.#open.values()) if (room.tidy()) this.#unload(room)
    const watched = [...this.#open.values()].filter(({ isWatched }) => isWatched)
    for (const { key } of watched) this.announce(key)
    if (this.#isSweeping) return
    this.#isSweeping = true
    try {
      for (const key of await this.store.ahead(watched.map(({ key, standing }) => [key, standing.at])))
        this.#open.get(key)?.catchUp()
    } catch (error) {
      this.warnOfFailure(error)
    }
    this.#isSweeping = false
  }
}
