import { quote } from '../basics/errors.js'
import type { Component, Entity, Field } from '../schema/component.js'
import { float, int } from '../schema/fields.js'
import { Handle, identity, setSite, type Identity } from './handle.js'
import { Flag, storageOf, type ComponentSlot } from './layout.js'
import type { References } from './references.js'
import type { Scalar } from '../schema/scalar.js'
import { Header, notWritable, Phase, type StateBuffer } from './state-buffer.js'

type MakeHandle = (site: Site) => EntityHandle

/** A column rounds or wraps what does not fit it. A write by name refuses it. */
const NUMBERS = {
  f64: float(),
  f32: float(),
  i32: int(),
  u8: int({ min: 0, max: 255 }),
  entity: int({ min: 0 }),
}
const ALIVE = { word: 0, bit: Flag.alive }
const makers = new WeakMap<Component, MakeHandle>()

/**
 * The handles of one store. Once an entity is seen to hold a component, that is trusted until something is taken from
 * the world, so that asking again is one look-up.
 */
export class Handles {
  /** By component id and entity: the trusted ones. */
  readonly trusted: ((EntityHandle | undefined)[] | undefined)[]
  readonly buffer: StateBuffer
  readonly references: References
  private readonly trustedSites: Site[] = []
  /** By component index and entity: all that were ever asked for. */
  private readonly sites: Site[][] = []

  constructor(buffer: StateBuffer, references: References) {
    this.buffer = buffer
    this.references = references
    this.trusted = buffer.layout.byComponentId()
  }

  find(entity: Entity, component: Component): EntityHandle {
    const slot = this.buffer.layout.slotOf(component, 'get(entity, Component)')
    if (!holds(this.buffer, entity, slot)) throw lacks(entity, component)
    const site = ((this.sites[slot.index] ??= [])[+entity] ??= new Site(this, slot, +entity))
    if (site.doubt === 1) {
      site.doubt = 0
      this.trustedSites.push(site)
      ;(this.trusted[component.id] ??= [])[site.entity] = site.handle
    }
    return site.handle
  }

  /** To be called when any entity may have lost a component. */
  doubtAll(): void {
    while (this.trustedSites.length > 0) {
      const site = this.trustedSites.pop()!
      site.doubt = 1
      this.trusted[site.component.id]![site.entity] = undefined
    }
  }
}

/** Where one entity's fields of one component stand. */
class Site {
  readonly handle: EntityHandle
  readonly handles: Handles
  readonly buffer: StateBuffer
  readonly component: Component
  readonly entity: Entity
  /** 1 while the entity may lack the component. V8 tests a number faster than a boolean. */
  doubt = 1
  private readonly firstField: number

  constructor(handles: Handles, { component, fields }: ComponentSlot, entity: Entity) {
    this.handles = handles
    this.buffer = handles.buffer
    this.component = component
    this.entity = entity
    this.firstField = fields.length > 0 ? fields[0].index : 0
    this.handle = EntityHandle.of(this)
  }

  placeOf(field: number): number {
    if (this.doubt === 1) this.check()
    return this.buffer.starts[this.firstField + field] + this.entity
  }

  // Apart from `placeOf`, to keep that small enough for the JIT compiler to inline.
  private check(): void {
    this.handles.find(this.entity, this.component)
  }
}

/** What `world.get` gives: one entity's fields of one component, as its own accessors over the columns. */
export class EntityHandle extends Handle {
  declare readonly '@site': Site

  static of(site: Site): EntityHandle {
    let make = makers.get(site.component)
    if (make === undefined) makers.set(site.component, (make = EntityHandle.#maker(site.component)))
    return make(site)
  }

  static #maker(component: Component): MakeHandle {
    // A class of its own, for the reason that `LiveState` gives.
    class Fields extends EntityHandle {}
    const names = Object.keys(component.fields)
    const accessors = Object.values<Field>(component.fields).map((declared, field) =>
      EntityHandle.#accessor(declared, field, `${component.name}.${names[field]}`),
    )
    return (site) => {
      const handle = setSite(new Fields(), site)
      for (let field = 0; field < names.length; field++)
        Object.defineProperty(handle, names[field], accessors[field])
      return handle
    }
  }

  static #accessor(declared: Field, field: number, path: string): PropertyDescriptor {
    const { type, scalar = NUMBERS[type] as Scalar } = storageOf(declared)
    const checked = (buffer: StateBuffer, value: unknown) => {
      if (buffer.phase !== Phase.playing) throw notWritable(path)
      return scalar.encode(value, path)
    }
    if (type === 'f64') {
      return {
        enumerable: true,
        get(this: EntityHandle) {
          const site = this['@site']
          return site.buffer.doubles[site.placeOf(field)]
        },
        set(this: EntityHandle, value: number) {
          const site = this['@site']
          const buffer = site.buffer
          const fits = typeof value === 'number' && !Number.isNaN(value) && buffer.phase === Phase.playing
          buffer.doubles[site.placeOf(field)] = fits ? value : checked(buffer, value)
        },
      }
    }
    if (type === 'f32' || type === 'u8') {
      const cells = type === 'u8' ? 'bytes' : 'singles'
      return {
        enumerable: true,
        get(this: EntityHandle) {
          const site = this['@site']
          return site.buffer[cells][site.placeOf(field)]
        },
        set(this: EntityHandle, value: unknown) {
          const site = this['@site']
          site.buffer[cells][site.placeOf(field)] = checked(site.buffer, value)
        },
      }
    }
    return {
      enumerable: true,
      get(this: EntityHandle) {
        const site = this['@site']
        return scalar.decode(site.buffer.words[site.placeOf(field)])
      },
      set(this: EntityHandle, value: unknown) {
        const site = this['@site']
        const buffer = site.buffer
        const place = site.placeOf(field)
        const stored = checked(buffer, value)
        if (type === 'entity' && stored !== 0 && !isAlive(buffer, stored)) {
          throw new RangeError(`${path} cannot hold ${stored}: there is no such entity.`)
        }
        buffer.words[place] = stored
        if (type === 'entity') site.handles.references.written(place)
      },
    }
  }

  toJSON(): unknown {
    return { ...(this as object) }
  }

  [identity](): Identity {
    const { buffer, component } = this['@site']
    return { buffer, path: component.name }
  }
}

export function isAlive(buffer: StateBuffer, entity: Entity): boolean {
  return holds(buffer, entity, ALIVE)
}

export function holds(
  { words, layout }: StateBuffer,
  entity: Entity,
  { word, bit }: Pick<ComponentSlot, 'word' | 'bit'>,
): boolean {
  return (
    entity > 0 &&
    entity < words[Header.idEnd] &&
    (words[layout.masksAt + entity * layout.maskWords + word] & bit) !== 0
  )
}

function lacks(entity: unknown, { name }: Component): Error {
  return new Error(`Entity ${quote(entity)} has no ${name}.`)
}
