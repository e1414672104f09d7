import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'
import { hostname } from 'node:os'
import type { Limits } from '../limits.js'
import { OnlineError } from '../online-error.js'
import { Allowance } from './allowance.js'

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\.|^::1$/.test(address)
}

/** Decides who may come in: by the site that sent them, and by how much their address has already. */
export class Gate {
  readonly #origins: ReadonlySet<string>
  readonly #names: ReadonlySet<string>
  readonly #limits: Limits
  readonly #connections = new Map<string | undefined, number>()
  readonly #newRooms = new Map<string, Allowance>()
  #total = 0

  constructor(host: string, origins: readonly URL[], limits: Limits) {
    const own = [host, 'localhost', hostname(), `${hostname().split('.')[0]}.local`]
    this.#origins = new Set(origins.map(({ origin }) => origin))
    this.#names = new Set([...own.map((name) => name.toLowerCase()), ...origins.map((url) => url.hostname)])
    this.#limits = limits
  }

  /**
   * A browser lets any site open a socket to this machine, and says which in `Origin`. A site can also point its own name at this
   * machine, so `Host` must be a name that we know, or a number.
   */
  checkOrigin({ headers: { host = '', origin } }: IncomingMessage): void {
    const url = URL.canParse(`http://${host}`) ? new URL(`http://${host}`) : undefined
    const isKnown = url && (isIP(url.hostname.replace(/^\[|\]$/g, '')) !== 0 || this.#names.has(url.hostname))
    if (isKnown && (origin === undefined || origin === url.origin || this.#origins.has(origin))) return
    throw new OnlineError(
      'bad-origin',
      'This server is not for that site. To allow it, name it with --origin.',
    )
  }

  /** Counts a socket, and gives the function to call when it has closed. */
  admit(request: IncomingMessage): () => void {
    const { connections, connectionsPerAddress } = this.#limits
    const address = this.#addressOf(request)
    const held = () => this.#connections.get(address) ?? 0
    if (this.#total >= connections)
      throw new OnlineError('server-full', `The server has its limit of ${connections} connections.`)
    if (address !== undefined && held() >= connectionsPerAddress)
      throw new OnlineError('server-full', `One address may have ${connectionsPerAddress} connections.`)
    this.#total++
    this.#connections.set(address, held() + 1)
    return () => {
      this.#total--
      if (held() === 1) this.#connections.delete(address)
      else this.#connections.set(address, held() - 1)
    }
  }

  countNewRoom(request: IncomingMessage): void {
    const most = this.#limits.roomsPerAddressPerMinute
    const address = this.#addressOf(request)
    if (address === undefined) return
    if (!this.#newRooms.has(address)) this.#newRooms.set(address, new Allowance(most, most / 60))
    if (!this.#newRooms.get(address)!.take())
      throw new OnlineError('too-fast', `One address may start ${most} rooms a minute.`)
  }

  /** Forgets the addresses that have started no room lately. */
  tidy(): void {
    for (const [address, { isFull }] of this.#newRooms) if (isFull) this.#newRooms.delete(address)
  }

  /** Nothing for the server's own machine. A proxy on it, or on its private network, adds the player's address last. */
  #addressOf({ socket: { remoteAddress = '' }, headers }: IncomingMessage): string | undefined {
    const isPrivate = /^(::ffff:)?(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.|^f[cd]/.test(remoteAddress)
    const mayBeProxy = isLoopback(remoteAddress) || (isPrivate && this.#origins.size > 0)
    const forwarded = mayBeProxy
      ? headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim()
      : undefined
    return forwarded ?? (isLoopback(remoteAddress) ? undefined : remoteAddress)
  }
}
