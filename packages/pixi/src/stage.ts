import { autoDetectRenderer, Container, type ColorSource, type Renderer } from 'pixi.js'
// Despite its name, this takes the place of Pixi's generated code, which `script-src 'self'` forbids.
import 'pixi.js/unsafe-eval'
import { listen, type ListenOptions } from './listen.js'

export interface StageOptions {
  /** The canvas fills this element, which needs a size of its own. */
  parent: HTMLElement
  /** Without it the canvas is transparent. */
  background?: ColorSource
}

/**
 * A canvas that follows its parent's size and draws only when asked. Lengths are CSS pixels. It draws again when a lost
 * WebGL context is restored, though a `RenderTexture` comes back empty. Without WebGL it uses Pixi's 2D canvas renderer,
 * which has no custom shaders. Antialiasing is off, since it is very slow where WebGL runs in software.
 */
export interface Stage {
  /** What is drawn. */
  readonly root: Container
  readonly renderer: Renderer
  readonly canvas: HTMLCanvasElement
  readonly width: number
  readonly height: number
  readonly pixelRatio: number
  /** Draws now. For a loop that has a frame callback of its own. */
  draw(): void
  /** Draws in the next frame, once, however often it is called. */
  requestDraw(): void
  /** Hears a change of size or pixel ratio, before the stage is drawn again. */
  onResize(listener: (size: { width: number; height: number }) => void, options?: ListenOptions): void
  /** Runs before every frame, with `elapsedMs` at most 250. The stage draws without pause while it has such a listener. */
  onFrame(listener: (frame: { elapsedMs: number }) => void, options?: ListenOptions): void
  /** Removes the canvas and destroys the renderer and the display objects. Textures stay with their owners. */
  destroy(): void
}

/** After a stall or a hidden tab, animations go on from where they were. */
const LONGEST_FRAME_MS = 250

/** Creates a stage on WebGL, or on a 2D canvas where there is none. */
export async function createStage({ parent, background }: StageOptions): Promise<Stage> {
  const renderer = await autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    antialias: false,
    background: background ?? 0,
    backgroundAlpha: background === undefined ? 0 : 1,
    width: 1,
    height: 1,
  })
  const { canvas } = renderer
  const root = new Container()
  const life = new AbortController()
  const resizeListeners = new Set<Parameters<Stage['onResize']>[0]>()
  const frameListeners = new Set<Parameters<Stage['onFrame']>[0]>()
  let size = { width: 0, height: 0, pixelRatio: 0 }
  let frameRequest: number | undefined
  let lastFrameMs: number | undefined
  let contextLost = false

  function draw(): void {
    if (!contextLost && !life.signal.aborted) renderer.render(root)
  }

  function requestDraw(): void {
    if (!life.signal.aborted) frameRequest ??= requestAnimationFrame(runFrame)
  }

  function runFrame(nowMs: number): void {
    const elapsedMs = Math.min(nowMs - (lastFrameMs ?? nowMs), LONGEST_FRAME_MS)
    try {
      for (const listener of frameListeners) listener({ elapsedMs })
    } finally {
      // Even if a listener throws, the others get their next frame.
      frameRequest = undefined
      lastFrameMs = frameListeners.size > 0 ? nowMs : undefined
      if (frameListeners.size > 0) requestDraw()
    }
    draw()
  }

  function fit(): void {
    const width = Math.max(1, canvas.clientWidth)
    const height = Math.max(1, canvas.clientHeight)
    const pixelRatio = devicePixelRatio
    if (width === size.width && height === size.height && pixelRatio === size.pixelRatio) return
    size = { width, height, pixelRatio }
    renderer.resize(width, height, pixelRatio)
    for (const listener of resizeListeners) listener({ width, height })
    // Resizing wipes the canvas, so waiting for the next frame would show a blank one.
    draw()
  }

  /** Moving the window to another display changes the ratio but not the size. */
  function watchPixelRatio(): void {
    const onChange = () => {
      fit()
      watchPixelRatio()
    }
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal: life.signal,
    })
  }

  // Pixi asks for a lost context back and uploads everything again, but draws nothing by itself.
  const onContext = ({ type }: Event) => {
    contextLost = type === 'webglcontextlost'
    // Pixi forgets only what its first 16 texture units held, and would never bind the others again.
    if (!contextLost) renderer.resetState()
    requestDraw()
  }
  canvas.addEventListener('webglcontextlost', onContext, { signal: life.signal })
  canvas.addEventListener('webglcontextrestored', onContext, { signal: life.signal })

  // Containment keeps the canvas's pixel size from feeding back into the layout.
  Object.assign(canvas.style, { display: 'block', width: '100%', height: '100%', contain: 'size' })
  parent.append(canvas)
  const observer = new ResizeObserver(fit)
  observer.observe(canvas)
  watchPixelRatio()
  fit()

  return {
    root,
    renderer,
    canvas,
    get width() {
      return size.width
    },
    get height() {
      return size.height
    },
    get pixelRatio() {
      return size.pixelRatio
    },
    draw,
    requestDraw,
    onResize: (listener, options) => listen(resizeListeners, listener, options),
    onFrame(listener, options) {
      listen(frameListeners, listener, options)
      requestDraw()
    },
    destroy() {
      if (life.signal.aborted) return
      life.abort()
      observer.disconnect()
      frameListeners.clear()
      root.destroy({ children: true })
      renderer.destroy({ removeView: true })
    },
  }
}
