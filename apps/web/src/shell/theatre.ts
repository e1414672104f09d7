import type { Match, Seed } from '@orrery/core'
import { createStage } from '@orrery/pixi'
import { showAddress } from './address.ts'
import './drawables.ts'
import { element } from './element.ts'
import type { PlayedStep, ScreenDefinition } from './screen.ts'
import type { Services } from './services.ts'
import { startSession, type Session } from './session.ts'
import { openingMatch, restartedMatch, type Start } from './starting-match.ts'
import './theatre.css'
import { createToolbar } from './toolbar.ts'

export interface TheatreOptions {
  services: Services
  lab: { readonly isOpen: boolean; toggle(): void }
  openMenu: () => void
  onStep: (step: PlayedStep) => void
}

export type Theatre = Awaited<ReturnType<typeof createTheatre>>

/** The toolbar and the one stage, on which sessions follow each other. Browsers allow only a few WebGL contexts. */
export async function createTheatre(
  parent: HTMLElement,
  { services, lab, openMenu, onStep }: TheatreOptions,
) {
  const { records, speaker } = services
  let session: Session | undefined

  const toolbar = createToolbar({
    menu: openMenu,
    pause: () => session?.pause(session.pausedBy ? undefined : 'player'),
    restart: () => restart(),
    mute() {
      speaker.muted = !speaker.muted
      speaker.stop()
      records.setMuted(speaker.muted)
      showToolbar()
    },
    lab: () => lab.toggle(),
  })
  const viewport = element('main', { className: 'viewport' })
  const frame = element('div', { className: 'theatre', inert: true }, toolbar.element, viewport)
  frame.addEventListener('click', dropPointerFocus, { capture: true })
  parent.append(frame)
  const stage = await createStage({ parent: viewport })
  // On phones Pixi adds a button for its own accessibility layer, which would lead screen readers nowhere.
  // Its canvas renderer has no such layer, whatever the types say.
  stage.renderer.accessibility?.hookDiv?.setAttribute('hidden', '')

  function showToolbar(): void {
    const paused = session?.match.game.ticksPerSecond ? session.pausedBy !== undefined : undefined
    toolbar.show({ muted: speaker.muted, paused, over: session?.match.status !== 'playing' })
  }

  function close(): void {
    session?.end()
    session = undefined
    frame.inert = true
  }

  function begin(definition: ScreenDefinition, { match, origin, touched }: Start): Session {
    const pausedBy = { opened: 'player', restarted: undefined, stored: 'player', lab: 'lab' } as const
    close()
    frame.inert = false
    frame.style.background = definition.background
    session = startSession({
      definition,
      match,
      origin,
      stage,
      services,
      restart,
      touched: touched || lab.isOpen,
      pausedBy: match.game.ticksPerSecond ? pausedBy[origin] : undefined,
      onStopOrGo: showToolbar,
      onStep(step) {
        if (lab.isOpen) session?.progress.markTouched()
        onStep(step)
      },
    })
    showToolbar()
    return session
  }

  /** Puts another match of the same game in this one's place, in storage too. */
  function replace({ definition }: Session, start: Start): void {
    const { progress } = begin(definition, start)
    progress.moved()
    progress.flush()
    showAddress(definition.game.id, 'replaceState')
  }

  function restart(options?: { config?: unknown; seed?: Seed }): void {
    if (!session) return
    replace(session, restartedMatch({ match: session.match, touched: session.progress.touched }, options))
    services.announce('New game.')
  }

  return {
    viewport,
    get session() {
      return session
    },
    open(definition: ScreenDefinition, seed: Seed | undefined): void {
      close()
      begin(definition, openingMatch(definition.game, seed, services))
    },
    /** Shows what the Lab hands over: this match at another moment, or another one of the same game. */
    show(match: Match): void {
      if (!session) return
      if (match !== session.match) return replace(session, { match, origin: 'lab', touched: true })
      session.progress.markTouched()
      session.jumped()
    },
    close,
  }
}

/** A clicked button that kept the focus would take the Space or Enter that is meant for the game. */
function dropPointerFocus({ target, detail: pointerClicks }: MouseEvent): void {
  if (pointerClicks > 0 && target instanceof Element) target.closest('button')?.blur()
}
