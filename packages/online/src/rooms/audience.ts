import type { OnlineError } from '../online-error.js'
import type { RoomInfo } from '../protocol.js'
import type { Standing } from './standing.js'

/** A connection to a room. */
export interface Guest {
  /** Its seat, and the hash of the token by which it holds that. A spectator has neither. */
  player: number | undefined
  key: string | undefined
  readonly isGone: boolean
  send(text: string): void
  /** Without the `id` of a request, it also closes. */
  refuse(error: OnlineError, id?: string): void
  close(code: number): void
}

/** Who is connected to a room at one process. */
export type Attendance = readonly [seats: readonly number[], spectators: number]

/** A process that has said nothing of a room for so long is taken to have died. */
const SILENCE_MS = 8000

/** Who is connected to a room, here and at the other processes. */
export class Audience {
  guests: readonly Guest[] = []
  #elsewhere: Map<string, { attendance: Attendance; heardAtMs: number }> | undefined

  get here(): Attendance {
    const seats = this.guests.flatMap(({ player }) => player ?? [])
    return [[...new Set(seats)].sort((a, b) => a - b), this.guests.length - seats.length]
  }

  add(guest: Guest): void {
    this.guests = [...this.guests, guest]
  }

  remove(guest: Guest): void {
    this.guests = this.guests.filter((other) => other !== guest)
  }

  /** Notes what another process says. Gives whether that is news. */
  hear(process: string, attendance: Attendance): boolean {
    const elsewhere = (this.#elsewhere ??= new Map())
    if (attendance[0].length + attendance[1] === 0) return elsewhere.delete(process)
    const isNews = JSON.stringify(elsewhere.get(process)?.attendance) !== JSON.stringify(attendance)
    elsewhere.set(process, { attendance, heardAtMs: performance.now() })
    return isNews
  }

  /** Gives whether there was a process to forget. */
  forgetSilent(): boolean {
    const silent = [...(this.#elsewhere ?? [])].filter(
      ([, each]) => performance.now() - each.heardAtMs > SILENCE_MS,
    )
    for (const [process] of silent) this.#elsewhere!.delete(process)
    return silent.length > 0
  }

  /** One process is enough to play the bots. If two believe that they are it, the store takes one step of the two. */
  isLedBy(process: string): boolean {
    return this.#elsewhere === undefined || [...this.#elsewhere.keys()].every((other) => process < other)
  }

  describe({ chairs, hasStarted, clockSeconds }: Standing): RoomInfo {
    const all = [this.here, ...Array.from(this.#elsewhere?.values() ?? [], ({ attendance }) => attendance)]
    return {
      seats: chairs.map(({ name, bot, wantsRematch = false }, seat) => ({
        name,
        bot,
        connected: all.some(([seats]) => seats.includes(seat)),
        wantsRematch,
      })),
      spectators: all.reduce((sum, [, spectators]) => sum + spectators, 0),
      started: hasStarted,
      clockSeconds,
    }
  }
}
