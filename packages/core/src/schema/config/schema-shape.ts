import type * as z from 'zod'
import { isRecord } from '../../basics/json.js'

// Schemas are read through `_zod.def`, which zod documents for libraries. Unlike `instanceof`, it also works when a
// game brings its own copy of zod.

export type Schema = z.core.$ZodType
type Definition = z.core.$ZodTypes['_zod']['def']

export interface Unwrapped {
  readonly definition: Definition
  /** The wrapper that has the default. zod copies a `defaultValue` at each reading, so read it only to use it. */
  readonly defaulted?: { readonly defaultValue: unknown }
  readonly optional: boolean
  /** Whether `z.preprocess` sees a value before the definition does. */
  readonly preprocessed?: boolean
}

/** Looks through the wrappers that do not change a value's shape, and notes the default on the way. */
export function unwrap(schema: Schema): Unwrapped {
  const definition = (schema as z.core.$ZodTypes)._zod.def
  if (definition.type === 'pipe') {
    const first = unwrap(definition.in)
    return first.definition.type === 'transform' ? { ...unwrap(definition.out), preprocessed: true } : first
  }
  if (definition.type === 'lazy') return unwrap(definition.getter())
  if (definition.type === 'promise' || !('innerType' in definition)) {
    return { definition, optional: false }
  }
  const inner = unwrap(definition.innerType)
  if ('defaultValue' in definition) return { ...inner, defaulted: definition }
  return { ...inner, optional: inner.optional || definition.type === 'optional' }
}

/** The keys that a schema allows in `value`, or `undefined` if it allows any. */
export function fixedKeys(schema: Schema, value: unknown): string[] | undefined {
  const definition = definitionFor(schema, value)
  if (definition.type === 'intersection') {
    const [left, right] = [fixedKeys(definition.left, value), fixedKeys(definition.right, value)]
    return left && right && [...new Set([...left, ...right])]
  }
  if (definition.type !== 'object') return undefined
  const allowsMore = definition.catchall !== undefined && definition.catchall._zod.def.type !== 'never'
  return allowsMore ? undefined : Object.keys(definition.shape)
}

/** The schema of `value[key]`, where it can be told. */
export function childSchema(schema: Schema, value: unknown, key: string): Schema | undefined {
  const definition = definitionFor(schema, value)
  if (definition.type === 'intersection') {
    const [left, right] = [
      childSchema(definition.left, value, key),
      childSchema(definition.right, value, key),
    ]
    // Where both sides have a say, neither knows all the keys.
    return left && right ? undefined : (left ?? right)
  }
  if (Array.isArray(value)) {
    if (definition.type === 'tuple') return definition.items[Number(key)]
    return definition.type === 'array' ? definition.element : undefined
  }
  if (definition.type === 'record') return definition.valueType
  return definition.type === 'object' && Object.hasOwn(definition.shape, key)
    ? definition.shape[key]
    : undefined
}

/** Of a union, the option that `value` most resembles. */
function definitionFor(schema: Schema, value: unknown): Definition {
  const { definition } = unwrap(schema)
  if (definition.type !== 'union') return definition
  const discriminator = 'discriminator' in definition ? String(definition.discriminator) : undefined
  const resemblance = (option: Definition) => {
    if (discriminator !== undefined && option.type === 'object' && isRecord(value)) {
      return (option.shape[discriminator] as z.ZodType).safeParse(value[discriminator]).success ? 0 : -1
    }
    if (!isRecord(value)) return option.type === 'array' ? 0 : -1
    if (option.type === 'record') return Infinity
    return option.type === 'object'
      ? Object.keys(value).filter((key) => Object.hasOwn(option.shape, key)).length
      : -1
  }
  return definition.options
    .map((option) => definitionFor(option, value))
    .reduce((best, option) => (resemblance(option) > resemblance(best) ? option : best), definition)
}
