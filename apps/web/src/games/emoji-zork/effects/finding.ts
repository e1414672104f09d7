import { Easing } from '@tweenjs/tween.js'
import { emojiImage, type Bounds } from '../../../shell/index.ts'
import { paintLockedDoor } from '../scene/doorway.ts'
import { SIZES } from '../scene/floor-plan.ts'
import { sounds } from '../sounds.ts'
import type { Direction } from '../types.ts'
import { POP, RISE, type Stagecraft } from './stagecraft.ts'

const FLIGHT_MS = 450

/** `place` is where the item stood on the shelf. */
export function flyToBag(craft: Stagecraft, name: string, place: number): void {
  const { host, hud, scene, animate, now } = craft
  host.playSound(sounds.chime)
  const button = hud.bag.buttonFor(name)
  if (!button) return
  button.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const from = scene.boundsAt(scene.plan.shelf(place, now().shelf.length), SIZES.item)
  fly(craft, name, from, hud.boundsOf(button.children[0]))
  const arrival = [{ opacity: 0 }, { opacity: 1, scale: 1.3, offset: 0.1 }, { opacity: 1, scale: 1 }]
  animate(button.children[0], arrival, { delayMs: host.reducedMotion ? 0 : FLIGHT_MS - 20, durationMs: 220 })
}

export function revealItem({ host, scene, flash, now }: Stagecraft, name: string): void {
  const { shelf } = now()
  const place = shelf.lastIndexOf(name)
  const item = scene.room.items[place]
  flash(emojiImage('✨'), scene.boundsAt(scene.plan.shelf(place, shelf.length), 48), POP, {
    delayMs: 200,
    durationMs: 600,
  })
  if (!item || host.reducedMotion) return
  item.scale.set(0)
  host.tweens.add({
    delayMs: 400,
    durationMs: 350,
    easing: Easing.Back.Out,
    update: (t) => item.scale.set(t),
  })
}

export function revealExit({ scene, flash }: Stagecraft, direction: Direction, delayMs = FLIGHT_MS): void {
  flash(emojiImage('✨'), scene.boundsAt(scene.plan.doorway(direction), 56), POP, {
    delayMs,
    durationMs: 900,
  })
}

/** The key flies to the door, the lock drops, and the door goes in a sparkle. */
export function openDoor(craft: Stagecraft, key: string, direction: Direction): void {
  const { host, scene, after } = craft
  const doorway = scene.plan.doorway(direction)
  const door = scene.room.painter.group(doorway)
  paintLockedDoor(scene.room.painter, door)
  host.playSound(sounds.lock)
  fly(craft, key, scene.boundsAt(scene.plan.hero, 44), scene.boundsAt(doorway, 34))
  after(FLIGHT_MS, () => (door.children[1].visible = false))
  host.tweens.add({ delayMs: FLIGHT_MS + 300, durationMs: 200, update: (t) => (door.alpha = 1 - t) })
  revealExit(craft, direction, FLIGHT_MS + 300)
}

export function countPoints({ hud, animate, flash }: Stagecraft, amount: number): void {
  const chip = hud.boundsOf(hud.status.points)
  animate(hud.status.points, [{ scale: 1.12, color: '#fff', offset: 0.3 }], { durationMs: 500 })
  flash(`+${amount}`, { ...chip, y: chip.y + chip.height * 1.7, height: chip.height * 0.7 }, RISE, {
    durationMs: 1100,
  })
}

function fly({ host, flash }: Stagecraft, item: string, from: Bounds, to: Bounds): void {
  const dx = to.x + to.width / 2 - from.x - from.width / 2
  const dy = to.y + to.height / 2 - from.y - from.height / 2
  const path = [
    { translate: '0 0', scale: 1 },
    { translate: `${dx * 0.25}px ${-from.height * 0.7}px`, scale: 1.4, rotate: '-15deg', offset: 0.35 },
    { translate: `${dx}px ${dy}px`, scale: to.width / from.width },
  ]
  const keyframes = host.reducedMotion ? [{ opacity: 1 }, { opacity: 0 }] : path
  flash(emojiImage(host.match.config.items[item].emoji), from, keyframes, {
    durationMs: FLIGHT_MS,
    easing: 'ease-in-out',
  })
}
