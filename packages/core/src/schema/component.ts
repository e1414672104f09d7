import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { int, type ScalarField, type SecretField } from './fields.js'
import { Scalar } from './scalar.js'

/** An entity's id, from 1. A field that refers to no entity holds 0. */
export type Entity = number

/**
 * A number declares a 64-bit float with that default. A name declares a narrower type with the default 0; `'entity'`
 * is a reference, which goes back to 0 when its target is despawned.
 */
export type NumberField = number | 'f32' | 'i32' | 'u8' | 'entity'
export type Field = NumberField | ScalarField | SecretField<ScalarField>

/** One array a field, indexed by entity. A `bool` is 0 or 1 here, and a `oneOf` is the index of its name. */
export type Columns<Name extends string> = { readonly [_ in Name]: { [entity: Entity]: number } }

/** {@link Columns} for code that may only read. */
export type ReadonlyColumns<Name extends string> = {
  readonly [_ in Name]: { readonly [entity: Entity]: number }
}

/** A component with starting values, ready for `world.spawn` or `world.add`. */
export interface Part {
  readonly component: Component
  readonly values: Readonly<Record<string, number | undefined>> | undefined
}

/** Selects the entities that have all of some components and none of others. */
export interface Query {
  /** For the engine's tables. It depends on the order of definitions, so never store it. */
  readonly id: number
  readonly all: readonly Component[]
  readonly none: readonly Component[]
  /** If there are any, an entity must also have one of these. */
  readonly any?: readonly Component[]
}

/** A kind of data that entities can have. It is also a part with its defaults, and a query for its holders. */
export interface Component<Name extends string = never> extends Part, Query {
  readonly name: string
  readonly fields: { readonly [_ in Name]: NumberField }
  /** A part with these values. Fields left out take their defaults. */
  with(values: { readonly [_ in Name]?: number }): Part
}

/** A component, some of whose fields are `int`, `float`, `bool` or `oneOf`. */
export interface TypedComponent<Fields extends object> extends Component {
  readonly fields: Fields
  /** A part with these values. Fields left out take their defaults. */
  with(values: Partial<ValuesOf<Fields>>): Part
}

/** Either kind of component, by its fields. */
export type Declaring<Fields> = Component & { readonly fields: Fields }

export type ValuesOf<Fields> = {
  -readonly [Key in keyof Fields]: Fields[Key] extends
    ScalarField<infer Value> | SecretField<ScalarField<infer Value>>
    ? Value
    : number
}

const NARROW_TYPES: readonly unknown[] = ['f32', 'i32', 'u8', 'entity']

let queryCount = 0

export function nextQueryId(): number {
  return queryCount++
}

class ComponentType {
  readonly id = nextQueryId()
  readonly component = this
  readonly values = undefined
  readonly all = Object.freeze([this])
  readonly none = Object.freeze([])
  readonly name: string
  readonly fields: Readonly<Record<string, Field>>

  constructor(name: string, fields: Readonly<Record<string, Field>>) {
    this.name = name
    this.fields = Object.freeze({ ...fields })
  }

  with(values: unknown): { component: unknown; values: unknown } {
    if (typeof values === 'object' || values === undefined) return { component: this, values }
    throw new TypeError(`${this.name}.with takes an object of values by field, not ${quote(values)}.`)
  }
}

export function isComponent(value: unknown): value is Component {
  return isRecord(value) && value.component === value
}

/** Declares a component. Without fields it is a tag. It holds no data itself: each match has its own columns. */
export function defineComponent<Name extends string = never>(
  name: string,
  fields?: { readonly [_ in Name]: NumberField },
): Component<Name>
/** Declares a component, some of whose fields are `int`, `float`, `bool` or `oneOf`. */
export function defineComponent<Fields extends Readonly<Record<string, Field>>>(
  name: string,
  fields: Fields,
): TypedComponent<Fields>
export function defineComponent(name: string, fields: Readonly<Record<string, Field>> = {}): unknown {
  if (typeof name !== 'string') {
    throw new TypeError(`A component needs a name first, as in defineComponent('Bee', { nectar: 0 }).`)
  }
  for (const [field, given] of Object.entries(fields ?? {})) {
    const type = typeof given === 'object' && given?.kind === 'secret' ? given.of : given
    if (
      typeof type === 'number' ? Number.isNaN(type) : !(NARROW_TYPES.includes(type) || type instanceof Scalar)
    ) {
      throw new TypeError(
        `${name}.${field} must be a number, one of ${NARROW_TYPES.join(', ')}, or made by int(), float(), bool() or oneOf(), not ${quote(type)}.`,
      )
    }
  }
  return new ComponentType(name, fields)
}

export function checkComponent(component: unknown, method: string): asserts component is Component {
  if (isComponent(component)) return
  const hint = component === undefined ? ' Check its name and its import.' : ''
  throw new TypeError(`${method} needs a component from defineComponent, not ${quote(component)}.${hint}`)
}

/** The seat that an entity belongs to, which sees its `secret` fields. */
export const Owner = defineComponent('Owner', { seat: int({ min: 0 }) })
