import { seatsAfter, type Candidate, type Likeness } from '../../simulator.js'

/** An action as a learner knows it. What it learns of one carries over to all that share a word with it. */
export interface Wording {
  readonly words: readonly string[]
  /** The words' rows in a network, and a mark for which network that is. */
  rows: number[]
  lesson: number
}

interface Known {
  /** Of the first argument that has any. */
  readonly traits: readonly number[] | undefined
  /** By seat and by what the card is like. */
  readonly wordings: Map<number, Wording>
}

/** Puts actions into words, which are part of a bot's format. */
export class Wordings {
  private readonly known = new WeakMap<Candidate, Known>()

  constructor(
    private readonly likeness: Likeness,
    private readonly players: number,
  ) {}

  /** In the position that the observer has last read. */
  of(action: Candidate, player: number): Wording {
    const { likeness } = this
    let known = this.known.get(action)
    if (known === undefined) {
      const traits = Object.values(action.args)
        .map((value) => likeness.traitsOf(value))
        .find(Boolean)
      this.known.set(action, (known = { traits, wordings: new Map() }))
    }
    const { traits, wordings } = known
    const matches = traits === undefined ? 0 : likeness.matches(traits)
    const key = matches * this.players + player
    let wording = wordings.get(key)
    if (wording === undefined) {
      const words = [
        ...this.byArguments(action, player),
        ...(traits ? this.byTraits(action, traits, matches) : []),
      ]
      wordings.set(key, (wording = { words, rows: [], lesson: 0 }))
    }
    return wording
  }

  private byArguments({ name, move, args }: Candidate, player: number): string[] {
    const values = Object.values(args)
    const words = values.flatMap((value, at) => {
      const after = seatsAfter(value, player, this.players)
      const prefix = move.name + ':'.repeat(at + 1)
      return after === undefined ? prefix + value : [prefix + value, `${prefix}seat +${after}`]
    })
    return values.length === 0 ? [name] : values.length === 1 ? words : [...words, `${name} in all`]
  }

  private byTraits({ move }: Candidate, traits: readonly number[], matches: number): string[] {
    const { likeness } = this
    const words = traits.map((trait) => `${move.name}:any ${likeness.traits[trait]}`)
    for (let bit = 0; matches >> bit !== 0; bit++) {
      if (((matches >> bit) & 1) === 0) continue
      const like = likeness.describe(bit)
      words.push(`${move.name}:any ${like}`, `${words[1 - (bit & 1)]} ${like}`)
    }
    return words
  }
}
