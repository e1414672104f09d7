import { createEventPlayer } from '@orrery/pixi'
import { emojiImage } from '../../../shell/index.ts'
import type { Refusal } from '../commands.ts'
import type { Moment } from '../moment.ts'
import { darkSigns } from '../pictograms.ts'
import { SLIDE_MS } from '../scene/index.ts'
import type { ZorkEvent } from '../types.ts'
import { createAnimator, type Animator } from './animator.ts'
import { burstEnemy, healPlayer, hurtPlayer, overHero, strikeEnemy } from './fighting.ts'
import { playFinale } from './finale.ts'
import { countPoints, flyToBag, openDoor, revealExit, revealItem } from './finding.ts'
import { showRefusal } from './refusing.ts'
import { POP, type Stagecraft } from './stagecraft.ts'

/** The pause between a deed and the enemy's answer, and between the last blow and the curtain. */
const BEAT_MS = 380
/** How long the dark is seen before what lives in it strikes. */
const DREAD_MS = 500

/** What is seen and heard for each event. */
export function createEffects(screen: Omit<Stagecraft, keyof Animator>) {
  const { host, hud, now } = screen
  const craft: Stagecraft = { ...screen, ...createAnimator(host, hud.root) }
  let before = now()
  let eaten = false

  const player = createEventPlayer<ZorkEvent>({
    signal: host.signal,
    handlers: {
      'room-entered'() {
        const appear = [{ opacity: 0 }, { opacity: 0, offset: 0.7 }, { opacity: 1 }]
        if (!host.reducedMotion)
          craft.animate(hud.hotspots.root, appear, { durationMs: SLIDE_MS * 1.3, easing: 'linear' })
      },
      'item-taken'({ event }) {
        const { shelf, view } = now()
        flyToBag(
          craft,
          event.item,
          before.shelf.findIndex((name, at) => name !== shelf[at]),
        )
        for (const { direction } of view.exits)
          if (!before.view.exits.some((known) => known.direction === direction)) revealExit(craft, direction)
        return BEAT_MS
      },
      'item-revealed': ({ event }) => revealItem(craft, event.item),
      'door-unlocked'({ event }) {
        openDoor(craft, event.item, event.direction)
        return BEAT_MS
      },
      damaged({ event }) {
        if (event.id === now().view.playerId) {
          hurtPlayer(craft, event.health)
          return event.health === 0 ? BEAT_MS : 0
        }
        strikeEnemy(craft)
        return event.health === 0 ? 0 : BEAT_MS
      },
      healed({ event }) {
        healPlayer(craft, event.health)
        return BEAT_MS
      },
      'enemy-defeated': ({ event }) => burstEnemy(craft, event.kind),
      scored: ({ event }) => countPoints(craft, event.amount),
      'leaflet-read'({ event }) {
        const { config, view } = now()
        hud.sheet.showLeaflet(
          config.rooms[view.room].fixtures?.[event.fixture].leaflet ?? [],
          darkSigns(config),
        )
      },
      'grue-attacked'() {
        eaten = true
        return DREAD_MS
      },
      confused() {
        const spin = POP.map((frame, at) => ({ ...frame, rotate: `${[0, 180, 576, 720][at]}deg` }))
        craft.flash(emojiImage('🌀'), overHero(craft, 44), spin, {
          delayMs: SLIDE_MS,
          durationMs: 1500,
          easing: 'linear',
        })
      },
    },
    onIdle() {
      if (host.match.status !== 'playing') playFinale(craft, eaten)
    },
  })

  return {
    /** `earlier` is the moment before the step. */
    play(events: readonly ZorkEvent[], earlier: Moment): void {
      before = earlier
      eaten = false
      player.play(events)
    },
    refused: (refusal: Refusal) => showRefusal(craft, refusal),
    /** Ends every effect now, and drops those that have not begun. */
    finish(): void {
      player.reset()
      host.tweens.finish()
    },
  }
}
