import type { Game } from '@orrery/core'
import { createStage, type Stage } from '@orrery/pixi'
import { Container } from 'pixi.js'
import type { Screen, ScreenDefinition, ScreenHost } from '../shell/screen.js'
import { createTweens, type Tweens } from './tweens.js'

export type { Tweens } from './tweens.js'

/** What the shell lends a screen on a canvas. `element` lies exactly over the canvas. */
export interface PixiHost<G extends Game = Game> extends ScreenHost<G> {
  /** Shared by all screens. Its `width` and `height` are those of `element`. */
  readonly stage: Stage
  /** For display objects. It is destroyed with the screen, and its children too, but their textures are not. */
  readonly scene: Container
  /** They are finished before every `show`, and end with the screen. */
  readonly tweens: Tweens
}

/** Browsers allow only a few WebGL contexts, so a page's screens follow each other on one stage. */
const building = new WeakMap<Element, Map<string | undefined, Promise<Stage>>>()

/** A screen that draws with Pixi. The stage is drawn after each of its methods. */
export function pixiScreen<G extends Game>(definition: {
  background?: string
  card?: ScreenDefinition['card']
  /** Names a stage apart. A stage draws only the kinds of object that Pixi knew when it was made. */
  stage?: string
  /** Loads what `mount` needs, such as textures. */
  prepare?(): Promise<unknown>
  mount(host: PixiHost<G>): Screen<G>
}): ScreenDefinition<G> {
  let stage: Stage
  return {
    background: definition.background,
    card: definition.card,
    async prepare(viewport) {
      const stages = building.get(viewport) ?? new Map<string | undefined, Promise<Stage>>()
      const built = stages.get(definition.stage) ?? createStage({ parent: viewport })
      building.set(viewport, stages.set(definition.stage, built))
      ;[stage] = await Promise.all([built, definition.prepare?.()])
      // On phones Pixi adds a button for its own accessibility layer, which would lead screen readers nowhere.
      // Its canvas renderer has no such layer, whatever the types say.
      stage.renderer.accessibility?.hookDiv?.setAttribute('hidden', '')
    },
    mount(host) {
      const scene = stage.root.addChild(new Container())
      const tweens = createTweens(stage, host.signal)
      // Not a spread, which would freeze the host's getters.
      const screen = definition.mount(Object.assign(host, { stage, scene, tweens }))
      host.signal.addEventListener('abort', () => {
        scene.destroy({ children: true })
        stage.requestDraw()
      })
      return {
        boundsOf: screen.boundsOf?.bind(screen),
        toElement: screen.toElement?.bind(screen),
        show() {
          tweens.finish()
          screen.show()
          stage.requestDraw()
        },
        play(step) {
          if (screen.play) screen.play(step)
          else screen.show()
          // A running real-time screen draws in its own loop.
          if (!host.match.game.ticksPerSecond || host.pausedBy) stage.requestDraw()
        },
        pauseChanged() {
          screen.pauseChanged?.()
          stage.requestDraw()
        },
      }
    },
  }
}
