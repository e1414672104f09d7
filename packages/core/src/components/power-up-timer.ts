import { defineComponent } from '../engine/index.js'

/**
 * A countdown for `timers`, which runs while `ticksLeft` is above 0 and warns when `warningTicks` remain. `fullTicks`
 * is what it began with: if that is within the warning time, it warns in its first tick. `kind` is an index into the
 * names that `timers` is given.
 */
export const PowerUpTimer = defineComponent('PowerUpTimer', {
  kind: 0,
  ticksLeft: 0,
  fullTicks: 0,
  warningTicks: 0,
})
