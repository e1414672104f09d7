import { element, type Bounds } from '../../../shell/index.ts'
import type { Host } from '../types.ts'

interface Timing {
  readonly durationMs: number
  readonly delayMs?: number
  readonly easing?: string
}

export type Animator = ReturnType<typeof createAnimator>

/** Plays keyframes on the clock of the screen's tweens, so that finishing those ends every effect at once. */
export function createAnimator(host: Host, layer: HTMLElement) {
  const running = new Set<Animation>()
  host.signal.addEventListener('abort', () => running.forEach((animation) => animation.cancel()), {
    once: true,
  })

  /** Under reduced motion only the changes of colour and opacity remain. */
  function animate(node: Element, keyframes: Keyframe[], timing: Timing, done?: () => void): void {
    const { durationMs, delayMs = 0, easing = 'ease-out' } = timing
    const frames = host.reducedMotion
      ? keyframes.map(({ translate: _t, scale: _s, rotate: _r, ...still }) => still)
      : keyframes
    const animation = node.animate(frames, { duration: durationMs, easing, fill: 'both' })
    animation.pause()
    running.add(animation)
    host.tweens.add({
      durationMs,
      delayMs,
      update: (t) => (animation.currentTime = t * durationMs),
      done() {
        running.delete(animation)
        animation.cancel()
        done?.()
      },
    })
  }

  return {
    animate,
    /** Shows something over a place for as long as its keyframes last. */
    flash: (content: Node | string, over: Bounds, keyframes: Keyframe[], timing: Timing): void => {
      const size = Math.min(over.width, over.height)
      const style = `left: ${over.x + over.width / 2}px; top: ${over.y + over.height / 2}px; font-size: ${size}px`
      const node = element(
        'div',
        { className: 'zork-flash', ariaHidden: 'true', style },
        element('span', {}, content),
      )
      layer.append(node)
      animate(node, keyframes, timing, () => node.remove())
    },
    after: (delayMs: number, done: () => void) => host.tweens.add({ durationMs: delayMs, done }),
  }
}
