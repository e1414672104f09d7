import type { RawData, WebSocket } from 'ws'
import { OnlineError } from '../online-error.js'
import type { News } from '../protocol.js'
import type { Guest } from '../rooms/audience.js'
import type { Room } from '../rooms/room.js'
import type { Rooms } from '../rooms/rooms.js'
import { Allowance } from './allowance.js'
import { parseMessage } from './parse.js'

const POLICY_VIOLATION = 1008
/** So many requests past the rate are refused one by one, and then the socket is closed. */
const MOST_EXCESS = 200

/** One socket: it checks all that comes in, and bounds all that waits to go out. */
export class SocketGuest implements Guest {
  player: number | undefined
  key: string | undefined
  isGone = false
  readonly #socket: WebSocket
  readonly #rooms: Rooms
  readonly #allowance: Allowance
  #excess: Allowance | undefined
  #room: Room | undefined
  #greeting: NodeJS.Timeout | undefined
  #longestSent = 0
  #unanswered = 0
  #isSilent = false

  constructor(socket: WebSocket, rooms: Rooms) {
    const { messagesAtOnce, messagesPerSecond, greetingSeconds } = rooms.limits
    this.#socket = socket
    this.#rooms = rooms
    this.#allowance = new Allowance(messagesAtOnce, messagesPerSecond)
    this.#greeting = setTimeout(() => socket.terminate(), greetingSeconds * 1000)
    socket.on('message', (data, isBinary) => this.#hear(data, isBinary))
    // Each ping is answered, so a flood of them would fill memory as any other.
    socket.on('ping', () => (this.#allowance.take() && this.#keepsUp()) || socket.terminate())
    socket.on('pong', () => (this.#allowance.take() ? (this.#isSilent = false) : socket.terminate()))
    // ws has closed the socket by then, with the code for the fault.
    socket.on('error', () => this.#part())
    socket.on('close', () => this.#part())
  }

  send(text: string): void {
    if (this.isGone) return
    if (!this.#keepsUp()) return this.#socket.terminate()
    this.#longestSent = Math.max(this.#longestSent, text.length)
    this.#socket.send(text)
  }

  refuse({ reason, message }: OnlineError, id?: string): void {
    this.send(JSON.stringify({ type: 'refused', id, reason, message } satisfies News))
    if (id === undefined) this.close(POLICY_VIOLATION)
  }

  close(code: number): void {
    this.#socket.close(code)
    this.#part()
  }

  /** Ends the socket if it has not answered since the last call. A phone that lost its network says nothing. */
  checkAlive(): void {
    if (this.#isSilent) return this.#socket.terminate()
    this.#isSilent = true
    this.#socket.ping()
  }

  #keepsUp(): boolean {
    return this.#socket.bufferedAmount <= this.#rooms.limits.unreadBytes + this.#longestSent
  }

  #hear(data: RawData, isBinary: boolean): void {
    if (this.isGone) return
    const { limits } = this.#rooms
    try {
      const isTooFast = this.#unanswered >= limits.messagesAtOnce || !this.#allowance.take()
      const tooFast = () =>
        new OnlineError('too-fast', `The limit is ${limits.messagesPerSecond} messages a second.`)
      if (isTooFast && !(this.#excess ??= new Allowance(MOST_EXCESS, 1)).take()) throw tooFast()
      if (isBinary) throw new OnlineError('bad-message', 'A message is text.')
      const message = parseMessage((data as Buffer).toString(), limits)
      if ((message.type === 'join') !== (this.#room === undefined))
        throw new OnlineError('bad-message', 'A socket joins first, and once.')
      if (message.type === 'join') {
        clearTimeout(this.#greeting)
        this.#greeting = undefined
        this.#room = this.#rooms.open(message.room)
        this.#room.join(this, message)
      } else if (isTooFast) this.refuse(tooFast(), message.id)
      else {
        this.#unanswered++
        this.#room!.request(this, message, (isPlayed) => {
          this.#unanswered--
          if (isPlayed) this.#allowance.giveBack()
        })
      }
    } catch (error) {
      if (!(error instanceof OnlineError)) throw error
      this.refuse(error)
    }
  }

  #part(): void {
    if (this.isGone) return
    this.isGone = true
    clearTimeout(this.#greeting)
    this.#room?.part(this)
  }
}
