import { Easing } from '@tweenjs/tween.js'
import { Container } from 'pixi.js'
import type { ScreenHost } from '../../shell/index.ts'
import type { Board, NewMoon } from './board.ts'
import { fit, GOLD, HEAD_START, INK, OUTLINE } from './brush.ts'
import { mix, type Motion } from './motion.ts'
import { pointsLabel } from './narration.ts'
import { sounds } from './sounds.ts'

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
  board.showHealth(health)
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
  board.showHealth(health)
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

/** The moon wanes to what the head start has earned, and the hearts that were lost fill one by one. */
export function greetLevel(
  { host, board, motion }: EffectContext,
  level: number,
  healthBefore: number,
): void {
  const { moon, hearts, brush, layout, shown } = board
  const { phase } = moon
  const headStart = shown.score - shown.lastMilestone
  host.playSound(sounds.level)
  host.tweens.add({
    durationMs: 600,
    easing: Easing.Quadratic.InOut,
    update: (t) => board.showPhase(mix(1, phase, t)),
  })
  motion.squash(board.bag.body)
  motion.burst(board.bag.mouth, '#c9b8ff')
  hearts.between(healthBefore, shown.health).forEach((heart, at) => {
    const delayMs = 250 + at * 160
    heart.alpha = 0
    host.tweens.add({ delayMs, durationMs: 200, update: (t) => (heart.alpha = t) })
    motion.flash(heart.position, 70, '#ff9ec9', { delayMs })
    motion.burst(heart.position, '#ff9ec9', { count: 6, reach: 30, delayMs })
  })

  const carried = brush.text(headStart > 0 ? `+${headStart} head start` : '', 19, HEAD_START, OUTLINE)
  carried.y = 32
  const title = new Container({
    ...layout.reveal,
    children: [brush.text(`Level ${level}`, 38, INK, OUTLINE), carried],
  })
  motion.passing(title, { durationMs: 1300, update: (t) => (title.alpha = Math.min(1, t * 10, (1 - t) * 4)) })
  motion.pop(title, 0.2)
}
