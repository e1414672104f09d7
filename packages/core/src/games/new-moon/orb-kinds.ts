import { addPoints, damage, heal, Multiplier, type World } from '../../index.js'
import type { NewMoonEvent } from './events.js'
import type { OrbKinds } from './orb.js'
import { orbsLeft, type NewMoonWorld } from './world.js'

const stateOf = (world: World<NewMoonEvent>) => (world as NewMoonWorld).state

export const standardOrbKinds = {
  bomb: {
    numbered: true,
    apply({ world, player, size }) {
      stateOf(world).bombsPulled++
      damage(world, player, size)
    },
  },
  point: {
    numbered: true,
    apply: ({ world, player, size }) => addPoints(world, player, size),
    atMost: ({ size }) => ({ points: size }),
  },
  collector: {
    apply: ({ world, player }) => addPoints(world, player, orbsLeft(world)),
    atMost: ({ bagSize }) => ({ points: bagSize - 1 }),
  },
  survivor: {
    apply: ({ world, player }) => addPoints(world, player, stateOf(world).bombsPulled),
    atMost: ({ bagSize }) => ({ points: bagSize - 1 }),
  },
  health: { numbered: true, apply: ({ world, player, size }) => heal(world, player, size) },
  multiplier: {
    numbered: true,
    apply({ world, player, size }) {
      const multiplier = (world.get(player, Multiplier).factor *= size)
      world.emit({ type: 'multiplier-changed', multiplier })
    },
    atMost: ({ size }) => ({ factor: size }),
  },
} satisfies OrbKinds
