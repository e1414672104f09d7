import { readSave, type Game, type Match } from '@orrery/core'
import type { LabHost } from '../host.js'
import type { Notice } from '../notice.js'
import type { Line, TimeTravel } from '../time/time-travel.js'
import { Timeline } from '../time/timeline.js'
import { bytesOf, looksLikeConfig } from '../ui/files.js'
import { messageOf, plural, stepNoun } from '../ui/format.js'
import type { JobRunner } from '../worker/job-runner.js'
import type { FuzzFinding } from './fuzz-finding.js'
import type { KeptGame, Shelf } from './shelf.js'

/** What the opener needs of the workbench. */
interface Bench {
  readonly host: LabHost
  readonly travel: TimeTravel
  readonly shelf: Shelf
  tell(notice: Notice | undefined): void
  editConfig(line: Line, content: Uint8Array): void
}

interface Opening {
  readonly gameId: string
  readonly save: string
  readonly finding?: FuzzFinding
  /** Without one: just before a finding's step, or else at the end. */
  readonly step?: number
  /** The entry on the shelf that it comes from, if any. */
  readonly kept?: KeptGame
  /** What to tell once it is open. */
  readonly news: string
}

/** Replaces the game on the screen, and offers the way back. */
export class Opener {
  /** The opening that is under way. A later one, or `cancel`, ends it. */
  task: { timeline?: Timeline } | undefined
  readonly #offered = new Set<string>()
  readonly #bench: Bench
  readonly #checker: JobRunner

  constructor(bench: Bench, checker: JobRunner) {
    this.#bench = bench
    this.#checker = checker
  }

  cancel(): void {
    this.task = undefined
    this.#checker.stop()
  }

  /** A save is opened, and a config goes to the editor. What is wrong with a file is told in a notice. */
  async openFile(file: File): Promise<void> {
    const bench = this.#bench
    try {
      const content = await bytesOf(file)
      if (!looksLikeConfig(content)) return await this.openSave(content, { news: `Opened ${file.name}.` })
      if (!bench.travel.line) throw new Error('This is not a save. If it is a config, start its game first.')
      bench.editConfig(bench.travel.line, content)
    } catch (error) {
      bench.tell({ text: `${file.name}: ${messageOf(error)}`, tone: 'error' })
    }
  }

  /** Checks a save in the worker, and touches the game on the screen only if it is sound. */
  openSave(save: string | Uint8Array, options: Pick<Opening, 'news' | 'step' | 'kept'>): Promise<void> {
    return this.#exclusively(async () => {
      this.#bench.tell(undefined)
      const replay = await this.#checker.run('check', { save })
      if (!replay) return
      const act = () => this.open({ ...replay, ...options })
      if (replay.changedRules === undefined) return act()
      this.#bench.tell({ text: replay.changedRules, tone: 'warning', action: { label: 'Open anyway', act } })
    })
  }

  openKept(kept: KeptGame): Promise<void> {
    return this.openSave(kept.save, { kept, news: 'The game is back as it was.' })
  }

  open({ gameId, save, finding, step, kept, news }: Opening): Promise<void> {
    const { host, travel, shelf } = this.#bench
    return this.#exclusively(async (task) => {
      travel.follow()
      const left = host.match?.game.id === gameId ? undefined : travel.shelve()
      const timeline = (task.timeline = Timeline.of(await this.#bringUp(gameId), save))
      await timeline.walk()
      if (this.task !== task || host.match?.game !== timeline.game) return
      const line = { timeline, finding, shelfId: shelf.newId(), own: kept?.own ?? false }
      const wanted = step ?? (finding ? Math.max(finding.step - 1, 0) : timeline.length)
      const madeWay = travel.open(line, Math.min(wanted, timeline.length))
      const replaced = kept ? undefined : (left ?? madeWay)
      // A finding has a banner of its own, and a phone has little room for both.
      if (!finding || replaced) this.#announce(news, replaced)
    })
  }

  /**
   * A game key, a reload or closing the panel while looking back gives up the later steps, and may not have been meant.
   * This offers the player's unfinished game back, once.
   */
  offerWayBack({ own, match, timeline, branchedFrom }: Line): void {
    const left = this.#bench.shelf.games
      .filter((kept) => kept.own && kept.status === 'playing' && !this.#offered.has(kept.id))
      .find((kept) => (own ? isAheadOf(kept, match, timeline.length) : kept.id === branchedFrom))
    if (!left) return
    this.#offered.add(left.id)
    this.#announce(`Your game of ${plural(left.steps, stepNoun(match.game))} is kept.`, left)
  }

  #announce(text: string, replaced: KeptGame | undefined): void {
    const label = replaced?.own ? 'Back to your game' : 'Go back'
    this.#bench.tell({ text, action: replaced && { label, act: () => this.openKept(replaced) } })
  }

  async #exclusively(work: (task: { timeline?: Timeline }) => Promise<void>): Promise<void> {
    const task = (this.task = {})
    try {
      await work(task)
    } finally {
      if (this.task === task) this.cancel()
    }
  }

  async #bringUp(gameId: string): Promise<Game> {
    const { host } = this.#bench
    const game = host.match?.game.id === gameId ? host.match.game : await host.openGame?.(gameId)
    if (!game) throw new Error(`This page cannot show the game "${gameId}".`)
    return game
  }
}

function isAheadOf(kept: KeptGame, { game, seed }: Match, steps: number): boolean {
  try {
    return kept.gameId === game.id && kept.steps > steps && readSave(kept.save).seed === seed
  } catch {
    // What is wrong with a kept save is told when someone opens it.
    return false
  }
}
