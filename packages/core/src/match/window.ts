import { Handle, identity } from '../kernel/handle.js'
import { goneError } from '../kernel/row.js'
import type { Simulator } from '../kernel/simulator.js'
import type { Component, Entity } from '../schema/component.js'
import type { ReadonlyWorld } from '../schema/world.js'

/**
 * A match's `world`. The kernel's handles show whichever match it is running, so each use of this one first brings its own
 * match in.
 */
export function windowOn(simulator: Simulator): ReadonlyWorld {
  const state = follow(() => simulator.kernel.state)
  let copies = { version: -1, tables: new Map<Component, object>() }

  function get(entity: Entity, component: Component, more?: unknown): unknown {
    simulator.kernel.world.get(entity, component, more)
    const birth = simulator.kernel.entities.births[entity]
    return follow(() => {
      const { entities } = simulator.kernel
      if (entities.births[entity] === birth && entities.has(entity, component))
        return entities.get(entity, component)
      throw goneError(entity, component.name)
    })
  }

  function columns(component: Component, more?: unknown): object {
    if (copies.version !== simulator.version) copies = { version: simulator.version, tables: new Map() }
    if (copies.tables.has(component) && typeof more !== 'object') return copies.tables.get(component)!
    const { world, entities } = simulator.kernel
    world.columns(component, more)
    const own = entities.slots[component.id]!.fields.map(({ name, column }) => [
      name,
      entities.arena.columns[column].slice(),
    ])
    return copies.tables.set(component, Object.freeze(Object.fromEntries(own) as object)).get(component)!
  }

  const own: Record<PropertyKey, unknown> = { state, get, columns }
  const window = (own.world = forwarding({}, () => simulator.kernel.world, own))
  return window as ReadonlyWorld
}

/** A handle that stands for whichever one `find` gives at each use. */
function follow(find: () => Handle): object {
  // Consoles look past a Proxy at its target.
  const asked = { value: () => find()[identity](), configurable: true }
  return forwarding(Object.create(Handle.prototype, { [identity]: asked }) as object, find, {})
}

/** `known` has the members that are not to be looked up again. */
function forwarding(shell: object, find: () => object, known: Record<PropertyKey, unknown>): object {
  function get(_shell: object, key: PropertyKey): unknown {
    if (Object.hasOwn(known, key)) return known[key]
    const member = () => Reflect.get(find(), key) as unknown
    const value = member()
    if (value instanceof Handle) return (known[key] = follow(member as () => Handle))
    if (Array.isArray(value) && value[0] instanceof Handle)
      return (known[key] = Object.freeze(value.map((_, seat) => follow(() => (member() as Handle[])[seat]))))
    if (
      typeof value !== 'function' ||
      key === 'constructor' ||
      (!(shell instanceof Handle) && key === 'data')
    )
      return value
    return (...given: unknown[]): unknown => Reflect.apply(member() as typeof value, find(), given)
  }
  return new Proxy(shell, {
    get,
    set: (_shell, key, value) => Reflect.set(find(), key, value),
    has: (_shell, key) => key in find(),
    ownKeys: () => Object.keys(find()),
    getOwnPropertyDescriptor: (_shell, key) =>
      Object.hasOwn(find(), key)
        ? { get: () => get(shell, key), enumerable: true, configurable: true }
        : undefined,
  })
}
