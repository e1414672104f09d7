import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { LIMITS } from '../limits.js'
import type { GameInfo, GameOption, RoomOptions } from '../protocol.js'
import { titled } from './words.js'

const CLOCKS = { 'No clock': 0, '15 seconds': 15, '30 seconds': 30, '1 minute': 60, '5 minutes': 300 }

export function NameField({ name, setName }: { name: string; setName: (name: string) => void }) {
  return (
    <label class="field">
      <span>Your name</span>
      <input
        value={name}
        maxLength={LIMITS.nameLength}
        autocomplete="nickname"
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
    </label>
  )
}

interface NewRoomProps {
  game: GameInfo
  isBusy: boolean
  start: (options: RoomOptions) => void
  children: ComponentChildren
}

export function NewRoomForm({ game, isBusy, start, children }: NewRoomProps) {
  const [config, setConfig] = useState<Record<string, unknown>>({})
  const [clock, setClock] = useState(0)
  const fieldsOf = (isFeatured: boolean) =>
    game.options
      .filter((option) => option.isFeatured === isFeatured)
      .map((option) => (
        <OptionField
          key={option.key}
          option={option}
          value={config[option.key] ?? option.value}
          set={(value) => setConfig({ ...config, [option.key]: value })}
        />
      ))
  const others = fieldsOf(false)
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        start({ config, clockSeconds: clock || undefined })
      }}
    >
      {children}
      {fieldsOf(true)}
      <label class="field">
        <span>Time for a move</span>
        <select value={clock} onChange={({ currentTarget }) => setClock(Number(currentTarget.value))}>
          {Object.entries(CLOCKS).map(([words, seconds]) => (
            <option key={words} value={seconds}>
              {words}
            </option>
          ))}
        </select>
      </label>
      {others.length > 0 && (
        <details>
          <summary>Options</summary>
          {others}
        </details>
      )}
      <button class="action main" aria-disabled={isBusy}>
        Start a room
      </button>
    </form>
  )
}

function OptionField({
  option,
  value,
  set,
}: {
  option: GameOption
  value: unknown
  set: (value: unknown) => void
}) {
  const { key, label, values } = option
  return (
    <label class="field">
      <span>{label ?? titled(key)}</span>
      {typeof value === 'boolean' ? (
        <input type="checkbox" checked={value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      ) : values ? (
        <select
          value={values.indexOf(value)}
          onChange={({ currentTarget }) => set(values[Number(currentTarget.value)])}
        >
          {values.map((each, at) => (
            <option key={at} value={at}>
              {typeof each === 'string' ? titled(each) : String(each)}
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
        <input value={value as string} onInput={({ currentTarget }) => set(currentTarget.value)} />
      )}
    </label>
  )
}
