import { createMatch, type ActionOf, type MatchOf } from '@orrery/core'
import { createControls, startLoop, type Loop, type Stage } from '@orrery/pixi'
import type { LabHost } from '@orrery/pixi/lab'
import gallery, { TICKS_PER_SECOND } from './game.ts'
import type { Scene } from './scene.ts'

export const byId = (id: string) => document.getElementById(id)!
const newMatch = () => createMatch(gallery, { seed: Date.now() })

/** Runs the gallery on the page. What it returns is all that the Lab needs to take it over. */
export function play(stage: Stage, scene: Scene): LabHost {
  const controls = createControls({
    buttons: {
      left: { keys: ['ArrowLeft', 'KeyA'], gamepad: ['left'] },
      right: { keys: ['ArrowRight', 'KeyD'], gamepad: ['right'] },
      fire: { keys: ['Space'], gamepad: ['south'] },
    },
  })
  for (const name of ['left', 'right', 'fire'] as const) controls.addButton(byId(name), name)

  const stepListeners = new Set<(step: { action: string }) => void>()
  let match: MatchOf<typeof gallery>
  let loop: Loop
  let running: AbortController | undefined

  function tick() {
    const { held, pressed } = controls.read()
    if (pressed.fire) step('fire')
    else if (held.left === held.right) step('wait')
    else step(held.left ? 'left' : 'right')
  }

  function step(action: ActionOf<typeof gallery>, options?: { draws?: readonly number[] }) {
    scene.play(match.world, match.step(action, options))
    for (const listener of stepListeners) listener({ action })
    if (loop.paused) draw({ seconds: 1 / TICKS_PER_SECOND })
  }

  function draw({ seconds }: { seconds: number }) {
    const view = match.view()
    const isPlaying = match.status === 'playing'
    scene.draw(match.world, loop, seconds)
    byId('score').textContent = String(view.score)
    byId('seconds').textContent = `${view.seconds} s`
    byId('again').hidden = isPlaying
    controls.enabled = isPlaying && !loop.paused
    if (loop.paused) stage.requestDraw()
  }

  /** Puts a match on the screen as it is now. A new match gets a new loop. */
  function show(next: MatchOf<typeof gallery>, paused: boolean) {
    if (next !== match) {
      match = next
      running?.abort()
      running = new AbortController()
      loop = startLoop({ stage, match, tick, draw, signal: running.signal })
    }
    loop.paused = paused
    scene.reset()
    draw({ seconds: 0 })
  }

  show(newMatch(), false)
  byId('again').onclick = () => show(newMatch(), false)

  return {
    get match() {
      return match
    },
    show: (next: MatchOf<typeof gallery>) => show(next, loop.paused),
    setPaused: (paused) => show(match, paused),
    step,
    onStep(listener) {
      stepListeners.add(listener)
      return () => stepListeners.delete(listener)
    },
    scene: stage.canvas,
    toViewport: (point) => scene.toViewport(point),
  }
}
