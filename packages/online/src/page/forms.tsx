import { OptionField } from '@orrery/page/board'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { LIMITS } from '../limits.js'
import type { GameInfo, RoomOptions } from '../protocol.js'

const CLOCKS = { 'No clock': 0, '15 seconds': 15, '30 seconds': 30, '1 minute': 60, '5 minutes': 300 }

export function NameField({ name, setName }: { name: string; setName: (name: string) => void }) {
  return (
    <label class="option">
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
  const fields = game.options.map((option) => (
    <OptionField
      key={option.key}
      option={option}
      value={config[option.key]}
      set={(value) => setConfig({ ...config, [option.key]: value })}
    />
  ))
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        start({ config, clockSeconds: clock || undefined })
      }}
    >
      {children}
      {game.areOptionsFeatured && fields}
      <label class="option">
        <span>Time for a move</span>
        <select value={clock} onChange={({ currentTarget }) => setClock(Number(currentTarget.value))}>
          {Object.entries(CLOCKS).map(([words, seconds]) => (
            <option key={words} value={seconds}>
              {words}
            </option>
          ))}
        </select>
      </label>
      {!game.areOptionsFeatured && fields.length > 0 && (
        <details>
          <summary>Options</summary>
          {fields}
        </details>
      )}
      <button class="action main" aria-disabled={isBusy}>
        Start a room
      </button>
    </form>
  )
}
