import type { Entity, Game } from '@orrery/core'
import { Draft } from './config/draft.js'
import type { LabHost } from './host.js'
import type { Notice } from './notice.js'
import { Coach } from './odds/coach.js'
import { Estimator } from './odds/estimator.js'
import { OddsTrack } from './odds/odds-track.js'
import { Opener } from './replays/opener.js'
import { Shelf } from './replays/shelf.js'
import { Playback } from './time/playback.js'
import type { Move } from './time/recording.js'
import { TimeTravel, type Line } from './time/time-travel.js'
import { messageOf } from './ui/format.js'
import { JobRunner } from './worker/job-runner.js'

export type Tab = 'Odds' | 'Inspector' | 'Events' | 'Config' | 'Replays'

/** What a view of the game on the screen is given. */
export interface LineProps {
  readonly bench: Workbench
  readonly line: Line
}

/** All that the panel knows. Its views are drawn from this in every frame, and so hold nothing stale. */
export class Workbench {
  readonly shelf = new Shelf(() => localStorage)
  readonly travel: TimeTravel
  readonly playback: Playback
  readonly odds: OddsTrack
  readonly estimator: Estimator
  readonly coach: Coach
  readonly opener: Opener
  /** Each kind of job has a worker of its own, so that cancelling one leaves the others running. */
  readonly simulator: JobRunner
  readonly balancer: JobRunner
  readonly thinker: JobRunner
  tab: Tab = 'Replays'
  isTall = false
  hitBoxes = false
  picked: Entity | undefined
  /** The seat that the views look as. Without one they show everything, and the odds are those of the seat to act. */
  seat: number | undefined
  #notice: (Notice & { about: Line | undefined }) | undefined
  #followed: Line | undefined
  #hasSeenGame = false
  readonly #drafts = new Map<Game, Draft>()

  constructor(
    readonly host: LabHost,
    worker: () => Worker,
    readonly pageAddress: () => string,
  ) {
    this.travel = new TimeTravel(host, this.shelf)
    this.playback = new Playback(this.travel)
    this.odds = new OddsTrack(this.travel, new JobRunner(worker))
    this.estimator = new Estimator(new JobRunner(worker))
    this.coach = new Coach(new JobRunner(worker), new JobRunner(worker))
    this.simulator = new JobRunner(worker)
    this.balancer = new JobRunner(worker)
    this.thinker = new JobRunner(worker)
    this.opener = new Opener(this, new JobRunner(worker))
  }

  /** A notice is about one line of play, and goes with it. */
  get notice(): Notice | undefined {
    return this.#notice?.about === this.travel.line ? this.#notice : undefined
  }

  /** Replaces the notice before it. */
  tell(notice: Notice | undefined): void {
    this.#notice = notice && { ...notice, about: this.travel.line }
  }

  /** Does something, and turns its failure into a notice. */
  attempt(act: () => unknown): void {
    new Promise((resolve) => resolve(act())).catch((error) =>
      this.tell({ text: messageOf(error), tone: 'error' }),
    )
  }

  /** Moves the match at the user's word, which ends any playback. */
  intervene(change: () => void): void {
    this.playback.stop()
    this.attempt(change)
  }

  seek(step: number): void {
    this.intervene(() => this.travel.seek(step))
  }

  /** Plays a move as the player's own, so that the bots answer it. */
  choose(move: Move): void {
    this.intervene(() => {
      this.travel.play(move)
      if (this.host.hasBots) this.travel.setPaused(false)
    })
  }

  draftFor({ match }: Line): Draft {
    const draft = this.#drafts.get(match.game) ?? new Draft(match.game, () => localStorage)
    this.#drafts.set(match.game, draft)
    draft.follow(match.config)
    return draft
  }

  /** Opens a config file in the editor. */
  editConfig(line: Line, content: Uint8Array): void {
    this.draftFor(line).import(content)
    this.tell(undefined)
    this.tab = 'Config'
  }

  /** Sets the panel up for a line that has just come on the screen. */
  greetLine(): void {
    const [last, { line }] = [this.#followed, this.travel]
    if (line === last) return
    this.#followed = line
    if (line?.match !== last?.match) this.isTall = false
    if (line?.timeline.rules !== last?.timeline.rules) {
      this.picked = this.seat = undefined
      this.simulator.stop()
      this.balancer.stop()
    }
    if (!line) return
    if (!this.#hasSeenGame) this.tab = line.match.game.ticksPerSecond ? 'Inspector' : 'Odds'
    this.#hasSeenGame = true
    if (line.finding) Object.assign(this, { hitBoxes: true, tab: 'Inspector' })
    this.opener.offerWayBack(line)
  }
}
