import { element, emojiImage } from '../../../shell/index.ts'
import { DEFAULT_COLOUR } from '../art/settings.ts'
import { compass } from '../compass.ts'
import type { Moment } from '../moment.ts'
import type { Direction, Point } from '../types.ts'
import { doodle, sketchOf } from './map-art.ts'
import { chartRooms, layOutMap } from './map-layout.ts'
import { pictogram } from './parts.ts'

/** From a room's centre to its edge, in cells. */
const EDGE = 0.38
/** Room round the grid for ways that loop back. */
const MARGIN = 0.14
/** A larger map has plain rooms and no doodles, since it would take too long to paint. */
const MOST_PAINTED_CELLS = 64
const MOST_THINGS_SHOWN = 3

function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag)
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value)
  node.append(...children)
  return node
}

/** Every room and connection, with what was left in the rooms that are known. The cells stretch to fill the sheet. */
export function drawMap({ view, config }: Moment): HTMLElement {
  const rooms = chartRooms(config)
  const cells = layOutMap(rooms).map(({ x, y }) => ({ x: x + 0.5 + MARGIN, y: y + 0.5 + MARGIN }))
  const across = cells.reduce((most, { x }) => Math.max(most, x), 0) + 0.5 + MARGIN
  const down = cells.reduce((most, { y }) => Math.max(most, y), 0) + 0.5 + MARGIN
  const known = new Map(view.visited.map((room) => [room.room, room]))
  const at = ({ x, y }: Point) => `left: ${(100 * x) / across}%; top: ${(100 * y) / down}%`
  const isPainted = across * down <= MOST_PAINTED_CELLS
  const ways = svg('svg', {
    viewBox: `0 0 ${across} ${down}`,
    preserveAspectRatio: 'none',
    'aria-hidden': 'true',
  })
  const locks: HTMLElement[] = []

  const tiles = rooms.map(({ name, exits }, from) => {
    for (const { direction, to, secret, lockedBy } of exits) {
      const back = rooms[to].exits.find((exit) => exit.to === from)
      const d = wayPath(cells[from], cells[to], direction, back === undefined)
      ways.append(svg('path', { d, class: secret || back?.secret ? 'secret' : '' }))
      const seen = known.get(name)?.exits.find((exit) => exit.direction === direction)
      if ((seen ? seen.lockedBy : (lockedBy ?? null)) === null) continue
      locks.push(
        element(
          'span',
          { className: 'zork-map-lock', style: at(toward(cells[from], direction, 0.5)) },
          emojiImage('🔒'),
        ),
      )
    }
    const { emoji, colour = DEFAULT_COLOUR } = config.rooms[name]
    const here = name === view.room
    const { enemy, items = [] } = known.get(name) ?? {}
    const left = [...(enemy ? [config.enemies[enemy.kind]] : []), ...items.map((item) => config.items[item])]
    const leads = exits.map(({ direction, to }) => `${direction} to ${rooms[to].name}`)
    return element(
      'span',
      {
        className: `zork-map-room${known.has(name) ? ' visited' : ''}${here ? ' here' : ''}`,
        role: 'img',
        ariaLabel: `${name}${here ? ', where you are' : ''}: ${leads.join(', ') || 'no exits'}`,
        style: `${at(cells[from])}; --colour: ${colour}`,
      },
      isPainted ? sketchOf(config.rooms[name]) : '',
      element('i', {}, emojiImage(emoji)),
      left.length > 0 ? pictogram(left.slice(0, MOST_THINGS_SHOWN).map((thing) => thing.emoji)) : '',
      here ? emojiImage('📍') : '',
    )
  })
  const doodles: HTMLElement[] = []
  for (let y = 0.5 + MARGIN; isPainted && y < down; y++) {
    for (let x = 0.5 + MARGIN; x < across; x++) {
      if (cells.some((cell) => Math.hypot(cell.x - x, cell.y - y) < 0.5)) continue
      const drawing = doodle(doodles.length)
      drawing.style.cssText = at({ x, y })
      doodles.push(drawing)
    }
  }
  return element(
    'div',
    { className: 'zork-map', style: `--across: ${across}; --down: ${down}` },
    ...doodles,
    ways,
    ...tiles,
    ...locks,
  )
}

function toward({ x, y }: Point, direction: Direction, distance: number, aside = 0): Point {
  const step = compass[direction]
  return { x: x + step.x * distance + step.y * aside, y: y + step.y * distance + step.x * aside }
}

/** A way leaves by its own side of the room, and arrives at the side that faces where it comes from. */
function wayPath(from: Point, to: Point, direction: Direction, oneWay: boolean): string {
  const text = (...points: Point[]) => points.map(({ x, y }) => `${x} ${y}`).join(' ')
  const near = (distance: number, aside?: number) => toward(from, direction, distance, aside)
  if (from === to)
    return `M${text(near(EDGE, -0.1))}C${text(near(0.72, -0.25), near(0.72, 0.25), near(EDGE, 0.1))}`

  const bend = near(0.55)
  const [dx, dy] = [bend.x - to.x, bend.y - to.y]
  const side: Direction =
    Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'east' : 'west') : dy > 0 ? 'south' : 'north'
  const far = (distance: number, aside?: number) => toward(to, side, distance, aside)
  const arrowhead = oneWay ? `M${text(far(EDGE + 0.12, -0.1), far(EDGE + 0.02), far(EDGE + 0.12, 0.1))}` : ''
  const swing = Math.hypot(dx, dy) > 1 ? 1 : 0.5
  return `M${text(near(EDGE))}C${text(near(swing), far(swing), far(EDGE))}${arrowhead}`
}
