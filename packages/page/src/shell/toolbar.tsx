import type { ComponentProps } from 'preact'
import { useRef } from 'preact/hooks'
import type { Services } from './services.js'
import { NO_BEST_SCORE, type Table } from './table.js'

const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z'

/** Outlines on a grid of 24. */
const ICONS = {
  menu: 'M4 11.5 12 4l8 7.5M6.5 10v9.5h4v-5h3v5h4V10',
  restart: 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5m0-4.5v4.5h-4.5M12 9v6m-3-3h6',
  games: 'M9.5 6.5H20M9.5 12H20M9.5 17.5H20M4.5 6.5H5M4.5 12H5M4.5 17.5H5',
  forget: 'M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5m3-5v5',
  edited: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .01 0M10 15a2 2 0 1 0 .01 0',
  unranked: 'M8 5h8v5a4 4 0 0 1-8 0zM16 6.5h3c0 3-1.5 4-3 4.5M12 14v5m-3 0h6M4 4l16 16',
  pause: 'M8.5 6v12m7-12v12',
  resume: 'M8 5.5v13L18.5 12z',
  sound: `${SPEAKER}M15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  lab: 'M9 4h6m-5 0v6l-4.7 8a1.3 1.3 0 0 0 1.1 2h11.2a1.3 1.3 0 0 0 1.1-2L14 10V4M7.5 15h9',
  close: 'm7 7 10 10m0-10L7 17',
}

const EDITED_RULES = 'This game has edited rules. The list of your games leads back to the standard ones.'

export function Tool({
  icon,
  label,
  ...rest
}: { icon: keyof typeof ICONS; label: string } & ComponentProps<'button'>) {
  return (
    <button class={`tool tool-${icon}`} aria-label={label} title={label} {...rest}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  )
}

interface ToolbarProps {
  services: Services
  table: Table | undefined
  openMenu: (() => void) | undefined
  toggleLab: (() => void) | undefined
}

/** The buttons that every game has. They show no letters, since a game may have none on its screen. */
export function Toolbar({ services, table, openMenu, toggleLab }: ToolbarProps) {
  const { muted } = services.speaker

  /** The next Space is meant for the game, and must not press the tool again. */
  const unfocused = (act: () => void) => (event: { currentTarget: HTMLElement }) => {
    event.currentTarget.blur()
    act()
  }

  return (
    <nav class="toolbar" aria-label="Game">
      {openMenu && <Tool icon="menu" label="Menu" onClick={openMenu} />}
      <Tool icon="restart" label="Restart" onClick={unfocused(() => table?.restart())} />
      <Tool icon="games" label="Your games" onClick={unfocused(() => table?.showList(true))} />
      <div class="standing">
        {table?.heading && <h1>{table.heading}</h1>}
        {table && <Standing table={table} />}
      </div>
      {table?.isRealTime && <Pause table={table} />}
      <Tool
        icon={muted ? 'muted' : 'sound'}
        label="Mute"
        aria-pressed={muted}
        onClick={services.toggleMute}
      />
      {toggleLab && <Tool icon="lab" label="Lab" onClick={toggleLab} />}
    </nav>
  )
}

/** The mark of a match that does not count. A tap says why. */
function Standing({ table }: { table: Table }) {
  const { edited, touched } = table.keeper.now
  if (edited) return <Tool icon="edited" label="Edited rules" onClick={() => table.notify(EDITED_RULES)} />
  if (!touched || !table.isRanked) return null
  return <Tool icon="unranked" label="No best score" onClick={() => table.notify(NO_BEST_SCORE)} />
}

/** While one finger is on the pad, most browsers give no click for a second one. */
function Pause({ table }: { table: Table }) {
  const isHandled = useRef(false)
  const toggle = () => table.pause(table.pausedBy ? undefined : 'player')
  return (
    <Tool
      icon={table.pausedBy ? 'resume' : 'pause'}
      label={table.pausedBy ? 'Resume' : 'Pause'}
      disabled={table.match.status !== 'playing'}
      onPointerDown={({ pointerType, isPrimary }) => {
        isHandled.current = pointerType === 'touch' && !isPrimary
        if (isHandled.current) toggle()
      }}
      onClick={({ detail: pointerClicks }) => {
        if (pointerClicks === 0 || !isHandled.current) toggle()
      }}
    />
  )
}
