import type { Loop } from '@orrery/pixi'
import type { Container, PointData, Rectangle, Sprite } from 'pixi.js'
import { emojiTexture } from '../../../shell/index.ts'
import { scatter } from '../../painting.ts'
import { SPARKLE } from '../art/colours.ts'
import { CRYSTAL_BALL, HALO, PENDANT, PIXEL } from '../art/crystal.ts'
import { ENEMY_ART_PX, ENEMY_POSES } from '../art/enemies.ts'
import { DOOR_LEAF, DOORWAY, HINGE_PX } from '../art/furnishings.ts'
import { FOOT_SHADOW } from '../art/rooms.ts'
import type { ClimbHost, ClimbView, Moment } from '../climb.ts'
import { SpritePool } from './sprite-pool.ts'

type Enemy = ClimbView['enemies'][number]
type Pickup = ClimbView['pickups'][number]

const PICKUP_EMOJI = { coin: '🪙', gem: '💎', life: '❤️', hourglass: '⏳' }
const POWER_UPS = { crystal: CRYSTAL_BALL, pendant: PENDANT }
const PICKUP_GLOW = {
  coin: undefined,
  gem: 0x6cc8ff,
  life: 0xff6b8a,
  hourglass: 0xffe2a8,
  pendant: SPARKLE.pendant[0],
  crystal: SPARKLE.crystal[0],
}
/** Like the hero, these are drawn a little larger than their hit boxes. */
const GROWTH = 1.2
const DOOR_GROWTH = 1.6
const ART_DOOR_HEIGHT_PX = 64
const ART_PICKUP_PX = 32
/** An enemy changes its pose each time that it has walked this far. */
const STEP_PX = 10
const MOTE_COUNT = 10
const MOTE_RISE_TICKS = 130

/** What stands on the floors: the doors, the pickups and the enemies. */
export function createDwellers(parent: Container, loop: Loop, config: ClimbHost['match']['config']) {
  const shadows = new SpritePool(parent)
  const glows = new SpritePool(parent)
  const sprites = new SpritePool(parent)
  const motes = new SpritePool(parent)
  const leaves: Sprite[] = []
  const pickupScale = config.pickups.sizePx / ART_PICKUP_PX
  const doorScale = (DOOR_GROWTH * config.door.heightPx) / ART_DOOR_HEIGHT_PX

  /** The pixels that float up round a crystal ball. */
  function drawMotes({ x, y }: PointData, ticks: number): void {
    for (let at = 0; at < MOTE_COUNT; at++) {
      const way = (ticks / MOTE_RISE_TICKS + at / MOTE_COUNT) % 1
      const mote = motes.take(PIXEL())
      mote.position.set(
        x + pickupScale * (24 + 12 * scatter(at)) * Math.sin(at * 2.4 + 3 * way),
        y + pickupScale * (14 - 70 * way),
      )
      mote.scale.set(pickupScale * (1 + 0.6 * scatter(at, 0.41)))
      mote.tint = SPARKLE.crystal[at % SPARKLE.crystal.length]
      mote.alpha = Math.sin(way * Math.PI)
    }
  }

  function drawDoor({ x, y: middleY }: PointData): void {
    const y = middleY - ((DOOR_GROWTH - 1) * config.door.heightPx) / 2
    const [doorway, leaf] = [sprites.take(DOORWAY()), sprites.take(DOOR_LEAF())]
    doorway.position.set(x, y)
    leaf.position.set(x + HINGE_PX * doorScale, y)
    for (const part of [doorway, leaf]) part.scale.set(doorScale)
    leaves.push(leaf)
  }

  function drawPickup({ kind, x, y }: Pickup, ticks: number): void {
    const phase = ticks / 16 + x / 50
    const isPainted = kind === 'crystal' || kind === 'pendant'
    const sprite = sprites.take(isPainted ? POWER_UPS[kind]() : emojiTexture(PICKUP_EMOJI[kind], 64))
    const size = isPainted ? 1.3 : (GROWTH * ART_PICKUP_PX) / sprite.texture.width
    const turn = kind === 'coin' ? 0.75 + 0.25 * Math.cos(phase * 1.4) : 1
    sprite.anchor.set(0.5)
    sprite.position.set(x, y - (isPainted ? 18 : 10) + 2.5 * Math.sin(phase))
    sprite.scale.set(pickupScale * size * turn, pickupScale * size)

    if (kind === 'crystal') drawMotes({ x, y }, ticks)
    const colour = PICKUP_GLOW[kind]
    if (colour === undefined) return
    const glow = glows.take(HALO())
    glow.position.copyFrom(sprite)
    glow.scale.set(pickupScale * (isPainted ? 2.5 : 1.4) * (1 + 0.1 * Math.sin(phase * 1.3)))
    glow.tint = colour
  }

  function drawEnemy({ id, kind, x, facing, state }: Enemy, ticks: number): void {
    const pose = kind === 'frog' ? Number(state === 'hopping') : Math.floor(x / STEP_PX) % 2
    const sprite = sprites.take(ENEMY_POSES[kind][pose]())
    const size = (GROWTH * config.enemies.widthPx) / ENEMY_ART_PX
    const breath = state === 'waiting' ? 0.04 * Math.sin(ticks / 12 + id) : 0
    loop.place(sprite, id)
    sprite.scale.set((facing === 'left' ? -size : size) * (1 + breath), size * (1 - breath))
    if (state !== 'hopping')
      shadows.take(FOOT_SHADOW()).position.set(sprite.x, sprite.y + config.enemies.heightPx / 2)
    sprite.y += (config.enemies.heightPx * (breath + 1 - GROWTH)) / 2
  }

  return {
    /** `shown` is the part of the world that is on the screen. */
    draw({ view, ambientTicks }: Moment, shown: Rectangle): void {
      const near = shown.clone().pad(2 * config.tileSizePx)
      const isNear = ({ x, y }: PointData) => near.contains(x, y)
      leaves.length = 0
      for (const door of view.doors) if (isNear(door)) drawDoor(door)
      for (const pickup of view.pickups) if (isNear(pickup)) drawPickup(pickup, ambientTicks)
      for (const enemy of view.enemies) if (isNear(enemy)) drawEnemy(enemy, ambientTicks)
      for (const pool of [shadows, glows, sprites, motes]) pool.finish()
    },
    /** Swings the doors as they were last drawn, from 0 (shut) to 1. */
    openDoors(share: number): void {
      for (const leaf of leaves) leaf.scale.x = doorScale * (1 - 1.35 * share)
    },
  }
}
