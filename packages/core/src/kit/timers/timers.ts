import { defineComponent, event, type Entity, type World } from '../../schema/index.js'
import { emitNew } from '../../schema/edition.js'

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

/** The events of `timers`, about timer entity `id`. */
export const timerEvents = {
  'timer-warning': event<{ id: Entity; kind: string }>(),
  'timer-expired': event<{ id: Entity; kind: string }>(),
}

type TimerEvent<Kind> =
  { type: 'timer-warning'; id: Entity; kind: Kind } | { type: 'timer-expired'; id: Entity; kind: Kind }

/** Counts every running `PowerUpTimer` down by one tick. `kinds` names them for the events. */
export function timers<const Kind extends string>(
  world: World<NoInfer<TimerEvent<Kind>>>,
  { kinds }: { kinds: readonly Kind[] },
): void {
  const { kind, ticksLeft, fullTicks, warningTicks } = world.columns(PowerUpTimer)
  for (const timer of world.query(PowerUpTimer)) {
    if (ticksLeft[timer] <= 0) continue
    const name = kinds[kind[timer]]
    if (name === undefined)
      throw new RangeError(`Timer ${timer} is of kind ${kind[timer]}, which has no name.`)
    const before = ticksLeft[timer]
    const yetToWarn = before > warningTicks[timer] || before === fullTicks[timer]
    ticksLeft[timer] = Math.max(0, before - 1)
    if (ticksLeft[timer] === 0) emitNew(world, { type: 'timer-expired', id: timer, kind: name })
    else if (yetToWarn && ticksLeft[timer] <= warningTicks[timer]) {
      emitNew(world, { type: 'timer-warning', id: timer, kind: name })
    }
  }
}
