import type { Entity } from '@orrery/core'
import { emojiZork } from '@orrery/core/games'
import type { Bounds } from '../../shell/index.ts'
import type { Hud } from './hud/index.ts'
import type { Moment } from './moment.ts'
import { SIZES } from './scene/floor-plan.ts'
import type { Scene } from './scene/index.ts'
import type { Host } from './types.ts'

/** Where the Lab's inspector should mark an entity. What is in another room has no place. */
export function boundsOf(
  entity: Entity,
  screen: { host: Host; hud: Hud; scene: Scene; moment: Moment },
): Bounds | undefined {
  const { host, hud, scene, moment } = screen
  const { world } = host.match
  const { playerId, room } = moment.view
  if (!world.exists(entity)) return undefined
  if (entity === playerId) return scene.boundsAt(scene.plan.hero, SIZES.hero)

  const here = world.inspect(playerId).Player.room
  const { Item, Enemy, Door } = world.inspect(entity)
  const name = emojiZork.label?.({ ...world, world, player: 0, others: [], entity }) ?? ''
  const exits = world.data.rooms.find((plan) => plan.name === room)?.exits ?? []
  const node = [
    entity === here && hud.frame,
    Item?.holder === playerId && hud.bag.buttonFor(name),
    Item?.holder === here && hud.hotspots.buttonFor(`take:${name}`),
    Enemy?.room === here && hud.hotspots.buttonFor('attack'),
    Door?.room === here && hud.hotspots.buttonFor(`go:${exits[Door.exit].direction}`),
  ].find(Boolean)
  return node ? hud.boundsOf(node) : undefined
}
