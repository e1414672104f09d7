import { useLayoutEffect, useRef } from 'preact/hooks'
import { OutOfDate, QuestionDialog } from './dialogs.js'
import { GameList } from './game-list.js'
import type { Services } from './services.js'
import type { Table } from './table.js'
import { Tool, Toolbar } from './toolbar.js'

interface FrameProps {
  services: Services
  table: Table | undefined
  viewport: HTMLElement
  menu: HTMLElement | undefined
  openMenu: (() => void) | undefined
  toggleLab: (() => void) | undefined
}

/** All that the shell draws. Notices take a row of their own, so that they cover no part of a game. */
export function Frame({ services, table, viewport, menu, openMenu, toggleLab }: FrameProps) {
  const { notices, announcements, question, isOutOfDate } = services.told
  return (
    <>
      <div class="scenery">
        <Holder element={menu} />
        <div
          class="theatre"
          inert={!table}
          style={{ background: table?.background }}
          onClickCapture={dropPointerFocus}
        >
          <Toolbar services={services} table={table} openMenu={openMenu} toggleLab={toggleLab} />
          <Holder element={viewport} />
        </div>
      </div>
      {notices.map((text) => (
        <div key={text} class="notice" role="alert">
          <p>{text}</p>
          <Tool icon="close" label="Dismiss" onClick={() => services.dismiss(text)} />
        </div>
      ))}
      {table?.isListOpen && <GameList table={table} />}
      {question && <QuestionDialog {...question} end={services.endQuestion} />}
      {isOutOfDate && <OutOfDate />}
      <div class="visually-hidden" role="log" aria-live="polite">
        {announcements.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </>
  )
}

/** Holds an element that others draw in. */
function Holder({ element }: { element: HTMLElement | undefined }) {
  const holder = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => holder.current?.replaceChildren(...(element ? [element] : [])), [element])
  return <div ref={holder} class="holder" />
}

/** A clicked button that kept the focus would take the Space or Enter that is meant for the game. */
function dropPointerFocus({ target, detail: pointerClicks }: MouseEvent): void {
  if (pointerClicks > 0 && target instanceof Element) target.closest('button')?.blur()
}
