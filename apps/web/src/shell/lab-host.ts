import type { Game } from '@orrery/core'
import type { LabHost } from '@orrery/pixi/lab'
import type { PlayedStep } from './screen.ts'
import type { Theatre } from './theatre.ts'

export interface LabHostOptions {
  /** There is none until a game has been opened. */
  theatre: () => Theatre | undefined
  stepListeners: Set<(step: PlayedStep) => void>
  openGame: (id: string) => Promise<Game | undefined>
}

/** The app as the Lab panel sees it. */
export function createLabHost({ theatre, stepListeners, openGame }: LabHostOptions): LabHost {
  const session = () => theatre()?.session

  function inWindow<Place extends { x: number; y: number }>(place: Place): Place {
    const { x = 0, y = 0 } = theatre()?.viewport.getBoundingClientRect() ?? {}
    return { ...place, x: place.x + x, y: place.y + y }
  }

  return {
    get match() {
      return session()?.match
    },
    get scene() {
      return theatre()?.viewport
    },
    show: (match) => theatre()?.show(match),
    step(action, options) {
      session()?.progress.markTouched()
      session()?.step(action, options)
    },
    onStep(listener) {
      stepListeners.add(listener)
      return () => stepListeners.delete(listener)
    },
    setPaused: (paused) => session()?.pause(paused ? 'lab' : undefined),
    toViewport: (point) => inWindow(session()?.screen.toElement?.(point) ?? point),
    boundsOf(entity) {
      const bounds = session()?.screen.boundsOf?.(entity)
      return bounds && inWindow({ x: bounds.x, y: bounds.y, width: bounds.width, height: bounds.height })
    },
    openGame,
  }
}
