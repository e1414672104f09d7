import { element, emojiImage } from '../../../shell/index.ts'
import { actionFor, type Input } from '../commands.ts'
import { carried, type Moment } from '../moment.ts'
import { darknessOf } from '../pictograms.ts'
import { SIZES, type FloorPlan } from '../scene/floor-plan.ts'
import { frontOf } from '../shelf-places.ts'
import type { Action, Point } from '../types.ts'
import { tellExit, tellHearts } from '../words.ts'
import { keyHint } from './controls.ts'
import { hearts, pictogram, replaceButtons } from './parts.ts'

const SHELF_SPOT_SIZE = 46

interface Spot {
  readonly action: Action
  /** What a tap does in place of `action`. */
  readonly instead?: Action
  readonly label: string
  readonly at: Point
  readonly size: number
  readonly caption?: HTMLElement
}

/** Clear buttons over the things in the room, which also carry the enemy's hearts and what a look shows. */
export function createHotspots(input: Input) {
  const root = element('div', { className: 'zork-hotspots' })
  let buttons = new Map<Action, HTMLButtonElement>()

  /** By its name, the page knows the same enemy with fewer hearts, and a doorway that has become another. */
  function buttonOf({ action, instead, label, at, size, caption }: Spot, room: string, scale: number) {
    const button = element('button', {
      className: 'zork-hotspot',
      name: `${room} ${instead ?? action}`,
      ariaLabel: label,
      style: placing(at, size, scale),
      onclick: () => input.act(instead ?? action, button),
    })
    if (caption) button.append(caption)
    return button
  }

  function mapButton(moment: Moment): HTMLElement[] {
    return carried(moment, 'reveal')
      .slice(0, 1)
      .map((name) =>
        element(
          'button',
          {
            className: 'zork-key ready zork-corner',
            ariaLabel: 'Show the map',
            onclick: () => input.press('map'),
          },
          emojiImage(moment.config.items[name].emoji),
          ...keyHint('map'),
        ),
      )
  }

  function moreButton({ shelf }: Moment, plan: FloorPlan): HTMLElement[] {
    const { waiting } = frontOf(shelf, plan.shelfPlaces)
    if (waiting === 0) return []
    const style = placing(plan.shelf(shelf.length, shelf.length), SHELF_SPOT_SIZE, plan.scale)
    const properties = { className: 'zork-hotspot zork-more', ariaLabel: 'More items', style }
    return [element('button', { ...properties, onclick: input.turnShelf }, `+${waiting}`)]
  }

  return {
    root,
    buttonFor: (action: Action) => buttons.get(action),
    draw(moment: Moment, plan: FloorPlan): void {
      const spots = moment.view.dark
        ? []
        : [
            ...enemySpots(moment, plan),
            ...thingSpots(moment, plan),
            ...exitSpots(moment, plan),
            emblemSpot(moment, plan),
          ]
      const drawn = spots.map((spot) => [spot.action, buttonOf(spot, moment.view.room, plan.scale)] as const)
      buttons = new Map(drawn.toReversed())
      if (moment.suggested)
        buttons.get(moment.suggested)?.append(element('i', { className: 'zork-pointer' }, emojiImage('👆')))
      root.style.fontSize = `${16 * plan.scale}px`
      replaceButtons(root, [
        ...drawn.map(([, button]) => button),
        ...warnings(moment, plan),
        ...moreButton(moment, plan),
        ...mapButton(moment),
      ])
    },
  }
}

function placing({ x, y }: Point, size: number, scale: number): string {
  return `left: ${x * scale}px; top: ${y * scale}px; --size: ${size * scale}px`
}

function enemySpots({ view: { enemy }, config }: Moment, plan: FloorPlan): Spot[] {
  const kind = enemy && config.enemies[enemy.kind]
  if (!enemy || !kind || kind.lurks) return []
  const caption = element('span', { className: 'zork-foe-hearts' }, ...hearts(enemy.health, kind.health))
  const label = `Attack the ${enemy.kind}, ${tellHearts(enemy.health)}`
  return [{ action: 'attack', label, at: plan.enemy, size: SIZES.enemy, caption }]
}

function thingSpots({ view, config, shelf }: Moment, plan: FloorPlan): Spot[] {
  const room = config.rooms[view.room]
  return [
    ...frontOf(shelf, plan.shelfPlaces).shown.flatMap((name, at): Spot[] =>
      name === undefined
        ? []
        : [
            {
              action: `take:${name}`,
              label: `Take the ${name}`,
              at: plan.shelf(at, shelf.length),
              size: SHELF_SPOT_SIZE,
            },
          ],
    ),
    ...Object.keys(room.fixtures ?? {}).map((name, at): Spot => ({
      action: `open:${name}`,
      label: `Open the ${name}`,
      at: plan.fixture(at, room),
      size: SIZES.fixture,
    })),
  ]
}

/** The room's emoji looks round, or takes the item that it is a picture of. */
function emblemSpot({ view, config }: Moment, plan: FloorPlan): Spot {
  const twin = view.items.find((name) => config.items[name].emoji === config.rooms[view.room].emoji)
  const label = twin === undefined ? 'Look around' : `Reach for the ${twin}`
  return { action: twin === undefined ? 'look' : `take:${twin}`, label, at: plan.emblem, size: SIZES.emblem }
}

function exitSpots(moment: Moment, plan: FloorPlan): Spot[] {
  const { view, config, looking } = moment
  return view.exits.map((exit) => {
    const signs = pictogram([...(exit.lockedBy === null ? [] : ['🔒']), config.rooms[exit.to].emoji])
    return {
      action: `go:${exit.direction}`,
      instead: actionFor(exit.direction, moment),
      label: `Exit ${tellExit(exit, looking)}`,
      at: plan.doorway(exit.direction),
      size: 44,
      caption:
        looking && !exit.dark
          ? element('span', { className: `zork-beyond ${exit.direction}` }, signs)
          : undefined,
    }
  })
}

/** What a look shows of the dark: a danger sign, which stands clear of the doorway and is no button. */
function warnings({ view, config, looking }: Moment, plan: FloorPlan): HTMLElement[] {
  return view.exits
    .filter(({ dark }) => dark && looking)
    .map(({ direction, to }) =>
      element(
        'span',
        {
          className: `zork-warning ${direction}`,
          ariaHidden: 'true',
          style: placing(plan.doorway(direction), 44, plan.scale),
        },
        pictogram(['⚠️', ...darknessOf(to, config)]),
      ),
    )
}
