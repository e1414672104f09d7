import { once } from 'node:events'
import { createServer, type Server as HttpServer } from 'node:http'
import { isIPv6, type AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import { WebSocketServer } from 'ws'
import { LIMITS, type Limits } from '../limits.js'
import { OnlineError } from '../online-error.js'
import { Rooms } from '../rooms/rooms.js'
import { Gate, isLoopback } from './gate.js'
import { route } from './routes.js'
import { createSite, type Files } from './site.js'
import { SocketGuest } from './socket-guest.js'

/** What {@link serve} takes. */
export interface ServeOptions {
  /** The path of the game's module, or the id of a shipped game. Threads load it, so it cannot be the game itself. */
  game: string
  /** The path of a SQLite file, or a `postgres://` address. */
  store: string
  /** Laid over the game's default. Rooms lay their own over it. */
  config?: Record<string, unknown>
  /** The default is `127.0.0.1`, this machine only. */
  host?: string
  /** The default is 0, any free one. */
  port?: number
  /** The addresses under which players reach it through a proxy, and those of other sites whose pages may use it. */
  origins?: readonly string[]
  /** Builds the site in which a finished match is opened, when it is first asked for. Without it the page offers only a download. */
  lab?: () => Promise<Files>
  limits?: Partial<Limits>
  /** How long a rule or a bot may take over one step. The default is 10. */
  patienceSeconds?: number
  /** Told why a room has stopped or the store has failed. Its text may hold a secret of a match. */
  log?: (line: string) => void
}

/** A running server. */
export interface Server {
  /** On this machine. */
  readonly address: string
  /** The one to give to friends, unless it listens on this machine only. */
  readonly sharedAddress: string | undefined
  /** Finishes the writes that are under way. Players connect again by themselves once a server is back. */
  readonly close: () => Promise<void>
}

const PING_MS = 15_000
const GOING_AWAY = 1001
const FAREWELL_MS = 1000

/** Serves rooms of one game with turns. */
export async function serve(options: ServeOptions): Promise<Server> {
  const {
    game,
    store,
    config,
    host = '127.0.0.1',
    port = 0,
    patienceSeconds = 10,
    log = console.error,
  } = options
  const limits = { ...LIMITS, ...options.limits }
  const origins = (options.origins ?? []).map(parseOrigin)
  const rooms = await Rooms.start({ game, config, limits, patienceSeconds }, store, log)
  const gate = new Gate(host, origins, limits)
  const greetingMs = limits.greetingSeconds * 1000
  const http = createServer({
    requestTimeout: greetingMs,
    headersTimeout: greetingMs,
    connectionsCheckingInterval: 1000,
  })
  // With room for the requests for pages, and for the sockets that are being told that the server is full.
  http.maxConnections = limits.connections + 1000
  try {
    await once(http.listen({ port, host, backlog: 4096 }), 'listening')
  } catch (error) {
    await rooms.close()
    throw error
  }
  http.on('error', (error) => rooms.warnOfFailure(error))
  const { address, onNetwork } = addressesOf(http)
  const sharedAddress = origins.at(0)?.href ?? onNetwork
  const facts = { address: sharedAddress, hasLab: options.lab !== undefined }
  const services = { rooms, gate, site: createSite(rooms, options.lab), facts }
  http.on('request', (request, response) => void route(request, response, services))

  const guests = new Set<SocketGuest>()
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes })
  http.on('upgrade', (request, stream, head) => {
    try {
      gate.checkOrigin(request)
    } catch {
      return void stream.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n', () => stream.destroy())
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const guest = new SocketGuest(socket, rooms)
      // A browser cannot read why a handshake failed, so a full server says so over the socket.
      try {
        socket.on('close', track(guest, gate.admit(request)))
      } catch (error) {
        guest.refuse(error as OnlineError)
      }
    })
  })
  function track(guest: SocketGuest, release: () => void): () => void {
    guests.add(guest)
    return () => {
      guests.delete(guest)
      release()
    }
  }
  const pings = setInterval(() => {
    for (const guest of guests) guest.checkAlive()
    gate.tidy()
  }, PING_MS)

  let closing: Promise<void> | undefined
  async function close(): Promise<void> {
    clearInterval(pings)
    const closed = [once(http.close(), 'close'), new Promise((done) => sockets.close(done))]
    for (const guest of guests) guest.close(GOING_AWAY)
    const impatience = setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate()
      http.closeAllConnections()
    }, FAREWELL_MS)
    await Promise.all([...closed, rooms.close()])
    clearTimeout(impatience)
  }
  return { address, sharedAddress, close: () => (closing ??= close()) }
}

function parseOrigin(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new OnlineError('bad-origin', 'An origin is like https://play.example.com, with no password.')
  return url
}

function addressesOf(http: HttpServer): { address: string; onNetwork: string | undefined } {
  const { address, port } = http.address() as AddressInfo
  const at = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`
  if (address !== '0.0.0.0' && address !== '::')
    return { address: at(address), onNetwork: isLoopback(address) ? undefined : at(address) }
  const cards = Object.values(networkInterfaces()).flatMap((each) => each ?? [])
  const outward = cards
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((card) => card.address)
  // Home networks use this range, and the bridges of containers and VPNs mostly others.
  const likeliest = outward.find((each) => each.startsWith('192.168.')) ?? outward.at(0)
  return { address: at('127.0.0.1'), onNetwork: likeliest && at(likeliest) }
}
