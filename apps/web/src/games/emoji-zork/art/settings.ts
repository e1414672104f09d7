import type { RoomConfig } from '../types.ts'
import { hall } from './chamber.ts'
import { EXTERIORS } from './exteriors.ts'
import type { Setting } from './set.ts'

export const DEFAULT_COLOUR = '#c9bfe3'

export function settingOf({ emoji }: RoomConfig, interiors: readonly Setting[] = []): Setting {
  return [...EXTERIORS, ...interiors].find(({ rooms }) => rooms.includes(emoji)) ?? hall
}
