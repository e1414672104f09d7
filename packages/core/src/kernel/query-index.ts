import type { Component, Entity, Query } from '../schema/component.js'
import { Flag, type Layout } from './layout.js'
import { checkQuery } from '../schema/query.js'
import { StandIns, type StandIn, type Terms } from './stand-ins.js'
import { Header } from './state-buffer.js'

export interface IndexedQuery {
  /** Absent when it needs a component that the game does not list, and so matches nothing. */
  readonly terms: Terms | undefined
  found: { readonly dense: ArrayLike<StandIn> } | undefined
  answer: readonly Entity[]
  /** The count of changes when `answer` was made. */
  answeredAt: number
}

/** Past this many stand-ins an entity, and a fixed allowance, the index starts afresh. That bounds its memory. */
const MOST_STAND_INS_AN_ENTITY = 4
const STAND_IN_ALLOWANCE = 4096
/** Making a stand-in takes about as long as passing this many spare ones in a list. */
const SPARES_PASSED_A_STAND_IN = 512
/** With fewer matches than one entity in this many, sorting them beats marking them and scanning all ids. */
const SPARSE = 32
const NOBODY = 0

/**
 * Keeps the queries with bitecs. One index serves every match of a config, since a bitecs world costs more to make than
 * a short match does to play. It follows one store at a time, whose spawns, despawns, adds and removes reach it as they
 * happen. Only a restore, or a question from another store, makes it compare masks.
 */
export class QueryIndex {
  /** By component index, the ids of the queries that name it. */
  readonly watchers: number[][]
  readonly byId: (IndexedQuery | undefined)[] = []
  private readonly queries: IndexedQuery[] = []
  private readonly layout: Layout
  private followed = NOBODY
  private stores = 0
  private changes = 0
  private sparesPassed = 0
  private standIns: StandIns | undefined = undefined
  private standInOf = new Int32Array(0)
  private masks = new Int32Array(0)
  private isMatch = new Uint8Array(0)
  private idEnd = 1
  /** Filled anew for each answer, which spares growing a list. */
  private readonly scanned: Entity[] = []

  constructor(layout: Layout) {
    this.layout = layout
    this.watchers = layout.slots.map(() => [])
  }

  /** A number by which a store makes itself known. */
  newStore(): number {
    return ++this.stores
  }

  register(query: Query): IndexedQuery {
    checkQuery(query)
    const listed = (components: readonly Component[] = []) =>
      components.flatMap((component) => this.layout.slotById[component.id] ?? [])
    const [all, any, none] = [listed(query.all), listed(query.any), listed(query.none)]
    const canMatch = all.length === query.all.length && (any.length > 0 || !query.any?.length)
    for (const { index } of [...all, ...any, ...none]) this.watchers[index].push(query.id)
    const terms = canMatch ? { all, any, none } : undefined
    const indexed = { terms, found: undefined, answer: [], answeredAt: -1 }
    this.queries.push(indexed)
    while (this.byId.length <= query.id) this.byId.push(undefined)
    return (this.byId[query.id] = indexed)
  }

  /** An entity's mask has changed in the buffer `words` of a store. */
  changed(store: number, entity: Entity, words: Int32Array): void {
    if (store !== this.followed) return
    if (entity >= this.standInOf.length) this.makeRoom(entity + 1)
    if (entity >= this.idEnd) this.idEnd = entity + 1
    this.mirror(entity, words, true)
    if (this.standIns!.entityOf.length > this.mostStandIns()) this.followed = NOBODY
  }

  /** A store's masks have been replaced. */
  replaced(store: number): void {
    if (store === this.followed) this.followed = NOBODY
  }

  /** The matching entities of a store, ascending. The list is shared, and must not be changed or handed out. */
  answer(store: number, query: IndexedQuery, words: Int32Array): readonly Entity[] {
    if (query.terms === undefined) return query.answer
    if (store !== this.followed) this.follow(store, words)
    if (query.answeredAt === this.changes) return query.answer
    const standIns = this.standIns!
    const { dense } = (query.found ??= standIns.watch(query.terms))
    query.answer = this.ascending(dense, standIns.entityOf)
    query.answeredAt = this.changes
    this.sparesPassed += Math.max(0, dense.length - query.answer.length * 2 - SPARSE)
    if (this.isClogged()) this.followed = NOBODY
    return query.answer
  }

  private mostStandIns(): number {
    return this.standInOf.length * MOST_STAND_INS_AN_ENTITY + STAND_IN_ALLOWANCE
  }

  /** Whether spare stand-ins have by now cost as much time as starting afresh would. */
  private isClogged(): boolean {
    return this.sparesPassed > (this.idEnd + this.queries.length * SPARSE) * SPARES_PASSED_A_STAND_IN
  }

  private follow(store: number, words: Int32Array): void {
    if (
      this.standIns === undefined ||
      this.standIns.entityOf.length > this.mostStandIns() ||
      this.isClogged()
    ) {
      this.startAfresh()
    }
    const idEnd = words[Header.idEnd]
    if (idEnd > this.standInOf.length) this.makeRoom(idEnd)
    const end = Math.max(idEnd, this.idEnd)
    for (let entity = 1; entity < end; entity++) this.mirror(entity, words, entity < idEnd)
    this.idEnd = idEnd
    this.followed = store
  }

  private mirror(entity: Entity, words: Int32Array, inBuffer: boolean): void {
    const { masks, standInOf } = this
    const { maskWords, masksAt } = this.layout
    const at = entity * maskWords
    let difference = 0
    for (let word = 0; word < maskWords; word++) {
      const mask = inBuffer ? words[masksAt + at + word] & (word === 0 ? ~Flag.reserved : -1) : 0
      difference |= mask ^ masks[at + word]
      masks[at + word] = mask
    }
    if (difference === 0) return
    const standIns = this.standIns!
    if (standInOf[entity] !== 0) standIns.setAside(standInOf[entity])
    standInOf[entity] = masks[at] & Flag.alive ? standIns.assign(entity, masks, at) : 0
    this.changes++
  }

  private makeRoom(idEnd: number): void {
    const widened = (numbers: Int32Array, length: number) => {
      const wider = new Int32Array(length)
      wider.set(numbers)
      return wider
    }
    this.standInOf = widened(this.standInOf, idEnd * 2)
    this.masks = widened(this.masks, idEnd * 2 * this.layout.maskWords)
    this.isMatch = new Uint8Array(idEnd * 2)
  }

  private startAfresh(): void {
    this.standIns = new StandIns(this.layout)
    this.standInOf.fill(0)
    this.masks.fill(0)
    this.sparesPassed = 0
    this.changes++
    for (const query of this.queries) query.found = undefined
  }

  /** Stand-ins that are set aside have entity 0, which is left out. */
  private ascending(found: ArrayLike<StandIn>, entityOf: readonly Entity[]): Entity[] {
    const { isMatch, idEnd, scanned } = this
    if (found.length * SPARSE < idEnd) {
      const sorted: Entity[] = []
      for (let at = 0; at < found.length; at++)
        if (entityOf[found[at]] !== 0) sorted.push(entityOf[found[at]])
      return sorted.length > 1 ? sorted.sort((a, b) => a - b) : sorted
    }
    for (let at = 0; at < found.length; at++) isMatch[entityOf[found[at]]] = 1
    let count = 0
    for (let entity = 1; entity < idEnd; entity++) {
      if (isMatch[entity] === 0) continue
      isMatch[entity] = 0
      scanned[count++] = entity
    }
    return scanned.slice(0, count)
  }
}
