import { defineComponent } from '../engine/index.js'

/**
 * A shot. It bursts at the first surface after `maxBounces`, or when its horizontal `distancePx` reaches `rangePx`.
 * Floors lift it by `bounceHeightPx`, or mirror it if that or its gravity is 0. Walls and ceilings burst it, unless it
 * `ricochets`. One that is `piercing` flies on through its targets. What `kind` stands for is up to the game.
 */
export const Projectile = defineComponent('Projectile', {
  kind: 0,
  bounces: 0,
  maxBounces: Infinity,
  bounceHeightPx: 0,
  distancePx: 0,
  rangePx: Infinity,
  piercing: 'u8',
  ricochets: 'u8',
})
