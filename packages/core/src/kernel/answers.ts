import type { Mixer } from '../basics/mixer.js'
import type { Entity, Query } from '../schema/component.js'
import { Fingerprint } from './fingerprint.js'
import { withoutFlags } from './layout.js'
import type { QueryIndex } from './query-index.js'
import { describeQuery } from '../schema/query.js'
import { Header, Phase, type StateBuffer, type StateImage } from './state-buffer.js'

/** A list up to this long is copied for everyone who asks. */
const LONGEST_ALWAYS_COPIED = 256
/** A longer one is copied this often in a step. After that all share a frozen one, which is slower to loop over. */
const COPIES_A_STEP = 8
/** V8 gives a longer list pages of its own, which cost far more than filling them. */
const LONGEST_CHEAP_COPY = 16_000

class Answer {
  copies = 0
  copiedInStep = 0
  frozen: readonly Entity[] | undefined = undefined
  /** The first copy that a step took. No rule may keep it, so the next step can have it if it is unchanged. */
  private lent: readonly Entity[] = []

  constructor(readonly entities: readonly Entity[]) {}

  lend(): readonly Entity[] {
    const { entities, lent } = this
    let same = 0
    if (lent.length === entities.length) while (same < lent.length && lent[same] === entities[same]) same++
    return same === entities.length ? lent : (this.lent = entities.slice())
  }
}

/** What one store has worked out from its masks, each kept until a mask that it depends on changes. */
export class Answers {
  /** Counts the steps and setups that have begun. */
  step = 0
  /** It changes whenever a mask does. */
  masksVersion = 0
  /** By query id, what `only` has given since a mask last changed. */
  readonly lones: (Entity | undefined)[]
  private readonly loneIds: number[] = []
  private readonly buffer: StateBuffer
  private readonly index: QueryIndex
  private readonly store: number
  /** By query id. */
  private readonly known: (Answer | undefined)[]
  private fingerprint: Fingerprint | undefined = undefined
  /** By mask word, the bits that have changed since `known` and `fingerprint` were checked. */
  private readonly changedBits: number[] = []
  /** 1 if any has. V8 tests a number faster than a boolean. */
  private anyChanged = 0

  constructor(buffer: StateBuffer, index: QueryIndex) {
    this.buffer = buffer
    this.index = index
    this.store = index.newStore()
    this.lones = buffer.layout.byComponentId()
    this.known = buffer.layout.byComponentId()
    for (let word = 0; word < buffer.layout.maskWords; word++) this.changedBits.push(0)
  }

  /** The matching entities, in a list that is shared: it must not be changed, or handed to a rule. */
  shared(query: Query): readonly Entity[] {
    return this.answerTo(query).entities
  }

  /** The matching entities, in a list through which nothing else can be changed. */
  handOut(query: Query): readonly Entity[] {
    const answer = this.answerTo(query)
    return answer.entities.length <= LONGEST_ALWAYS_COPIED
      ? answer.entities.slice()
      : this.handOutLong(answer)
  }

  only(query: Query): Entity {
    const { entities } = this.answerTo(query)
    if (entities.length !== 1)
      throw new Error(
        `Expected exactly one entity with ${describeQuery(query)}, but there are ${entities.length}.`,
      )
    if (this.lones[query.id] === undefined) this.loneIds.push(query.id)
    return (this.lones[query.id] = entities[0])
  }

  private handOutLong(answer: Answer): readonly Entity[] {
    if (answer.copiedInStep !== this.step) answer.copies = 0
    answer.copiedInStep = this.step
    const isFirst = answer.copies++ === 0
    if (isFirst && answer.entities.length > LONGEST_CHEAP_COPY && this.buffer.phase === Phase.playing)
      return answer.lend()
    if (answer.copies <= COPIES_A_STEP) return answer.entities.slice()
    return (answer.frozen ??= Object.freeze(answer.entities.slice()))
  }

  mixInto(mixer: Mixer): void {
    if (this.anyChanged === 1) this.forgetWhatChanged()
    this.fingerprint ??= new Fingerprint(this.buffer)
    this.fingerprint.mixInto(mixer)
  }

  bitsChanged(word: number, bits: number): void {
    this.changedBits[word] |= bits
    this.masksVersion = (this.masksVersion + 1) & 0x3fffffff
    this.anyChanged = 1
    while (this.loneIds.length > 0) this.lones[this.loneIds.pop()!] = undefined
  }

  /** To be called once the changes to an entity's mask are complete. */
  entityChanged(entity: Entity): void {
    this.index.changed(this.store, entity, this.buffer.words)
  }

  /** To be called before the buffer takes on an image, or is cleared if there is none. Gives whether a mask changes. */
  replacing(image: StateImage | undefined): boolean {
    const { masksVersion } = this
    const { words, layout } = this.buffer
    const { masksAt, maskWords } = layout
    const imageEnd = masksAt + (image === undefined ? 1 : image[Header.idEnd]) * maskWords
    const ownEnd = masksAt + words[Header.idEnd] * maskWords
    const end = Math.max(ownEnd, imageEnd)
    for (let word = 0; word < maskWords; word++) {
      let bits = 0
      for (let at = masksAt + maskWords + word; at < end; at += maskWords)
        bits |= (at < ownEnd ? words[at] : 0) ^ (at < imageEnd ? image![at] : 0)
      if (bits === 0) continue
      this.bitsChanged(word, bits)
      this.index.replaced(this.store)
    }
    return this.masksVersion !== masksVersion
  }

  /** The columns have moved. */
  grown(): void {
    this.fingerprint = undefined
  }

  private answerTo(query: Query): Answer {
    const answer = this.known[query?.id]
    return answer !== undefined && this.anyChanged === 0 ? answer : this.ask(query)
  }

  // Apart from `answerTo`, which runs many times in every step, so that the JIT compiler inlines that.
  private ask(query: Query): Answer {
    const { index, known } = this
    const indexed = index.byId[query?.id] ?? index.register(query)
    if (this.anyChanged === 1) this.forgetWhatChanged()
    while (known.length <= query.id) known.push(undefined)
    return (known[query.id] ??= new Answer(index.answer(this.store, indexed, this.buffer.words)))
  }

  private forgetWhatChanged(): void {
    const { known, changedBits, fingerprint } = this
    for (let word = 0; word < changedBits.length; word++) {
      for (let bits = withoutFlags(word, changedBits[word]); bits !== 0; bits &= bits - 1) {
        const { index, fields } = this.buffer.layout.slotAt(word, bits)
        for (const id of this.index.watchers[index]) if (id < known.length) known[id] = undefined
        if (fingerprint && fields.length > 0) fingerprint.fieldsChanged = true
      }
      changedBits[word] = 0
    }
    if (fingerprint) fingerprint.masksChanged = true
    this.anyChanged = 0
  }
}
