import {
  loadMatch,
  playEntry,
  readSave,
  type Game,
  type GameEvent,
  type Match,
  type Snapshot,
} from '@orrery/core'
import { cutScript, scriptOf, type Move, type Script } from './recording.js'

const FIRST_KEYFRAME_GAP_STEPS = 128
const MOST_KEYFRAMES = 512
const SLICE_MS = 10

/** A step that the event log lists. */
export interface LoggedStep {
  readonly step: number
  readonly action: string
  readonly player: number | undefined
  readonly events: readonly GameEvent[]
}

/**
 * One line of play, in which any step is a short replay away from a keyframe. It only ever grows: a different future
 * is a branch. A match of its own walks it once, in slices, to take the keyframes and hear the events.
 */
export class Timeline {
  readonly game: Game
  /** The same text for all lines of one game and config. */
  readonly rules: string
  readonly #script: Script
  readonly #walker: Match
  #keyframes: Snapshot[]
  #keyframeGapSteps = FIRST_KEYFRAME_GAP_STEPS
  #log: LoggedStep[] = []
  #walking: Promise<void> | undefined

  /** `walker` stands at step 0. */
  private constructor(walker: Match, script: Script) {
    this.game = walker.game
    this.rules = JSON.stringify([walker.game.id, walker.config])
    this.#script = script
    this.#walker = walker
    this.#keyframes = [walker.snapshot()]
  }

  /** The line of a save that is sound and needs no migration. */
  static of(game: Game, save: string): Timeline {
    const script = scriptOf(readSave(save).log)
    const start = loadMatch(game, save, { atStart: true })
    for (const reseed of script.reseeds.get(0) ?? []) playEntry(start, reseed)
    return new Timeline(start, script)
  }

  get length(): number {
    return this.#script.moves.length
  }

  /** The last step that can be visited. It falls behind `length` until `walk` has finished. */
  get walked(): number {
    return this.#walker.steps
  }

  /** In order: every step of a turn-based game, and those ticks of a real-time one that had events. */
  get log(): readonly LoggedStep[] {
    return this.#log
  }

  /** The log as a seat may know it. */
  logSeenBy(player: number | undefined): readonly LoggedStep[] {
    if (player === undefined) return this.#log
    const history = this.#walker.history({ player })
    return this.#log.map(({ step }) => ({ step, ...history[step - 1] }))
  }

  /** The move that leads on from a step. */
  moveAfter(step: number): Move | undefined {
    return this.#script.moves[step]
  }

  /** How many entries of the log lie at or before a step. */
  loggedBy(step: number): number {
    let [low, high] = [0, this.#log.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.#log[middle].step <= step) low = middle + 1
      else high = middle
    }
    return low
  }

  append({ action, player, draws }: Move): void {
    const last = this.#script.moves.at(-1)
    const repeats = last?.action === action && last.player === player && !last.draws && !draws
    this.#script.moves.push(repeats ? last : { action, player, draws })
  }

  /** Walks to the end, giving the page its turn between slices. A short way is done before this returns. */
  walk(): Promise<void> {
    if (this.#walking) return this.#walking
    const walking = this.#walkInSlices()
    // After a fault the promise stays, so that the faulty step is not tried again in every frame.
    if (this.walked < this.length) this.#walking = walking
    return walking
  }

  /** Puts a match of this line at a step that has been walked. */
  visit(match: Match, step: number): void {
    match.restore(this.#keyframes[Math.floor(step / this.#keyframeGapSteps)])
    while (match.steps < step) this.advance(match)
  }

  /** Plays the next move on a match of this line. */
  advance(match: Match): GameEvent[] {
    const { action, ...options } = this.#script.moves[match.steps]
    const events = match.step(action, options)
    this.applyReseed(match)
    return events
  }

  /** A moment includes the reseed that follows its step, so that playing on from it draws what the recording drew. */
  applyReseed(match: Match): void {
    for (const reseed of this.#script.reseeds.get(match.steps) ?? []) playEntry(match, reseed)
  }

  matchAt(step: number): Match {
    const match = this.#walker.clone()
    this.visit(match, step)
    return match
  }

  /** A new line that shares this one's steps up to one that has been walked. */
  branch(step: number): Timeline {
    const branch = new Timeline(this.matchAt(0), cutScript(this.#script, step))
    this.visit(branch.#walker, step)
    branch.#keyframeGapSteps = this.#keyframeGapSteps
    branch.#keyframes = this.#keyframes.slice(0, Math.floor(step / this.#keyframeGapSteps) + 1)
    branch.#log = this.#log.slice(0, this.loggedBy(step))
    return branch
  }

  /** The whole line as a save. */
  async save(options?: { note?: unknown }): Promise<string> {
    while (this.walked < this.length) await this.walk()
    return this.#walker.save(options)
  }

  async #walkInSlices(): Promise<void> {
    for (;;) {
      const deadlineMs = performance.now() + SLICE_MS
      while (this.walked < this.length && performance.now() < deadlineMs) this.#walkOneStep()
      if (this.walked === this.length) break
      await nextTask()
    }
    this.#walking = undefined
  }

  #walkOneStep(): void {
    const { action, player } = this.#script.moves[this.walked]
    const events = this.advance(this.#walker)
    const step = this.walked
    if (events.length > 0 || !this.game.ticksPerSecond) this.#log.push({ step, action, player, events })
    if (step % this.#keyframeGapSteps !== 0) return
    this.#keyframes.push(this.#walker.snapshot())
    if (this.#keyframes.length <= MOST_KEYFRAMES) return
    this.#keyframes = this.#keyframes.filter((_, at) => at % 2 === 0)
    this.#keyframeGapSteps *= 2
  }
}

/** A timer would do, but a background tab gets only one a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}
