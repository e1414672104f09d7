import {
  ConfigError,
  createMatch,
  createSession,
  loadMatch,
  readSave,
  SaveError,
  type Game,
  type Match,
  type Seed,
  type Session,
} from '@orrery/core'
import { messageOf } from '../lab/ui/format.js'
import type { Place } from './address.js'
import { agrees, leadsTo } from './comparing.js'
import { canContinue, stampMs, type ListedGame, type Records } from './records.js'
import type { MatchOrigin } from './screen.js'
import type { Services } from './services.js'
import type { StoredGame } from './shapes.js'
import { summaryOf } from './summary.js'

interface Start extends Pick<StoredGame, 'touched' | 'chosen' | 'isFromLab'> {
  /** Its place in the list of the player's games. */
  readonly id: string
  readonly match: Match
  readonly origin: MatchOrigin
  readonly edited: boolean
  /** The stored game goes on beyond this match, since the Lab has rewound it or new rules have cut it short. */
  readonly isBehind?: boolean
}

export interface KeeperOptions {
  game: Game
  /** That of the standard game. */
  config?: unknown
  records: Records
  place: Place
  page: Pick<Services, 'notify' | 'retire' | 'loadedAtMs'>
  /** Hears where a reload will find the match. */
  onPlace: (place: Place) => void
  /** For rules that are being written: plays a save on them, as far as it goes. */
  replay?: (save: string, config: unknown) => Match
}

/**
 * Decides which match the session hosts, and keeps each in the list of the player's games. Only an undo takes a move
 * out of a stored game: play that parts from it in any other way goes on as a game of its own.
 */
export class Keeper {
  readonly session: Session
  /** From before this match. */
  bestScore: number | undefined
  #hasSetBest = false
  #now: Start
  /** The stored game as this tab last saw it. Any other comes from another tab. */
  #seen: string | undefined
  #isOnlyLooking = false
  readonly #options: KeeperOptions
  readonly #records: Records

  constructor(options: KeeperOptions) {
    const { game, records, page } = (this.#options = options)
    this.#records = records
    if (!this.#retireIfSuperseded() && game.version >= (records.edition()?.version ?? 0))
      records.setEdition({ version: game.version, loadedAtMs: page.loadedAtMs })
    this.#now = this.#enter(this.#startAt(options.place))
    const store = { write: (save: string) => this.#write(save) }
    this.session = createSession(game, { match: this.#now.match, store })
    // A place that the rules cannot open stays in the history until another game has a move.
    if (this.#seen !== undefined && !options.place.played) this.#tellPlace()
  }

  get now(): Omit<Start, 'match'> {
    return this.#now
  }

  get isUnderWay(): boolean {
    const { status, steps } = this.session.match
    return status === 'playing' && steps > 0
  }

  get isNewBest(): boolean {
    return this.#hasSetBest && this.session.match.status !== 'playing'
  }

  /** Whether the player's own game would be a new best, but for the help that it has had. */
  get hasMissedBest(): boolean {
    const { touched, edited, isFromLab } = this.#now
    return touched && !edited && !isFromLab && this.session.match.score > (this.bestScore ?? 0)
  }

  /** This match has had help. */
  forfeit(): void {
    if (this.#now.touched) return
    this.#now = { ...this.#now, touched: true }
    const { match } = this.session
    if (match.status === 'playing' && (match.steps > 0 || this.#seen !== undefined)) this.#write(match.save())
  }

  /** The Lab has moved the match along its timeline. */
  lookBack(): void {
    this.#now = { ...this.#now, isBehind: true }
    this.forfeit()
    this.session.show(this.session.match)
  }

  /**
   * Keeps an edited config, and the keys that the screen has chosen. The rest is the standard's, since an old game's
   * config may hold rules that a migration kept for it alone.
   */
  restart({ config: changes, seed = freshSeed() }: { config?: unknown; seed?: Seed } = {}): void {
    const { edited } = this.#now
    const { game, config } = (edited ? this.#now : this.#fresh()).match
    const chosen = Object.assign({}, this.#now.chosen, changes)
    const match = createMatch(game, { seed, config: Object.assign({}, config, chosen) })
    this.#giveUpFor({ id: freshId(), match, origin: 'restarted', touched: edited, edited, chosen })
  }

  /** A new game by the standard rules. */
  startAfresh(): void {
    this.#giveUpFor(this.#fresh())
  }

  /** Goes to one of the player's games, or tells why not. */
  open(id: string): void {
    if (id === this.#now.id && !this.#now.isBehind) return
    this.session.flush()
    const stored = this.#records.game(id)
    const start = stored && this.#tryToOpen({ ...stored, id }, 'That game')
    if (start) this.#begin(start, { isOnlyLooking: start.match.status !== 'playing' })
  }

  /** A match from the Lab is a game of its own, unless it is one from the list coming back. */
  showFromLab(match: Match, isOwn: boolean): void {
    // Saved as the Lab saves it, so that it is known when it comes back.
    if (this.isUnderWay) this.#write(this.session.match.save())
    const save = match.save()
    const known = this.#records.games().find((game) => game.save === save)
    const { id = freshId(), touched = true, chosen, isFromLab = !known && !isOwn } = known ?? {}
    const edited = known?.edited ?? (touched && !this.#isStandard(match))
    const isOnlyLooking = known !== undefined && match.status !== 'playing'
    this.#begin({ id, match, origin: 'lab', touched, edited, chosen, isFromLab }, { isOnlyLooking })
  }

  /** Follows another tab that has played on, or retires if it cannot. Returns whether there was one. */
  catchUp(): boolean {
    if (this.#retireIfSuperseded()) return true
    if (!this.#playedElsewhere()) return false
    this.session.flush()
    const newer = this.#playedElsewhere()
    if (!newer) return false
    let start: Start
    try {
      start = this.#load(newer)
    } catch {
      // The other tab has rules that this one lacks.
      this.#options.page.retire()
      return true
    }
    this.#begin(start, { isOnlyLooking: true })
    return true
  }

  /** A page that was loaded after the newer version is no old tab: that version has been taken back. */
  #retireIfSuperseded(): boolean {
    const { game, page } = this.#options
    const newest = this.#records.edition()
    const isSuperseded = !!newest && newest.version > game.version && newest.loadedAtMs > page.loadedAtMs
    if (isSuperseded) page.retire()
    return isSuperseded
  }

  #playedElsewhere(): ListedGame | undefined {
    const { id } = this.#now
    const stored = this.#records.game(id)
    return stored && markOf(stored) !== this.#seen ? { ...stored, id } : undefined
  }

  #startAt({ seed, played }: Place): Start {
    const games = this.#records.games()
    const isWanted = (game: ListedGame) =>
      seed === undefined
        ? canContinue(game)
        : String(game.seed) === String(seed) && canContinue({ ...game, isGivenUp: false })
    for (const game of new Set([...games.filter(({ id }) => id === played), ...games.filter(isWanted)])) {
      const start = this.#tryToOpen(game, game.isStuck ? undefined : 'Your last game')
      if (start) return start
    }
    try {
      return this.#fresh(seed)
    } catch (error) {
      if (seed === undefined || !(error instanceof ConfigError)) throw error
      this.#options.page.notify(error.message)
      return this.#startAt({})
    }
  }

  #fresh(seed: Seed = freshSeed()): Start {
    const { game, config } = this.#options
    const match = createMatch(game, { seed, config })
    return { id: freshId(), match, origin: 'opened', touched: false, edited: false }
  }

  /** A game that will not open stays in the list, since the rules may be put back. The notice calls it `subject`. */
  #tryToOpen({ id, ...stored }: ListedGame, subject: string | undefined): Start | undefined {
    // A mistake in the rules must not pass for a fault of the save's.
    if (this.#options.replay) this.#fresh()
    try {
      const start = this.#load({ ...stored, id })
      if (stored.isStuck) this.#records.setGame(id, { ...stored, isStuck: false })
      return start
    } catch (error) {
      const isNewer = error instanceof SaveError && error.reason === 'newer-version'
      const cause = isNewer ? 'This page is out of date: a newer version saved it.' : messageOf(error)
      if (subject) this.#options.page.notify(`${subject} cannot be opened, and stays in your list. ${cause}`)
      if (!isNewer && !stored.isStuck) this.#records.setGame(id, { ...stored, isStuck: true })
      return undefined
    }
  }

  #load({ id, save, steps, touched, edited, chosen, isFromLab }: ListedGame): Start {
    const { game, config, replay } = this.#options
    const configNow = () => (edited ? readSave(save).config : Object.assign({}, config, chosen))
    const match = replay ? replay(save, configNow()) : loadMatch(game, save)
    return {
      id,
      match,
      origin: 'stored',
      touched,
      chosen,
      isFromLab,
      isBehind: replay && match.steps < steps,
      edited: edited ?? (touched && !this.#isStandard(readSave(save))),
    }
  }

  /** An old save lacks the keys that the game has gained since, and is no experiment for that. */
  #isStandard({ config }: { config: unknown }): boolean {
    return agrees(config, this.#fresh(0).match.config)
  }

  #giveUpFor(start: Start): void {
    this.session.flush()
    const { id } = this.#now
    const left = this.#records.game(id)
    if (left?.status === 'playing') this.#records.setGame(id, { ...left, isGivenUp: true })
    this.#begin(start)
  }

  #begin(start: Start, { isOnlyLooking = false } = {}): void {
    this.session.flush()
    this.#now = this.#enter(start)
    this.#isOnlyLooking = isOnlyLooking
    this.session.show(start.match)
  }

  #enter(start: Start): Start {
    const stored = this.#records.game(start.id)
    this.#seen = stored && markOf(stored)
    this.bestScore = this.#records.bestScore(this.#variantOf(start.match))
    this.#hasSetBest = false
    return start
  }

  #tellPlace(): void {
    const { id, match } = this.#now
    const { seed } = this.#options.place
    this.#options.onPlace({ played: id, seed: String(seed) === String(match.seed) ? seed : undefined })
  }

  #write(save: string): void {
    if (this.#retireIfSuperseded()) return
    if (!this.#isOnlyLooking) this.#keep(save)
    this.#isOnlyLooking = false
    this.#tellPlace()
  }

  #keep(save: string): void {
    const elsewhere = this.#playedElsewhere()
    const stored = elsewhere ?? (this.#now.isBehind ? this.#records.game(this.#now.id) : undefined)
    if (stored && leadsTo(save, stored.save)) {
      if (!elsewhere && this.#now.touched && !stored.touched && stored.status === 'playing')
        this.#put({ ...stored, touched: true })
      return
    }
    const id = stored && !leadsTo(stored.save, save) ? freshId() : this.#now.id
    const touched = this.#now.touched || (stored?.touched ?? false)
    const { match, edited, chosen, isFromLab } = (this.#now = { ...this.#now, id, touched, isBehind: false })
    if (match.steps === 0) this.#dropBlanks()
    const summary = summaryOf(match)
    this.#put({ save, ...summary, playedAtMs: stampMs(), touched, edited, chosen, isFromLab })
    if (touched) return
    if (typeof summary.stage === 'number' && summary.stage > (this.#records.furthestStage() ?? 0))
      this.#records.setFurthestStage(summary.stage)
    if (match.status !== 'playing') this.#rank(match)
  }

  #put(stored: StoredGame): void {
    this.#records.setGame(this.#now.id, stored)
    this.#seen = markOf(stored)
  }

  /** A game with no move is stored only for a reload to find. One of the player's own and one of the Lab's will do. */
  #dropBlanks(): void {
    const isLabs = ({ edited, isFromLab }: Partial<StoredGame>) => Boolean(edited || isFromLab)
    for (const game of this.#records.games())
      if (game.steps === 0 && game.id !== this.#now.id && isLabs(game) === isLabs(this.#now))
        this.#records.removeGame(game.id)
  }

  /** A score on a larger board, or to a lower goal, has a best of its own. */
  #variantOf({ game, config }: Match): string {
    const keys = game.display?.options ?? []
    const valuesIn = (all: unknown) =>
      JSON.stringify(keys.map((key) => (all as Record<string, unknown>)[key]))
    return keys.length > 0 && valuesIn(config) !== valuesIn(this.#fresh(0).match.config)
      ? valuesIn(config)
      : ''
  }

  #rank(match: Match): void {
    const [{ score }, variant] = [match, this.#variantOf(match)]
    // Read anew, since another tab may have done better meanwhile.
    if (!Number.isFinite(score) || score <= (this.#records.bestScore(variant) ?? 0)) return
    this.#records.setBestScore(score, variant)
    this.#hasSetBest = true
  }
}

const markOf = ({ save, touched }: StoredGame) => `${touched} ${save}`
const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]
const freshId = () => `${stampMs().toString(36)}-${freshSeed().toString(36)}`
