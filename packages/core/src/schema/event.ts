/** Something that happened in a step: a plain JSON object, for screens, sound and invariants. */
export interface GameEvent {
  readonly type: string
}

declare const fields: unique symbol

/** The fields of one type of event. It exists for the compiler alone. */
export interface EventShape<Fields extends object = object> {
  readonly [fields]?: Fields
}

/** Declares an event's fields in a game's `events` table: `{ rolled: event<{ face: number }>() }`. */
export function event<Fields extends object = object>(): EventShape<Fields> {
  return {}
}

/** The union of the events in an `events` table. */
export type EventsIn<Table> = {
  [Type in keyof Table & string]: { readonly type: Type } & (Table[Type] extends EventShape<infer Fields>
    ? Readonly<Fields>
    : never)
}[keyof Table & string]

/** The `events` of a game that declares none, and so may emit any. */
export const ANY_EVENTS: Readonly<Record<string, EventShape>> = Object.freeze({})

/** The seats that may learn of an event, for the few that are private. */
export const audiences = new WeakMap<GameEvent, readonly number[]>()

/** The events that a seat may know of, or a spectator if there is no seat. */
export function eventsSeenBy(events: readonly GameEvent[], player: number | undefined): GameEvent[] {
  return events.filter((event) => audiences.get(event)?.some((seat) => seat === player) ?? true)
}
