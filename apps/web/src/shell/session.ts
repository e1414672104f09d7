import { IllegalActionError, type Match } from '@orrery/core'
import type { Stage } from '@orrery/pixi'
import { Container } from 'pixi.js'
import { element } from './element.ts'
import { trackProgress, type Progress } from './progress.ts'
import type { MatchOrigin, Pauser, PlayedStep, Screen, ScreenDefinition, ScreenHost } from './screen.ts'
import type { Services } from './services.ts'
import { createTweens } from './tweens.ts'

export interface SessionOptions extends Pick<ScreenHost, 'restart'> {
  definition: ScreenDefinition
  match: Match
  origin: MatchOrigin
  touched: boolean
  pausedBy: Pauser | undefined
  stage: Stage
  services: Services
  onStep: (step: PlayedStep) => void
  /** The match may have been paused, resumed, finished, or taken back from its end. */
  onStopOrGo: () => void
}

/** One match on its screen. */
export interface Session {
  readonly definition: ScreenDefinition
  readonly match: Match
  readonly screen: Screen
  readonly progress: Progress
  readonly pausedBy: Pauser | undefined
  /** Throws what `match.step` throws. */
  step(action: string, options?: { draws?: readonly number[] }): void
  /** Draws a match that has jumped to another moment. */
  jumped(): void
  pause(by: Pauser | undefined): void
  end(): void
}

const CONSOLE_POLL_MS = 200
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')

export function startSession(options: SessionOptions): Session {
  const { definition, match, origin, stage, services } = options
  const { records, speaker, announce, notify } = services
  const life = new AbortController()
  const { signal } = life
  const progress = trackProgress({ match, touched: options.touched, records, notify })
  const tweens = createTweens(stage, signal)
  const scene = stage.root.addChild(new Container())
  const layer = element('div', { className: 'screen' })
  stage.canvas.after(layer)
  let pausedBy = options.pausedBy
  let shownSteps = match.steps
  let silent = false

  function show(): void {
    shownSteps = match.steps
    silent = true
    try {
      tweens.finish()
      screen.show()
    } finally {
      silent = false
    }
    options.onStopOrGo()
    stage.requestDraw()
  }

  function step(action: string, stepOptions?: { draws?: readonly number[] }): void {
    followConsole()
    const played = { action, events: match.step(action, stepOptions) }
    shownSteps = match.steps
    options.onStep(played)
    progress.stepped()
    screen.play(played)
    if (match.status !== 'playing') options.onStopOrGo()
    // A running real-time screen draws in its own loop.
    if (!match.game.ticksPerSecond || pausedBy) stage.requestDraw()
  }

  /** `window.orrery.match` can be played behind the screen's back. */
  function followConsole(): void {
    if (match.steps === shownSteps) return
    progress.stepped()
    show()
  }

  function pause(by: Pauser | undefined): void {
    if (by === pausedBy || !match.game.ticksPerSecond) return
    pausedBy = by
    progress.flush()
    screen.pauseChanged?.()
    options.onStopOrGo()
    stage.requestDraw()
  }

  const screen = definition.mount({
    match,
    origin,
    stage,
    scene,
    element: layer,
    signal,
    tweens,
    announce,
    notify,
    restart: options.restart,
    bestScore: progress.bestScore,
    achievements: progress.achievements,
    get isNewBest() {
      return progress.isNewBest
    },
    get reducedMotion() {
      return reducedMotion.matches
    },
    get pausedBy() {
      return pausedBy
    },
    step(action) {
      try {
        step(action)
        return undefined
      } catch (error) {
        if (error instanceof IllegalActionError) return error.reason
        throw error
      }
    },
    setPaused: (paused) => pause(paused ? (pausedBy ?? 'player') : undefined),
    playSound(sound) {
      if (!silent && !signal.aborted) speaker.play(sound)
    },
  })
  show()

  function save(): void {
    followConsole()
    progress.flush()
  }

  function onVisibilityChange(): void {
    if (!document.hidden) return
    save()
    if (match.status === 'playing') pause(pausedBy ?? 'player')
  }

  const poll = setInterval(followConsole, CONSOLE_POLL_MS)
  document.addEventListener('visibilitychange', onVisibilityChange, { signal })
  addEventListener('pagehide', save, { signal })

  return {
    definition,
    match,
    screen,
    progress,
    step,
    pause,
    get pausedBy() {
      return pausedBy
    },
    jumped() {
      speaker.stop()
      progress.moved()
      show()
    },
    end() {
      save()
      clearInterval(poll)
      speaker.stop()
      life.abort()
      layer.remove()
      scene.destroy({ children: true })
    },
  }
}
