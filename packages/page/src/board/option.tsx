import type { GameOption } from '@orrery/core'
import { titled } from './words.js'

interface OptionProps {
  option: GameOption
  /** By default the option's own. */
  value?: unknown
  set: (value: unknown) => void
}

/** A Preact component: the control for one of `optionsOf`. */
export function OptionField({ option, value = option.value, set }: OptionProps) {
  const { key, label = titled(key), values } = option
  return (
    <label class="option">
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
          defaultValue={String(option.value)}
          onInput={({ currentTarget }) => set(Number(currentTarget.value))}
        />
      ) : (
        <input
          type="text"
          defaultValue={String(option.value)}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      )}
    </label>
  )
}
