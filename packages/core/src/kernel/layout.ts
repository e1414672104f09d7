import { quote } from '../basics/errors.js'
import { isComponent, type Component, type Field } from '../schema/component.js'
import type { Scalar } from '../schema/scalar.js'

/** The two lowest bits of an entity's first mask word. Components take the bits after them. */
export const enum Flag {
  alive = 1,
  /** Despawned by the running system, and so not yet free. Never set between systems. */
  reserved = 2,
}
const FLAG_BITS = 2

export type FieldType = 'f64' | 'f32' | 'i32' | 'u8' | 'entity'
export const BYTES: Record<FieldType, number> = { f64: 8, f32: 4, i32: 4, entity: 4, u8: 1 }

export interface FieldSlot {
  readonly name: string
  /** As errors name it: `Health.current`. */
  readonly path: string
  readonly type: FieldType
  /** For a field that `int`, `float`, `bool` or `oneOf` declared. */
  readonly scalar: Scalar | undefined
  readonly initial: number
  /** Its place among all the game's fields. */
  readonly index: number
  /** The bytes that one entity takes in the columns before this one. */
  readonly bytesBefore: number
}

export interface ComponentSlot {
  readonly component: Component
  readonly index: number
  readonly word: number
  readonly bit: number
  readonly fields: readonly FieldSlot[]
}

/** The part of the buffer that lies before the entities. */
export interface Front {
  /** The header and the state as a match starts. Its length is even, so that floats after it are aligned. */
  readonly startingWords: Int32Array
  /** Where the words that tell states apart end, and the tallies begin. */
  readonly talliesAt: number
}

/** Where each of a game's components stands in the masks and the columns, whatever the capacity. */
export class Layout implements Front {
  readonly startingWords: Int32Array
  readonly talliesAt: number
  /** Entity `e`'s mask starts at `masksAt + e * maskWords`. */
  readonly masksAt: number
  readonly slots: ComponentSlot[] = []
  /** Indexed by component id. */
  readonly slotById: (ComponentSlot | undefined)[] = []
  readonly fields: FieldSlot[] = []
  readonly references: FieldSlot[]
  readonly hasNarrowFields: boolean
  readonly maskWords: number
  readonly bytesPerEntity: number
  /** Where the columns start at each capacity that has been used, by its power of two. */
  readonly startsByDoubling: (readonly number[] | undefined)[] = []
  private blanks: undefined[] | undefined = undefined

  constructor(components: readonly Component[], { startingWords, talliesAt }: Front) {
    this.startingWords = startingWords
    this.talliesAt = talliesAt
    this.masksAt = startingWords.length
    let bytes = 0
    for (const component of new Set(components)) {
      const fields = Object.entries<Field>(component.fields).map(([name, declared]): FieldSlot => {
        const path = `${component.name}.${name}`
        const field = { name, path, ...storageOf(declared), index: this.fields.length, bytesBefore: bytes }
        this.fields.push(field)
        bytes += BYTES[field.type]
        return field
      })
      const index = this.slots.length
      const place = index + FLAG_BITS
      const slot = { component, index, word: place >> 5, bit: 1 << (place & 31), fields }
      this.slots.push(slot)
      while (this.slotById.length <= component.id) this.slotById.push(undefined)
      this.slotById[component.id] = slot
    }
    this.references = this.fields.filter(({ type }) => type === 'entity')
    this.hasNarrowFields = this.fields.some(({ type }) => type === 'f32' || type === 'u8')
    this.maskWords = Math.ceil((this.slots.length + FLAG_BITS) / 32)
    this.bytesPerEntity = bytes
  }

  /** A new table with an empty place for each of the game's components, under its id. */
  byComponentId<Value>(): (Value | undefined)[] {
    return (this.blanks ??= this.slotById.map(() => undefined)).slice()
  }

  /** `method` names the caller in the error for what is no component of the game. */
  slotOf(component: Component, method: string): ComponentSlot {
    return this.slotById[component?.id] ?? notListed(component, method)
  }

  /** The component at the lowest set bit of `bits`, which come from mask word `word` without its flags. */
  slotAt(word: number, bits: number): ComponentSlot {
    return this.slots[word * 32 + 31 - Math.clz32(bits & -bits) - FLAG_BITS]
  }
}

export function storageOf(declared: Field): Pick<FieldSlot, 'type' | 'scalar' | 'initial'> {
  if (typeof declared === 'number') return { type: 'f64', scalar: undefined, initial: declared }
  if (typeof declared === 'string') return { type: declared, scalar: undefined, initial: 0 }
  const scalar = declared as Scalar
  return { type: scalar.kind === 'float' ? 'f64' : 'i32', scalar, initial: scalar.encode(scalar.start, '') }
}

/** A mask word's component bits alone. */
export function withoutFlags(word: number, bits: number): number {
  return word === 0 ? bits & ~(Flag.alive | Flag.reserved) : bits
}

export function checkComponent(component: unknown, method: string): asserts component is Component {
  if (isComponent(component)) return
  const hint = component === undefined ? ' Check its name and its import.' : ''
  throw new TypeError(`${method} needs a component from defineComponent, not ${quote(component)}.${hint}`)
}

function notListed(component: unknown, method: string): never {
  checkComponent(component, method)
  throw new Error(`${component.name} is not in the game's list of components.`)
}
