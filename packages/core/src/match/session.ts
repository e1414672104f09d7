import { checkOptions } from '../basics/check-options.js'
import { ConfigError, IllegalActionError } from '../basics/errors.js'
import type { Seed } from '../basics/generator.js'
import { Candidate } from '../kernel/move.js'
import { createChance } from '../kernel/chance.js'
import { eventsSeenBy } from '../schema/event.js'
import { actorIn, NO_SEAT } from '../schema/seats.js'
import type { ActionOf, ConfigInputOf, EventOf, Game } from '../schema/game.js'
import { createMatch } from './create-match.js'
import { simulatorOf } from './logged-match.js'
import type { Match, MatchOf, SeatOption } from './match.js'
import { loadMatch } from './saves/load-match.js'
import { localSeat } from './seat/local-seat.js'
import type { SeatOf } from './seat/seat.js'

/** Chooses an action for a seat. `match` is a copy that holds only what the seat may know. `null` waits for another's step. */
export type Bot<G extends Game = Game> = (turn: {
  match: MatchOf<G>
  player: number
}) => string | null | Promise<string | null>

/** What a session tells its listeners. */
export type SessionChange<G extends Game = Game> =
  | { type: 'step'; action: ActionOf<G>; player: number; events: readonly EventOf<G>[] }
  /** `jump`: the same match is at another moment. `match`: another one has taken its place. */
  | { type: 'jump' | 'match' | 'pause' }
  /** A bot or the store has failed. The match is unharmed, and the bot is asked again at the next change. */
  | { type: 'fault'; error: unknown }

/** What {@link createSession} takes. It hosts `match`, or else the store's game, or else a new one. */
export interface SessionOptions<G extends Game = Game> {
  match?: MatchOf<G>
  seed?: Seed
  config?: ConfigInputOf<G>
  /** Keeps the text of the save. It is written at every change, and in real time every two seconds of play. */
  store?: { read?(): string | null | undefined; write(save: string): void }
  /** By seat. A seat without a bot is a person's. */
  bots?: readonly (Bot<G> | undefined)[]
}

/** The one host of a match. Read `match`, and change it only through the session. */
export interface Session<G extends Game = Game> {
  readonly match: MatchOf<G>
  /** Bots wait while it is paused, and so should a real-time game's loop. `step` still works. */
  readonly paused: boolean
  /** As `match.step`, except that the default seat is the first person who is to act. */
  step(action: ActionOf<G>, options?: SeatOption & { draws?: readonly number[] }): void
  /** Returns the function that ends the calls. With `player`, a step holds only what that seat or a spectator may know. */
  subscribe(listener: (change: SessionChange<G>) => void, options?: SeatOption): () => void
  /** All that one player may know and do, through restarts and undo. With `undefined`, a spectator. */
  seat(player: number | undefined): SeatOf<G>
  /** Whether these players see different things now, or were told different things of a step. They then need a cover to share a screen. */
  haveSecrets(players: readonly number[]): boolean
  setPaused(paused: boolean): void
  setBots(bots: readonly (Bot<G> | undefined)[]): void
  /** Resolves when no bot is thinking. */
  botsDone(): Promise<void>
  /** Takes back a person's last step or whole answer, and the bots' steps since. Returns `false` if there is none. */
  undo(): boolean
  /** A new match, by default with the same config and a seed that follows from this match. */
  restart(options?: { seed?: Seed; config?: ConfigInputOf<G> }): void
  /** Hosts another match of the game, or this one after it was moved from outside. */
  show(match: MatchOf<G>): void
  /** Writes what the store still lacks. */
  flush(): void
  /** Flushes, and ends the bots and the listeners. */
  close(): void
}

/** A change, and for a step what the other seats learn of its action. */
type News = readonly [change: SessionChange, publicAction?: string]

/** A store may take milliseconds, so a real-time game is not written at every tick. */
const REAL_TIME_WRITE_SECONDS = 2

/** Hosts a match: takes its actions, tells listeners, lets bots play, and keeps it in a store. */
export function createSession<G extends Game>(game: G, options: NoInfer<SessionOptions<G>> = {}): Session<G> {
  checkOptions(options, ['match', 'seed', 'config', 'store', 'bots'])
  return hostMatch(game, options as object) as object as Session<G>
}

function hostMatch(
  game: Game,
  { match: given, store, bots: seated = [], ...fresh }: SessionOptions,
): Session {
  const stored = given ? undefined : store?.read?.()
  let match = ofThisGame(given ?? (stored ? loadMatch(game, stored) : createMatch(game, fresh)))
  const listeners = new Set<(news: News) => void>()
  const untold: News[] = []
  const changesPerWrite = (game.ticksPerSecond ?? 0) * REAL_TIME_WRITE_SECONDS
  let bots: readonly (Bot | undefined)[] = []
  let unwrittenChanges = 0
  let thinking: Promise<void> | undefined
  let paused = false
  let deals = 0
  /** By a list of players, how many steps they are known to have been told alike. */
  const agreed = new Map<string, number>()

  function ofThisGame(other: Match): Match {
    if (other.game !== game) throw new ConfigError('match', `must be a match of this game, "${game.id}".`)
    return other
  }

  /** A listener may play in turn, and every listener must still hear the changes in their order. */
  function tell(...news: News): void {
    if (untold.push(news) > 1) return
    try {
      for (const next of untold) for (const listener of listeners) listener(next)
    } finally {
      untold.length = 0
    }
  }

  function changed(change: SessionChange, publicAction?: string): void {
    const canWait = change.type === 'jump' || (change.type === 'step' && match.status === 'playing')
    if (change.type === 'jump' || change.type === 'match') agreed.clear()
    if (++unwrittenChanges >= changesPerWrite || !canWait) flush()
    askBot()
    tell(change, publicAction)
  }

  function flush(): void {
    if (unwrittenChanges === 0) return
    unwrittenChanges = 0
    try {
      store?.write(match.save())
    } catch (error) {
      tell({ type: 'fault', error })
    }
  }

  /** An answer counts only if nothing has changed since it was asked for. */
  function askBot(): void {
    thinking = undefined
    const player = paused || bots.length === 0 ? undefined : match.toAct.find((seat) => bots[seat])
    if (player === undefined) return
    const isWanted = () => thinking === thought
    let isPlayed = false
    const thought: Promise<void> = Promise.resolve()
      .then(async () => {
        const action = isWanted() ? await bots[player]?.(turnOf(match.clone(), player, deals++)) : undefined
        if (action === null && isWanted()) thinking = undefined
        isPlayed = isWanted()
        if (isPlayed) step(String(action), { player })
      })
      .catch((error: unknown) => {
        if (!isWanted() && !isPlayed) return
        if (isWanted()) thinking = undefined
        tell({ type: 'fault', error })
      })
    thinking = thought
  }

  function step(action: string, options: SeatOption & { draws?: readonly number[] } = {}): void {
    const { toAct } = match
    const player = actorIn(options, match.players, ['player', 'draws']) ?? toAct.find((seat) => !bots[seat])
    if (player === undefined || player === NO_SEAT)
      throw new IllegalActionError(action, toAct.length > 0 ? 'not-your-turn' : 'match-over')
    const isRival = match.players > 1 && toAct.includes(player) && typeof action === 'string'
    const move = isRival && simulatorOf(match).judge(action, player, toAct)
    const events = match.step(action, { ...options, player })
    const isOpen =
      !(move instanceof Candidate) || simulatorOf(match).unsealed?.some(({ seat }) => seat === player)
    changed({ type: 'step', action, player, events }, isOpen ? action : move.publicName)
  }

  function setBots(next: readonly (Bot | undefined)[]): void {
    if (game.ticksPerSecond && next.some(Boolean))
      throw new ConfigError('bots', 'can play only a turn-based game in a session.')
    bots = [...next]
    askBot()
  }

  function show(next: Match): void {
    const type = ofThisGame(next) === match ? 'jump' : 'match'
    match = next
    changed({ type })
  }

  setBots(seated)
  const session: Session = {
    get match() {
      return match
    },
    get paused() {
      return paused
    },
    step,
    seat: (player) => localSeat(session, player),
    setBots,
    show,
    flush,
    subscribe(listener, options) {
      const player = actorIn(options, match.players)
      const hear = (news: News) => listener(player === undefined ? news[0] : seenBy(player, news))
      listeners.add(hear)
      return () => void listeners.delete(hear)
    },
    setPaused(next) {
      if (next === paused) return
      paused = next
      flush()
      askBot()
      tell({ type: 'pause' })
    },
    async botsDone() {
      while (thinking) await thinking
    },
    haveSecrets(players) {
      if (players.length < 2) return false
      const from = agreed.get(players.join()) ?? 0
      const known = (player: number) =>
        JSON.stringify([
          match.view({ player }),
          match.entities({ player }),
          match.history({ player }).slice(from),
        ])
      const differ = new Set(players.map(known)).size > 1
      if (!differ) agreed.set(players.join(), match.steps)
      return differ
    },
    undo() {
      const kept = bots.some(Boolean)
        ? match.history().findLastIndex(({ player }) => !bots[player])
        : match.steps - 1
      if (kept < 0) return false
      while (match.steps > kept) match.undo()
      // Several picks are one answer.
      const isHalfDone = () => match.toAct.length === 1 && match.question()?.picked.length
      for (let canUndo = true; canUndo && isHalfDone();) canUndo = match.undo()
      changed({ type: 'jump' })
      return true
    },
    restart({ seed = createChance(match.hash()).int(1e9), config = match.config } = {}) {
      show(createMatch(game, { seed, config }))
    },
    close() {
      flush()
      setBots([])
      listeners.clear()
    },
  }
  return session
}

/** The copy is dealt only if the bot asks for it. Its seed says nothing of the match's. */
function turnOf(now: Match, player: number, seed: number): Parameters<Bot>[0] {
  let copy: Match | undefined
  return {
    player,
    get match() {
      return (copy ??= now.clone({ seed, player }))
    },
  }
}

function seenBy(player: number, [change, publicAction = '']: News): SessionChange {
  if (change.type !== 'step') return change
  const action = change.player === player ? change.action : publicAction
  return { ...change, action, events: eventsSeenBy(change.events, player) }
}
