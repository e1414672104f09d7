import { addComponent, addEntity, createWorld, Not, query as ask, removeComponent } from 'bitecs'
import type { Component, Entity } from './component.js'
import { withoutFlags, type Layout } from './layout.js'
import type { Query } from './query.js'
import { ID_END, MASKS } from './state-buffer.js'

export interface IndexedQuery {
  readonly place: number
  /** The mask bits that can change its answer, all words folded into one. */
  readonly watchedBits: number
  /** Absent when it requires a component that the game does not list, and so matches nothing. */
  readonly terms: object[] | undefined
  answer: readonly Entity[] | undefined
}

/**
 * Answers queries with bitecs. The bitecs world holds no data and is never the truth: before it answers, it is brought
 * up to date wherever the asker's masks differ from the last ones seen. So one index serves every match of a config,
 * and a restore costs it nothing until a query needs it.
 */
export class QueryIndex {
  readonly queries: IndexedQuery[] = []
  private readonly byId: (IndexedQuery | undefined)[] = []
  private readonly layout: Layout
  private readonly ecs = createWorld()
  /** Bare stand-ins for the components, since bitecs gives meaning to keys such as `component`. */
  private readonly tokens: object[]
  private masks = new Int32Array(0)
  private idEnd = 1
  /** bitecs numbers entities from 1 as we do. None is ever removed, so its ids stay equal to ours. */
  private entitiesAdded = 0
  private isMatch = new Uint8Array(0)

  constructor(layout: Layout) {
    this.layout = layout
    this.tokens = layout.slots.map(() => ({}))
  }

  lookUp(query: Query): IndexedQuery {
    return this.byId[query.id] ?? this.register(query)
  }

  /** The matching entities of the state `words`, ascending. An answer is never changed once given. */
  answer(query: IndexedQuery, words: Int32Array): readonly Entity[] {
    this.catchUp(words)
    return (query.answer ??= this.ascending(query.terms ? ask(this.ecs, query.terms) : []))
  }

  private register({ id, all, none }: Query): IndexedQuery {
    const listed = (components: readonly Component[]) =>
      components.flatMap((component) => this.layout.slotById[component.id] ?? [])
    const [required, excluded] = [listed(all), listed(none)]
    const terms = [
      ...required.map(({ index }) => this.tokens[index]),
      ...excluded.map(({ index }) => Not(this.tokens[index])),
    ]
    const query = {
      place: this.queries.length,
      watchedBits: [...required, ...excluded].reduce((bits, { bit }) => bits | bit, 0),
      terms: required.length === all.length ? terms : undefined,
      answer: undefined,
    }
    this.queries.push(query)
    while (this.byId.length <= id) this.byId.push(undefined)
    return (this.byId[id] = query)
  }

  private catchUp(words: Int32Array): void {
    const { maskWords } = this.layout
    const idEnd = words[ID_END]
    if (idEnd > this.entitiesAdded + 1) this.makeRoom(idEnd)
    const { masks } = this
    const theirEnd = idEnd * maskWords
    const end = Math.max(idEnd, this.idEnd) * maskWords
    let changedBits = 0
    for (let at = maskWords; at < end; at++) {
      const mask = at < theirEnd ? words[MASKS + at] : 0
      if (mask !== masks[at]) changedBits |= this.update(at, mask)
    }
    this.idEnd = idEnd
    if (changedBits === 0) return
    for (const query of this.queries) if (query.watchedBits & changedBits) query.answer = undefined
  }

  private update(at: number, mask: number): number {
    const { maskWords } = this.layout
    const entity = Math.floor(at / maskWords)
    const word = at % maskWords
    const changedBits = withoutFlags(word, mask ^ this.masks[at])
    for (let bits = changedBits; bits !== 0; bits &= bits - 1) {
      const { index, bit } = this.layout.slotAt(word, bits)
      if (mask & bit) addComponent(this.ecs, entity, this.tokens[index])
      else removeComponent(this.ecs, entity, this.tokens[index])
    }
    this.masks[at] = mask
    return changedBits
  }

  private makeRoom(idEnd: number): void {
    while (this.entitiesAdded + 1 < idEnd) this.entitiesAdded = addEntity(this.ecs)
    if (idEnd <= this.isMatch.length) return
    const masks = new Int32Array(idEnd * 2 * this.layout.maskWords)
    masks.set(this.masks)
    this.masks = masks
    this.isMatch = new Uint8Array(idEnd * 2)
  }

  /** bitecs's order depends on history. Marking and scanning sorts in linear time. */
  private ascending(found: ArrayLike<Entity>): Entity[] {
    const { isMatch } = this
    for (let at = 0; at < found.length; at++) isMatch[found[at]] = 1
    const sorted: Entity[] = []
    for (let entity = 1; sorted.length < found.length; entity++) {
      if (isMatch[entity] === 0) continue
      isMatch[entity] = 0
      sorted.push(entity)
    }
    return sorted
  }
}
