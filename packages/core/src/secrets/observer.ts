import { ConfigError } from '../basics/errors.js'
import { grouped, limits } from '../basics/limits.js'
import { Mixer } from '../basics/mixer.js'
import { cellsOf, type Contents } from '../kernel/contents.js'
import type { Asked } from '../kernel/asked.js'
import type { Pending } from '../kernel/image.js'
import type { Memo, Stack } from '../kernel/knowledge.js'
import { isHidden, type Layout, type Place, type StateField } from '../kernel/layout.js'
import { cellsHiddenFrom } from '../kernel/owners.js'
import type { Rules } from '../kernel/rules.js'
import type { Simulator } from '../kernel/simulator.js'
import { Owner } from '../schema/component.js'
import type { Scalar } from '../schema/scalar.js'
import { Likeness } from './likeness.js'
import { undeclaredSecret } from './unfair.js'

// The names of the inputs, and what each holds, are part of a trained bot's format.

/** A whole number is also told by a flag: one for each value below this, and then one for each doubling. */
const EXACT_BELOW = 12
const BUCKETS = 24
/** Of a list's things, so many from each end are told with their places. */
const FROM_EACH_END = { named: 3, numbers: 8 }
/** Entities with higher ids are only counted. */
const ENTITIES_TOLD = 64
/** No schema says what rules ask, so the words of a question are hashed to so many inputs. */
const QUESTION_INPUTS = 256
const LARGEST_AMOUNT = 1e9

/** The inputs of one field, or of one seat's copy of it. */
interface Block {
  readonly field: StateField
  /** Whose copy it is, in seats after the observer. */
  readonly after: number
  readonly first: number
  /** Where the cards are added up that this seat holds in all its piles, if it has several. */
  readonly total: number | undefined
  /** Where a pile's cards are counted by their traits. */
  readonly traits: number
}

const mixer = new Mixer()

/**
 * Turns what one seat knows into numbers, by the game's schema alone. Seats are told from the observer's side, and most
 * numbers are 0, so only the others are listed. Tallies are left out, since no rule reads them.
 */
export class Observer {
  readonly names: string[] = []
  /** By input: whether it is an amount, and not a flag. */
  readonly isAmount: boolean[] = []
  /** What is taken from each amount. A learner sets it to the usual value, which leaves fewer inputs to list. */
  readonly centres: Float32Array
  /** The first `count` of these are the inputs that are not 0. One may stand twice, and is then the sum. */
  readonly inputs: Int32Array
  readonly values: Float32Array
  count = 0
  readonly likeness: Likeness
  private readonly layout: Layout
  private readonly blocks: Block[] = []
  private readonly totals: { first: number; end: number }[] = []
  private readonly sums: Int32Array
  private readonly entitiesAt: number
  private readonly inputsAnEntity: number
  private readonly questionAt: number

  constructor(rules: Rules) {
    const undeclared = undeclaredSecret(rules)
    if (undeclared !== undefined) throw new ConfigError('game', `a learner would see a secret. ${undeclared}`)
    const layout = (this.layout = rules.layout)
    this.likeness = new Likeness(layout)
    this.add(['always'], false)
    this.add(numbered('seat ', layout.players), false)
    this.planFields()
    this.add(
      layout.slots.map(({ component }) => `${component.name}.count`),
      true,
    )
    this.entitiesAt = this.names.length
    for (let id = 1; layout.slots.length > 0 && id <= ENTITIES_TOLD; id++) this.planEntity(`#${id}`)
    this.inputsAnEntity = (this.names.length - this.entitiesAt) / ENTITIES_TOLD
    this.questionAt = this.add(numbered('question.', QUESTION_INPUTS), false)
    const { length } = this.names
    this.centres = new Float32Array(length)
    this.sums = new Int32Array(length)
    this.inputs = new Int32Array(length)
    this.values = new Float32Array(length)
  }

  read(simulator: Simulator, player: number): void {
    const { layout, sums } = this
    const { contents, pending } = simulator
    const { stacks } = simulator.kernel.decks
    this.count = 0
    this.likeness.read(contents.words)
    this.flag(0)
    if (layout.players > 1) this.flag(1 + player)
    for (const block of this.blocks) {
      const { field, after, first } = block
      const place = field.places[field.places.length > 1 ? (player + after) % layout.players : 0]
      if (place.deck !== undefined) this.readPile(block, stackOf(stacks, place), stacks, player)
      else if (!isHidden(field.seenBy, place.seat, player)) this.readField(first, place, contents, player)
      else if (field.kind === 'list' || field.kind === 'bag') this.whole(first, contents.words[place.sizeAt])
    }
    for (const { first, end } of this.totals) {
      for (let input = first; input < end; input++) {
        this.amount(input, sums[input])
        sums[input] = 0
      }
    }
    if (layout.slots.length > 0) this.readEntities(contents, player)
    if (pending !== undefined) this.readQuestion(pending, player)
  }

  private planFields(): void {
    const { fields, players } = this.layout
    const totalsByName = new Map<string, number>()
    for (const field of fields.filter(({ kind }) => kind !== 'tally')) {
      const [place] = field.places
      const piles = fields.filter(({ places: [{ deck, seat }] }) => deck === place.deck && seat !== undefined)
      for (let after = 0; after < field.places.length; after++) {
        let total: number | undefined
        if (place.deck !== undefined && place.seat !== undefined && piles.length > 1) {
          const name = `${pathOf(piles[0].places[0], after)} and the rest`
          total = totalsByName.get(name) ?? this.add(cardNames(`${name}.`, place.scalar), true)
          if (!totalsByName.has(name)) this.totals.push({ first: total, end: this.names.length })
          totalsByName.set(name, total)
        }
        const traits = this.names.length
        if (place.deck !== undefined) this.planTraits(pathOf(place, after))
        this.blocks.push({ field, after, first: this.names.length, total, traits })
        this.planField(pathOf(place, after), place)
        if (isWholeScalar(place) && place.seat === undefined)
          this.add(seatNames(`${place.path} is`, players), false)
      }
    }
  }

  private planTraits(path: string): void {
    const { likeness } = this
    for (let bit = -1; likeness.traits.length > 0 && bit < 2 * likeness.models.length; bit++) {
      const like = bit === -1 ? '' : ` ${likeness.describe(bit)}`
      this.add(
        ['', ...likeness.traits].map((trait) => `${path} has any ${trait}${like}`),
        false,
      )
    }
  }

  private planField(path: string, { field: { kind }, scalar, room, width, deck, hiddenFrom }: Place): void {
    if (kind === 'scalar') return this.planValue(path, scalar)
    for (let cell = 0; kind === 'grid' && cell < room; cell++)
      this.planValue(`${path}[${cell % width},${Math.floor(cell / width)}]`, scalar)
    if (kind === 'grid') return
    this.planWhole(`${path}.size`)
    this.add(cardNames(`${path} has `, scalar), true)
    for (let at = 0; kind === 'list' && at < fromEachEnd(scalar); at++)
      for (const index of [at, -1 - at]) this.planValue(`${path}[${index}]`, scalar)
    if (deck !== undefined && hiddenFrom !== 0) this.add(cardNames(`${path} lacks `, scalar), false)
  }

  private planValue(path: string, scalar: Scalar): void {
    if (scalar.names.length > 0) this.add(cardNames(`${path}=`, scalar), false)
    else if (scalar.kind === 'int') this.planWhole(path)
    else this.add([path], true)
  }

  private planWhole(path: string): void {
    this.add([path], true)
    this.add(numbered(`${path}~`, BUCKETS), false)
  }

  private planEntity(id: string): void {
    for (const { component, fields } of this.layout.slots) {
      this.add([`${id}.${component.name}`], false)
      for (const { path, scalar } of fields) {
        if (component === Owner) this.add(seatNames(`${id} is owned by`, this.layout.players), false)
        else if (scalar.names.length > 0) this.planValue(`${id}.${path}`, scalar)
        else this.add([`${id}.${path}`], true)
      }
    }
  }

  /** Gives the first of them. */
  private add(names: readonly string[], isAmount: boolean): number {
    if (this.names.length + names.length > limits.learnerInputs) {
      const problem = `at ${names[0]}, its state makes more than the limit of ${grouped(limits.learnerInputs)} inputs for a learner.`
      throw new ConfigError('game', problem)
    }
    for (const name of names) {
      this.names.push(name)
      this.isAmount.push(isAmount)
    }
    return this.names.length - names.length
  }

  private readField(first: number, place: Place, contents: Contents, player: number): void {
    const { field, scalar, at, room, sizeAt } = place
    const cells = cellsOf(contents, place)
    const step = inputsOf(scalar)
    if (field.kind === 'scalar') {
      this.value(first, scalar, cells[at])
      if (isWholeScalar(place) && place.seat === undefined) this.seat(first + step, cells[at], player)
    } else if (field.kind === 'grid') {
      // Most cells are empty, which needs no telling.
      const empty = scalar.encode(scalar.start, '')
      for (let cell = 0; cell < room; cell++)
        if (cells[at + cell] !== empty) this.value(first + cell * step, scalar, cells[at + cell])
    } else {
      const size = contents.words[sizeAt]
      const countsAt = this.whole(first, size)
      const { sums } = this
      const names = scalar.names.length
      for (let index = 0; field.kind === 'list' && names > 0 && index < size; index++)
        sums[countsAt + cells[at + index]]++
      for (let name = 0; name < names; name++) {
        this.amount(countsAt + name, field.kind === 'bag' ? cells[at + name] : sums[countsAt + name])
        sums[countsAt + name] = 0
      }
      if (field.kind === 'list') this.readEnds(countsAt + names, scalar, cells.subarray(at, at + size), size)
    }
  }

  private readEnds(
    first: number,
    scalar: Scalar,
    things: ArrayLike<number>,
    size: number,
    memo?: Memo,
  ): void {
    const step = inputsOf(scalar)
    for (let told = 0; told < 2 * Math.min(size, fromEachEnd(scalar)); told++) {
      const index = told % 2 === 0 ? told >> 1 : size - 1 - (told >> 1)
      if (memo?.knowsPlace(index) ?? true) this.value(first + told * step, scalar, things[index])
    }
  }

  private readPile(
    { first, total, traits }: Block,
    stack: Stack,
    stacks: readonly Stack[],
    player: number,
  ): void {
    const { counts, order, place } = stack
    const { room, size } = counts
    const { sums } = this
    const memo = stack.memos.at(player)
    const countsAt = this.whole(first, size)
    const endsAt = countsAt + room
    if (memo === undefined) {
      for (let card = 0; card < room; card++) this.amount(countsAt + card, counts.at(card))
    } else {
      for (let at = 0; order !== undefined && at < size; at++)
        if (memo.knowsPlace(at)) sums[countsAt + order[at]]++
      for (let card = 0; card < room; card++) sums[countsAt + card] += memo.looseOf(card)
    }
    // Piles that are linked hold cards that the seat knows all together. That gives a total only if one seat has them all.
    const isCounted = memo === undefined || (total !== undefined && isOneSeats(memo, stacks))
    const lacksAt = endsAt + (order === undefined ? 0 : 2 * FROM_EACH_END.named * room)
    const hides = memo !== undefined && memo.unknown > 0
    for (let card = 0; card < room; card++) {
      const known = sums[countsAt + card]
      if (total !== undefined) sums[total + card] += isCounted ? counts.at(card) : known
      if (memo === undefined) continue
      sums[countsAt + card] = 0
      this.amount(countsAt + card, known)
      if (hides && !memo.mayHide(card) && isElsewhere(memo, card, stacks)) this.flag(lacksAt + card)
    }
    if (order !== undefined) this.readEnds(endsAt, place.scalar, order, size, memo)
    if (memo === undefined && traits < first && size > 0) this.readTraits(traits, first, stack)
  }

  private readTraits(first: number, end: number, { counts }: Stack): void {
    const { likeness, sums } = this
    const step = 1 + likeness.traits.length
    for (let at = 0, kinds = counts.listPlaces(); at < kinds; at++) {
      const card = counts.places[at]
      const traits = likeness.traitsOf(counts.scalar.names[card])
      if (traits === undefined) continue
      for (const trait of traits) sums[first + 1 + trait] += counts.at(card)
      for (let bits = likeness.matches(traits), bit = 0; bits !== 0; bits >>= 1, bit++) {
        if ((bits & 1) === 0) continue
        sums[first + (bit + 1) * step] += counts.at(card)
        sums[first + (bit + 1) * step + 1 + traits[1 - (bit & 1)]] += counts.at(card)
      }
    }
    for (let input = first; input < end; input++) {
      this.amount(input, sums[input])
      sums[input] = 0
    }
  }

  private readEntities(contents: Contents, player: number): void {
    const { layout, entitiesAt } = this
    const { columns, idEnd } = contents
    const hidden = cellsHiddenFrom(layout, contents, player)
    for (const [index, { word, bit }] of layout.slots.entries()) {
      let count = 0
      for (let id = 1; id < idEnd; id++) if (columns[word][id] & bit) count++
      this.amount(entitiesAt - layout.slots.length + index, count)
    }
    for (let id = 1; id < idEnd && id <= ENTITIES_TOLD; id++) {
      let input = entitiesAt + (id - 1) * this.inputsAnEntity
      for (const { component, word, bit, fields } of layout.slots) {
        const has = (columns[word][id] & bit) !== 0
        if (has) this.flag(input)
        input++
        for (const field of fields) {
          const names = field.scalar.names.length
          const isSecret = field.seenBy && hidden.some((cell) => cell.entity === id && cell.field === field)
          if (has && !isSecret) {
            const stored = columns[field.column][id]
            if (component === Owner) this.seat(input, stored, player)
            else if (names > 0) this.flag(input + stored)
            else this.amount(input, stored)
          }
          input += component === Owner ? layout.players : names || 1
        }
      }
    }
  }

  private readQuestion({ move, player: mover, answered, asked }: Pending, player: number): void {
    const { players } = this.layout
    const tell = (words: string) => {
      const input = this.questionAt + (mixer.reset(0).text(words).finish().lanes[0] & (QUESTION_INPUTS - 1))
      if (this.count < this.inputs.length) this.flag(input)
    }
    const tellPicks = ({ name, picked }: Asked, when: string) => {
      for (const value of picked) {
        const after = seatsAfter(value, player, players)
        tell(`${when} ${name}:${value}`)
        if (after !== undefined) tell(`${when} ${name}:+${after}`)
      }
    }
    tell(`during ${mover === player ? move?.name : move?.publicName} +${seatsAfter(mover, player, players)}`)
    for (const each of answered.at(-1)?.asked ?? [])
      if (each.seat === player || !each.isSecret) tellPicks(each, 'answered')
    const own = asked.find(({ seat }) => seat === player)
    if (own === undefined) return
    tell(`asked ${own.name}`)
    tell(`asked ${own.name} for ${own.most - own.picked.length} more`)
    tellPicks(own, 'picked')
  }

  private value(first: number, scalar: Scalar, stored: number): void {
    if (scalar.names.length > 0) this.flag(first + stored)
    else if (scalar.kind === 'int') this.whole(first, stored)
    else this.amount(first, stored)
  }

  /** Gives the input after its own. */
  private whole(first: number, value: number): number {
    const bucket = value < EXACT_BELOW ? value : Math.min(BUCKETS - 1, EXACT_BELOW + 28 - Math.clz32(value))
    this.amount(first, value)
    if (value > 0) this.flag(first + 1 + bucket)
    return first + 1 + BUCKETS
  }

  /** For a number that may stand for a seat. */
  private seat(first: number, value: number, player: number): void {
    const after = seatsAfter(value, player, this.layout.players)
    if (after !== undefined) this.flag(first + after)
  }

  private amount(input: number, value: number): void {
    const centred = value - this.centres[input]
    if (centred === 0) return
    this.inputs[this.count] = input
    this.values[this.count++] = Math.abs(centred) < LARGEST_AMOUNT ? centred : 0
  }

  private flag(input: number): void {
    this.inputs[this.count] = input
    this.values[this.count++] = 1
  }
}

/** How many seats after the player a value is, if it can be a seat. */
export function seatsAfter(value: unknown, player: number, players: number): number | undefined {
  const isSeat = players > 1 && Number.isInteger(value) && Number(value) >= 0 && Number(value) < players
  return isSeat ? (Number(value) - player + players) % players : undefined
}

function stackOf(stacks: readonly Stack[], { sizeAt }: Place): Stack {
  let at = 0
  while (stacks[at].place.sizeAt !== sizeAt) at++
  return stacks[at]
}

function isLinked({ stack, viewer, group }: Memo, other: Stack): boolean {
  return other.place.deck === stack.place.deck && other.memos.at(viewer)?.group === group
}

function isOneSeats(memo: Memo, stacks: readonly Stack[]): boolean {
  for (const other of stacks)
    if (other.place.seat !== memo.stack.place.seat && isLinked(memo, other)) return false
  return true
}

function isElsewhere(memo: Memo, card: number, stacks: readonly Stack[]): boolean {
  for (const other of stacks)
    if (other.memos.at(memo.viewer)?.mayHide(card) && isLinked(memo, other)) return true
  return false
}

function isWholeScalar({ field, scalar }: Place): boolean {
  return field.kind === 'scalar' && scalar.kind === 'int'
}

function inputsOf({ names, kind }: Scalar): number {
  return names.length || (kind === 'int' ? 1 + BUCKETS : 1)
}

function fromEachEnd({ names }: Scalar): number {
  return names.length > 0 ? FROM_EACH_END.named : FROM_EACH_END.numbers
}

function pathOf({ path }: Place, after: number): string {
  return path.replace('[0]', `[+${after}]`)
}

function cardNames(prefix: string, { names }: Scalar): string[] {
  return names.map((name) => prefix + String(name))
}

function seatNames(prefix: string, players: number): string[] {
  return numbered(`${prefix} +`, players)
}

function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, at) => prefix + at)
}
