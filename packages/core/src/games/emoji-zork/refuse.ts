import { countHeld, Health } from '../../index.js'
import type { ZorkAction } from './actions.js'
import { Guarded, Player } from './components.js'
import { fighterIn } from './enemies.js'
import { exitToward, lockedDoorIn, lockFitting } from './exits.js'
import { carries, itemInSight } from './items.js'
import { currentRoom, planOf, type ZorkState } from './world.js'

export function refuse({ world, action }: { world: ZorkState; action: ZorkAction }): string | undefined {
  switch (action.verb) {
    case 'go': {
      const exit = exitToward(world, action.direction)
      if (!exit) return 'no-exit'
      return lockedDoorIn(world, exit) ? 'door-locked' : undefined
    }
    case 'take': {
      const item = itemInSight(world, action.kind)
      if (!item) return 'not-here'
      return world.has(item, Guarded) ? 'guarded' : undefined
    }
    case 'attack':
      if (!fighterIn(world, currentRoom(world))) return 'no-enemy'
      return carries(world, 'attack') ? undefined : 'no-weapon'
    case 'drink':
    case 'unlock': {
      const player = world.only(Player)
      if (countHeld(world, { holder: player, kind: action.kind }) === 0) return 'not-carried'
      if (action.verb === 'unlock') return lockFitting(world, action.kind) ? undefined : 'no-lock'
      const { current, max } = world.columns(Health)
      return current[player] < max[player] ? undefined : 'full-health'
    }
    case 'open':
      return planOf(world, currentRoom(world)).fixtures.includes(action.fixture) ? undefined : 'not-here'
    case 'look':
      return undefined
  }
}
