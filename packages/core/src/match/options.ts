import { range } from '../schema/move.js'
import type { Match } from './match.js'

/** A key of the config that players may choose before a game. */
export interface GameOption {
  readonly key: string
  /** From `display.labels`. */
  readonly label?: string
  readonly value: string | number | boolean
  /** All that it may be, if that is few. */
  readonly values?: readonly unknown[]
}

/** As much of a zod schema as a control needs. Zod documents `_zod` for libraries. */
interface Schema {
  readonly _zod: {
    readonly def: {
      readonly shape?: Record<string, Schema>
      readonly innerType?: Schema
      readonly in?: Schema
    }
    readonly values?: ReadonlySet<unknown>
  }
  safeParse(value: unknown): { success: boolean }
}

const MOST_LISTED = 24

/** What a form needs for these keys of a match's config, by default those of `display.options`. A list or an object is left out. */
export function optionsOf(
  { game, config }: Pick<Match, 'game' | 'config'>,
  keys = game.display?.options ?? [],
): GameOption[] {
  const labels = new Map(Object.entries(game.display?.labels ?? {}))
  const { shape } = innermost(game.config as object as Schema)._zod.def
  return keys.flatMap((key) => {
    const value = (config as Record<string, unknown>)[key]
    if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') return []
    return { key, label: labels.get(key), value, values: shape?.[key] && valuesOf(shape[key], value) }
  })
}

function innermost(schema: Schema): Schema {
  const inner = schema._zod.def.innerType ?? schema._zod.def.in
  return inner ? innermost(inner) : schema
}

function valuesOf(field: Schema, value: unknown): unknown[] | undefined {
  const { values } = innermost(field)._zod
  if (values) return [...values]
  const fits = (each: number) => field.safeParse(each).success
  if (typeof value !== 'number' || !Number.isSafeInteger(value) || fits(value + 0.5) || fits(value - 0.5))
    return undefined
  const near = range(value - 2 * MOST_LISTED, value + 2 * MOST_LISTED).filter(fits)
  return near.length > 0 && near.every((each) => Math.abs(each - value) <= MOST_LISTED) ? near : undefined
}
