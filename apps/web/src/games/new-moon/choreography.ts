import type { EventOf } from '@orrery/core'
import { createEventPlayer } from '@orrery/pixi'
import type { ScreenHost } from '../../shell/index.ts'
import type { Board, NewMoon } from './board.ts'
import { celebrate, CELEBRATION_MS } from './celebration.ts'
import type { Controls } from './controls.ts'
import { explode, flyPoints, greetLevel, mend, multiply } from './effects.ts'
import { createMotion } from './motion.ts'
import { raiseOrb, type RaisedOrb } from './raised-orb.ts'
import { sounds } from './sounds.ts'

const SCENE_CHANGE_MS = 700

/** The game's events, and the screen's own cues between them. */
type Cue = EventOf<NewMoon> | { type: 'orb-spent' } | { type: 'won' } | { type: 'lost' } | { type: 'over' }

/** Shows a step's events in order. A quick player only makes their effects overlap. */
export function createChoreography(host: ScreenHost<NewMoon>, board: Board, controls: Controls) {
  const motion = createMotion(host, board)
  const context = { host, board, motion }
  let orb: RaisedOrb | undefined
  let healthBefore = 0

  const player = createEventPlayer<Cue>({
    handlers: {
      'orb-drawn'({ event }) {
        host.playSound(sounds.pull)
        motion.squash(board.bag.body)
        board.showOrbsLeft(board.shown.orbsLeft - 1)
        orb = raiseOrb(event.orb, context)
        return orb.busyMs
      },
      scored({ event }) {
        flyPoints(context, event, controls.offerAdvance)
        return 650
      },
      damaged({ event }) {
        explode(context, event)
        return 550
      },
      healed({ event }) {
        mend(context, event)
        return 550
      },
      'multiplier-changed'({ event }) {
        multiply(context, event.multiplier)
        return 550
      },
      'level-started': ({ event }) => greetLevel(context, event.level, healthBefore),
      'orb-spent'() {
        orb?.stow()
        return 400
      },
      won() {
        celebrate(context)
        return host.reducedMotion ? 0 : CELEBRATION_MS
      },
      lost() {
        host.playSound(sounds.lost)
        board.scoreboard.best.visible = false
        // The last tween may be over, and with it the drawing.
        host.stage.requestDraw()
      },
      over: controls.showEnd,
    },
  })

  /** Ends every effect at once. */
  function stop(): void {
    player.reset()
    orb?.stow()
    host.tweens.finish()
  }

  return {
    stop,
    play(action: string, events: readonly EventOf<NewMoon>[]): void {
      const cues: Cue[] = [...events]
      if (action === 'pull') {
        player.skip()
        cues.push({ type: 'orb-spent' })
      } else {
        healthBefore = board.shown.health
        stop()
        board.show()
        host.tweens.add({ durationMs: SCENE_CHANGE_MS, update: (t) => (board.backdrop.last.alpha = 1 - t) })
        board.backdrop.last.alpha = 1
      }
      if (host.match.status !== 'playing')
        cues.push({ type: host.match.status === 'won' ? 'won' : 'lost' }, { type: 'over' })
      player.play(cues)
    },
    /** Shakes what stands in the way: the empty bag, or the score that is short. */
    refuse(action: string): void {
      host.playSound(sounds.nothing)
      motion.wobble(action === 'pull' ? board.bag.body : board.scoreboard.score)
    },
  }
}
