import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  Not,
  Or,
  registerQuery,
  removeComponent,
} from 'bitecs'
import type { Entity, Query } from '../schema/component.js'
import { checkQuery, describeQuery } from '../schema/query.js'
import type { ComponentSlot } from './layout.js'

/** A list up to this long is copied for everyone who asks. */
const LONGEST_ALWAYS_COPIED = 256
/** A longer one is copied this often in a step. After that all share a frozen one, which is slower to loop over. */
const COPIES_A_STEP = 8
/** Telling bitecs of one entity takes about as long as testing this many masks. */
const MASKS_A_CHANGE = 256
/** With more matches than one entity in this many, a scan finds their order sooner than a sort. */
const SPARSE = 16

/** What the queries need of the entities. */
interface Masks {
  readonly masks: readonly Int32Array[]
  readonly idEnd: number
  readonly slots: readonly (Watched | undefined)[]
}

/** A component, with the answers that name it. */
export interface Watched extends ComponentSlot {
  /** Emptied when they are forgotten. */
  readonly answers: Answer[]
}

class Answer {
  /** Ascending. Absent once a mask that it depends on has changed. */
  entities: Entity[] | undefined = undefined
  /** The one entity, or 0 if there may be none or several. */
  lone = 0
  frozen: readonly Entity[] | undefined = undefined
  copies = 0
  copiedInRun = 0
  /** bitecs's live list, in an order that depends on history. */
  found: { readonly dense: ArrayLike<number> } | undefined = undefined
  /** Those of its components that would not tell it of a change. */
  readonly unwatched: Watched[]

  constructor(
    readonly all: readonly Watched[],
    readonly any: readonly Watched[],
    readonly none: readonly Watched[],
    /** False if it needs a component that the game does not list. */
    readonly canMatch: boolean,
  ) {
    this.unwatched = [...all, ...any, ...none]
  }
}

/**
 * Answers queries, and keeps each answer until a mask that it depends on changes. bitecs finds a few entities among many
 * at once, but hearing of a change costs it as much as a scan of hundreds of masks. So it is told of changes only when
 * scans have cost as much as telling it would.
 */
export class Queries {
  private readonly entities: Masks
  /** By query id. */
  private readonly answers: (Answer | undefined)[] = []
  private mirror: Mirror | undefined = undefined
  /** The entities whose changes bitecs has not heard of, and by entity whether it is one. */
  private readonly behind: Entity[] = []
  private isBehind = new Uint8Array(0)
  private masksScanned = 0
  /** Filled anew by each scan, which spares growing a list. */
  private readonly scanned: Entity[] = []

  constructor(entities: Masks) {
    this.entities = entities
  }

  /** The matching entities, in a list through which nothing else can be changed. */
  list(query: Query, steps: { readonly run: number }): readonly Entity[] {
    const entities = this.shared(query)
    return entities.length <= LONGEST_ALWAYS_COPIED ? entities.slice() : this.handOutLong(query, steps.run)
  }

  /** The matching entities, in a list that must not be changed. */
  shared(query: Query): readonly Entity[] {
    return this.answers[query?.id]?.entities ?? this.ask(query)
  }

  only(query: Query): Entity {
    return this.answers[query?.id]?.lone || this.findLone(query)
  }

  /** An entity has gained or lost a component. */
  changed(entity: Entity, slot: Watched): void {
    const { answers } = slot
    while (answers.length > 0) {
      const answer = answers.pop()!
      answer.entities = answer.frozen = undefined
      answer.lone = 0
      answer.unwatched.push(slot)
    }
    if (this.isBehind[entity] === 1) return
    this.isBehind[entity] = 1
    this.behind.push(entity)
  }

  makeRoom(capacity: number): void {
    if (capacity <= this.isBehind.length) return
    this.isBehind = new Uint8Array(capacity)
    for (const entity of this.behind) this.isBehind[entity] = 1
  }

  private findLone(query: Query): Entity {
    const entities = this.shared(query)
    if (entities.length === 1) return (this.answers[query.id]!.lone = entities[0])
    throw new Error(
      `Expected exactly one entity with ${describeQuery(query)}, but there are ${entities.length}.`,
    )
  }

  private handOutLong(query: Query, run: number): readonly Entity[] {
    const answer = this.answers[query.id]!
    answer.copies = answer.copiedInRun === run ? answer.copies + 1 : 1
    answer.copiedInRun = run
    if (answer.copies <= COPIES_A_STEP) return answer.entities!.slice()
    return (answer.frozen ??= Object.freeze(answer.entities!.slice()))
  }

  private ask(query: Query): Entity[] {
    const answer = this.answers[query?.id] ?? this.register(query)
    while (answer.unwatched.length > 0) answer.unwatched.pop()!.answers.push(answer)
    return (answer.entities = answer.canMatch ? (this.fromMirror(answer) ?? this.scan(answer)) : [])
  }

  private register(query: Query): Answer {
    checkQuery(query)
    const [all, any, none] = [query.all, query.any ?? [], query.none].map((components) =>
      components.flatMap(({ id }) => this.entities.slots[id] ?? []),
    )
    const canMatch = all.length === query.all.length && (any.length > 0 || !query.any?.length)
    while (this.answers.length <= query.id) this.answers.push(undefined)
    return (this.answers[query.id] = new Answer(all, any, none, canMatch))
  }

  private fromMirror(answer: Answer): Entity[] | undefined {
    const { behind, entities } = this
    this.masksScanned += entities.idEnd
    if (this.masksScanned < behind.length * MASKS_A_CHANGE) return undefined
    this.masksScanned = 0
    const mirror = (this.mirror ??= new Mirror(entities))
    for (const entity of behind) this.isBehind[entity] = 0
    mirror.follow(behind)
    behind.length = 0
    const { dense } = (answer.found ??= mirror.watch(answer))
    if (dense.length * SPARSE > entities.idEnd) return undefined
    const found: Entity[] = []
    for (let at = 0; at < dense.length; at++) found.push(mirror.entityOf[dense[at]])
    return found.length > 1 ? found.sort((a, b) => a - b) : found
  }

  private scan({ all, any, none }: Answer): Entity[] {
    const { masks, idEnd } = this.entities
    const { scanned } = this
    let count = 0
    for (let word = 0; word < masks.length; word++) {
      const mask = masks[word]
      const wanted = bitsOf(all, word)
      const tested = wanted | bitsOf(none, word)
      const candidates = word === 0 ? idEnd - 1 : count
      count = 0
      for (let at = 0; at < candidates; at++) {
        const entity = word === 0 ? at + 1 : scanned[at]
        if ((mask[entity] & tested) === wanted) scanned[count++] = entity
      }
      if ((wanted & bitsOf(none, word)) !== 0) return []
    }
    const found = scanned.slice(0, count)
    if (any.length === 0) return found
    return found.filter((entity) => any.some(({ word, bit }) => (masks[word][entity] & bit) !== 0))
  }
}

function bitsOf(slots: readonly ComponentSlot[], word: number): number {
  let bits = 0
  for (let at = 0; at < slots.length; at++) if (slots[at].word === word) bits |= slots[at].bit
  return bits
}

/** A bitecs world with the same components on an entity of its own for each id. It holds no data. */
class Mirror {
  readonly entityOf: Entity[] = []
  private readonly world = createWorld()
  private readonly twins: number[] = []
  /** By word and entity, the mask that bitecs has. */
  private readonly told: number[][]
  /** By bit, bare tokens for the components, since bitecs gives meaning to keys such as `component`. */
  private readonly tokens: object[] = []

  constructor(private readonly entities: Masks) {
    this.told = entities.masks.map(() => [])
  }

  watch({ all, any, none }: Answer): { readonly dense: ArrayLike<number> } {
    const token = ({ word, bit }: ComponentSlot) => this.token(word, bit)
    const oneOf = any.length > 0 ? [Or(...any.map(token))] : []
    return registerQuery(this.world, [...all.map(token), ...oneOf, ...none.map((slot) => Not(token(slot)))])
  }

  follow(changed: readonly Entity[]): void {
    const { world, told } = this
    const { masks } = this.entities
    for (const entity of changed) {
      const twin = (this.twins[entity] ??= addEntity(world))
      this.entityOf[twin] = entity
      for (let word = 0; word < masks.length; word++) {
        // An id beyond the arena has nothing.
        const mask = masks[word][entity] | 0
        for (let bits = mask ^ told[word][entity]; bits !== 0; bits &= bits - 1) {
          const bit = bits & -bits
          ;((mask & bit) === 0 ? removeComponent : addComponent)(world, twin, this.token(word, bit))
        }
        told[word][entity] = mask
      }
    }
    commitRemovals(world)
  }

  private token(word: number, bit: number): object {
    return (this.tokens[word * 32 + 31 - Math.clz32(bit)] ??= {})
  }
}
