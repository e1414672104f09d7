import type { ActionOf, ConfigOf, EventOf, ViewOf } from '@orrery/core'
import type { emojiZork } from '@orrery/core/games'
import type { ScreenHost } from '../../shell/index.ts'

export type Zork = typeof emojiZork
export type Host = ScreenHost<Zork>
export type Action = ActionOf<Zork>
export type ZorkEvent = EventOf<Zork>
export type View = ViewOf<Zork>
export type Exit = View['exits'][number]
export type Direction = Exit['direction']
export type Config = ConfigOf<Zork>
export type RoomConfig = Config['rooms'][string]
export type ItemConfig = Config['items'][string]

export interface Point {
  readonly x: number
  readonly y: number
}
