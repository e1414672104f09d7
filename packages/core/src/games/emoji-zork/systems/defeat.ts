import { Points } from '../../../index.js'
import { Enemy, Guarded, Hidden, Player } from '../components.js'
import { fighterOf, fighters } from '../enemies.js'
import { itemOf, itemsIn } from '../items.js'
import { isDead, type ZorkWorld } from '../world.js'

/** An enemy with no health left gives its points, and whatever it hid or guarded. */
export function defeat(world: ZorkWorld): void {
  for (const enemy of world.query(fighters)) {
    if (!isDead(world, enemy)) continue
    const { name, points } = fighterOf(world, enemy)
    world.emit({ type: 'enemy-defeated', id: enemy, kind: name, points })
    world.send(Points, { target: world.only(Player), base: points })
    for (const item of itemsIn(world, world.columns(Enemy).room[enemy])) {
      if (world.has(item, Hidden)) world.emit({ type: 'item-revealed', item: itemOf(world, item).name })
      world.remove(item, Hidden)
      world.remove(item, Guarded)
    }
    world.despawn(enemy)
  }
}
