import ReconnectingWebSocket from 'partysocket/ws'
import WebSocket from '#websocket'
import { LIMITS } from '../limits.js'
import { OnlineError } from '../online-error.js'
import { UNAVAILABLE, type Join, type News, type Wish } from '../protocol.js'

/** After so long without a word it asks for one, and after twice as long it connects again. */
const QUIET_MS = 10_000
/** A room that was never reached is given up after so many tries, which take some seconds. */
const FIRST_TRIES = 8
/** A request is given up once the server has failed so often with it in hand. */
const MOST_FAILURES = 5

interface Waiting {
  readonly text: string
  readonly resolve: (save?: string) => void
  readonly reject: (error: OnlineError) => void
  failures: number
}

interface Listener {
  greeting(): Join
  hear(news: News): void
  /** The connection is lost, and is being made again. */
  dropped(): void
  /** It will not be made again. */
  ended(error: OnlineError): void
}

/** So many random bytes, in hexadecimal. Unlike `randomUUID`, this works on a page without HTTPS. */
export function randomText(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('')
}

/** A connection to a room that mends itself, and sends each request again until it is answered. */
export class Line {
  isJoined = false
  readonly #socket: ReconnectingWebSocket
  readonly #listener: Listener
  readonly #waiting = new Map<string, Waiting>()
  readonly #name = randomText(6)
  readonly #heartbeat = setInterval(() => this.#beat(), QUIET_MS)
  readonly #wakings = new AbortController()
  #requests = 0
  #quietBeats = 0
  #hasEverJoined = false
  #end: OnlineError | undefined

  constructor(link: URL, listener: Listener) {
    this.#listener = listener
    const socket = (this.#socket = new ReconnectingWebSocket(
      new URL('socket', link).href.replace(/^http/, 'ws'),
      [],
      {
        WebSocket,
        // Apart, so that a server that is back does not meet all of its players in one moment.
        minReconnectionDelay: 100 + Math.random() * 100,
        maxReconnectionDelay: 2000,
        reconnectionDelayGrowFactor: 1.5,
        minUptime: 500,
        connectionTimeout: 2 * QUIET_MS,
        maxEnqueuedMessages: 0,
      },
    ))
    socket.addEventListener('open', () => socket.send(JSON.stringify(listener.greeting())))
    socket.addEventListener('message', ({ data }) => this.#hear(JSON.parse(String(data)) as News))
    socket.addEventListener('close', ({ code }) => this.#dropped(code, link))
    // A phone that wakes may hold a socket that has long been dead.
    const wake = () => document.hidden || socket.reconnect()
    if (typeof document !== 'undefined') document.addEventListener('visibilitychange', wake, this.#wakings)
  }

  request(wish: Wish): Promise<string | undefined> {
    if (this.#end) return Promise.reject(this.#end)
    const id = `${this.#name}-${++this.#requests}`
    const text = JSON.stringify({ ...wish, id })
    // The server would close the socket, and the request would be sent again without end.
    if (new TextEncoder().encode(text).length > LIMITS.messageBytes)
      return Promise.reject(new OnlineError('too-large', `A message may have ${LIMITS.messageBytes} bytes.`))
    if (this.isJoined) this.#socket.send(text)
    return new Promise((resolve, reject) => this.#waiting.set(id, { text, resolve, reject, failures: 0 }))
  }

  close(error: OnlineError): void {
    if (this.#end) return
    this.#end = error
    this.isJoined = false
    clearInterval(this.#heartbeat)
    this.#wakings.abort()
    this.#socket.close()
    for (const { reject } of this.#waiting.values()) reject(error)
    this.#waiting.clear()
    this.#listener.ended(error)
  }

  #hear(news: News): void {
    this.#quietBeats = 0
    if (news.type === 'whole' && !this.isJoined) {
      this.isJoined = this.#hasEverJoined = true
      for (const { text } of this.#waiting.values()) this.#socket.send(text)
    }
    // Whoever waits goes on only after this call, by when the seat shows the step, even if a listener throws.
    if (news.type === 'step' && news.done !== undefined) this.#settle(news.done)?.resolve()
    if (news.type === 'done') this.#settle(news.id)?.resolve(news.save)
    else if (news.type !== 'refused') this.#listener.hear(news)
    else if (news.id !== undefined) this.#settle(news.id)?.reject(new OnlineError(news.reason, news.message))
    // A player who has a seat waits for room to come back to it.
    else if (news.reason !== 'server-full' || !this.#hasEverJoined)
      this.close(new OnlineError(news.reason, news.message))
  }

  #settle(id: string): Waiting | undefined {
    const waiting = this.#waiting.get(id)
    this.#waiting.delete(id)
    return waiting
  }

  #dropped(code: number, link: URL): void {
    if (this.#end) return
    if (!this.#hasEverJoined && this.#socket.retryCount >= FIRST_TRIES)
      return this.close(new OnlineError('unreachable', `No Orrery server lets us in at ${link.origin}.`))
    if (!this.isJoined) return
    this.isJoined = false
    for (const [id, waiting] of code === UNAVAILABLE ? this.#waiting : [])
      if (++waiting.failures === MOST_FAILURES)
        this.#settle(id)!.reject(new OnlineError('unavailable', 'The server cannot write to its store.'))
    this.#listener.dropped()
  }

  #beat(): void {
    if (++this.#quietBeats > 2) {
      this.#quietBeats = 0
      if (this.#hasEverJoined) this.#socket.reconnect()
    } else if (this.isJoined) this.#socket.send(JSON.stringify({ type: 'ping', id: 'ping' }))
  }
}
