export type Path = readonly (string | number)[]

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isCount(value: unknown, least: number): value is number {
  return Number.isSafeInteger(value) && Number(value) >= least
}

/** The children of an array or an object, with their keys. */
export function childrenOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : []
}

export function deepFreeze<Value>(value: Value): Value {
  for (const [, child] of childrenOf(value)) deepFreeze(child)
  return Object.freeze(value)
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? Reflect.get(value, key)
        : undefined,
    root,
  )
}

/** The path of the first key that `value` has and `other` lacks. */
export function firstKeyNotIn(other: unknown, value: unknown): Path | undefined {
  for (const [key, child] of childrenOf(value)) {
    if (child === undefined) continue
    const counterpart = valueAt(other, [key])
    const rest = counterpart === undefined ? [] : firstKeyNotIn(counterpart, child)
    if (rest) return [key, ...rest]
  }
  return undefined
}

/** JSON text with keys in sorted order, so that equal values give equal text. */
export function canonicalText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalText).join()}]`
  if (!isRecord(value)) return JSON.stringify(value)
  const keys = Object.keys(value).filter((key) => value[key] !== undefined)
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalText(value[key])}`)
    .join()}}`
}
