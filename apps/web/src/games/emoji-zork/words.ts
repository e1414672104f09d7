import type { Exit, ItemConfig, View, ZorkEvent } from './types.ts'

// What screen readers are told. None of it is drawn.

const REFUSALS = new Map([
  ['no-exit', 'There is no way there.'],
  ['door-locked', 'The door is locked.'],
  ['not-here', 'There is nothing here for that.'],
  ['guarded', 'It is guarded. Defeat the enemy first.'],
  ['no-enemy', 'There is nothing to attack.'],
  ['no-weapon', 'You have no weapon.'],
  ['not-carried', 'You carry nothing for that.'],
  ['full-health', 'You are not hurt.'],
  ['no-lock', 'There is no lock here that it fits.'],
])

export const tellRefusal = (reason: string) => REFUSALS.get(reason) ?? reason
export const tellHearts = (count: number) => `${count} ${count === 1 ? 'heart' : 'hearts'}`

export function tellRoom({ room, dark, items, enemy, exits }: View, looking = false): string {
  if (dark) return 'It is pitch dark.'
  const enemies = enemy ? ` Enemy: ${enemy.kind}, with ${tellHearts(enemy.health)}.` : ''
  const things = items.length > 0 ? ` You see: ${items.join(', ')}.` : ''
  return `You are in the ${room}.${enemies}${things} Exits: ${exits.map((exit) => tellExit(exit, looking)).join('; ') || 'none'}.`
}

export function tellExit({ direction, to, dark, lockedBy, guarded }: Exit, looking: boolean): string {
  const remarks = [
    looking && !dark && `to the ${to}`,
    dark && 'into the dark',
    lockedBy && 'locked',
    guarded && 'guarded',
  ]
  return [direction, ...remarks].filter(Boolean).join(', ')
}

export function tellPurpose(name: string, item: ItemConfig): string {
  switch (item.effect) {
    case 'attack':
      return `The ${name} takes ${tellHearts(item.damage)} a hit. Press again to attack.`
    case 'block':
      return `The ${name} blocks ${tellHearts(item.blocks)} of a hit.`
    case 'heal':
      return `The ${name} heals ${tellHearts(item.heals)}. Press again to use it.`
    case 'light':
      return `The ${name} lights dark rooms. Press again to look.`
    case 'unlock':
      return `The ${name} unlocks a door. Press again to use it.`
    case 'reveal':
      return `The ${name} shows every room. Press again to open it.`
    default:
      return `The ${name} is worth ${item.points} points.`
  }
}

export function tellEvent(event: ZorkEvent, view: View): string {
  switch (event.type) {
    case 'room-entered':
    case 'looked':
      return tellRoom(view, event.type === 'looked')
    case 'item-taken':
      return `You take the ${event.item}.`
    case 'item-revealed':
      return `The ${event.item} appears.`
    case 'door-unlocked':
      return `The way ${event.direction} is open.`
    case 'enemy-defeated':
      return `The ${event.kind} is defeated.`
    case 'damaged':
      return `${event.id === view.playerId ? 'You are hurt' : 'You hit'}: ${tellHearts(event.health)} left.`
    case 'healed':
      return `You heal to ${tellHearts(event.health)}.`
    case 'scored':
      return `${event.amount} points.`
    case 'grue-attacked':
      return 'Something in the dark has caught you.'
    case 'confused':
      return 'You are going round in circles.'
    case 'leaflet-read':
      return `The ${event.fixture} holds a leaflet.`
  }
}

export function tellEnding(won: boolean, { score, maxScore }: View): string {
  return `${won ? 'You win' : 'You died'}, with ${score} of ${maxScore} points.`
}
