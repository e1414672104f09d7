import { carried, type Moment } from './moment.ts'
import type { Action, Direction, ItemConfig } from './types.ts'

/** What a control asks for, before it is known which item that means. */
export type Command = Direction | 'look' | 'take' | 'attack' | 'drink' | 'unlock' | 'open'

/** The first key of each is the one that its button shows, if it is a digit. */
export const KEYS: Record<Command | 'map', readonly string[]> = {
  north: ['ArrowUp', 'KeyW'],
  south: ['ArrowDown', 'KeyS'],
  east: ['ArrowRight', 'KeyD'],
  west: ['ArrowLeft', 'KeyA'],
  take: ['Digit1', 'KeyE'],
  attack: ['Digit2', 'KeyF', 'Space'],
  drink: ['Digit3'],
  unlock: ['Digit4'],
  look: ['Digit5', 'KeyL'],
  map: ['Digit6', 'KeyM'],
  open: ['Digit7', 'KeyO'],
}

export interface Refusal {
  readonly reason: string
  readonly action: Action | undefined
  readonly button: HTMLElement | undefined
  /** The kind of item that the player asked for and does not carry. */
  readonly missing?: ItemConfig['effect']
}

/** What the player can ask for, by any means. */
export interface Input {
  press(command: Command | 'map'): void
  /** `button` is the one to flash if the action is refused. */
  act(action: Action, button: HTMLElement): void
  /** Shows the items for which the shelf has had no place. */
  readonly turnShelf: () => void
}

/** The first legal action that fits. Failing that, one whose refusal says why, or nothing if none fits at all. */
export function actionFor(command: Command, moment: Moment): Action | undefined {
  const fitting = candidates(command, moment)
  return fitting.find((action) => moment.legal.includes(action)) ?? fitting.at(0)
}

function candidates(command: Command, moment: Moment): Action[] {
  const { view, config } = moment
  switch (command) {
    case 'look':
    case 'attack':
      return [command]
    case 'take':
      return view.items.map((name): Action => `take:${name}`)
    case 'drink':
    case 'unlock':
      return carried(moment, command === 'drink' ? 'heal' : 'unlock').map((name): Action => `use:${name}`)
    case 'open':
      return Object.keys(config.rooms[view.room].fixtures ?? {}).map((name): Action => `open:${name}`)
    default:
      return warnsFirst(command, moment) ? ['look'] : [...keyFor(command, moment), `go:${command}`]
  }
}

/** By whatever means it is asked for, the first step towards the dark only looks down it. */
function warnsFirst(direction: Direction, { view, looking }: Moment): boolean {
  return (
    !looking && view.exits.some((exit) => exit.direction === direction && exit.dark && exit.lockedBy === null)
  )
}

/** Walking into a locked door with its key turns the key, unless that could open another door of the room. */
function keyFor(direction: Direction, { view, legal }: Moment): Action[] {
  const key = view.exits.find((exit) => exit.direction === direction)?.lockedBy
  const doors = view.exits.filter(({ lockedBy }) => lockedBy === key)
  return key && doors.length === 1 && legal.includes(`use:${key}`) ? [`use:${key}`] : []
}
