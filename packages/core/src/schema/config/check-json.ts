import { quote } from '../../basics/errors.js'
import { childrenOf, type Path } from '../../basics/json.js'
import { grouped, limits } from '../../basics/limits.js'

/** Reports a fault at a place in a config. */
export type FailAt = (path: Path, problem: string) => never

/** Refuses whatever would not come back unchanged from a save. */
export function checkJson(config: unknown, fail: FailAt): void {
  const path: string[] = []
  let values = 0
  const check = (value: unknown): void => {
    if (path.length > limits.nesting) {
      fail(path.slice(0, 1), `it is nested deeper than the limit of ${limits.nesting} levels.`)
    }
    if (++values > limits.configLength) fail([], tooLong())
    if (!isJsonValue(value)) fail(path, `must be plain JSON, not ${quote(value)}.`)
    for (const [key, child] of childrenOf(value)) {
      path.push(key)
      // zod drops this key from records without a word.
      if (key === '__proto__') fail(path, '"__proto__" cannot be used as a key.')
      check(child)
      path.pop()
    }
  }
  check(config)
}

export function tooLong(): string {
  return `it is longer than the limit of ${grouped(limits.configLength)} characters.`
}

function isJsonValue(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value)
  if (typeof value !== 'object')
    return value === undefined || typeof value === 'string' || typeof value === 'boolean'
  return value === null || Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]'
}
