import type { Lab, LabHost } from '@orrery/pixi/lab'
import { readAddress } from './address.ts'

export interface LabDoor {
  readonly isOpen: boolean
  toggle(): void
  /** Opens the Lab if the address asks for it, by `&lab` or with a replay. */
  followAddress(): void
}

/** Every way into the Lab. Its script is fetched only when one of them is taken. */
export function createLabDoor(options: {
  host: LabHost
  onOpen: () => void
  notify: (text: string) => void
}): LabDoor {
  let lab: Lab | undefined

  async function enter(use?: (lab: Lab) => unknown): Promise<void> {
    try {
      const { createLab } = await import('../lab/index.ts')
      lab ??= createLab(options.host)
    } catch {
      return options.notify('The Lab could not be loaded. Check your connection, then reload the page.')
    }
    await use?.(lab)
    if (lab.isOpen) options.onOpen()
  }

  function toggle(): void {
    void enter((entered) => entered.toggle())
  }

  /** Once mounted, the Lab reads links by itself. */
  function followLink(): void {
    if (location.hash.startsWith('#replay=')) void enter()
  }

  addEventListener('hashchange', followLink)
  addEventListener('keydown', (event) => {
    if (event.code !== 'Backquote' || event.repeat || isTyping(event)) return
    event.preventDefault()
    toggle()
  })
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file || lab || event.defaultPrevented) return
    event.preventDefault()
    void enter((entered) => entered.openFile(file))
  })

  return {
    get isOpen() {
      return lab?.isOpen ?? false
    },
    toggle,
    followAddress() {
      if (readAddress().lab) void enter((entered) => entered.open())
      else followLink()
    },
  }
}

/** Unlike a game's keys, this one also works inside the panel, so that it can close it. */
function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath()
  const inField = target instanceof HTMLElement && target.matches(':read-write')
  return inField || event.ctrlKey || event.metaKey || event.altKey
}
