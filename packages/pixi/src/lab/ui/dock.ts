import { iconButton } from './controls.js'
import { h } from './dom.js'
import { styles } from './styles.js'

export interface Dock {
  /** The panel's box. Its children come and go with it. */
  readonly panel: HTMLElement
  /** Makes the sheet on a phone tall or short. */
  readonly handle: HTMLElement
  readonly root: ShadowRoot
  setOpen(open: boolean): void
  /** Hands the keyboard back to the game. */
  releaseFocus(): void
  destroy(): void
}

/** The panel's place on the page: a column on the right, or a sheet at the bottom of a narrow window. */
export function createDock(onEscape: () => void): Dock {
  const element = document.body.appendChild(h('div', { className: 'orrery-lab', hidden: true }))
  element.dataset.noGameKeys = ''
  const root = element.attachShadow({ mode: 'open' })
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(styles)
  root.adoptedStyleSheets = [sheet]

  const panel = root.appendChild(h('aside', { className: 'panel', ariaLabel: 'Lab', tabIndex: -1 }))
  const handle = iconButton('back', 'Tall sheet', () => {
    handle.ariaPressed = String(panel.classList.toggle('tall'))
  })
  handle.classList.add('handle')
  handle.ariaPressed = 'false'

  panel.addEventListener('keydown', (event) => {
    const typing = event.target instanceof Element && event.target.matches(':read-write')
    if (event.key === 'Escape') onEscape()
    // The page closes the panel on the backquote key. No other key may reach the game.
    if (event.code !== 'Backquote' || typing) event.stopPropagation()
  })

  function tellSize(): void {
    const { style } = document.documentElement
    const { left, width, height } = panel.getBoundingClientRect()
    const isSheet = left <= 0
    // A tall sheet covers the game and does not squeeze it.
    if (height > 0 && isSheet && panel.classList.contains('tall')) return
    style.setProperty('--orrery-lab-width', `${isSheet ? 0 : width}px`)
    style.setProperty('--orrery-lab-height', `${isSheet ? height : 0}px`)
  }

  // The page resizes its game in answer, which must not happen among this frame's resize callbacks.
  const observer = new ResizeObserver(() => requestAnimationFrame(tellSize))
  observer.observe(panel)
  let opener: Element | null = null

  function releaseFocus(): void {
    if (root.activeElement instanceof HTMLElement) root.activeElement.blur()
  }

  return {
    panel,
    handle,
    root,
    releaseFocus,
    setOpen(open) {
      if (open) opener = document.activeElement
      else if (root.activeElement && opener instanceof HTMLElement) opener.focus()
      if (!open && handle.ariaPressed === 'true') handle.click()
      element.hidden = !open
      tellSize()
    },
    destroy() {
      observer.disconnect()
      element.remove()
    },
  }
}
