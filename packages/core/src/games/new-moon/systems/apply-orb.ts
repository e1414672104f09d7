import { Drawn } from '../../../index.js'
import { currentLevel, type NewMoonWorld } from '../world.js'

export function applyOrb(world: NewMoonWorld): void {
  for (const { target: player, kind } of world.receive(Drawn)) {
    const orb = currentLevel(world, player).orbs[kind]
    world.emit({ type: 'orb-drawn', orb: orb.name })
    orb.kind.apply({ world, player, size: orb.size })
  }
}
