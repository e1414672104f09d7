import { createSeat, type Seat, type SeatState } from '@orrery/core'
import { LIMITS } from '../limits.js'
import { OnlineError } from '../online-error.js'
import type { News, RoomInfo } from '../protocol.js'
import { Line, randomText } from './line.js'
import { parseAddress, roomIn } from './links.js'

/** What {@link joinRoom} takes. With nothing, it takes the first free seat as "Player 1" or the like. */
export interface JoinOptions {
  name?: string
  /** Returns to the seat that it holds. With a `name` too, it takes a free seat if it holds none. */
  token?: string
  /** Takes no seat. */
  watch?: boolean
}

/** A seat in a room. Its listeners also hear of each change of `room`, `connected` and `ended`. */
export interface OnlineSeat extends Seat {
  /** Whoever has it holds this seat. A spectator has none. */
  readonly token: string | undefined
  readonly room: RoomInfo
  /** It changes when a rematch begins. */
  readonly matchId: number
  /** While it is `false` the seat connects again by itself, and what it is asked to do waits. */
  readonly connected: boolean
  /** Why the seat is over for good, if it is. */
  readonly ended: OnlineError | undefined
  /** On this seat's clock, while that runs. */
  readonly secondsLeft: number | undefined
  /** Gives a bot a free seat, or that of someone who is away. They get it back when they return. */
  seatBot(seat: number, policy?: string): Promise<void>
  /** After the end. The next match begins when every person has asked for it. */
  rematch(): Promise<void>
  /** Frees the seat before the start, and hands it to a bot after it. It then closes. */
  leave(): Promise<void>
  /** After the end, the match's save. */
  save(): Promise<string>
}

const TOKEN_BYTES = 16

export const newToken = (): string => randomText(TOKEN_BYTES)

/** Takes the first free seat of a room, or with none left a spectator's. Rejects with an `OnlineError`. */
export async function joinRoom(link: string, options: JoinOptions = {}): Promise<OnlineSeat> {
  const url = parseAddress(link)
  const secret = roomIn(url)
  if (secret === undefined) throw new OnlineError('bad-link', 'This link names no room.')
  const stray = Object.keys(options).find((key) => !['name', 'token', 'watch'].includes(key))
  if (stray)
    throw new OnlineError('bad-options', `There is no option "${stray}". They are name, token and watch.`)
  if (JSON.stringify([link, options]).length > LIMITS.messageBytes / 4)
    throw new OnlineError('too-large', 'This name, token or link is far too long.')
  // The token is made here, so that a join whose answer is lost can be sent again and finds its seat.
  let token = options.watch ? undefined : (options.token ?? newToken())
  let name = options.name ?? (options.token === undefined ? '' : undefined)

  let held: ReturnType<typeof createSeat> | undefined
  let room: RoomInfo
  let [at, matchId] = [0, 0]
  let clockEndsAtMs: number | undefined
  let ended: OnlineError | undefined
  const listeners = new Set<() => void>()
  const tell = () => listeners.forEach((listener) => listener())

  function show(state: SeatState): void {
    if (held) return held.update(state)
    const send = async (action: string) => {
      if (typeof action !== 'string')
        throw new OnlineError('unknown-action', "An action is text, such as 'roll'.")
      await line.request({ type: 'step', at, action })
    }
    held = createSeat(state, {
      send,
      close: () => line.close(new OnlineError('seat-closed', 'The seat is closed.')),
    })
    name = undefined
    if (state.player === undefined) token = undefined
  }

  function hear(news: News): void {
    if (news.type === 'whole') [matchId, room] = [news.match, news.room]
    else if (held === undefined) return
    // Who is here may be told before what the seat sees, with which the start must come.
    else if (news.type === 'room') room = { ...news.room, started: room.started }
    if (news.type === 'whole' || news.type === 'step') {
      at = news.at
      clockEndsAtMs = news.msLeft === undefined ? undefined : Date.now() + news.msLeft
      show(news.sight)
    }
    tell()
  }

  const line = new Line(url, {
    greeting: () => ({ type: 'join', room: secret, token, name }),
    hear,
    dropped: tell,
    ended(error) {
      ended = error
      tell()
    },
  })
  await new Promise<void>((resolve, reject) => listeners.add(() => (ended ? reject(ended) : resolve())))
  listeners.clear()

  const { seat } = held!
  const more: Omit<OnlineSeat, keyof Seat> & Pick<Seat, 'subscribe' | 'close'> = {
    token,
    get room() {
      return room
    },
    get matchId() {
      return matchId
    },
    get connected() {
      return line.isJoined
    },
    get ended() {
      return ended
    },
    get secondsLeft() {
      return clockEndsAtMs === undefined ? undefined : Math.max(0, clockEndsAtMs - Date.now()) / 1000
    },
    subscribe(listener) {
      const own = () => listener()
      listeners.add(own)
      return () => void listeners.delete(own)
    },
    close() {
      listeners.clear()
      seat.close()
    },
    seatBot: (place, policy) => line.request({ type: 'bot', seat: place, policy }).then(() => {}),
    rematch: () => line.request({ type: 'rematch', at }).then(() => {}),
    async leave() {
      await line.request({ type: 'leave' }).catch((error: OnlineError) => {
        if (error.reason !== 'left') throw error
      })
      more.close()
    },
    save: async () => (await line.request({ type: 'save' }))!,
  }
  const members = { ...Object.getOwnPropertyDescriptors(seat), ...Object.getOwnPropertyDescriptors(more) }
  return Object.defineProperties({}, members) as OnlineSeat
}
