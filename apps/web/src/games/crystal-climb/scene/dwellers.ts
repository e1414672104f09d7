import type { Loop } from '@orrery/pixi'
import type { Container, PointData, Rectangle } from 'pixi.js'
import { emojiTexture } from '../../../shell/index.ts'
import { SPARKLE } from '../art/colours.ts'
import { CRYSTAL_BALL, HALO } from '../art/crystal.ts'
import { ENEMY_ART_PX, ENEMY_POSES } from '../art/enemies.ts'
import { DOOR } from '../art/furnishings.ts'
import type { ClimbHost, ClimbView, Moment } from '../climb.ts'
import { SpritePool } from './sprite-pool.ts'

type Enemy = ClimbView['enemies'][number]
type Pickup = ClimbView['pickups'][number]

const PICKUP_EMOJI = { coin: '🪙', gem: '💎', life: '❤️', hourglass: '⏳', pendant: '📿' }
const PICKUP_GLOW = {
  coin: undefined,
  gem: 0x6cc8ff,
  life: 0xff6b8a,
  hourglass: 0xffe2a8,
  pendant: SPARKLE.pendant[0],
  crystal: SPARKLE.crystal[0],
}
const ART_DOOR_HEIGHT_PX = 64
const ART_PICKUP_PX = 32
/** An enemy changes its pose each time that it has walked this far. */
const STEP_PX = 10

/** What stands on the floors: the doors, the pickups and the enemies. */
export function createDwellers(parent: Container, loop: Loop, config: ClimbHost['match']['config']) {
  const glows = new SpritePool(parent)
  const sprites = new SpritePool(parent)
  const pickupScale = config.pickups.sizePx / ART_PICKUP_PX

  function drawPickup({ kind, x, y }: Pickup, ticks: number): void {
    const phase = ticks / 16 + x / 50
    const sprite = sprites.take(kind === 'crystal' ? CRYSTAL_BALL() : emojiTexture(PICKUP_EMOJI[kind], 64))
    const size = kind === 'crystal' ? 1.1 : ART_PICKUP_PX / sprite.texture.width
    const turn = kind === 'coin' ? 0.75 + 0.25 * Math.cos(phase * 1.4) : 1
    sprite.anchor.set(0.5)
    sprite.position.set(x, y - 7 + 2.5 * Math.sin(phase))
    sprite.scale.set(pickupScale * size * turn, pickupScale * size)

    const colour = PICKUP_GLOW[kind]
    if (colour === undefined) return
    const glow = glows.take(HALO())
    glow.position.copyFrom(sprite)
    glow.scale.set(pickupScale * (kind === 'crystal' ? 2.5 : 1.3) * (1 + 0.1 * Math.sin(phase * 1.3)))
    glow.tint = colour
  }

  function drawEnemy({ id, kind, x, facing, state }: Enemy, ticks: number): void {
    const pose = kind === 'frog' ? Number(state === 'hopping') : Math.floor(x / STEP_PX) % 2
    const sprite = sprites.take(ENEMY_POSES[kind][pose]())
    const size = config.enemies.widthPx / ENEMY_ART_PX
    const breath = state === 'waiting' ? 0.04 * Math.sin(ticks / 12 + id) : 0
    loop.place(sprite, id)
    sprite.scale.set((facing === 'left' ? -size : size) * (1 + breath), size * (1 - breath))
    sprite.y += (config.enemies.heightPx * breath) / 2
  }

  return {
    /** `shown` is the part of the world that is on the screen. */
    draw({ view, ambientTicks }: Moment, shown: Rectangle): void {
      const near = shown.clone().pad(2 * config.tileSizePx)
      const isNear = ({ x, y }: PointData) => near.contains(x, y)
      for (const place of view.doors.filter(isNear)) {
        const door = sprites.take(DOOR())
        door.position.copyFrom(place)
        door.scale.set(config.door.heightPx / ART_DOOR_HEIGHT_PX)
      }
      for (const pickup of view.pickups) if (isNear(pickup)) drawPickup(pickup, ambientTicks)
      for (const enemy of view.enemies) if (isNear(enemy)) drawEnemy(enemy, ambientTicks)
      glows.finish()
      sprites.finish()
    },
  }
}
