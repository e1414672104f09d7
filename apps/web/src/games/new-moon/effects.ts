import { Easing } from '@tweenjs/tween.js'
import { Container } from 'pixi.js'
import type { ScreenHost } from '../../shell/index.ts'
import type { Board, NewMoon } from './board.ts'
import { fit, GOLD, INK } from './brush.ts'
import { mix, type Motion } from './motion.ts'
import { pointsLabel } from './narration.ts'
import { sounds } from './sounds.ts'

const OUTLINE = '#1b1446'
const POINTS_FLIGHT_MS = 700

export interface EffectContext {
  host: ScreenHost<NewMoon>
  board: Board
  motion: Motion
}

/** The sum stands over the orb long enough to be read, then flies to the score, and the moon waxes. */
export function flyPoints(
  context: EffectContext,
  gain: { base: number; multiplier: number; amount: number },
  onMilestone: () => void,
): void {
  const { host, board, motion } = context
  const { reveal, score } = board.layout
  const text = board.brush.text(pointsLabel(gain), 34, GOLD, OUTLINE)
  fit(text, 300)
  const label = new Container({ x: reveal.x, y: reveal.y + 50, children: [text] })
  host.playSound(gain.amount > 0 ? sounds.points(gain.multiplier) : sounds.nothing)
  motion.passing(label, {
    durationMs: POINTS_FLIGHT_MS + (gain.multiplier > 1 ? 250 : 0),
    update(t) {
      const flown = Easing.Cubic.In(Math.max(0, t - 0.5) * 2)
      label.alpha = host.reducedMotion ? 1 - flown : 1
      if (host.reducedMotion) return
      label.position.set(mix(reveal.x, score.x, flown), mix(reveal.y + 50, score.y, flown))
      label.scale.set(Easing.Back.Out(Math.min(1, t * 5)) * mix(1, 0.6, flown))
    },
    done() {
      if (gain.amount === 0) return
      motion.pop(board.scoreboard.score)
      motion.burst(score, GOLD, { count: 8, reach: 55 })
      countUp(context, gain.amount, onMilestone)
    },
  })
}

/** When quick pulls count up at the same time, the latest draws last and so wins. */
function countUp({ host, board, motion }: EffectContext, amount: number, onMilestone: () => void): void {
  const { moon } = board.layout
  const { score: from, milestone } = board.shown
  const to = (board.shown.score += amount)
  host.tweens.add({
    durationMs: 300,
    update: (t) => board.drawScore(mix(from, to, t)),
    done() {
      if (from >= milestone || to < milestone) return
      motion.pop(board.moon.view, 0.12)
      motion.burst(moon, '#fff2c6', { count: 22, reach: moon.radius * 2.1 })
      host.playSound(sounds.fullMoon)
      onMilestone()
    },
  })
}

/** A blast shakes the board, and the lost hearts fall apart. */
export function explode(
  { host, board, motion }: EffectContext,
  { amount, health }: { amount: number; health: number },
): void {
  const { hearts, layout } = board
  const force = Math.min(amount, 3)
  host.playSound(sounds.bomb(force))
  motion.flash(layout.reveal, 240 + 60 * force, '#ff8a4d')
  motion.burst(layout.reveal, '#ffb05c', { count: 12 + 6 * force, reach: 80 + 22 * force })
  motion.shake(board.view, 4 + 3 * force)
  hearts.show(health)
  for (const { x, y } of hearts.between(health, health + amount)) {
    for (const side of [-1, 1]) {
      const half = hearts.half(side)
      motion.passing(half, {
        durationMs: 900,
        update(t) {
          const apart = host.reducedMotion ? 0.15 : t
          half.position.set(x + side * 16 * apart, y - 14 * apart + 70 * apart * apart)
          half.rotation = side * apart
          half.alpha = 1 - t * t * t
        },
      })
    }
  }
}

/** Sparks run to the hearts. At full health they only make them tremble. */
export function mend(
  { host, board, motion }: EffectContext,
  { amount, health }: { amount: number; health: number },
): void {
  const { hearts, layout } = board
  host.playSound(amount > 0 ? sounds.heal : sounds.nothing)
  hearts.show(health)
  for (let spark = 0; spark < 6; spark++)
    motion.stream(layout.reveal, hearts.placeOf(health - 1), '#ff9ec9', spark * 35)
  if (amount === 0) for (const heart of hearts.between(0, health)) motion.wobble(heart)
  for (const heart of hearts.between(health - amount, health)) {
    motion.pop(heart, 0.7)
    motion.flash(heart.position, 70, '#ff9ec9', { durationMs: 800 })
  }
}

export function multiply({ host, board, motion }: EffectContext, multiplier: number): void {
  const { scoreboard, layout } = board
  host.playSound(sounds.multiplier)
  scoreboard.showMultiplier(multiplier)
  for (let spark = 0; spark < 6; spark++) motion.stream(layout.reveal, layout.multiplier, GOLD, spark * 35)
  motion.pop(scoreboard.multiplier, 0.7)
  motion.burst(layout.multiplier, GOLD, { delayMs: 120, reach: 85 })
}

/** The moon wanes to what the head start has earned, under the new level's name. */
export function greetLevel({ host, board, motion }: EffectContext, level: number): void {
  const { moon, layout } = board
  const headStart = moon.phase
  host.playSound(sounds.level)
  host.tweens.add({
    durationMs: 600,
    easing: Easing.Quadratic.InOut,
    update: (t) => moon.show(mix(1, headStart, t)),
  })
  motion.squash(board.bag.body)
  motion.burst(board.bag.mouth, '#c9b8ff')
  const title = new Container({
    ...layout.reveal,
    children: [board.brush.text(`Level ${level}`, 38, INK, OUTLINE)],
  })
  motion.passing(title, { durationMs: 850, update: (t) => (title.alpha = Math.min(1, t * 8, (1 - t) * 4)) })
  motion.pop(title, 0.2)
}

export function celebrate({ host, board, motion }: EffectContext): void {
  const { width, height, moon } = board.layout
  host.playSound(sounds.won)
  motion.flash(moon, moon.radius * 5, '#fff2c6', { durationMs: 1200 })
  for (const [at, colour] of [
    GOLD,
    '#ff9ec9',
    '#8fe3ff',
    '#c9b8ff',
    GOLD,
    '#7dffc7',
    '#fff',
    '#ff9ec9',
  ].entries()) {
    const place = { x: width * mix(0.12, 0.88, Math.random()), y: height * mix(0.08, 0.45, Math.random()) }
    motion.burst(place, colour, { count: 20, reach: 85, delayMs: at * 230 })
  }
}
