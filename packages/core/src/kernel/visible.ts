import type { StateBag } from './bag.js'
import type { StateGrid } from './grid.js'
import type { Handle } from './handle.js'
import type { StateList } from './list.js'
import { read } from './place.js'
import type { StateBuffer } from './state-buffer.js'
import type { Member, PlannedField } from './state-plan.js'
import type { StateTally } from './tally.js'

/** What stands behind `state`, or behind one seat of it. */
export interface GroupSite {
  readonly buffer: StateBuffer
  readonly path: string
  readonly seat: number
  /** By member: its list, grid, bag, tally or seats. */
  readonly parts: readonly unknown[]
  /** By member. */
  readonly viewers: readonly Viewer[]
}

type Group = { readonly '@site': GroupSite }
/** Gives what a seat may see of one member. */
type Viewer = (site: GroupSite, player: number | undefined) => unknown

/** What `player` may see of a group, as plain JSON. Without a seat, what a spectator may. */
export function visible(
  { '@site': site }: Group,
  members: readonly Member[],
  player: number | undefined,
): Record<string, unknown> {
  const view: Record<string, unknown> = {}
  const { length } = members
  const { viewers } = site
  // V8 is fast only where a line always meets the same key and function, so the first few members each get a line.
  if (length > 0) view[members[0].name] = viewers[0](site, player)
  if (length > 1) view[members[1].name] = viewers[1](site, player)
  if (length > 2) view[members[2].name] = viewers[2](site, player)
  if (length > 3) view[members[3].name] = viewers[3](site, player)
  for (let at = 4; at < length; at++) view[members[at].name] = viewers[at](site, player)
  return view
}

/** `at` is the member's place in its group. */
export function viewerOf(member: Member, at: number): Viewer {
  if (member.kind === 'seats')
    return ({ parts }, player) => (parts[at] as Group[]).map((seat) => visible(seat, member.fields, player))
  const shown = faceUp(member, at)
  if (!member.secret) return shown
  return (site, player) =>
    member.perPlayer && player === site.seat ? shown(site, player) : faceDown(member, site.parts[at])
}

function faceUp({ kind, places }: PlannedField, at: number): Viewer {
  if (kind === 'tally') return ({ parts }) => (parts[at] as StateTally).value
  if (kind !== 'scalar') return ({ parts }) => (parts[at] as Handle).toJSON()
  if (places[0].scalar.kind !== 'int') return ({ buffer, seat }) => read(buffer, places[seat], 0)
  const first = places[0].at
  return ({ buffer, seat }) => buffer.words[first + seat]
}

/** A secret keeps its shape: a hand of three is three nulls. */
function faceDown({ kind }: PlannedField, part: unknown): unknown {
  const nulls = (length: number) => Array<null>(length).fill(null)
  if (kind === 'list') return nulls((part as StateList).length)
  if (kind === 'bag') return nulls((part as StateBag).size)
  if (kind !== 'grid') return null
  const { width, height } = part as StateGrid
  return Array.from({ length: height }, () => nulls(width))
}
