import { emojiImage } from '../../../shell/index.ts'
import type { Refusal } from '../commands.ts'
import { remedyFor } from '../pictograms.ts'
import { tellRefusal } from '../words.ts'
import { shake } from './fighting.ts'
import { POP, type Stagecraft } from './stagecraft.ts'

export function showRefusal(craft: Stagecraft, refusal: Refusal): void {
  const { reason, action, button } = refusal
  const { host, hud, scene, flash, now } = craft
  host.announce(tellRefusal(reason))
  hud.dismiss()
  const remedy = remedyFor(refusal, now())
  if (remedy) hud.tip.show(remedy)

  const door = now().view.exits.find(({ direction }) => action === `go:${direction}`)
  if (door) {
    const { x, y } = scene.plan.doorway(door.direction)
    const sign = scene.room.doorways.get(door.direction)
    if (sign) shake(craft, sign)
    // Beside the door, so that it can be seen to shake.
    const beside =
      door.direction === 'east' || door.direction === 'west' ? { x, y: y + 40 } : { x: x + 44, y }
    flash(emojiImage('❌'), scene.boundsAt(beside, 28), POP, { durationMs: 800 })
  }
  if (!button || (door && hud.frame.contains(button))) return
  const { x, y, width, height } = hud.boundsOf(button)
  flash(emojiImage('❌'), { x, y: y + height * 0.15, width, height: height * 0.7 }, POP, { durationMs: 600 })
}
