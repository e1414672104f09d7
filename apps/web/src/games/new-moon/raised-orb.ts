import { Easing } from '@tweenjs/tween.js'
import { Container } from 'pixi.js'
import { GOLD } from './brush.ts'
import type { EffectContext } from './effects.ts'
import { mix } from './motion.ts'
import { orbSprite, readOrb } from './orb.ts'
import { sounds } from './sounds.ts'

const RADIUS = 33
const RISE_MS = 340
const SWEEP_MS = 750
const BOMB_LIGHT_MS = 170
const MOST_SPARKS = 14

export interface RaisedOrb {
  /** How long it needs to rise and to gather what it counts. */
  readonly busyMs: number
  /** Sends it to the tray, from wherever it is. */
  stow(): void
}

/** Lifts an orb out of the bag, and holds it up. */
export function raiseOrb(name: string, { host, board, motion }: EffectContext): RaisedOrb {
  const { brush, bag, tray, layout } = board
  const { kind, colour } = readOrb(name)
  const index = tray.reserve()
  const glow = brush.glow(RADIUS * 4.4, colour)
  const orb = board.effects.addChild(
    new Container({ ...layout.reveal, alpha: 0, children: [glow, orbSprite(brush, name, RADIUS)] }),
  )
  /** Where it is, for sparks that may outlive it. */
  const place = { ...layout.reveal }
  let stowed = false

  function moveTo(x: number, y: number, scale: number): void {
    if (host.reducedMotion) return
    orb.position.copyFrom(Object.assign(place, { x, y }))
    orb.scale.set(scale)
  }

  function rise(t: number): void {
    if (stowed) return
    orb.alpha = Math.min(1, t * 3)
    moveTo(layout.reveal.x, mix(bag.mouth.y, layout.reveal.y, t), mix(0.3, 1, t))
  }

  function sweep(t: number): void {
    if (stowed) return
    const swing = Math.sin(t * 2 * Math.PI)
    moveTo(layout.reveal.x - 62 * swing, layout.reveal.y + 52 * swing * swing, 1)
  }

  /** A collector sweeps over the bag, and takes a spark from each orb in it. */
  function collect(): number {
    host.tweens.add({
      delayMs: RISE_MS,
      durationMs: SWEEP_MS,
      easing: Easing.Sinusoidal.InOut,
      update: sweep,
    })
    motion.flash(layout.bag, 290, GOLD, { delayMs: RISE_MS, durationMs: SWEEP_MS })
    const sparks = Math.min(board.shown.orbsLeft, MOST_SPARKS)
    for (let spark = 0; spark < sparks; spark++) {
      const delayMs = RISE_MS + (spark / sparks) * (SWEEP_MS - 250)
      motion.stream({ x: layout.bag.x, y: layout.bag.y + 27 }, place, GOLD, delayMs)
      host.playSound(sounds.count(spark, delayMs))
    }
    return SWEEP_MS
  }

  /** A survivor lights up the bombs in the tray, one by one. */
  function lightBombs(): number {
    const bombs = tray.bombPlaces().slice(-MOST_SPARKS)
    const allMs = bombs.length * BOMB_LIGHT_MS + 300
    bombs.forEach((bomb, at) => {
      const delayMs = RISE_MS + at * BOMB_LIGHT_MS
      motion.flash(bomb, tray.radius * 5.5, '#fff', {
        delayMs,
        durationMs: RISE_MS + allMs + 400 - delayMs,
      })
      motion.burst(bomb, colour, { count: 7, reach: 34, delayMs })
      motion.stream(bomb, place, colour, delayMs)
      host.playSound(sounds.count(at, delayMs))
    })
    return allMs
  }

  host.tweens.add({ durationMs: RISE_MS, easing: Easing.Back.Out, update: rise })
  return {
    busyMs: RISE_MS + 60 + (kind === 'collector' ? collect() : kind === 'survivor' ? lightBombs() : 0),
    stow() {
      if (stowed) return
      stowed = true
      const from = { ...place, scale: orb.scale.x }
      host.tweens.add({
        durationMs: 280,
        easing: Easing.Cubic.InOut,
        update(t) {
          const to = tray.placeOf(index)
          moveTo(mix(from.x, to.x, t), mix(from.y, to.y, t), mix(from.scale, tray.radius / RADIUS, t))
          glow.alpha = 1 - t
          orb.alpha = host.reducedMotion ? 1 - t : 1
        },
        done() {
          orb.destroy({ children: true })
          tray.fill(index, name)
        },
      })
    },
  }
}
