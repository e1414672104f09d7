import { OnlineError } from '../online-error.js'
import { UNAVAILABLE, type Join, type News, type Request } from '../protocol.js'
import { keyOf, newSecret } from '../secrets.js'
import { isTaken, type Chair } from '../store/entry.js'
import { saveOf, stepsIn } from '../store/saves.js'
import { RuleFault } from '../threads/crew.js'
import { Audience, type Attendance, type Guest } from './audience.js'
import { Autoplay, LAST_RESORT } from './autoplay.js'
import { Copy } from './copy.js'
import type { House } from './house.js'
import { Scribe } from './scribe.js'
import type { Standing } from './standing.js'

/** How far past the position that it was sent for a step is looked for, when it is sent again. */
const ENTRIES_SEARCHED = 200

/** What may be done in a room, and by whom. Its work stands in one queue. */
export class Room {
  readonly audience = new Audience()
  readonly standing: Standing
  readonly #scribe: Scribe
  readonly #autoplay: Autoplay
  /** Those whose join still waits in the queue. */
  #arriving: Guest[] = []
  #queue = Promise.resolve()
  #queued = 0
  #usedAtMs = 0
  #isCatchUpQueued = false
  #isClosed = false

  /** `onEnd` is told why the room cannot go on here, and gives what its guests are to hear, unless they should only come again. */
  constructor(
    readonly key: string,
    private readonly house: House,
    private readonly onEnd: (room: Room, error: unknown) => OnlineError | undefined,
  ) {
    this.#autoplay = new Autoplay(this, new Copy(house.thinkers, house.store, key))
    this.#scribe = new Scribe(key, house, this.audience, this.#autoplay)
    this.standing = this.#scribe.standing
  }

  get isWatched(): boolean {
    return this.audience.guests.length > 0 && !this.#isClosed
  }

  get leads(): boolean {
    return this.audience.isLedBy(this.house.process)
  }

  get isEmpty(): boolean {
    return this.#queued === 0 && !this.isWatched
  }

  join(guest: Guest, { token, name }: Join): void {
    this.#arriving.push(guest)
    void this.#enqueue(async () => {
      await this.#scribe.catchUp()
      // A match that no longer opens is refused before anything is written to its room.
      await this.#scribe.copy.run(this.standing, 'check', undefined)
      try {
        if (!guest.isGone) await this.#admit(guest, token && keyOf(token), name)
      } catch (error) {
        if (!(error instanceof OnlineError)) throw error
        guest.refuse(error)
      }
      this.#arriving = this.#arriving.filter((other) => other !== guest)
    })
  }

  part(guest: Guest): void {
    if (!this.audience.guests.includes(guest)) return
    this.audience.remove(guest)
    this.#usedAtMs = performance.now()
    if (this.#isClosed) return
    this.house.announce(this.key)
    this.#attendanceChanged()
  }

  /** `onAnswered` is told whether it was a step that was played. */
  request(guest: Guest, request: Request, onAnswered: (isPlayed: boolean) => void): void {
    const { id } = request
    const done = (save?: string) => guest.send(JSON.stringify({ type: 'done', id, save } satisfies News))
    if (request.type === 'ping') {
      done()
      return onAnswered(false)
    }
    void this.#enqueue(async () => {
      let isPlayed = false
      try {
        const { player } = guest
        if (guest.isGone) return
        if (player === undefined) throw new OnlineError('spectator', 'A spectator can only watch.')
        if (request.type === 'step') isPlayed = await this.#step(player, request, guest)
        else if (request.type === 'bot') await this.#seatBot(request.seat, request.policy)
        else if (request.type === 'rematch') await this.#wantRematch(player, request.at)
        else if (request.type === 'leave') await this.#leave(player)
        if (!isPlayed) done(request.type === 'save' ? await this.#save() : undefined)
      } catch (error) {
        if (!(error instanceof OnlineError)) throw error
        guest.refuse(error, id)
      }
      onAnswered(isPlayed)
    })
  }

  /** Takes note of what another process says of this room. */
  hear(process: string, at: number, attendance: Attendance): void {
    if (this.audience.hear(process, attendance)) {
      // It may have only just opened the room, and know of nobody here.
      if (this.isWatched) this.house.announce(this.key)
      this.#attendanceChanged()
    }
    if (at > this.standing.at) this.catchUp()
  }

  catchUp(): void {
    if (this.#isCatchUpQueued || this.isEmpty) return
    this.#isCatchUpQueued = true
    void this.#enqueue(() => {
      this.#isCatchUpQueued = false
      return this.#scribe.catchUp()
    })
  }

  /** Lets go of what has not been used lately. Gives whether that is all of the room. */
  tidy(): boolean {
    if (this.audience.forgetSilent()) this.#attendanceChanged()
    if (this.#queued > 0 || performance.now() - this.#usedAtMs < this.house.limits.idleSeconds * 1000)
      return false
    this.#scribe.copy.drop()
    this.#autoplay.rest()
    return this.isEmpty
  }

  playFor(seat: number, action: string, at: number, isBot: boolean): Promise<void> {
    const { standing } = this
    return this.#enqueue(async () => {
      const isWanted = () => at >= standing.facedSince[seat] && standing.toAct.includes(seat)
      try {
        while (isWanted() && !(isBot && standing.chairs[seat].bot === undefined)) {
          this.#checkLength()
          await this.#scribe.play(seat, action)
        }
      } catch (error) {
        if (!(error instanceof OnlineError) || error.reason === 'too-long') throw error
        // A seat that acts at the same time may have made the step illegal, and then the bot thinks again.
        if (standing.stepAt <= at)
          throw new RuleFault('rules-changed', `A bot's step was refused. ${error.message}`)
      }
    })
  }

  replaceBot(seat: number, failed: string | undefined, fault: RuleFault): Promise<void> {
    this.house.log(
      `Room ${this.key}: the bot of seat ${seat} has failed, so ${LAST_RESORT} takes over. ${fault.message}`,
    )
    return this.#enqueue(() =>
      this.#changeChair(seat, (chair) =>
        failed && chair.bot === failed ? { ...chair, bot: LAST_RESORT } : undefined,
      ),
    )
  }

  /** After any failure the room is made again from its log, as after a crash, so there is one way back and it is well worn. */
  fail(error: unknown): void {
    if (!this.#isClosed) this.close(this.onEnd(this, error))
  }

  close(refusal?: OnlineError): void {
    this.#isClosed = true
    for (const guest of [...this.audience.guests, ...this.#arriving]) {
      if (refusal) guest.refuse(refusal)
      else guest.close(UNAVAILABLE)
    }
    this.#autoplay.changed()
    void this.#queue.then(() => this.#scribe.copy.drop())
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    this.#queued++
    return (this.#queue = this.#queue.then(async () => {
      try {
        if (!this.#isClosed) await work()
      } catch (error) {
        this.fail(error)
      }
      this.#queued--
      this.#usedAtMs = performance.now()
    }))
  }

  #attendanceChanged(): void {
    this.#scribe.tellWhoIsHere()
    this.#autoplay.changed()
  }

  async #admit(guest: Guest, key: string | undefined, name: string | undefined): Promise<void> {
    const { standing, audience } = this
    const { spectators, connectionsPerSeat } = this.house.limits
    const find = () => standing.chairs.findIndex((chair) => key !== undefined && chair.key === key)
    while (key !== undefined && name !== undefined && find() < 0 && !standing.hasStarted) {
      const seat = standing.chairs.findIndex((chair) => !isTaken(chair))
      await this.#scribe.write({ type: 'chair', seat, chair: { key, name: name || `Player ${seat + 1}` } })
    }
    const seat = find()
    if (seat >= 0)
      await this.#changeChair(seat, ({ bot, ...chair }) => (bot === undefined ? undefined : chair))
    else if (key !== undefined && name === undefined)
      throw new OnlineError('bad-token', 'This token holds no seat here.')
    else if (audience.here[1] >= spectators)
      throw new OnlineError('room-full', `A room takes ${spectators} spectators.`)
    if (guest.isGone) return

    if (seat >= 0) Object.assign(guest, { player: seat, key })
    const sameSeat = audience.guests.filter(({ player }) => player === seat)
    // The oldest is the likeliest to be dead.
    if (sameSeat.length >= connectionsPerSeat)
      sameSeat[0].refuse(
        new OnlineError('replaced', `This seat is open in ${connectionsPerSeat} other places.`),
      )
    const others = audience.guests
    audience.add(guest)
    this.house.announce(this.key)
    this.#scribe.tellWhoIsHere(others)
    this.#autoplay.changed()
    await this.#scribe.show([guest])
  }

  /** Gives `false` if it had been played before. */
  async #step(
    player: number,
    { at, action, id }: Request & { type: 'step' },
    guest: Guest,
  ): Promise<boolean> {
    const { standing } = this
    if (at > standing.at) await this.#scribe.catchUp()
    do {
      if (at < standing.facedSince[player] || at > standing.at) {
        const since = stepsIn(await this.house.store.read(this.key, at + 1, at + ENTRIES_SEARCHED))
        if (since.some((step) => step.id === id && step.player === player)) return false
        throw new OnlineError('stale', 'The match has moved on since this step was chosen.')
      }
      if (!standing.hasStarted)
        throw new OnlineError('not-started', 'The match starts when its seats are taken.')
      if (standing.isOver) throw new OnlineError('match-over', 'The match is over.')
      if (!standing.toAct.includes(player)) throw new OnlineError('not-your-turn', 'It is not your turn.')
      this.#checkLength()
    } while (!(await this.#scribe.play(player, action, id, guest)))
    return true
  }

  #checkLength(): void {
    const most = this.house.limits.stepsInMatch
    if (this.standing.steps >= most) throw new OnlineError('too-long', `A match may have ${most} steps.`)
  }

  async #seatBot(seat: number, policy: string | undefined): Promise<void> {
    const { standing } = this
    if (seat >= standing.chairs.length) throw new OnlineError('bad-options', `There is no seat ${seat}.`)
    const bot = await this.house.checkBot(standing.options, policy)
    await this.#changeChair(seat, (chair) => {
      if (this.audience.describe(standing).seats[seat].connected)
        throw new OnlineError(
          'seat-taken',
          'A bot can only take a free seat, or that of someone who is away.',
        )
      return chair.bot === bot ? undefined : { ...chair, bot }
    })
    await this.#rematchIfAgreed()
  }

  async #leave(seat: number): Promise<void> {
    const bot = this.standing.hasStarted
      ? await this.house.checkBot(this.standing.options, undefined)
      : LAST_RESORT
    await this.#changeChair(seat, (chair) => (this.standing.hasStarted ? { ...chair, bot } : {}))
    await this.#rematchIfAgreed()
  }

  async #wantRematch(seat: number, at: number): Promise<void> {
    const { standing } = this
    await this.#changeChair(seat, (chair) => {
      if (at < standing.matchAt || chair.wantsRematch) return undefined
      if (!standing.isOver) throw new OnlineError('not-over', 'A rematch must wait for the end of the match.')
      return { ...chair, wantsRematch: true }
    })
    await this.#rematchIfAgreed()
  }

  async #rematchIfAgreed(): Promise<void> {
    const { standing } = this
    const isAgreed = () =>
      standing.isOver &&
      standing.chairs.some(({ wantsRematch }) => wantsRematch) &&
      standing.chairs.every(({ wantsRematch, bot }) => wantsRematch || bot !== undefined)
    while (isAgreed()) {
      const { players, ...match } = await this.house.referees.once('create', {
        options: standing.options,
        seed: newSecret(),
      })
      if (players !== standing.chairs.length)
        throw new OnlineError('bad-options', `The game is now for ${players}. Start another room.`)
      await this.#scribe.begin({
        ...match,
        chairs: standing.chairs.map(({ wantsRematch: _, ...chair }) => chair),
      })
    }
  }

  async #save(): Promise<string> {
    const { isOver, hasStarted, matchAt, stepAt } = this.standing
    if (!isOver || !hasStarted)
      throw new OnlineError('not-over', 'A save holds every secret, so it waits for the end.')
    return saveOf(await this.house.store.read(this.key, matchAt, stepAt))
  }

  /** `change` is asked again if another process has written first, and gives nothing if there is nothing to do. */
  async #changeChair(seat: number, change: (chair: Chair) => Chair | undefined): Promise<void> {
    for (let chair; (chair = change(this.standing.chairs[seat]));)
      if (await this.#scribe.write({ type: 'chair', seat, chair })) return
  }
}
