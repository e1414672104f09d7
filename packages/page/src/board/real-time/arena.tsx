import { tilesInUse, type TileMap } from '@orrery/core'
import { createRef, render } from 'preact'
import type { Screen, ScreenHost } from '../../shell/screen.js'
import { Around } from '../context.js'
import { Fields } from '../fields.js'
import { isForGame } from '../keys.js'
import { sightOf } from '../sight.js'
import { Wording } from '../wording.js'
import { directionOf, seatName } from '../words.js'
import { figuresOf } from './figures.js'
import { Pad } from './pad.js'
import { Shapes } from './shapes.js'

/** After a longer frame, the game slows down and does not jump. */
const LONGEST_FRAME_MS = 100
const MOST_FACTS = 8
const NOTHING_HELD = new Set<string>()

/** A real-time game as shapes, with keys and buttons for its moves. The person plays seat 0. */
export function mountArena(host: ScreenHost, ticksPerSecond: number): Screen {
  const { match, element, signal } = host
  const [pad, shapes] = [new Pad(match), new Shapes()]
  const seat = host.seat(0)
  const words = new Wording(seat.look, seatName)
  const around = { words, story: [], isOver: false, isStill: true, tap() {}, mark() {}, open() {}, peek: {} }
  const canvas = createRef<HTMLCanvasElement>()
  /** By key or finger. A press that ends between two ticks still counts for one. */
  const held = new Map<string | number, string>()
  const pressed = new Set<string>()
  let [lastMs, dueTicks] = [0, 0]
  let hasTicked = false
  const isRunning = () => host.pausedBy === undefined && match.status === 'playing'

  function press(source: string | number, name: string): void {
    held.set(source, name)
    pressed.add(name)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isForGame(event) || host.pausedBy === 'lab' || match.status !== 'playing') return
    const button = pad.buttons.find(({ keys }) => keys.includes(event.code))
    if (!button) return
    event.preventDefault()
    if (event.repeat) return
    host.setPaused(false)
    press(event.code, button.name)
  }

  function tick(): void {
    const buttons = new Set([...held.values(), ...pressed])
    const { toAct } = match
    hasTicked = true
    if (toAct.includes(0)) pressed.clear()
    for (const player of toAct) {
      const action = pad.actionFor(player === 0 ? buttons : NOTHING_HELD, player)
      if (action !== undefined) host.step(action, { player })
    }
  }

  function frame(nowMs: number): void {
    if (signal.aborted) return
    const elapsedMs = Math.min(nowMs - lastMs, LONGEST_FRAME_MS)
    lastMs = nowMs
    if (isRunning()) {
      const { steps } = match
      for (dueTicks += (elapsedMs * ticksPerSecond) / 1000; dueTicks >= 1 && isRunning(); dueTicks--) tick()
      if (match.steps !== steps) show()
    }
    requestAnimationFrame(frame)
  }

  /** Only a step tells which map the rules use, so a match that is standing still has a copy take one. */
  function tilesNow(): TileMap | undefined {
    const [player] = match.toAct
    const action = isRunning() && hasTicked ? undefined : pad.actionFor(NOTHING_HELD, player)
    if (action === undefined) return tilesInUse(match.world)
    const copy = match.clone()
    try {
      copy.step(action, { player })
    } catch {
      // The same mistake is told when the match itself takes that step.
    }
    return tilesInUse(copy.world)
  }

  function show(): void {
    const sight = sightOf(seat, { hasEntities: false })
    const figures = figuresOf(
      match,
      sight.table.map(({ name, value }) => [name, value]),
      seat.look,
    )
    const tiles = tilesNow()
    const ofSeats = sight.seats.flatMap((own, seat) =>
      own.map((field) => ({ ...field, name: `P${seat + 1} ${field.name}` })),
    )
    const facts = [...sight.table, ...ofSeats].filter(({ layout }) => layout === 'fact').slice(0, MOST_FACTS)
    const isDrawn = tiles !== undefined || figures.some(({ entity }) => entity !== undefined)
    const grids = isDrawn ? [] : sight.table.filter(({ layout }) => layout === 'grid')
    const release = ({ pointerId }: PointerEvent) => held.delete(pointerId)
    const arrowsFirst = pad.buttons.toSorted(
      (a, b) => Number(!directionOf(a.name)) - Number(!directionOf(b.name)),
    )
    render(
      <Around.Provider value={around}>
        <div class="arena">
          <Fields fields={facts} />
          <div class="scene">
            <canvas ref={canvas} hidden={grids.length > 0} />
            <Fields fields={grids} />
          </div>
          <ul class="legend">
            {[...shapes.colours].map(([name, colour]) => (
              <li key={name}>
                <span style={{ backgroundColor: colour }} />
                {words.label(name)}
              </li>
            ))}
          </ul>
          <div class="moves" role="group" aria-label="Moves">
            {arrowsFirst.map(({ name, hint }) => (
              <button
                key={name}
                class="move"
                tabIndex={-1}
                aria-pressed={[...held.values()].includes(name)}
                onPointerDown={({ pointerId }) => press(pointerId, name)}
                onPointerUp={release}
                onPointerLeave={release}
                onPointerCancel={release}
                onContextMenu={(event) => event.preventDefault()}
              >
                {words.label(name)}
                <small class={directionOf(name) ? undefined : 'for-keys'}>{hint}</small>
              </button>
            ))}
          </div>
        </div>
      </Around.Provider>,
      element,
    )
    if (grids.length === 0) shapes.draw(canvas.current!, figures, tiles)
  }

  const resizing = new ResizeObserver(show)
  resizing.observe(element)
  signal.addEventListener('abort', () => {
    resizing.disconnect()
    render(null, element)
  })
  addEventListener('keydown', onKeyDown, { signal })
  addEventListener('keyup', ({ code }) => held.delete(code), { signal })
  pad.actionFor(NOTHING_HELD, 0)
  requestAnimationFrame(frame)
  return {
    show,
    // The frame shows all its ticks at once. The Lab steps while no frame does.
    play() {
      if (host.pausedBy !== undefined) show()
    },
    pauseChanged() {
      held.clear()
      pressed.clear()
      show()
    },
    boundsOf: (entity) => shapes.boundsOf(entity),
    toElement: (point) => shapes.toElement(point),
  }
}
