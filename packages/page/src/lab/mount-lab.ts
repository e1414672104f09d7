import { h, render } from 'preact'
import type { LabHost } from './host.js'
import { Panel } from './panel.js'
import { checkIsSave, holdsReplay, readLink } from './replays/link.js'
import { createDock } from './ui/dock.js'
import { messageOf } from './ui/format.js'
import { Workbench } from './workbench.js'

/** What {@link mountLab} takes. */
export interface LabOptions {
  readonly host: LabHost
  /** Starts a module worker that calls `serveLab` from `@orrery/page/worker` with the same games. */
  readonly worker: () => Worker
  /** The address that a shared link leads to, without a fragment. The default is the page's own. */
  readonly pageAddress?: () => string
}

/** A mounted Lab. While it is closed it runs no frames and no jobs. */
export interface Lab {
  readonly isOpen: boolean
  /** Opens the panel, and pauses a real-time game. */
  open(): void
  /** Closes the panel. The game goes on from the moment on the screen. */
  close(): void
  toggle(): void
  /** Opens the panel with a save or a config. What is wrong with a file is told in the panel, and never thrown. */
  openFile(file: File): Promise<void>
  destroy(): void
}

/** Adds the Lab panel to the page, closed unless the address holds a replay. From then on it takes dropped files. */
export function mountLab({ host, worker, pageAddress = () => location.href.split('#')[0] }: LabOptions): Lab {
  const bench = new Workbench(host, worker, pageAddress)
  const { travel, playback, opener } = bench
  const dock = createDock()
  const mounted = new AbortController()
  let running: { frame: number; stopHearing: () => void } | undefined
  let lastFrameMs = 0
  let lastFault: string | undefined

  /** A game's own code runs in every frame, and may throw in every one: that is told once, and the panel goes on. */
  function report(fault: unknown): void {
    if (messageOf(fault) !== lastFault) bench.tell({ text: messageOf(fault), tone: 'error' })
    lastFault = messageOf(fault)
  }

  function guarded(work: () => void): void {
    try {
      work()
    } catch (fault) {
      report(fault)
    }
  }

  function redraw(): void {
    if (!running) return
    bench.greetLine()
    render(h(Panel, { bench, close, redraw, releaseFocus: () => dock.releaseFocus() }), dock.root)
    dock.settle()
  }

  function frame(nowMs: number): void {
    if (running) running.frame = requestAnimationFrame(frame)
    guarded(() => travel.follow())
    bench.odds.follow()
    // This stops at a fault by itself, and each one is news.
    bench.attempt(() => playback.frame(nowMs - lastFrameMs))
    travel.line?.timeline.walk().catch(report)
    redraw()
    lastFrameMs = nowMs
  }

  function open(): void {
    if (running) return
    const stopHearing = host.onStep((step) => guarded(() => travel.heard(step)))
    running = { frame: requestAnimationFrame(frame), stopHearing }
    dock.setOpen(true)
    guarded(() => travel.follow())
    if (host.match?.game.ticksPerSecond) travel.setPaused(true)
    redraw()
    dock.root.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus({ preventScroll: true })
  }

  function close(): void {
    if (!running) return
    cancelAnimationFrame(running.frame)
    running.stopHearing()
    running = undefined
    opener.cancel()
    bench.isTall = false
    playback.stop()
    for (const runner of [
      bench.simulator,
      bench.balancer,
      bench.thinker,
      bench.estimator.runner,
      bench.coach.trainer,
      bench.coach.scout,
    ])
      runner.stop()
    bench.odds.rest()
    if (travel.paused) travel.setPaused(false)
    dock.setOpen(false)
  }

  function openFile(file: File): Promise<void> {
    open()
    return opener.openFile(file)
  }

  function followLink(): void {
    const fragment = location.hash
    if (!holdsReplay(fragment)) return
    // A reload must bring back the game as it is by then, and not the link's.
    history.replaceState(history.state, '', location.href.split('#')[0])
    open()
    bench.attempt(async () => {
      const { save, step } = await readLink(fragment)
      checkIsSave(save)
      await opener.openSave(save, { step, news: 'Opened the replay in the link.' })
    })
  }

  function allowDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  }

  function takeDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0]
    if (!file || event.defaultPrevented) return
    event.preventDefault()
    void openFile(file)
  }

  const { signal } = mounted
  addEventListener('hashchange', followLink, { signal })
  addEventListener('dragover', allowDrop, { signal })
  addEventListener('drop', takeDrop, { signal })
  followLink()

  return {
    get isOpen() {
      return running !== undefined
    },
    open,
    close,
    toggle: () => (running ? close() : open()),
    openFile,
    destroy() {
      close()
      bench.odds.stop()
      mounted.abort()
      render(null, dock.root)
      dock.destroy()
    },
  }
}
