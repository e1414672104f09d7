import type { ActionOf, EventOf, Game } from '@orrery/core'
import type { ScreenDefinition } from '@orrery/page'
import { pixiScreen, type PixiHost } from '@orrery/page/pixi'
import { createAim, createCamera, createControls, createParticles, startLoop } from '@orrery/pixi'
import type { Aim, Buttons, Loop, Particles } from '@orrery/pixi'
import { Container, type PointData, type Size } from 'pixi.js'
import './style.css'

/** Each example uses those that it needs. A press on the field is `fire` too. */
const BUTTONS = {
  left: { keys: ['ArrowLeft', 'KeyA'], gamepad: ['left'] },
  right: { keys: ['ArrowRight', 'KeyD'], gamepad: ['right'] },
  up: { keys: ['ArrowUp', 'KeyW'], gamepad: ['up'] },
  down: { keys: ['ArrowDown', 'KeyS'], gamepad: ['down'] },
  fire: { keys: ['Space'], gamepad: ['south', 'rightTrigger'] },
} as const

export interface Cabinet<G extends Game> {
  readonly match: PixiHost<G>['match']
  /** The game's world, in its own px. */
  readonly room: Container
  readonly particles: Particles
  readonly aim: Aim
}

/** One match of one game. It only reads the world, so it can draw any moment. */
export interface Scene<G extends Game> {
  readonly size: Size
  /** What the camera follows, and how much round it must be seen. Without it the whole room is shown. */
  readonly focus?: { readonly point: PointData; readonly atLeast: Size }
  action(buttons: Buttons<keyof typeof BUTTONS>): ActionOf<G>
  /** Returns the texts to the left and to the right of the score. */
  draw(loop: Loop): readonly [left: string, right?: string]
  play(events: readonly EventOf<G>[]): void
}

/** What the real-time examples share: the loop, the controls, the camera and the score. */
export function arcadeScreen<G extends Game>(definition: {
  background: string
  card: NonNullable<ScreenDefinition['card']>
  /** HTML, for touch. An element with `data-button="fire"` becomes that button, and one with `data-pad` a pad. */
  footer?: string
  prepare?(): Promise<unknown>
  createScene(cabinet: Cabinet<G>): Scene<G>
}) {
  return pixiScreen<G>({
    ...definition,
    // In the web app these follow games that draw no `Graphics`.
    stage: 'arcade',
    mount(host) {
      const { match, stage, element, signal } = host
      element.innerHTML = `
        <div id="field"></div>
        <div class="arcade">
          <header><span id="left"></span><strong id="score"></strong><span id="right"></span></header>
          <div id="room"></div>
          <footer class="for-touch">${definition.footer ?? ''}</footer>
        </div>`
      const byId = (id: string) => element.querySelector<HTMLElement>(`#${id}`)!

      const controls = createControls({ buttons: BUTTONS, signal })
      controls.addButton(byId('field'), 'fire')
      for (const control of element.querySelectorAll<HTMLElement>('[data-button], [data-pad]')) {
        if (control.dataset.button)
          controls.addButton(control, control.dataset.button as keyof typeof BUTTONS)
        else controls.addPad(control, { left: 'left', right: 'right', up: 'up', down: 'down' })
      }

      const room = host.scene.addChild(new Container())
      const particles = createParticles()
      const aim = createAim({ element: byId('field'), view: room, signal })
      const scene = definition.createScene({ match, room, particles, aim })
      room.addChild(particles.view)
      const { size, focus = { point: { x: size.width / 2, y: size.height / 2 }, atLeast: size } } = scene
      const camera = createCamera({ view: room })
      const tick = () => void host.step(scene.action(controls.read()))
      const loop = startLoop({ stage, match, tick, draw, signal })

      function frame() {
        const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = byId('room')
        camera.frame({
          viewport: { x, y, width, height },
          atLeast: focus.atLeast,
          bounds: { x: 0, y: 0, ...size },
        })
      }
      stage.onResize(frame, { signal })
      frame()

      function draw({ seconds }: { seconds: number }) {
        const [left, right = ''] = scene.draw(loop)
        camera.follow(focus.point, seconds)
        particles.update(seconds)
        for (const [id, text] of Object.entries({ left, right, score: String(match.score) })) {
          if (byId(id).textContent !== text) byId(id).textContent = text
        }
        controls.enabled = match.status === 'playing' && !loop.paused
      }

      function show() {
        loop.paused = host.pausedBy !== undefined
        particles.clear()
        draw({ seconds: 0 })
        camera.jumpTo(focus.point)
      }

      return {
        show,
        pauseChanged: show,
        toElement: (point) => room.toGlobal(point),
        play({ events }) {
          scene.play(events)
          // The Lab steps a match whose loop stands still.
          if (loop.paused) draw({ seconds: 1 / match.game.ticksPerSecond! })
        },
      }
    },
  })
}
