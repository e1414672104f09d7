import { createControls, startLoop } from '@orrery/pixi'
import type { PlayedStep, Screen } from '../../shell/index.ts'
import { BUTTONS, createActionReader } from './buttons.ts'
import type { Climb, ClimbHost } from './climb.ts'
import { createScene } from './scene/scene.ts'
import { SOUNDS, soundsOf } from './sounds.ts'
import { createCardTable } from './ui/card-table.ts'
import { createHud } from './ui/hud.ts'
import { tellNews } from './ui/news.ts'
import { createThumbs } from './ui/thumbs.ts'

const LEVEL_FADE_MS = 450
/** Time to see the last blow, and to stop pressing jump before there is a button for it to press. */
const END_CARD_DELAY_MS = 1100

export function mount(host: ClimbHost): Screen<Climb> {
  const { match, stage, signal, tweens } = host
  const controls = createControls({ buttons: BUTTONS, signal })
  const actionOf = createActionReader()
  const loop = startLoop({
    stage,
    match,
    tick: () => host.step(actionOf(controls.read())),
    draw: ({ seconds }) => draw(seconds),
    signal,
  })
  const scene = createScene(host, loop)
  const hud = createHud(host)
  const thumbs = createThumbs(host.element, controls)
  const cards = createCardTable(host)
  let view = match.view()
  let thumbsPx = thumbs.measure()

  function draw(seconds: number): void {
    scene.draw(view, seconds)
    hud.draw(view, match.steps - loop.ticks)
    thumbs.showArmed(view.timers.crystal > 0)
  }

  function followPause(): void {
    loop.paused = host.pausedBy !== undefined || match.status !== 'playing'
    controls.enabled = !loop.paused
    thumbs.showUsable(controls.enabled)
    cards.show(view)
    draw(0)
  }

  function show(): void {
    view = match.view()
    scene.cut(view, thumbsPx)
    followPause()
  }

  function enterLevel(): void {
    tweens.finish()
    scene.cut(view, thumbsPx)
    tweens.add({ durationMs: LEVEL_FADE_MS, update: (t) => (host.scene.alpha = t) })
  }

  function end(): void {
    const won = match.status === 'won'
    host.playSound(won ? SOUNDS.fanfare : SOUNDS.lost)
    host.announce(`${won ? 'You reached the top' : 'Game over'}, with ${view.score} points.`)
    tweens.add({ durationMs: END_CARD_DELAY_MS, done: followPause })
  }

  function play({ events }: PlayedStep<Climb>): void {
    const levelBefore = view.level
    view = match.view()
    // The effects of a level's last tick have no place in the next tower.
    if (view.level === levelBefore) scene.play(view, events)
    else enterLevel()
    for (const sound of soundsOf(events)) host.playSound(sound)
    for (const event of events) {
      if (event.type === 'achievement-earned') host.achievements.add(event.name)
      tellNews(host, event, view)
    }
    if (match.status !== 'playing') end()
    // The Lab steps a match whose loop stands still.
    if (loop.paused) draw(1 / match.game.ticksPerSecond!)
  }

  function fit(): void {
    thumbsPx = thumbs.measure()
    scene.cut(view, thumbsPx)
    draw(0)
  }

  stage.onResize(fit, { signal })
  return { show, play, pauseChanged: followPause, toElement: scene.toElement }
}
