import { range, type Game } from '@orrery/core'
import { useMemo } from 'preact/hooks'
import { titled } from './words.js'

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

function innermost(schema: Schema): Schema {
  const inner = schema._zod.def.innerType ?? schema._zod.def.in
  return inner ? innermost(inner) : schema
}

/** The values of a key of the config, if they are few. */
function valuesOf(game: Game, key: string, value: unknown): unknown[] | undefined {
  const field = innermost(game.config as object as Schema)._zod.def.shape?.[key]
  if (!field) return undefined
  const { values } = innermost(field)._zod
  if (values) return [...values]
  const fits = (each: number) => field.safeParse(each).success
  if (typeof value !== 'number' || !Number.isSafeInteger(value) || fits(value + 0.5) || fits(value - 0.5))
    return undefined
  const near = range(value - 2 * MOST_LISTED, value + 2 * MOST_LISTED).filter(fits)
  return near.length > 0 && near.every((each) => Math.abs(each - value) <= MOST_LISTED) ? near : undefined
}

interface OptionProps {
  game: Game
  name: string
  label: string
  value: unknown
  set: (value: unknown) => void
}

/** The control for one key of the config. */
export function Option({ game, name, label, value, set }: OptionProps) {
  const values = useMemo(() => valuesOf(game, name, value), [name])
  return (
    <label>
      <span>{label}</span>
      {typeof value === 'boolean' ? (
        <input type="checkbox" checked={value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      ) : values ? (
        <select
          aria-label={label}
          value={values.indexOf(value)}
          onChange={({ currentTarget }) => set(values[Number(currentTarget.value)])}
        >
          {values.map((each, at) => (
            <option key={at} value={at}>
              {titled(each)}
            </option>
          ))}
        </select>
      ) : typeof value === 'number' ? (
        <input
          type="number"
          step="any"
          required
          defaultValue={value}
          onInput={({ currentTarget }) => set(Number(currentTarget.value))}
        />
      ) : (
        <input
          type="text"
          defaultValue={String(value)}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
    </label>
  )
}
