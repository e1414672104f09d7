import * as z from 'zod'
import { quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import { fail, within } from '../reading.js'

/** Tiled's custom properties as plain values by name. Before Tiled 1.2, its JSON had them that way. */
export const propertiesSchema = z
  .unknown()
  .optional()
  .transform((given) => propertiesOf(given ?? {}))

function propertiesOf(given: unknown): Record<string, unknown> {
  if (isRecord(given)) {
    return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, valueOf({ value })]))
  }
  if (!Array.isArray(given)) return fail(`properties must be a list, not ${quote(given)}.`)
  return Object.fromEntries(
    given.map((property: unknown) => {
      if (!isRecord(property) || typeof property.name !== 'string') return fail('a property has no name.')
      return [property.name, within(`property ${quote(property.name)}`, () => valueOf(property))]
    }),
  )
}

function valueOf(property: unknown): unknown {
  if (!isRecord(property)) return property
  const { type, value = '' } = property
  if (type === 'class' || isRecord(value)) return propertiesOf(value || {})
  if (Array.isArray(value)) return value.map(valueOf)
  if (typeof value !== 'string') return value
  if (type === 'bool') {
    return /^(true|false|1|0|)$/i.test(value)
      ? /true|1/i.test(value)
      : fail(`${quote(value)} is neither true nor false.`)
  }
  if (type !== 'int' && type !== 'float' && type !== 'object') return value
  return Number.isFinite(Number(value)) ? Number(value) + 0 : fail(`${quote(value)} is not a number.`)
}
