import type { ComponentChildren, TargetedKeyboardEvent } from 'preact'
import type { Progress } from '../worker/protocol.js'

/** Outlines on a grid of 16. */
const ICONS = {
  start: 'M3.5 3v10M12.5 3.5v9L6 8z',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  play: 'M4.5 2.75v10.5L13 8z',
  pause: 'M4 3h2v10H4zM10 3h2v10h-2z',
  forward: 'M6 3.5 10.5 8 6 12.5',
  end: 'M12.5 3v10M3.5 3.5v9L10 8z',
  close: 'M4 4l8 8M12 4l-8 8',
  link: 'M6.5 9.5l3-3M7 4.5l1-1a3.18 3.18 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.18 3.18 0 0 1 3.5 8l1-1',
  download: 'M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  upload: 'M8 10.5v-8M4.5 6 8 2.5 11.5 6M3 13.5h10',
  restart: 'M3 8a5 5 0 1 0 1.6-3.7L3 6M3 2.5V6h3.5',
}

interface ButtonProps {
  act: () => unknown
  icon?: keyof typeof ICONS
  /** The name of a button that shows only its icon. */
  label?: string
  /** Tells it from others with the same label. */
  name?: string
  title?: string
  class?: string
  /** A button that is off keeps its focus, which `disabled` would throw out of the panel. */
  off?: boolean
  pressed?: boolean
  children?: ComponentChildren
}

export function Button({
  act,
  icon,
  label,
  name,
  title = label,
  class: extra = '',
  off,
  pressed,
  children,
}: ButtonProps) {
  return (
    <button
      class={`${label ? 'icon-button' : 'button'} ${extra}`}
      name={name}
      title={title}
      aria-label={label}
      aria-disabled={off}
      aria-pressed={pressed}
      onClick={() => off || act()}
    >
      {icon && (
        <svg class={`icon ${icon}`} viewBox="0 0 16 16" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  )
}

interface SelectProps {
  label: string
  choices: readonly string[]
  value: string
  set: (value: string) => void
  class?: string
}

export function Select({ label, choices, set, ...rest }: SelectProps) {
  return (
    <select aria-label={label} title={label} onInput={(event) => set(event.currentTarget.value)} {...rest}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </select>
  )
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  )
}

/** A bar of parts, each a share from 0 to 1. */
export function Meter({ parts }: { parts: readonly (readonly [tone: string, share: number])[] }) {
  return (
    <span class="meter" aria-hidden="true">
      {parts.map(([tone, share]) => (
        <i key={tone} class={tone} style={{ width: `${100 * share}%` }} />
      ))}
    </span>
  )
}

export function ProgressRow({
  text,
  progress,
  cancel,
}: {
  text: string
  progress?: Progress
  cancel: () => void
}) {
  return (
    <div class="progress-row">
      <div>
        {text}
        {progress?.total ? (
          <progress key="known" aria-label={text} value={progress.done} max={progress.total} />
        ) : (
          <progress aria-label={text} />
        )}
      </div>
      <Button act={cancel}>Cancel</Button>
    </div>
  )
}

/** A key handler by which two arrows, Home and End move through a container's buttons, choosing each. */
export function chooseByArrows(previous: string, next: string) {
  return (event: TargetedKeyboardEvent<HTMLElement>) => {
    const buttons = [...event.currentTarget.querySelectorAll('button')]
    const at = buttons.findIndex((candidate) => candidate === event.target)
    const places = { [previous]: at - 1, [next]: (at + 1) % buttons.length, Home: 0, End: -1 }
    if (at < 0 || !Object.hasOwn(places, event.key)) return
    event.preventDefault()
    const target = buttons.at(places[event.key])
    target?.focus()
    target?.click()
  }
}

/** A large figure, with what it means and how sure it is. */
export function Headline(props: Record<'label' | 'value' | 'meaning' | 'spread', string>) {
  return (
    <div class="headline">
      <output class="figure" aria-label={props.label} aria-live="off">
        {props.value}
      </output>
      <div>
        {props.meaning}
        <span class="dim">{props.spread}</span>
      </div>
    </div>
  )
}
