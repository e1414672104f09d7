import type * as z from 'zod'
import { didYouMean } from '../../basics/did-you-mean.js'
import { ConfigError, quote } from '../../basics/errors.js'
import {
  canonicalText,
  childrenOf,
  deepFreeze,
  firstKeyNotIn,
  isRecord,
  valueAt,
  type Path,
} from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import { checkJson, tooLong, type FailAt } from './check-json.js'
import { overlay, withoutInheritance } from './overlay.js'
import { childSchema, fixedKeys, type Schema } from './schema-shape.js'

export const throwConfigError: FailAt = (path, problem) => {
  throw new ConfigError(path.join('.'), problem)
}

/** Lays `input` over the schema's defaults and checks the result. Gives the whole config, frozen. */
export function resolveConfig(schema: z.ZodType, input: unknown, fail: FailAt): unknown {
  if (!isRecord(input)) return fail([], `must be an object, not ${quote(input)}.`)
  checkJson(input, fail)
  // Editors find a file's JSON Schema through this key.
  const { $schema: _, ...given } = input
  checkKeys(schema, given, [], fail)

  const merged = withoutInheritance(schema, overlay(schema, undefined, given))
  const result = schema.safeParse(merged)
  if (!result.success) return reportIssue(result.error.issues[0], [], merged, fail)
  const dropped = firstKeyNotIn(result.data, given)
  if (dropped) return fail(dropped, 'unknown key.')
  checkJson(result.data, fail)

  const text = JSON.stringify(result.data)
  if (text.length > limits.configLength) return fail([], tooLong())

  const whole = withoutInheritance(schema, JSON.parse(text))
  const again = schema.safeParse(whole)
  if (!again.success || canonicalText(again.data) !== canonicalText(whole)) {
    const problem =
      "the game's schema does not parse its own result to itself, so saves would change. Move its transforms to `data`."
    return fail([], problem)
  }
  return deepFreeze(whole)
}

/** Runs before zod, so that a misspelt key is reported as such and not as a missing one, strict object or not. */
function checkKeys(schema: Schema, value: unknown, path: Path, fail: FailAt): void {
  const allowed = isRecord(value) ? fixedKeys(schema, value) : undefined
  for (const [key, child] of childrenOf(value)) {
    if (allowed && !allowed.includes(key)) {
      fail(
        [...path, key],
        `unknown key.${didYouMean(key, allowed) || ` The keys are: ${allowed.join(', ')}.`}`,
      )
    }
    const inner = typeof child === 'object' ? childSchema(schema, value, key) : undefined
    if (inner) checkKeys(inner, child, [...path, key], fail)
  }
}

function reportIssue(issue: z.core.$ZodIssue, parent: Path, config: unknown, fail: FailAt): never {
  const path = [...parent, ...issue.path.map(String)]
  const value = valueAt(config, path)
  if (issue.code === 'invalid_key') return fail(path, sentence(issue.issues[0].message))
  if (issue.code === 'custom') return fail(path, sentence(issue.message))
  if (value === undefined) return fail(path, 'is missing.')
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    // The option that was meant is the one that got furthest, and then the one with the fewest keys missing.
    const missing = (issues: z.core.$ZodIssue[]) =>
      issues.filter((each) => valueAt(value, each.path.map(String)) === undefined).length
    const [[furthest]] = issue.errors.toSorted(
      (a, b) => b[0].path.length - a[0].path.length || missing(a) - missing(b),
    )
    if (furthest.path.length > 0) return reportIssue(furthest, path, config, fail)
  }
  const choices =
    issue.code === 'invalid_value' ? issue.values : 'options' in issue ? issue.options : undefined
  const hint = typeof value === 'string' && choices ? didYouMean(value, choices.map(String)) : ''
  const found = typeof value === 'object' ? '' : ` Found ${quote(value)}.`
  return fail(path, sentence(issue.message.replace(/^Invalid input: /, '')) + found + hint)
}

function sentence(message: string): string {
  return /[.?!]$/.test(message) ? message : `${message}.`
}
