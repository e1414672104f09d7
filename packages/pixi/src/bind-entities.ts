import type { Entity, Query, ReadonlyWorld } from '@orrery/core'
import type { Container } from 'pixi.js'

export interface BindingOptions<Drawn extends Container, World extends ReadonlyWorld> {
  query: Query
  /** The objects become its children. */
  parent: Container
  create: (context: { world: World; entity: Entity }) => Drawn
  /** Runs at every `sync`, for new objects too. */
  update?: (context: { world: World; entity: Entity; object: Drawn }) => void
  /** Ids are reused, so an id may come to stand for something else. When its key changes, its object is built anew. */
  key?: (context: { world: World; entity: Entity }) => string | number
}

/** One display object for each entity of a query. */
export interface EntityBinding<
  Drawn extends Container = Container,
  World extends ReadonlyWorld = ReadonlyWorld,
> {
  /** Creates, updates and destroys objects until they match the world. */
  sync(world: World): void
  get(entity: Entity): Drawn | undefined
  /** Destroys every object. The next `sync` builds them again. */
  clear(): void
}

/** Binds a query's entities to display objects. It only reads the world. */
export function bindEntities<Drawn extends Container, World extends ReadonlyWorld = ReadonlyWorld>({
  query,
  parent,
  create,
  update,
  key,
}: BindingOptions<Drawn, World>): EntityBinding<Drawn, World> {
  const bound = new Map<Entity, { object: Drawn; key: unknown; seenAt: number }>()
  let syncs = 0

  function release(entity: Entity): void {
    bound.get(entity)?.object.destroy({ children: true })
    bound.delete(entity)
  }

  return {
    sync(world) {
      syncs++
      const entities = world.query(query)
      for (const entity of entities) {
        const wanted = key?.({ world, entity })
        let entry = bound.get(entity)
        if (!entry || !Object.is(entry.key, wanted)) {
          release(entity)
          entry = { object: create({ world, entity }), key: wanted, seenAt: syncs }
          parent.addChild(entry.object)
          bound.set(entity, entry)
        }
        entry.seenAt = syncs
        update?.({ world, entity, object: entry.object })
      }
      if (bound.size === entities.length) return
      for (const [entity, { seenAt }] of bound) if (seenAt !== syncs) release(entity)
    },
    get: (entity) => bound.get(entity)?.object,
    clear() {
      for (const entity of bound.keys()) release(entity)
    },
  }
}
