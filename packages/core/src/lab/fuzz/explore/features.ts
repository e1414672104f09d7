import {
  cellsOf,
  visibleState,
  type ComponentField,
  type Contents,
  type Rules,
  type Simulator,
} from '../../../simulator.js'
import { guess } from '../../readings.js'
import type { Scene } from '../laws/law.js'
import { mix, type Novelty } from './novelty.js'

/** A number's range so far is cut into at most so many cells. */
const CELLS = { turns: 64, ticks: 24 }
/** Up to so many entities of one kind are told apart. More are a crowd, of which only names and small numbers count. */
const MOST_APART = { turns: 48, ticks: 3 }
const MOST_IN_CROWD = 64
const SMALL = 4
const FINEST_CELL = 1 / 16
/** In a game with turns, so many values of a whole number are new even within a cell. */
const MOST_EXACT_VALUES = 4096
const MOST_ITEMS = 400
/** The state holds all that a view does, so only the view's top is read, for the sums and names that it adds. */
const VIEW_DEPTH = 3
const MOST_FAMILIES = 8192
const MOST_KINDS = 256
const MOST_TEXTS = 10_000
const MOST_ACTIONS_APART = 64
/** An outline holds what changes in fewer than one of so many looks, exactly if it has up to so many values. */
const LOOKS_A_SLOW_CHANGE = 32
const MOST_OUTLINED = 16
const MEETING_STEPS = 64

// prettier-ignore
const TOP = ['state', 'view', 'stage', 'score', 'seat', 'stepsLeft', 'ending', 'action', 'entities', 'events', 'meetings'] as const

/** One thing that has values: a field, a place in the view, a count. */
class Family {
  least = NaN
  most = NaN
  cell = FINEST_CELL
  exactValues = 0
  lastValue = NaN
  /** Its part in the last outline, in which run that was, and how seldom it changes within runs. */
  outlined = 0
  outlinedInRun = 0
  steadiness = 0
  /** When it was last read. For an event's type, when it last came in this run. */
  lastStep = -Infinity
  children: Map<unknown, Family> | undefined = undefined

  constructor(readonly id: number) {}
}

/** The entities that have the same components. */
interface Kind {
  readonly family: Family
  readonly fields: readonly ComponentField[]
  /** By member, a family for each field. */
  readonly families: Family[][]
  readonly members: number[]
}

/** Reads what the engine can see of a scene, with no code for the game, and tells it to a {@link Novelty}. */
export class Features {
  /** After a look in real time: the numbers that have fallen by one a tick. */
  readonly countdowns: number[] = []
  /**
   * After a look in real time, where no state comes twice: a hash of all that changes seldom in the state's fields and the
   * view, such as the level, the lives and which timers run. It is what Go-Explore calls a cell.
   */
  outline = 0
  private readonly novelty: Novelty
  private readonly pace: keyof typeof CELLS
  private readonly top = Object.fromEntries(
    TOP.map((name, at) => [name, new Family(mix(at, 2) >> 2)]),
  ) as Record<(typeof TOP)[number], Family>
  private readonly eventTypes = new Set<Family>()
  private readonly texts = new Map<string, number>()
  private readonly byRules = new WeakMap<Rules, { places: Family[][]; kinds: Map<number, Kind> }>()
  private families = 1
  private steps = 0
  private runs = 0
  private isOutlining = false

  constructor(novelty: Novelty, realTime: boolean) {
    this.novelty = novelty
    this.pace = realTime ? 'ticks' : 'turns'
  }

  beginRun(): void {
    this.runs++
    for (const type of this.eventTypes) type.lastStep = -Infinity
  }

  look(scene: Scene): void {
    const { simulator, candidate, seats } = scene
    const { rules } = simulator
    const { novelty } = this
    novelty.beginLook((this.steps = simulator.steps))
    this.countdowns.length = 0
    let known = this.byRules.get(rules)
    if (known === undefined) {
      const state = this.top.state
      const places = rules.layout.fields.map((field) =>
        field.places.map(({ path }) => this.child(state, path)),
      )
      this.byRules.set(rules, (known = { places, kinds: new Map() }))
    }
    this.readEntities(simulator, known.kinds)
    this.readEvents(scene)
    this.outline = 0
    this.isOutlining = this.pace === 'ticks'
    this.readState(simulator, known.places)
    if (rules.game.view !== visibleState)
      this.read(this.top.view, scene.view(scene.trail?.player ?? 0), VIEW_DEPTH, false)
    this.read(this.top.stage, simulator.stage(), 0, false)
    this.isOutlining = false
    this.number(this.top.score, simulator.score())
    if (simulator.playing) {
      this.number(this.top.seat, seats[0])
      this.read(this.top.stepsLeft, guess(simulator, 'stepsLeft'), 0, false)
    } else {
      const ending = `${simulator.status} ${simulator.payoffs()!.map(Math.sign).join()}`
      novelty.add(this.top.ending.id, this.hashOf(ending))
    }
    if (candidate !== undefined && this.pace === 'turns') {
      const isFew = rules.moves.entries.length <= MOST_ACTIONS_APART && rules.moves.fixed(candidate.name)
      const name = isFew ? candidate.name : candidate.move.name
      novelty.add(this.top.action.id, this.hashOf(name))
    }
    novelty.endLook()
  }

  hashOf(text: string): number {
    let hash = this.texts.get(text)
    if (hash !== undefined) return hash
    hash = text.length
    for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at))
    if (this.texts.size === MOST_TEXTS) this.texts.clear()
    // Small enough that the Map holds it unboxed.
    this.texts.set(text, (hash >>= 2))
    return hash
  }

  private readState({ rules, contents }: Simulator, families: Family[][]): void {
    const { fields } = rules.layout
    for (let index = 0; index < fields.length; index++) {
      const { kind, places } = fields[index]
      for (let seat = 0; seat < places.length && kind !== 'tally'; seat++) {
        const { scalar, at, room, sizeAt } = places[seat]
        const family = families[index][seat]
        const cells = cellsOf(contents, places[seat])
        if (kind === 'scalar') {
          this.number(family, cells[at])
          continue
        }
        if (kind !== 'grid') this.number(this.child(family, 'size'), contents.words[sizeAt])
        const count = kind === 'list' ? contents.words[sizeAt] : room
        const { id } = this.child(family, 'anywhere')
        for (let place = 0, read = 0; place < count && read < MOST_ITEMS; place++) {
          const value = cells[at + place]
          if (value === 0 && kind !== 'list') continue
          read++
          const rough = scalar.names.length > 0 ? value : roughly(value)
          this.novelty.add(family.id, mix(place, rough))
          this.novelty.add(id, rough)
        }
      }
    }
  }

  private readEntities({ contents, rules: { layout } }: Simulator, kinds: Map<number, Kind>): void {
    const { columns, idEnd } = contents
    if (idEnd === 1 && kinds.size === 0) return
    const entities = this.top.entities
    for (const { members } of kinds.values()) members.length = 0
    for (let entity = 1; entity < idEnd; entity++) {
      if (columns[0][entity] === 0) continue
      let mask = 0
      for (let word = 0; word < layout.maskWords; word++) mask = mix(mask, columns[word][entity]) >> 2
      if (!kinds.has(mask) && kinds.size < MOST_KINDS) {
        const held = layout.slots.filter(({ word, bit }) => (columns[word][entity] & bit) !== 0)
        const fields = held.flatMap((slot) => slot.fields)
        const family = this.child(entities, mask)
        family.least = family.most = family.least >= 0 ? family.least : 0
        kinds.set(mask, { family, fields, families: [], members: [] })
      }
      kinds.get(mask)?.members.push(entity)
    }
    for (const kind of kinds.values()) this.readKind(contents, kind)
  }

  private readKind({ columns }: Contents, { family, fields, families, members }: Kind): void {
    this.number(family, members.length)
    const isCrowd = members.length > MOST_APART[this.pace]
    const count = Math.min(members.length, isCrowd ? MOST_IN_CROWD : Infinity)
    for (let at = 0; at < fields.length; at++) {
      const field = fields[at]
      if (isCrowd && (field.type === 'f64' || field.type === 'f32') && this.pace === 'ticks') continue
      const cells = columns[field.column]
      for (let member = 0; member < count; member++) {
        const place = isCrowd ? 0 : member + 1
        const own = (families[place] ??= fields.map(({ path }) => this.child(family, `${path} ${place}`)))[at]
        const value = cells[members[member]]
        if (isCrowd) this.inCrowd(own, value)
        else this.number(own, value)
      }
    }
  }

  /** How near two events come to each other is a feature too, which leads toward the step that has both. */
  private readEvents({ events, simulator: { steps } }: Scene): void {
    const all = this.top.events
    const meetings = this.top.meetings
    for (let at = 0; at < events.length && at < MOST_IN_CROWD; at++) {
      const type = this.child(all, events[at].type)
      this.novelty.add(all.id, type.id)
      this.read(type, events[at], 1, this.pace === 'ticks')
      if (type.lastStep === steps) continue
      for (const { id, lastStep } of this.eventTypes) {
        if (steps - lastStep > MEETING_STEPS || this.pace === 'turns') continue
        this.novelty.add(meetings.id, mix(mix(id, type.id), Math.clz32(steps - lastStep)), true)
      }
      type.lastStep = steps
      this.eventTypes.add(type)
    }
  }

  private read(family: Family, value: unknown, depth: number, inCrowd: boolean): void {
    if (typeof value === 'number') return inCrowd ? this.inCrowd(family, value) : this.number(family, value)
    if (typeof value !== 'object' || value === null) {
      const hash = typeof value === 'string' ? this.hashOf(value) : value ? -1 : -2
      if (this.isOutlining && !inCrowd) this.addToOutline(family, hash)
      return this.name(family, hash)
    }
    if (depth === 0) return
    if (Array.isArray(value)) {
      if (!inCrowd) this.number(family, value.length, Math.min(value.length, 1))
      const items = this.child(family, 0)
      // In real time a long list is scenery, and the entities say as much.
      const count = Math.min(value.length, this.pace === 'ticks' && value.length > SMALL ? 0 : MOST_IN_CROWD)
      for (let at = 0; at < count; at++) this.read(items, value[at], depth - 1, true)
      return
    }
    let read = 0
    for (const key in value) {
      if (++read > MOST_IN_CROWD) return
      this.read(this.child(family, key), (value as Record<string, unknown>)[key], depth - 1, inCrowd)
    }
  }

  /** What has never changed tells nothing, and is left out. */
  private name(family: Family, hash: number): void {
    if (Number.isNaN(family.least)) family.least = family.most = hash
    else if (family.least !== hash || family.most !== hash) {
      if (family.least === family.most) family.most = family.least + 1
      this.novelty.add(family.id, hash)
    }
  }

  private inCrowd(family: Family, value: number): void {
    if (Number.isInteger(value) && Math.abs(value) <= SMALL) this.name(family, value)
  }

  private addToOutline(family: Family, part: number): void {
    const hasChanged = family.outlinedInRun === this.runs && family.outlined !== part
    family.steadiness += hasChanged ? -LOOKS_A_SLOW_CHANGE : 1
    family.outlined = part
    family.outlinedInRun = this.runs
    if (family.steadiness > 0 && part !== 0) this.outline = (this.outline + mix(family.id, part)) | 0
  }

  private number(family: Family, value: number, outlined?: number): void {
    if (!(value >= family.least && value <= family.most)) {
      if (!Number.isFinite(value)) return void this.novelty.add(family.id, 0x7ff)
      family.least = value > family.least ? family.least : value
      family.most = value < family.most ? family.most : value
      while (family.cell * CELLS[this.pace] < family.most - family.least) family.cell *= 2
    }
    if (family.least === family.most) return
    if (this.pace === 'ticks') {
      const fall = family.lastValue - value
      if (fall > 0 && fall === this.steps - family.lastStep && value > 0 && Number.isInteger(value))
        this.countdowns.push(value)
      const isFew = family.most - family.least <= MOST_OUTLINED
      if (this.isOutlining)
        this.addToOutline(family, outlined ?? (isFew ? Math.floor(value) : Math.sign(value)))
      family.lastValue = value
      family.lastStep = this.steps
    }
    const { cell, id } = family
    // The cell next to 0 is cut finer, since so many rules turn on 0 and 1.
    const rounded = Math.abs(value) < cell ? magnitudeOf(value) : Math.floor(value / cell) * cell
    this.novelty.add(id, mix(rounded / FINEST_CELL, rounded / 0x1000_0000))
    if (cell > 1 && this.pace === 'turns' && family.exactValues < MOST_EXACT_VALUES && (value | 0) === value)
      if (this.novelty.add(~id, value, true)) family.exactValues++
  }

  private child(parent: Family, key: unknown): Family {
    let child = parent.children?.get(key)
    if (child !== undefined) return child
    if (this.families === MOST_FAMILIES) return parent
    child = new Family(mix(++this.families, 1) >> 2)
    ;(parent.children ??= new Map()).set(key, child)
    return child
  }
}

/** The power of two next below its size, with its sign. */
function magnitudeOf(value: number): number {
  const size = Math.min(Math.abs(value), 1 << 30)
  return Math.sign(value) * (size < 1 ? FINEST_CELL : 1 << (31 - Math.clz32(size)))
}

function roughly(value: number): number {
  return Math.abs(value) <= CELLS.turns ? Math.floor(value) : magnitudeOf(value)
}
