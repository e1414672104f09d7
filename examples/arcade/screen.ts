import type { ActionOf, EventOf, Game } from '@orrery/core'
import type { ScreenDefinition } from '@orrery/page'
import { pixiScreen, type PixiHost } from '@orrery/page/pixi'
import { createAim, createCamera, createControls, createParticles, startLoop } from '@orrery/pixi'
import type { Aim, Buttons, Loop, Particles } from '@orrery/pixi'
import { Container, type Size } from 'pixi.js'
import './style.css'

/** Each example uses those that it needs. A press on the field is `fire` too. */
const BUTTONS = {
  left: { keys: ['ArrowLeft', 'KeyA'], gamepad: ['left'] },
  right: { keys: ['ArrowRight', 'KeyD'], gamepad: ['right'] },
  up: { keys: ['ArrowUp', 'KeyW'], gamepad: ['up'] },
  down: { keys: ['ArrowDown', 'KeyS'], gamepad: ['down'] },
  fire: { keys: ['Space'], gamepad: ['south', 'rightTrigger'] },
} as const

type Pressing = Buttons<keyof typeof BUTTONS>

/** The directions of the screen, as those of a room that is turned a quarter clockwise. */
function inTurnedRoom({ held, pressed }: Pressing): Pressing {
  const turn = ({ left, right, up, down, fire }: Pressing['held']) => ({
    left: up,
    right: down,
    up: right,
    down: left,
    fire,
  })
  return { held: turn(held), pressed: turn(pressed) }
}

export interface Cabinet<G extends Game> {
  readonly match: PixiHost<G>['match']
  /** The game's world, in its own px. */
  readonly room: Container
  readonly particles: Particles
  readonly aim: Aim
}

/** One match of one game, whose room is always shown whole. It only reads the world, so it can draw any moment. */
export interface Scene<G extends Game> {
  readonly size: Size
  /** A room that is seen from above has no top, so an upright phone may turn it to show it larger. */
  readonly isTopDown?: boolean
  action(buttons: Pressing): ActionOf<G>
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

      const lens = host.scene.addChild(new Container())
      const room = lens.addChild(new Container())
      const particles = createParticles()
      const aim = createAim({ element: byId('field'), view: room, signal })
      const scene = definition.createScene({ match, room, particles, aim })
      room.addChild(particles.view)
      const { size } = scene
      room.pivot.set(size.width / 2, size.height / 2)
      byId('room').parentElement!.style.setProperty('--aspect', String(size.width / size.height))
      const camera = createCamera({ view: lens })
      const loop = startLoop({ stage, match, tick, draw, signal })

      function tick() {
        const buttons = controls.read()
        host.step(scene.action(room.angle === 0 ? buttons : inTurnedRoom(buttons)))
      }

      function frame() {
        const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = byId('room')
        const isPhone = matchMedia('(pointer: coarse)').matches
        const isTurned = scene.isTopDown && isPhone && height > width && size.width > size.height
        room.angle = isTurned ? 90 : 0
        const atLeast = isTurned ? { width: size.height, height: size.width } : size
        camera.frame({ viewport: { x, y, width, height }, atLeast })
      }
      stage.onResize(frame, { signal })
      frame()

      function draw({ seconds }: { seconds: number }) {
        const [left, right = ''] = scene.draw(loop)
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
