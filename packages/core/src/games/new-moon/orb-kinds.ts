import { Damage, Heal, Multiplier, Points, type Entity, type World } from '../../index.js'
import { orbsLeft } from './bag.js'
import { Progress } from './components.js'
import type { NewMoonEvent } from './events.js'

/** What one kind of New Moon orb does. */
export interface OrbKind {
  /** Whether its name takes a whole number, as in `bomb2`. That number is `size`; without one, `size` is 1. */
  readonly numbered?: boolean
  /** Runs when the orb has left the bag, before `combat` and `scoring`. */
  readonly apply: (context: { world: World<NewMoonEvent>; player: Entity; size: number }) => void
  /** The most base points that one can give, and its factor on the multiplier. Keeps scores from overflowing. */
  readonly atMost?: (context: { size: number; bagSize: number }) => { points?: number; factor?: number }
}

export type OrbKinds = Readonly<Record<string, OrbKind>>

export const standardOrbKinds = {
  bomb: {
    numbered: true,
    apply({ world, player, size }) {
      world.columns(Progress).bombsPulled[player]++
      world.send(Damage, { target: player, amount: size })
    },
  },
  point: {
    numbered: true,
    apply: ({ world, player, size }) => world.send(Points, { target: player, base: size }),
    atMost: ({ size }) => ({ points: size }),
  },
  collector: {
    apply: ({ world, player }) => world.send(Points, { target: player, base: orbsLeft(world) }),
    atMost: ({ bagSize }) => ({ points: bagSize - 1 }),
  },
  survivor: {
    apply: ({ world, player }) =>
      world.send(Points, { target: player, base: world.columns(Progress).bombsPulled[player] }),
    atMost: ({ bagSize }) => ({ points: bagSize - 1 }),
  },
  health: {
    numbered: true,
    apply: ({ world, player, size }) => world.send(Heal, { target: player, amount: size }),
  },
  multiplier: {
    numbered: true,
    apply({ world, player, size }) {
      const { factor } = world.columns(Multiplier)
      factor[player] *= size
      world.emit({ type: 'multiplier-changed', multiplier: factor[player] })
    },
    atMost: ({ size }) => ({ factor: size }),
  },
} satisfies OrbKinds
