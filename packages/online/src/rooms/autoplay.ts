import { newSecret } from '../secrets.js'
import { RuleFault } from '../threads/crew.js'
import type { Copy } from './copy.js'
import type { Standing } from './standing.js'

/** What autoplay needs of its room. */
interface Host {
  readonly standing: Standing
  /** Whether somebody is here to see it. */
  readonly isWatched: boolean
  /** Whether this process plays the bots, of those that have a guest of the room. */
  readonly leads: boolean
  /** Resolves once the step is played, or is no longer wanted. */
  playFor(seat: number, action: string, at: number, isBot: boolean): Promise<void>
  replaceBot(seat: number, failed: string | undefined, fault: RuleFault): Promise<void>
  fail(error: unknown): void
}

/** It takes over from a bot that has failed or is too slow. */
export const LAST_RESORT = 'random'

interface Clock {
  readonly facedSince: number
  readonly endsAtMs: number
  readonly timer: NodeJS.Timeout
  isUp: boolean
}

/** Moves for bots, and for people whose time is up. One seat of a room thinks at a time, outside the room's queue. */
export class Autoplay {
  #clocks: Map<number, Clock> | undefined
  #isThinking = false

  constructor(
    private readonly room: Host,
    private readonly copy: Copy,
  ) {}

  /** To be called after every change of the room. */
  changed(): void {
    const { standing, isWatched, leads } = this.room
    const toAct = isWatched && standing.hasStarted ? standing.toAct : []
    if (standing.clockSeconds !== undefined) this.#wind(toAct, standing.clockSeconds * 1000)
    if (this.#isThinking) return
    const seat = toAct.find((each) => (leads && standing.chairs[each].bot) || this.#clocks?.get(each)?.isUp)
    if (seat !== undefined) void this.#think(seat)
    else if (!isWatched) this.copy.drop()
  }

  msLeft(seat: number | undefined): number | undefined {
    const clock = seat === undefined ? undefined : this.#clocks?.get(seat)
    return clock && Math.max(0, Math.round(clock.endsAtMs - performance.now()))
  }

  /** Gives up the bots' copy of the match, unless one is thinking. */
  rest(): void {
    if (!this.#isThinking) this.copy.drop()
  }

  #wind(toAct: readonly number[], durationMs: number): void {
    const { facedSince, chairs } = this.room.standing
    const clocks = (this.#clocks ??= new Map<number, Clock>())
    const timed = toAct.filter((seat) => chairs[seat].bot === undefined)
    for (const [seat, clock] of clocks) {
      if (timed.includes(seat) && clock.facedSince === facedSince[seat]) continue
      clearTimeout(clock.timer)
      clocks.delete(seat)
    }
    for (const seat of timed.filter((each) => !clocks.has(each))) {
      const timer = setTimeout(() => {
        clocks.get(seat)!.isUp = true
        this.changed()
      }, durationMs)
      clocks.set(seat, {
        facedSince: facedSince[seat],
        endsAtMs: performance.now() + durationMs,
        timer,
        isUp: false,
      })
    }
  }

  async #think(player: number): Promise<void> {
    const { at, matchAt, stepAt, chairs } = this.room.standing
    const policy = chairs[player].bot
    const choose = (name: string | undefined) =>
      this.copy.run({ matchAt, stepAt }, 'choose', { player, policy: name, seed: newSecret() })
    this.#isThinking = true
    try {
      const action = await choose(policy).catch(async (error: unknown) => {
        if (!(error instanceof RuleFault) || policy === LAST_RESORT) throw error
        this.copy.drop()
        await this.room.replaceBot(player, policy, error)
        return choose(LAST_RESORT)
      })
      await this.room.playFor(player, action, at, policy !== undefined)
    } catch (error) {
      this.room.fail(error)
    }
    this.#isThinking = false
    this.changed()
  }
}
