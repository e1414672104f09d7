import { createMatch, type ActionOf, type MatchOf } from '@orrery/core'
import { createControls, createStage, startLoop, type Loop } from '@orrery/pixi'
import type { Lab, LabHost } from '@orrery/pixi/lab'
import gallery, { TICKS_PER_SECOND } from './game.ts'
import { createScene } from './scene.ts'

const byId = (id: string) => document.getElementById(id)!
const newMatch = () => createMatch(gallery, { seed: Date.now() })

const stage = await createStage({ parent: byId('stage') })
const scene = await createScene(stage)
const controls = createControls({
  buttons: {
    left: { keys: ['ArrowLeft', 'KeyA'], gamepad: ['left'] },
    right: { keys: ['ArrowRight', 'KeyD'], gamepad: ['right'] },
    fire: { keys: ['Space'], gamepad: ['south'] },
  },
})
for (const name of ['left', 'right', 'fire'] as const) controls.addButton(byId(name), name)

const stepListeners = new Set<Parameters<LabHost['onStep']>[0]>()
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
  scene.draw(match.world, loop, seconds)
  byId('score').textContent = String(view.score)
  byId('seconds').textContent = `${view.seconds} s`
  byId('again').hidden = match.status === 'playing'
  if (loop.paused) stage.requestDraw()
}

/** Puts a match on the screen as it is now. A new match gets a new loop. */
function show(next: MatchOf<typeof gallery>) {
  if (next !== match) {
    match = next
    running?.abort()
    running = new AbortController()
    loop = startLoop({ stage, match, tick, draw, signal: running.signal })
    loop.paused = !controls.enabled
  }
  scene.reset()
  draw({ seconds: 0 })
}

show(newMatch())
byId('again').onclick = () => show(newMatch())

// All the rest is for the Lab, whose script is fetched only when it is asked for.
const host: LabHost = {
  get match() {
    return match
  },
  show,
  step,
  onStep(listener) {
    stepListeners.add(listener)
    return () => stepListeners.delete(listener)
  },
  setPaused(paused) {
    loop.paused = paused
    controls.enabled = !paused
    draw({ seconds: 0 })
  },
  toViewport(point) {
    const { x, y } = scene.room.toGlobal(point)
    const { left, top } = stage.canvas.getBoundingClientRect()
    return { x: left + x, y: top + y }
  },
}
let lab: Lab | undefined

async function loadLab() {
  const { mountLab } = await import('@orrery/pixi/lab')
  const worker = () => new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' })
  return (lab ??= mountLab({ host, worker }))
}

byId('lab').onclick = async () => (await loadLab()).toggle()
if (location.hash.startsWith('#replay=')) await loadLab()
