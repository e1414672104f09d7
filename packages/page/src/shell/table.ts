import {
  IllegalActionError,
  range,
  SystemError,
  type Bot,
  type Game,
  type Match,
  type Seat,
  type Session,
  type SessionChange,
} from '@orrery/core'
import { messageOf } from '../lab/ui/format.js'
import { JobRunner } from '../lab/worker/job-runner.js'
import type { Place } from './address.js'
import { mountCard } from './card.js'
import { bindClockKeys } from './clock-keys.js'
import type { Guard } from './guard.js'
import { Keeper, type KeeperOptions } from './keeper.js'
import { recordsOf, type Records } from './records.js'
import type { Pauser, Screen, ScreenDefinition, ScreenHost } from './screen.js'
import type { Question, Services } from './services.js'

export interface TableOptions {
  game: Game
  config?: unknown
  screen: ScreenDefinition
  title: string
  /** Whether the toolbar shows the title. */
  hasHeading: boolean
  place: Place
  replay?: KeeperOptions['replay']
  viewport: HTMLElement
  services: Services
  guard: Guard
  worker: (() => Worker) | undefined
  /** Hears every change before the screen does. */
  onChange: (change: SessionChange) => void
  onPlace: KeeperOptions['onPlace']
  isLabOpen: () => boolean
}

const CONSOLE_POLL_MS = 200
/** A bot that answers at once would leave no time to see what it answers to. */
const BOT_PACE_MS = 700
/** A step in which many cards move, such as the end of a trick, takes longer to take in. */
const SLOW_BOT_PACE_MS = 1500
const FIRST_PAUSE = { opened: 'player', restarted: undefined, stored: 'player', lab: 'lab' } as const
export const NO_BEST_SCORE = 'This game has had help, so it sets no best score and earns no medal.'
const FORFEIT_WARNING = 'This game will then set no best score.'

/** A game that is open: its session, and the screen of the match that it hosts. */
export class Table {
  readonly keeper: Keeper
  readonly session: Session
  readonly records: Records
  readonly background: string | undefined
  readonly heading: string | undefined
  pausedBy: Pauser | undefined
  screen: Screen | undefined
  hasBots = false
  isListOpen = false
  #drawCard: (() => void) | undefined
  #screenLife = new AbortController()
  #shield: AbortController | undefined
  #shownSteps = 0
  #isSilent = false
  #areBotsHeld = false
  #keptSecrets = false
  #thinker: JobRunner | undefined
  readonly #life = new AbortController()
  readonly #options: TableOptions

  constructor(options: TableOptions) {
    const { game, services } = options
    this.#options = options
    this.background = options.screen.background
    this.heading = options.hasHeading ? options.title : undefined
    this.records = recordsOf(services.store, game.id)
    this.keeper = new Keeper({ ...options, records: this.records, page: services })
    this.session = this.keeper.session
  }

  get match(): Match {
    return this.session.match
  }

  get isRealTime(): boolean {
    return this.match.game.ticksPerSecond !== undefined
  }

  get isClockRunning(): boolean {
    return this.isRealTime && this.pausedBy === undefined && this.match.status === 'playing'
  }

  /** Whether the game has a best score. */
  get isRanked(): boolean {
    return this.match.game.score !== undefined && this.match.players === 1
  }

  get isScoreAtStake(): boolean {
    return this.isRanked && this.match.status === 'playing' && !this.keeper.now.touched
  }

  /** Whether the people who share the device know, or once knew, different things. */
  get keepsSecrets(): boolean {
    if (this.#keptSecrets) return true
    const bots = this.records.bots()
    const differ = this.#knowDifferentThings(this.#seats().filter((seat) => !bots[seat]))
    this.#keptSecrets = differ && this.match.steps > 0
    return differ
  }

  /** Does what would show the people's secrets, after a warning if they have any. */
  withSecretsShown(label: string, act: () => void): void {
    if (this.match.status !== 'playing' || !this.keepsSecrets) return act()
    this.#ask({
      title: `${label}?`,
      text: 'It shows what every player keeps secret.',
      choice: { label, act },
    })
  }

  open(): void {
    this.#mountScreen()
    this.session.subscribe((change) => this.#follow(change))
    this.#watchPage()
  }

  close(): void {
    this.#followConsole()
    this.session.close()
    this.#thinker?.stop()
    this.#life.abort()
    this.#endScreen()
  }

  /** A turn-based game has no clock, but the Lab holds its bots. */
  pause(by: Pauser | undefined): void {
    if (by === this.pausedBy || (by === 'player' && !this.isRealTime)) return
    if (by === undefined && this.keeper.catchUp()) return
    this.pausedBy = by
    this.session.setPaused(by !== undefined || this.#areBotsHeld)
    if (this.isRealTime) {
      this.#options.guard.noteNewScene()
      this.screen?.pauseChanged?.()
    }
    this.#redraw()
  }

  /** Shows a message for as long as this match is on the screen. */
  notify(text: string): void {
    this.#options.services.notify(text, this.#screenLife.signal)
  }

  forfeit(): void {
    if (this.keeper.now.touched) return
    this.keeper.forfeit()
    this.#options.services.redraw()
  }

  /** Throws what `session.step` throws. */
  step(...[action, options]: Parameters<Session['step']>): void {
    this.#followConsole()
    // A real-time game catches up when it is resumed, and need not look at every tick.
    if (!this.isRealTime && this.keeper.catchUp())
      throw new IllegalActionError(action, 'played-in-another-tab')
    this.session.step(action, options)
  }

  /** Asks first in mid-game. */
  restart({ bots, ...options }: NonNullable<Parameters<ScreenHost['restart']>[0]> = {}): void {
    const act = () => {
      if (bots) this.records.setBots(bots)
      this.keeper.restart(options)
      this.#options.services.announce('New game.')
    }
    if (!this.keeper.isUnderWay) return act()
    const text = 'This one stays in the list of your games.'
    this.#ask({ title: 'Start a new game?', text, choice: { label: 'New game', act } })
  }

  showList(isOpen: boolean): void {
    if (isOpen) this.#stopClock()
    this.session.flush()
    this.isListOpen = isOpen
    this.#redraw()
  }

  #seats(): number[] {
    return range(0, this.match.players - 1)
  }

  #knowDifferentThings(players: readonly number[]): boolean {
    try {
      return this.session.haveSecrets(players)
    } catch {
      // Whoever draws the view tells of its fault, and the Lab must still open to look into it.
      return true
    }
  }

  #setBots(policies: readonly (string | null)[]): void {
    const before = this.records.bots()
    const isReseated = this.#seats().some((seat) => !before[seat] !== !policies[seat])
    const isUnderWay = this.keeper.isUnderWay
    const showsSecrets = isReseated && isUnderWay && this.#knowDifferentThings(this.#seats())
    const act = () => {
      this.#keptSecrets ||= showsSecrets && policies.some((policy) => !policy)
      this.records.setBots(policies)
      this.#seatBots()
      this.#show()
    }
    const label = 'Change the players'
    if (showsSecrets)
      this.#ask({
        title: `${label}?`,
        text: 'Whoever plays on may see what another has kept secret.',
        choice: { label, act },
      })
    else if (policies.some(Boolean) && this.isRanked) this.#withHelp('Let a bot play', act)
    else act()
  }

  #ask(question: Omit<Question, 'decline'>): void {
    this.#stopClock()
    const decline = () => this.pausedBy === 'player' && !this.isListOpen && this.pause(undefined)
    this.#options.services.ask({ ...question, decline }, this.#screenLife.signal)
  }

  #stopClock(): void {
    if (this.match.status === 'playing') this.pause(this.pausedBy ?? 'player')
  }

  /** Does what counts as help, after a warning if there is a best score to lose. */
  #withHelp(label: string, help: () => void): void {
    const act = () => {
      this.forfeit()
      help()
    }
    if (this.isScoreAtStake) this.#ask({ title: `${label}?`, text: FORFEIT_WARNING, choice: { label, act } })
    else act()
  }

  #follow(change: SessionChange): void {
    const { guard, onChange } = this.#options
    if (change.type === 'pause') return
    if (change.type === 'fault') return this.#fail(change.error)
    if (change.type === 'jump' && this.match.steps < this.#shownSteps) this.keeper.forfeit()
    onChange(change)
    if (change.type === 'match') return this.#mountScreen()
    if (change.type !== 'step') {
      // The screen of a result needs to know whether it is a new best.
      if (this.match.status !== 'playing') this.session.flush()
      return this.#show()
    }
    this.#shownSteps = this.match.steps
    const isOver = this.match.status !== 'playing'
    if (isOver && this.pausedBy !== 'lab') this.#shield = guard.coverScreen()
    if (this.screen?.play) this.screen.play(change)
    else this.screen?.show()
    if (isOver && this.isRanked && this.keeper.hasMissedBest) this.notify(NO_BEST_SCORE)
    if (isOver || !this.isRealTime) this.#redraw()
  }

  #redraw(): void {
    this.#drawCard?.()
    this.#options.services.redraw()
  }

  #fail(error: unknown): void {
    this.#stopClock()
    this.notify(messageOf(error))
    reportError(error)
  }

  #show(): void {
    const { speaker } = this.#options.services
    this.#shownSteps = this.match.steps
    this.#shield?.abort()
    speaker.stop()
    this.#isSilent = true
    try {
      this.screen?.show()
    } finally {
      this.#isSilent = false
    }
    this.#redraw()
  }

  /** `window.orrery.match` can be played behind the session's back. */
  #followConsole(): void {
    if (this.match.steps !== this.#shownSteps) this.session.show(this.match)
  }

  #watchPage(): void {
    const { signal } = this.#life
    const leave = () => {
      this.#followConsole()
      this.#stopClock()
      this.session.flush()
    }
    const look = () => {
      if (!document.hidden && this.keeper.catchUp()) this.#stopClock()
      else if (this.isListOpen) this.#redraw()
    }
    const poll = setInterval(() => this.#followConsole(), CONSOLE_POLL_MS)
    signal.addEventListener('abort', () => clearInterval(poll))
    for (const type of ['blur', 'pagehide']) addEventListener(type, leave, { signal })
    for (const type of ['storage', 'focus', 'pageshow']) addEventListener(type, look, { signal })
    document.addEventListener('visibilitychange', () => (document.hidden ? leave() : look()), { signal })
    matchMedia('(orientation: portrait)').addEventListener('change', leave, { signal })
  }

  #seatBots(): void {
    const { worker } = this.#options
    const botOf =
      (policy: string): Bot =>
      async ({ player }) => {
        if (!worker) throw new Error('Bots think in a worker, and this page was mounted without one.')
        this.#thinker ??= new JobRunner(worker)
        const viewer = this.#seats().find((seat) => !policies[seat])
        const last = this.session
          .seat(viewer)
          .story(Math.max(0, this.match.steps - 1))
          .at(0)

        const isEventful =
          last && (last.shown.length > 0 || last.cards.length > (last.events.length > 0 ? 0 : 2))
        const pace = new Promise((resolve) =>
          setTimeout(resolve, isEventful ? SLOW_BOT_PACE_MS : BOT_PACE_MS),
        )
        const [action] = await Promise.all([
          this.#thinker.run('choose', { save: this.session.match.save(), policy, player }),
          pace,
        ])
        return action ?? ''
      }
    const policies = this.records.bots()
    this.hasBots = policies.some(Boolean)
    if (this.hasBots && this.isScoreAtStake) this.keeper.forfeit()
    this.session.setBots(policies.map((policy) => (policy === null ? undefined : botOf(policy))))
  }

  #endScreen(): void {
    this.#options.services.speaker.stop()
    this.#shield?.abort()
    this.#screenLife.abort()
    this.screen = this.#drawCard = undefined
    this.isListOpen = false
  }

  #mountScreen(): void {
    const { origin } = this.keeper.now
    const { screen, title, viewport, guard } = this.#options
    this.#endScreen()
    const { signal } = (this.#screenLife = new AbortController())
    const element = viewport.appendChild(document.createElement('div'))
    element.className = 'screen'
    signal.addEventListener('abort', () => element.remove())
    this.#areBotsHeld = this.#keptSecrets = false
    this.pausedBy = this.isRealTime ? FIRST_PAUSE[origin] : undefined
    this.session.setPaused(this.pausedBy !== undefined)
    this.#seatBots()
    const host = this.#lend(this, element, signal)
    this.screen = screen.mount(host)
    if (this.isRealTime) bindClockKeys(host, { hasCard: screen.card !== undefined })
    if (this.isRealTime && screen.card) this.#drawCard = mountCard(host, { ...screen.card, title, viewport })
    guard.noteNewScene()
    this.#show()
  }

  /** Its steps pass through the table, which first catches up with other tabs, and tells of a fault in the rules. */
  #lendSeat(player: number | undefined, signal: AbortSignal): Seat {
    const seat = this.session.seat(player)
    signal.addEventListener('abort', () => seat.close())
    const step = async (action: string) => {
      if (player === undefined || signal.aborted) return seat.step(action)
      try {
        this.step(action, { player })
      } catch (error) {
        if (error instanceof IllegalActionError) throw error
        this.#fail(error)
        throw new IllegalActionError(action, 'the-rules-failed')
      }
    }
    return Object.assign(Object.create(seat) as Seat, { step })
  }

  #lend(table: Table, element: HTMLElement, signal: AbortSignal): ScreenHost {
    const { keeper, records, session } = this
    const { announce, speaker } = this.#options.services
    const seats = new Map<number | undefined, Seat>()
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
    return {
      match: this.match,
      origin: keeper.now.origin,
      bestScore: keeper.bestScore,
      element,
      signal,
      announce,
      notify: (text) => this.notify(text),
      get furthestStage() {
        return records.furthestStage()
      },
      get isNewBest() {
        return keeper.isNewBest
      },
      get reducedMotion() {
        return reducedMotion.matches
      },
      get pausedBy() {
        return table.isRealTime ? table.pausedBy : undefined
      },
      get bots() {
        return records.bots()
      },
      achievements: {
        has: (id) => records.achievements().includes(id),
        add(id) {
          if (!keeper.now.touched) records.addAchievement(id)
          return !keeper.now.touched
        },
      },
      get keepsSecrets() {
        return table.keepsSecrets
      },
      get isLabOpen() {
        return table.#options.isLabOpen()
      },
      canSeatBots: this.#options.worker !== undefined,
      seat: (player) => seats.get(player) ?? seats.set(player, this.#lendSeat(player, signal)).get(player)!,
      setBots: (policies) => this.#setBots(policies),
      holdBots: (isHeld) => {
        this.#areBotsHeld = isHeld
        session.setPaused(isHeld || this.pausedBy !== undefined)
      },
      step(action, options) {
        try {
          table.step(action, options)
          return undefined
        } catch (error) {
          if (error instanceof IllegalActionError) return error.reason
          if (!(error instanceof SystemError)) throw error
          table.#fail(error)
          return 'the-rules-failed'
        }
      },
      undo: () => this.#withHelp('Take it back', () => session.undo()),
      setPaused: (paused) => this.pause(paused ? (this.pausedBy ?? 'player') : undefined),
      restart: (options) => {
        // A gamepad's presses pass the shield.
        if (this.#shield?.signal.aborted !== false) this.restart(options)
      },
      playSound: (sound) => {
        if (!this.#isSilent && !signal.aborted) speaker.play(sound)
      },
    }
  }
}
