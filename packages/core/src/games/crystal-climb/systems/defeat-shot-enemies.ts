import { Hit } from '../../../index.js'
import { Progress } from '../components.js'
import { defeat } from '../defeat.js'
import type { ClimbWorld } from '../world.js'

/** One hit defeats an enemy. Enough such kills earn the achievement, once. */
export function defeatShotEnemies(world: ClimbWorld): void {
  const { extras, crystalHunter } = world.config
  for (const { target } of world.receive(Hit)) {
    defeat(world, target, 'crystal')
    const kills = ++world.columns(Progress).crystalKills[world.only(Progress)]
    if (extras && kills === crystalHunter.kills)
      world.emit({ type: 'achievement-earned', name: 'crystal-hunter' })
  }
}
