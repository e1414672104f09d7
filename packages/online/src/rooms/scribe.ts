import { OnlineError } from '../online-error.js'
import type { News } from '../protocol.js'
import { newSecret } from '../secrets.js'
import type { Entry, MatchEntry, StepEntry } from '../store/entry.js'
import { SPECTATOR } from '../threads/orders.js'
import type { Audience, Guest } from './audience.js'
import { Copy } from './copy.js'
import type { House } from './house.js'
import { Standing } from './standing.js'

/** What a room does besides, when its log has grown. */
interface Hooks {
  changed(): void
  msLeft(seat: number | undefined): number | undefined
}

/**
 * Keeps one room in step with its log: writes entries, reads those of other processes, and tells each guest what it may know of
 * them. Nobody is told of an entry until it is stored. It does one thing at a time.
 */
export class Scribe {
  readonly standing = new Standing()
  readonly copy: Copy

  constructor(
    private readonly key: string,
    private readonly house: House,
    private readonly audience: Audience,
    private readonly hooks: Hooks,
  ) {
    this.copy = new Copy(house.referees, house.store, key)
  }

  async catchUp(): Promise<void> {
    const { standing, key } = this
    const { store, game } = this.house
    const entries = await (standing.at < 0 ? store.readLastMatch(key) : store.read(key, standing.at + 1))
    for (const { at, entry } of entries) {
      if (entry.type !== 'step') await this.#take(at, entry)
      else if (this.audience.guests.length === 0) standing.take(at, entry)
      else {
        const viewers = this.#viewers()
        const { sights } = await this.copy.run(standing, 'play', { ...entry, viewers })
        this.#takeStep(at, entry, viewers, sights)
      }
    }
    if (standing.at < 0) throw new OnlineError('no-room', 'There is no such room. Check the link.')
    if (standing.version >= game.version) return
    // A migration takes a whole log of one version, so the steps to come need a match of their own.
    const migrated = await this.copy.run(standing, 'restate', undefined)
    await this.begin({ ...migrated, chairs: standing.chairs, continues: true })
  }

  /** Gives `false`, having caught up, if another process has written first. So do `begin` and `play`. */
  async write(entry: Exclude<Entry, StepEntry>): Promise<boolean> {
    const at = this.standing.at + 1
    if (!(await this.#append(at, entry))) return false
    await this.#take(at, entry)
    return true
  }

  begin(match: Omit<MatchEntry, 'type' | 'game' | 'options' | 'clockSeconds'>): Promise<boolean> {
    const { options, clockSeconds } = this.standing
    return this.write({ type: 'match', game: this.house.game, ...match, options, clockSeconds })
  }

  /** `sender` hears last, so that by the time it knows, the others have been told. */
  async play(player: number, action: string, id?: string, sender?: Guest): Promise<boolean> {
    const [at, seed, viewers] = [this.standing.at + 1, newSecret(), this.#viewers()]
    const { toAct, result, sights } = await this.copy.run(this.standing, 'play', {
      player,
      action,
      seed,
      viewers,
    })
    const entry: StepEntry = { type: 'step', player, action, seed, id, toAct, result }
    // The copy is now ahead of the log, and is of no use unless the step is stored.
    this.copy.stepAt = Infinity
    if (!(await this.#append(at, entry))) return false
    this.#takeStep(at, entry, viewers, sights, sender)
    return true
  }

  /** Tells these guests all that they may know. */
  async show(guests: readonly Guest[]): Promise<void> {
    if (guests.length === 0) return
    const { standing } = this
    const viewers = viewersAmong(guests)
    const sights = await this.copy.run(standing, 'show', { viewers, hasStarted: standing.hasStarted })
    const room = this.audience.describe(standing)
    for (const guest of guests) {
      const head = {
        type: 'whole',
        at: standing.at,
        match: standing.matchAt,
        room,
        msLeft: this.hooks.msLeft(guest.player),
      }
      guest.send(withSight(head, sights[viewers.indexOf(guest.player ?? SPECTATOR)]))
    }
  }

  tellWhoIsHere(guests = this.audience.guests): void {
    if (guests.length === 0) return
    const text = JSON.stringify({ type: 'room', room: this.audience.describe(this.standing) } satisfies News)
    for (const guest of guests) guest.send(text)
  }

  async #append(at: number, entry: Entry): Promise<boolean> {
    const { store, limits } = this.house
    if (at >= limits.entriesInRoom) throw new OnlineError('too-long', 'This room is used up. Start another.')
    const isStored = await store.append(this.key, at, entry)
    if (isStored) this.house.announce(this.key)
    else await this.catchUp()
    return isStored
  }

  async #take(at: number, entry: Exclude<Entry, StepEntry>): Promise<void> {
    const { standing, audience } = this
    const hadStarted = standing.hasStarted
    standing.take(at, entry)
    for (const guest of audience.guests)
      if (guest.player !== undefined && standing.chairs[guest.player]?.key !== guest.key)
        guest.refuse(new OnlineError('left', 'You have left this seat.'))
    this.hooks.changed()
    if (entry.type === 'match' || standing.hasStarted !== hadStarted) await this.show(audience.guests)
    else this.tellWhoIsHere()
  }

  #takeStep(at: number, entry: StepEntry, viewers: number[], sights: string[], sender?: Guest): void {
    this.standing.take(at, entry)
    this.copy.stepAt = at
    this.hooks.changed()
    const tell = (guest: Guest, done?: string) => {
      const head = { type: 'step', at, msLeft: this.hooks.msLeft(guest.player), done }
      guest.send(withSight(head, sights[viewers.indexOf(guest.player ?? SPECTATOR)]))
    }
    for (const guest of this.audience.guests) if (guest !== sender) tell(guest)
    if (sender && !sender.isGone) tell(sender, entry.id)
  }

  #viewers(): number[] {
    return viewersAmong(this.audience.guests)
  }
}

function viewersAmong(guests: readonly Guest[]): number[] {
  return [...new Set(guests.map(({ player }) => player ?? SPECTATOR))]
}

/** A sight comes from its thread as JSON text, and is never read here. */
function withSight(head: object, sight: string): string {
  return `${JSON.stringify(head).slice(0, -1)},"sight":${sight}}`
}
