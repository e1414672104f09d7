import { Body } from '../components/body.js'
import { Position } from '../components/position.js'
import type { Entity, ReadonlyWorld } from '../engine/index.js'

/** An entity without a hit box would otherwise never touch anything, and nothing would say why. */
export function requireBox(world: ReadonlyWorld, entity: Entity): void {
  if (!world.has(entity, Position)) throw new Error(`Entity ${entity} has no Position.`)
  if (!world.has(entity, Body)) throw new Error(`Entity ${entity} has no Body.`)
}
