import { Pile, type ReadonlyWorld } from '../../index.js'

export function orbsLeft(world: ReadonlyWorld): number {
  const { count } = world.columns(Pile)
  let orbs = 0
  for (const pile of world.query(Pile)) orbs += count[pile]
  return orbs
}
