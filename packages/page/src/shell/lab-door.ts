import type { Game, SessionChange } from '@orrery/core'
import type { Lab, LabHost } from '../lab/index.js'
import { readAddress } from './address.js'
import type { Table } from './table.js'

export interface LabDoorOptions {
  table: () => Table | undefined
  viewport: HTMLElement
  worker: () => Worker
  openGame: (id: string) => Promise<Game | undefined>
  /** Imports code, and tells the player if that fails. */
  fetch: <Loaded>(what: string, load: () => Promise<Loaded>) => Promise<Loaded | undefined>
  signal: AbortSignal
}

export type LabDoor = ReturnType<typeof createLabDoor>

/** Every way into the Lab. Its script is fetched only when one of them is taken. */
export function createLabDoor(options: LabDoorOptions) {
  const { worker, fetch, signal } = options
  const stepListeners = new Set<(step: { action: string; player: number }) => void>()
  let lab: Lab | undefined

  async function enter(use?: (lab: Lab) => unknown): Promise<void> {
    const loaded = await fetch('The Lab', () => import('../lab/index.js'))
    if (!loaded || signal.aborted) return
    // The replay names its game, and the rest of the sender's address is no business of the receiver's.
    const pageAddress = () => location.origin + location.pathname
    lab ??= loaded.mountLab({ host: labHost(options, stepListeners), worker, pageAddress })
    await use?.(lab)
  }

  /** People who share the device are warned before it opens on their secrets. */
  function enterOpenly(use: (lab: Lab) => unknown): void {
    const table = lab?.isOpen ? undefined : options.table()
    if (table) table.withSecretsShown('Open the Lab', () => void enter(use))
    else void enter(use)
  }

  const toggle = () => enterOpenly((entered) => entered.toggle())

  /** Once mounted, the Lab reads links by itself. */
  function followLink(): void {
    if (location.hash.startsWith('#replay=')) void enter()
  }

  function onKey(event: KeyboardEvent): void {
    if (event.code !== 'Backquote' || event.repeat || isTyping(event)) return
    event.preventDefault()
    toggle()
  }

  function onDrag(event: DragEvent): void {
    if (lab || event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    const file = event.dataTransfer.files.item(0)
    if (event.type === 'drop' && file) enterOpenly((entered) => entered.openFile(file))
  }

  addEventListener('hashchange', followLink, { signal })
  addEventListener('keydown', onKey, { signal })
  for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal })
  signal.addEventListener('abort', () => lab?.destroy())

  return {
    toggle,
    isOpen: () => lab?.isOpen ?? false,
    hear(change: SessionChange): void {
      if (change.type === 'step') for (const listener of stepListeners) listener(change)
    },
    /** Opens the Lab if the address asks for it, by `&lab` or with a replay. */
    followAddress(): void {
      if (readAddress().lab) enterOpenly((entered) => entered.open())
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

/** The open game's session, as the Lab sees it. */
function labHost(
  { table, viewport, openGame }: LabDoorOptions,
  stepListeners: Set<(step: { action: string; player: number }) => void>,
): LabHost {
  function inWindow(point: { x: number; y: number }) {
    const { x, y } = viewport.getBoundingClientRect()
    return { x: point.x + x, y: point.y + y }
  }

  return {
    scene: viewport,
    openGame,
    get match() {
      return table()?.match
    },
    get isScoreAtStake() {
      return table()?.isScoreAtStake
    },
    get hasBots() {
      return table()?.hasBots
    },
    forfeitScore: () => table()?.forfeit(),
    show(match, options) {
      if (match !== table()?.match) return table()?.keeper.showFromLab(match, options?.own ?? false)
      table()?.keeper.lookBack()
    },
    step(action, options) {
      table()?.forfeit()
      table()?.step(action, { ...options, player: options?.player ?? table()?.match.toAct[0] })
    },
    onStep(listener) {
      stepListeners.add(listener)
      return () => stepListeners.delete(listener)
    },
    setPaused: (paused) => table()?.pause(paused ? 'lab' : undefined),
    toViewport: (point) => inWindow(table()?.screen?.toElement?.(point) ?? point),
    boundsOf(entity) {
      const bounds = table()?.screen?.boundsOf?.(entity)
      return bounds && { ...inWindow(bounds), width: bounds.width, height: bounds.height }
    },
  }
}
