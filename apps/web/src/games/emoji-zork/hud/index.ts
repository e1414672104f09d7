import { element, type Bounds } from '../../../shell/index.ts'
import type { Input } from '../commands.ts'
import type { Moment } from '../moment.ts'
import type { FloorPlan } from '../scene/floor-plan.ts'
import type { Host } from '../types.ts'
import { createBag } from './bag.ts'
import { createControls } from './controls.ts'
import { createEnding } from './ending.ts'
import { createHotspots } from './hotspots.ts'
import { createSheet } from './sheet.ts'
import { createStatusBar } from './status-bar.ts'
import { createTip } from './tip.ts'

export type Hud = ReturnType<typeof createHud>

/** All of the screen that is DOM. `frame` is the window through which the canvas shows the room. */
export function createHud(host: Host, input: Input) {
  const status = createStatusBar(host.match.config.maxHealth)
  const hotspots = createHotspots(input)
  const sheet = createSheet(host, hotspots.root)
  const tip = createTip()
  const bag = createBag(host, input, tip)
  const controls = createControls(input)
  const frame = element('div', { className: 'zork-frame' }, hotspots.root, sheet.root, tip.root)
  const ending = createEnding(host, [frame, bag.root, controls.root])
  const board = element('div', { className: 'zork-board' }, status.root, frame, bag.root, controls.root)
  const root = element('div', { className: 'zork', onmousedown: freeKeyboard }, board, ending.root)
  host.element.append(root)

  function dismiss(): void {
    sheet.close()
    bag.deselect()
  }

  return {
    root,
    frame,
    status,
    hotspots,
    sheet,
    tip,
    bag,
    controls,
    ending,
    dismiss,
    draw(moment: Moment, plan: FloorPlan): void {
      for (const part of [status, hotspots, bag, controls, sheet]) part.draw(moment, plan)
    },
    /** In CSS pixels from the top left of the screen. */
    boundsOf(node: Element): Bounds {
      const [{ x, y, width, height }, origin] = [node.getBoundingClientRect(), root.getBoundingClientRect()]
      return { x: x - origin.x, y: y - origin.y, width, height }
    },
  }
}

/** A click leaves the focus nowhere. A button that kept it would swallow the space bar, and the Lab every key. */
function freeKeyboard(event: MouseEvent): void {
  event.preventDefault()
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
}
