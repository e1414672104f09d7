import type { Handle } from './handle.js'
import { isHidden, type Layout, type Member, type Place } from './layout.js'
import type { Memory } from './memory.js'
import { StatePile } from './pile.js'

/** Gives what a seat may see of something, as plain JSON. Without a seat, what a spectator may. */
type Viewer = (player: number | undefined) => unknown

/** The view of a game that has none. */
export function viewerOf(layout: Layout, memory: Memory, parts: ReadonlyMap<Place, Handle>): Viewer {
  function ofMember(member: Member, seat: number): Viewer {
    if (member.kind !== 'seats') {
      const place = member.places[seat]
      const part = parts.get(place)!
      const shown = faceUp(place, memory, part)
      if (member.seenBy === undefined) return shown
      if (part instanceof StatePile) return (player) => part.knownTo(player)
      return (player) =>
        isHidden(member.seenBy, place.seat, player) ? faceDown(place, memory) : shown(player)
    }
    const seats = Array.from({ length: layout.players }, (_, each) => ofGroup(member.fields, each))
    return (player) => seats.map((viewer) => viewer(player))
  }

  function ofGroup(members: readonly Member[], seat: number): Viewer {
    const keys = members.map(({ name }) => name)
    const viewers = members.map((member) => ofMember(member, seat))
    const { length } = keys
    const [first, second, third, fourth] = viewers
    return (player) => {
      const view: Record<string, unknown> = {}
      // V8 is fast only where a line always meets the same key and function, so the first few members each get a line.
      if (length > 0) view[keys[0]] = first(player)
      if (length > 1) view[keys[1]] = second(player)
      if (length > 2) view[keys[2]] = third(player)
      if (length > 3) view[keys[3]] = fourth(player)
      for (let at = 4; at < length; at++) view[keys[at]] = viewers[at](player)
      return view
    }
  }

  return ofGroup(layout.members, 0)
}

function faceUp(place: Place, memory: Memory, part: Handle): Viewer {
  const { field, scalar } = place
  if (field.kind === 'tally') return () => (part as Handle & { value: number }).value
  if (field.kind !== 'scalar') return () => part.toJSON()
  const cells = memory.cellsOf(place)
  return scalar.names.length > 0 ? () => scalar.names[cells[0]] : () => cells[0]
}

/** A secret keeps its shape: a hand of three is three nulls. */
function faceDown({ field: { kind }, sizeAt, room, width }: Place, { words }: Memory): unknown {
  const nulls = (length: number) => Array<null>(length).fill(null)
  if (kind === 'list' || kind === 'bag') return nulls(words[sizeAt])
  return kind === 'grid' ? Array.from({ length: room / width }, () => nulls(width)) : null
}
