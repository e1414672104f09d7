import { emojiImage } from '../../../shell/index.ts'
import { scatter } from '../../painting.ts'
import { sounds } from '../sounds.ts'
import type { Stagecraft } from './stagecraft.ts'

const CURTAIN_MS = 300
/** What all the signs share, however many they are. A loser wants to try again. */
const SIGNS_MS = { won: 1950, lost: 1100 }
const MOST_SIGN_MS = 650
const CONFETTI = 36

const ENTER: Keyframe[] = [
  { scale: 0.4, opacity: 0 },
  { scale: 1.12, opacity: 1, offset: 0.7 },
  { scale: 1, opacity: 1 },
]

/** The curtain falls, signs follow one another on it, and then the ending is seen, with the score and a way to try again. */
export function playFinale(craft: Stagecraft, eaten: boolean): void {
  const { host, hud, animate, after, now } = craft
  const { ending } = hud
  const won = host.match.status === 'won'
  const signs = won ? ['🎉', '🏆', '👑'] : eaten && !host.reducedMotion ? ['🌑', '👀', '😱', '💀'] : ['💀']
  const signMs = Math.min(MOST_SIGN_MS, SIGNS_MS[won ? 'won' : 'lost'] / signs.length)
  ending.begin(now().view)
  animate(ending.root, [{ opacity: 0 }, { opacity: 1 }], { durationMs: CURTAIN_MS })
  if (won) {
    host.playSound(sounds.fanfare)
    if (!host.reducedMotion) throwConfetti(craft)
  }

  for (const [at, sign] of signs.entries()) {
    after(CURTAIN_MS + at * signMs, () => {
      ending.setSigns([sign])
      animate(ending.signs, ENTER, { durationMs: signMs / 2 })
      if (sign === '💀') host.playSound(sounds.trombone)
    })
  }
  after(CURTAIN_MS + signs.length * signMs, () => {
    ending.show(now().view)
    animate(ending.picture, [{ opacity: 0 }, { opacity: 1 }], { durationMs: CURTAIN_MS })
    for (const part of [ending.signs, ending.outcome]) animate(part, ENTER, { durationMs: 300 })
    // The focus is not taken from someone who is working in the Lab or the toolbar.
    const focused = document.activeElement
    if (focused === document.body || hud.root.contains(focused)) ending.retry.focus()
  })
}

function throwConfetti({ host, flash }: Stagecraft): void {
  const { width, height } = host.stage
  for (let at = 0; at < CONFETTI; at++) {
    const size = Math.min(width, height) * (0.06 + 0.05 * scatter(at, 0.43))
    const start = { x: width * scatter(at) - size / 2, y: -size * 2, width: size, height: size }
    const sway = (scatter(at, 0.27) - 0.5) * 2
    const fall = { translate: `${sway * 70}px ${height + size * 4}px`, rotate: `${sway * 400}deg` }
    const timing = {
      delayMs: at * 55,
      durationMs: 1700 + 900 * scatter(at, 0.81),
      easing: 'cubic-bezier(.3,.1,.8,.8)',
    }
    flash(emojiImage('🎉'), start, [{ translate: '0 0', rotate: '0deg' }, fall], timing)
  }
}
