import { element } from './element.ts'
import { emojiImage } from './emoji.ts'
import { icon } from './icons.ts'

type Tool = 'menu' | 'pause' | 'restart' | 'mute' | 'lab'

export interface Toolbar {
  readonly element: HTMLElement
  /** `paused` is `undefined` for a game without a clock. */
  show(state: { muted: boolean; paused: boolean | undefined; over: boolean }): void
}

/** The buttons that every game has. They show no letters, since one game has none on its screen. */
export function createToolbar(actions: Record<Tool, () => void>): Toolbar {
  function button(tool: Tool, label: string, face: Node): HTMLButtonElement {
    const node = element('button', { className: `tool tool-${tool}`, ariaLabel: label }, face)
    node.addEventListener('click', () => {
      // The next Space is meant for the new game, and must not restart it again.
      if (tool === 'restart') node.blur()
      actions[tool]()
    })
    return node
  }

  const pause = button('pause', 'Pause', icon('pause'))
  const mute = button('mute', 'Mute', icon('sound'))
  return {
    element: element(
      'nav',
      { className: 'toolbar', ariaLabel: 'Game' },
      button('menu', 'Menu', icon('menu')),
      pause,
      button('restart', 'Restart', icon('restart')),
      mute,
      button('lab', 'Lab', emojiImage('🔬')),
    ),
    show({ muted, paused, over }) {
      pause.hidden = paused === undefined
      // Not hidden, or Restart would slide under a finger that is on its way to Pause.
      pause.disabled = over
      pause.ariaLabel = paused ? 'Resume' : 'Pause'
      pause.replaceChildren(icon(paused ? 'resume' : 'pause'))
      mute.ariaPressed = String(muted)
      mute.replaceChildren(icon(muted ? 'muted' : 'sound'))
    },
  }
}
