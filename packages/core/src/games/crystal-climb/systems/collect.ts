import { Heal, Points, Position, PowerUpTimer, touching, type Entity } from '../../../index.js'
import { Pickup, Player, Progress } from '../components.js'
import { PICKUP_KINDS, type PickupKind, type TimerKind } from '../kinds.js'
import { timerOf, type ClimbWorld } from '../world.js'

const effects: Record<PickupKind, (world: ClimbWorld, player: Entity) => void> = {
  coin: (world, target) => world.send(Points, { target, base: world.config.pickups.coinPoints, flat: true }),
  gem: (world, target) => world.send(Points, { target, base: world.config.pickups.gemPoints, flat: true }),
  life: (world, target) => world.send(Heal, { target, amount: 1 }),
  crystal: (world, player) =>
    restart(
      world,
      'crystal',
      world.columns(Progress).hourglasses[player] * world.config.hourglass.bonusTicks,
    ),
  pendant: (world) => restart(world, 'pendant', 0),
  hourglass(world, player) {
    if (world.config.extras) world.columns(Progress).hourglasses[player]++
  },
}

export function collect(world: ClimbWorld): void {
  const player = world.only(Player)
  for (const pickup of touching(world, player, Pickup)) {
    const { x, y } = world.columns(Position)
    const kind = PICKUP_KINDS[world.columns(Pickup).kind[pickup]]
    world.emit({ type: 'pickup-collected', id: pickup, kind, x: x[pickup], y: y[pickup] })
    effects[kind](world, player)
    world.despawn(pickup)
  }
}

/** Time never adds up. */
function restart(world: ClimbWorld, kind: TimerKind, bonusTicks: number): void {
  const timer = timerOf(world, kind)
  const { ticksLeft, fullTicks } = world.columns(PowerUpTimer)
  ticksLeft[timer] = fullTicks[timer] = world.config[kind].durationTicks + bonusTicks
}
