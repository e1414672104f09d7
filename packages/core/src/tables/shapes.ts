import type * as z from 'zod'
import { isRecord, type Path } from '../basics/json.js'
import { unwrap, type Schema } from '../schema/config/schema-shape.js'

/** What a value may be: any one of these schemas. */
export type Shape = readonly Schema[]

const INDEX = /^\d{1,3}$/

function definitionOf(schema: Schema) {
  return unwrap(schema).definition
}

/** With every union opened. */
export function optionsOf(shape: Shape): Schema[] {
  return shape.flatMap((schema) => {
    const definition = definitionOf(schema)
    return definition.type === 'union' ? optionsOf(definition.options) : [schema]
  })
}

export function hasType(shape: Shape, ...types: string[]): boolean {
  return optionsOf(shape).some((option) => types.includes(definitionOf(option).type))
}

export function accepts(shape: Shape, value: unknown): boolean {
  return shape.some((schema) => (schema as z.ZodType).safeParse(value).success)
}

/** The keys that the shape names itself. */
export function keysOf(shape: Shape): string[] {
  const keys = optionsOf(shape).flatMap((option) => {
    const definition = definitionOf(option)
    if (definition.type === 'object') return Object.keys(definition.shape)
    if (definition.type === 'intersection') return keysOf([definition.left, definition.right])
    return definition.type === 'record' ? choicesOf([definition.keyType]).map(String) : []
  })
  return [...new Set(keys)]
}

/** The values of its enums and literals. */
export function choicesOf(shape: Shape): unknown[] {
  return optionsOf(shape).flatMap((option): unknown[] => {
    const definition = definitionOf(option)
    if (definition.type === 'enum') return Object.values(definition.entries)
    return definition.type === 'literal' ? definition.values : []
  })
}

/** The shape at a path. It is empty if nothing can stand there. A number is a place in a list. */
export function shapeAt(shape: Shape, [key, ...rest]: Path): Shape {
  if (key === undefined) return shape
  const inner = optionsOf(shape).flatMap((option): Shape => {
    const definition = definitionOf(option)
    if (definition.type === 'intersection') return shapeAt([definition.left, definition.right], [key])
    if (definition.type === 'record') return [definition.valueType]
    if (definition.type === 'object') {
      const other =
        definition.catchall && !hasType([definition.catchall], 'never') ? [definition.catchall] : []
      return Object.hasOwn(definition.shape, key) ? [definition.shape[key]] : other
    }
    if (typeof key !== 'number') return []
    if (definition.type === 'array') return [definition.element]
    return definition.type === 'tuple' ? [definition.items.at(key) ?? definition.rest ?? []].flat() : []
  })
  return shapeAt(inner, rest)
}

/** People vary letter case, and write `Max health` or `max_health` for `maxHealth`. */
export function folded(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-\p{Cf}]/gu, '')
}

/** The one of `names` that a person means by `text`. */
export function meantBy(text: string, names: readonly string[]): string | undefined {
  if (names.includes(text)) return text
  const alike = names.filter((name) => folded(name) === folded(text))
  return alike.length === 1 ? alike[0] : undefined
}

/** The path that a text such as `effect.damage` names in a shape, if there is one. */
export function pathIn(shape: Shape, text: string): Path | undefined {
  const keys = keysOf(shape)
  const whole = meantBy(text, keys)
  if (whole !== undefined) return [whole]
  const [first, ...rest] = text.split('.')
  const key =
    INDEX.test(first) && hasType(shape, 'array', 'tuple') ? Number(first) : (meantBy(first, keys) ?? first)
  const inner = shapeAt(shape, [key])
  if (first === '' || inner.length === 0) return undefined
  const further = rest.length === 0 ? [] : pathIn(inner, rest.join('.'))
  return further && [key, ...further]
}

/** A copy of `root` with `value` at the path. Lists and objects that are missing on the way are made. */
export function placedAt(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(root) ? [...root] : []
    list[key] = placedAt(list[key], rest, value)
    return list
  }
  const record = isRecord(root) ? root : {}
  return { ...record, [key]: placedAt(Object.hasOwn(record, key) ? record[key] : undefined, rest, value) }
}

export function startsWith(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((key, at) => String(key) === String(path[at]))
}
