import * as z from 'zod'
import { canonicalText, childrenOf, isRecord, valueAt } from '../../basics/json.js'
import { childSchema, fixedKeys, unwrap, type Schema } from './schema-shape.js'

/** Lays `given` over a schema's defaults. Objects with fixed keys merge. All else, arrays and records included, replaces. */
export function overlay(schema: Schema, inherited: unknown, given: unknown): unknown {
  const { definition, defaulted, optional, preprocessed } = unwrap(schema)
  const base = inherited === undefined ? defaulted?.defaultValue : inherited
  const value = given === undefined ? base : given
  if (!(isRecord(value) || (value === undefined && !optional && !preprocessed))) return value
  if (!['object', 'intersection', 'union'].includes(definition.type)) return value
  // A save holds its whole config, in which the first release may have left out what a default would now add.
  if ((preprocessed || definition.type !== 'object') && isWhole(schema, value)) return value

  if (definition.type === 'intersection')
    return overlay(definition.right, base, overlay(definition.left, base, given))
  if (definition.type === 'union' && isRecord(given)) {
    // Only the option that the default has can take from it.
    const usual = definition.options.find((option) => z.safeParse(option, base).success)
    const fits = usual && Object.keys(given).every((key) => fixedKeys(usual, base)?.includes(key))
    return fits && !switches(definition, base, given) ? overlay(usual, base, given) : given
  }
  if (definition.type !== 'object') return value

  const merged = { ...value }
  for (const [key, child] of Object.entries(definition.shape)) {
    const childValue = overlay(child, valueAt(base, [key]), valueAt(given, [key]))
    if (childValue !== undefined) merged[key] = childValue
  }
  return merged
}

/** A copy in which an absent key named `constructor`, `toString` or the like is not found on the prototype. */
export function withoutInheritance(schema: Schema | undefined, value: unknown): unknown {
  if (schema === undefined || typeof value !== 'object' || value === null) return value
  const entries = childrenOf(value).map(
    ([key, child]) =>
      [
        key,
        typeof child === 'object' ? withoutInheritance(childSchema(schema, value, key), child) : child,
      ] as const,
  )
  if (Array.isArray(value)) return entries.map(([, child]) => child)
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value
  const copy = Object.fromEntries(entries)
  const inherits = fixedKeys(schema, value)?.some((key) => key in copy && !Object.hasOwn(copy, key))
  return inherits ? (Object.setPrototypeOf(copy, null) as unknown) : copy
}

function isWhole(schema: Schema, value: unknown): boolean {
  const { success, data } = z.safeParse(schema, value)
  return success && canonicalText(data) === canonicalText(value)
}

/** Whether `given` names another option of a discriminated union than `base` does. */
function switches(union: object, base: unknown, given: Record<string, unknown>): boolean {
  const key = 'discriminator' in union ? String(union.discriminator) : undefined
  return key !== undefined && Object.hasOwn(given, key) && given[key] !== valueAt(base, [key])
}
