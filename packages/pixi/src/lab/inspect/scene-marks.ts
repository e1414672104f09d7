import { Body, Position, type Entity, type Match } from '@orrery/core'
import type { LabHost } from '../host.js'
import { h, keyedRows, setText, type View } from '../ui/dom.js'
import type { Workbench } from '../workbench.js'
import { labelOf } from './label.js'

/** Each box is an element, and a page slows down with thousands of them. */
const MOST_BOXES = 500
/** The mark of an entity that is only a point. */
const POINT_SIZE_PX = 12

type Bounds = NonNullable<ReturnType<NonNullable<LabHost['boundsOf']>>>

/** What the inspector and the scene agree on. */
export interface Inspection {
  picked: Entity | undefined
  hitBoxes: boolean
}

export function hasHitBoxes(host: LabHost): boolean {
  return host.toViewport !== undefined && (host.match?.game.components.includes(Body) ?? false)
}

/** Draws hit boxes and the picked entity's mark over the scene. While the game is paused, a press on a box picks it. */
export function createSceneMarks(
  { host, travel }: Workbench,
  inspection: Inspection,
  onPick: () => void,
): View {
  const element = h('div', { className: 'marks', ariaHidden: 'true' })

  const draw = keyedRows<{ entity: Entity; bounds: Bounds; label: string }>(
    element,
    ({ entity }) => entity,
    ({ entity }) => {
      const caption = h('span')
      const box = h('div', 'mark', caption)
      box.onclick = () => {
        inspection.picked = entity
        onPick()
      }
      return {
        element: box,
        update({ bounds: { x, y, width, height }, label }) {
          box.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`
          box.classList.toggle('picked', entity === inspection.picked)
          setText(caption, label)
        },
      }
    },
  )

  function marksIn(match: Match) {
    const { picked, hitBoxes } = inspection
    const boxed =
      hitBoxes && hasHitBoxes(host) ? match.world.query(Body).filter((entity) => entity !== picked) : []
    if (picked !== undefined && match.world.exists(picked)) boxed.unshift(picked)
    return boxed
      .flatMap((entity) => {
        const bounds = boundsIn(host, match, entity)
        return bounds && isInWindow(bounds) ? { entity, bounds } : []
      })
      .slice(0, MOST_BOXES)
      .map((mark) => ({ ...mark, label: `#${mark.entity} ${labelOf(match, mark.entity)}` }))
  }

  return {
    element,
    update() {
      element.classList.toggle('pickable', travel.paused && inspection.hitBoxes && hasHitBoxes(host))
      draw(travel.line ? marksIn(travel.line.match) : [])
    },
  }
}

function boundsIn(host: LabHost, { game, world }: Match, entity: Entity): Bounds | undefined {
  const has = (component: typeof Position | typeof Body) =>
    game.components.includes(component) && world.has(entity, component)
  if (!host.toViewport || !has(Position)) return host.boundsOf?.(entity)
  const x = world.columns(Position).x[entity]
  const y = world.columns(Position).y[entity]
  const halfWidth = (has(Body) ? world.columns(Body).width[entity] : POINT_SIZE_PX) / 2
  const halfHeight = (has(Body) ? world.columns(Body).height[entity] : POINT_SIZE_PX) / 2
  const corner = host.toViewport({ x: x - halfWidth, y: y - halfHeight })
  const [left, top] = [corner.x, corner.y]
  const opposite = host.toViewport({ x: x + halfWidth, y: y + halfHeight })
  return {
    x: Math.min(left, opposite.x),
    y: Math.min(top, opposite.y),
    width: Math.abs(opposite.x - left),
    height: Math.abs(opposite.y - top),
  }
}

function isInWindow({ x, y, width, height }: Bounds): boolean {
  return x + width >= 0 && y + height >= 0 && x <= innerWidth && y <= innerHeight
}
