import { defineComponent } from '../../index.js'

export const Player = defineComponent('Player', {
  /** -1 or 1. */
  facing: 1,
  onGround: 'u8',
  climbing: 'u8',
  /** Set by a jump on or before a ladder, so that a direction still held does not take hold of it at once. */
  leaping: 'u8',
  coyoteTicks: 0,
  jumpBufferTicks: 0,
  safeTicks: 0,
  /** The top of the floor last stood on, or 0 after a ladder. */
  floorY: 0,
})

/** What the player takes from level to level. */
export const Progress = defineComponent('Progress', { level: 1, hourglasses: 0, crystalKills: 0 })

export const Combo = defineComponent('Combo', { stomps: 0, ticksLeft: 0 })

/** Its centre keeps between `leftX` and `rightX`, on the floor whose top is `floorY`. */
export const Enemy = defineComponent('Enemy', {
  kind: 0,
  state: 0,
  facing: -1,
  leftX: 0,
  rightX: 0,
  floorY: 0,
})
export const Walker = defineComponent('Walker', { speed: 0 })
export const Hopper = defineComponent('Hopper', { restTicks: 0 })
export const Chaser = defineComponent('Chaser')

export const Pickup = defineComponent('Pickup', { kind: 0 })
export const Spikes = defineComponent('Spikes')
export const Door = defineComponent('Door')
