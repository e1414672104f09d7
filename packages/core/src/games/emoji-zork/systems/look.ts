import type { ZorkWorld } from '../world.js'

export function look(world: ZorkWorld): void {
  const { action } = world
  if (action.verb === 'look') world.emit({ type: 'looked' })
  if (action.verb === 'open') world.emit({ type: 'leaflet-read', fixture: action.fixture })
}
