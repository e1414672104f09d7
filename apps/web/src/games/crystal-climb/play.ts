import { startLoop, type Controls } from '@orrery/pixi'
import { loadEmoji, type PlayedStep, type Screen } from '../../shell/index.ts'
import { createActionReader, type Button } from './buttons.ts'
import type { Climb, ClimbEvent, ClimbHost, ClimbView } from './climb.ts'
import { musicAt, TICKS_PER_BEAT } from './music.ts'
import emoji from './play.emoji'
import { createRooftop } from './scene/rooftop.ts'
import { createScene } from './scene/scene.ts'
import { SOUNDS, soundsOf } from './sounds.ts'
import { tallyOf } from './tally.ts'
import { createCoach } from './ui/coach.ts'
import { createHud } from './ui/hud.ts'
import { awardMedal, nameTower, tellNews } from './ui/news.ts'
import { createTallyBoard } from './ui/tally-board.ts'
import { createThumbs } from './ui/thumbs.ts'

const EARSHOT_TILES = 5
const DOOR_MS = 900
const TALLY_MS = 2100
const FADE_MS = 400
/** Time to see the last blow, and to stop pressing jump before there is a button for it to press. */
const END_CARD_DELAY_MS = 1200

export const prepare = () => loadEmoji(emoji)

/** The game itself. It calls `showCard` whenever the card that belongs over it may have changed. */
export function startPlay(host: ClimbHost, controls: Controls<Button>, showCard: () => void): Screen<Climb> {
  const { match, stage, signal, tweens } = host
  const actionOf = createActionReader()
  const loop = startLoop({
    stage,
    match,
    tick: () => host.step(actionOf(controls.read())),
    draw: ({ seconds }) => draw(seconds),
    signal,
  })
  const scene = createScene(host, loop)
  const rooftop = createRooftop(host)
  const thumbs = createThumbs(host.element, controls)
  const hud = createHud(host)
  const coach = createCoach(host)
  let view = match.view()
  /** The match waits in the next tower, while the screen still shows the door of the last. */
  let isAtDoor = false

  function draw(seconds: number): void {
    if (isAtDoor) return
    scene.draw(view, seconds)
    hud.draw(view, match.steps - loop.ticks)
    thumbs.draw(view)
  }

  function followPause(): void {
    if (isAtDoor) tweens.finish()
    loop.paused = host.pausedBy !== undefined || match.status !== 'playing'
    controls.enabled = !loop.paused
    thumbs.showUsable(controls.enabled)
    if (loop.paused) coach.hush()
    rooftop.show(match.status === 'won' && host.pausedBy !== 'lab')
    showCard()
    draw(0)
  }

  function show(): void {
    view = match.view()
    scene.cut(view, thumbs.measure())
    followPause()
  }

  /** The door opens, the hero goes in and the tower is tallied. No tick passes meanwhile. */
  function leaveTower(last: ClimbView, events: readonly ClimbEvent[]): void {
    const leave = scene.leaveBy(last)
    const tally = createTallyBoard(last.level, tallyOf(match, last, events))
    isAtDoor = loop.paused = true
    coach.hush()
    tally.countUp(0)
    host.element.append(tally.element)
    tweens.add({
      durationMs: DOOR_MS,
      update(t) {
        leave(host.reducedMotion ? 1 : t)
        tally.countUp(t)
      },
    })
    tweens.add({
      delayMs: TALLY_MS - FADE_MS,
      durationMs: FADE_MS,
      update: (t) => (host.scene.alpha = 1 - t),
      done() {
        tally.element.remove()
        isAtDoor = false
        // Directions stay held, but a jump that was pressed at the door is not meant for the next tower.
        controls.read()
        show()
        tweens.add({ durationMs: FADE_MS, update: (t) => (host.scene.alpha = t) })
        if (match.status === 'playing') nameTower(host, view)
      },
    })
  }

  function end(): void {
    const won = match.status === 'won'
    host.playSound(won ? SOUNDS.fanfare : SOUNDS.lost)
    host.announce(`${won ? 'You reached the top' : 'Game over'}, with ${view.score} points.`)
    coach.hush()
    if (!isAtDoor) tweens.add({ durationMs: END_CARD_DELAY_MS, done: followPause })
  }

  /** A tower's set pieces all work at once, and only those close by are heard. */
  function isInEarshot(event: ClimbEvent): boolean {
    if (event.type !== 'set-piece-turned') return true
    const [across, down] = [event.x - view.player.x, event.y - view.player.y]
    return Math.hypot(across, 2 * down) < EARSHOT_TILES * match.config.tileSizePx
  }

  function play({ events }: PlayedStep<Climb>): void {
    if (isAtDoor) tweens.finish()
    const before = view
    // The Lab steps a match whose loop stands still.
    const isByLab = loop.paused
    view = match.view()
    const hasLeft = view.level !== before.level || match.status === 'won'
    if (hasLeft) tweens.finish()
    if (!hasLeft) scene.play(view, events, before)
    else if (isByLab) scene.cut(view, thumbs.measure())
    else leaveTower(before, events)

    for (const sound of soundsOf(events.filter(isInEarshot))) host.playSound(sound)
    for (const event of events) {
      if (event.type === 'achievement-earned') awardMedal(host, event.name)
      tellNews(host, event, view)
    }
    if (match.status !== 'playing') end()
    else if (!loop.paused) accompany(events)
    if (isByLab) draw(1 / match.game.ticksPerSecond!)
  }

  /** The music goes by the match's ticks, so it stops and goes on with the game. */
  function accompany(events: readonly ClimbEvent[]): void {
    if (match.steps === 1) nameTower(host, view)
    if (match.steps % TICKS_PER_BEAT === 0) host.playSound(musicAt(match.steps / TICKS_PER_BEAT - 1, view))
    coach.follow(view, events)
  }

  function fit(): void {
    if (isAtDoor) tweens.finish()
    scene.cut(view, thumbs.measure())
    if (loop.paused) followPause()
    else draw(0)
  }

  stage.onResize(fit, { signal })
  return { show, play, pauseChanged: followPause, toElement: scene.toElement }
}
