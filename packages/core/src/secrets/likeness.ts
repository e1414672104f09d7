import type { Layout, Place } from '../kernel/layout.js'

/** Each takes two bits of a number. */
const MOST_MODELS = 8

/** Something on the table that a card may be like: a field such as the trumps, or the card at one end of an open list. */
export interface Model {
  readonly name: string
  readonly place: Place
  readonly isLast: boolean
  /** By stored value, its traits. */
  readonly traits: readonly (readonly number[])[]
}

/**
 * The two halves of names such as `10♠`, `Qh` or `red-7` are traits, which cards share with each other and with things
 * on the table. They mean nothing to the rules. A learner is only spared finding out, card by card, which go together.
 */
export class Likeness {
  readonly traits: string[] = []
  readonly models: Model[] = []
  /** By model, its traits in the position that was last read. */
  private readonly shown: (readonly number[] | undefined)[] = []
  private readonly byName = new Map<unknown, readonly number[]>()

  constructor({ decks, places }: Layout) {
    const halves = decks.flatMap(({ names }) => names.map((name) => [name, halvesOf(String(name))] as const))
    const counts = new Map<string, number>()
    for (const half of halves.flatMap(([, both]) => both)) counts.set(half, (counts.get(half) ?? 0) + 1)
    for (const [name, both] of halves) {
      if (both.length === 0 || both.some((half) => counts.get(half) === 1)) continue
      for (const half of both) if (!this.traits.includes(half)) this.traits.push(half)
      this.byName.set(
        name,
        both.map((half) => this.traits.indexOf(half)),
      )
    }
    for (const place of places) {
      const { field, scalar, seat, path } = place
      if (seat !== undefined || field.seenBy !== undefined) continue
      const traits = scalar.names.map((name) => this.traitsOf(name) ?? [this.traits.indexOf(String(name))])
      if (traits.every(([first]) => first === -1)) continue
      if (field.kind === 'scalar') this.models.push({ name: path, place, isLast: false, traits })
      for (const index of field.kind === 'list' ? [0, -1] : [])
        this.models.push({ name: `${path}[${index}]`, place, isLast: index === -1, traits })
    }
    this.models.splice(MOST_MODELS)
  }

  /** Two of them, if it is a card that has any. */
  traitsOf(name: unknown): readonly number[] | undefined {
    return this.byName.get(name)
  }

  read(words: Int32Array): void {
    for (const [index, { place, isLast, traits }] of this.models.entries()) {
      const size = place.field.kind === 'list' ? words[place.sizeAt] : 1
      this.shown[index] = size === 0 ? undefined : traits[words[place.at + (isLast ? size - 1 : 0)]]
    }
  }

  /** Two bits for each model: whether it has the card's first trait, and its second. */
  matches(traits: readonly number[]): number {
    let bits = 0
    for (let model = 0; model < this.shown.length; model++) {
      for (const trait of this.shown[model] ?? [])
        bits |= (Number(trait === traits[0]) | (Number(trait === traits[1]) << 1)) << (2 * model)
    }
    return bits
  }

  /** What bit number `bit` of `matches` says. */
  describe(bit: number): string {
    return `with the ${bit % 2 === 0 ? 'start' : 'end'} of ${this.models[bit >> 1].name}`
  }
}

function halvesOf(name: string): string[] {
  const parts = name.match(/\d+|\p{L}+|\p{S}/gu) ?? []
  if (parts.length > 1) return [parts[0]!, parts.at(-1)!]
  return /^\p{L}\p{L}$/u.test(name) ? [name[0], name[1]] : []
}
