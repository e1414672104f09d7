import { includes, type TallyMask } from './tallies.js'

/** The set that holds only totals of 0, and those totals. */
export const ZERO = 0
export const EMPTY = -1
/** A set without bound, or too large to list. */
export const TOO_MANY = -2

/** The members that all sums and unions together may go through. */
const MOST_EFFORT = 4_000_000
const PAIR = 2 ** 26

/** Numbers each different list. */
class Numbering {
  readonly lists: (readonly number[])[] = []
  private readonly known = new Map<string, number>()

  numberOf(list: readonly number[]): number {
    const text = list.join()
    let number = this.known.get(text)
    if (number === undefined) this.known.set(text, (number = this.lists.push(list) - 1))
    return number
  }
}

/**
 * Sets of totals, where "totals" are one number for each tally. Both go by their numbers, and each sum or union is worked
 * out once, since most steps add nothing and most states have the set of a neighbour.
 */
export class TotalSets {
  private readonly totals = new Numbering()
  private readonly sets = new Numbering()
  private readonly added = new Map<number, number>()
  private readonly sums = new Map<number, number>()
  private readonly unions = new Map<number, number>()
  private effort = 0

  constructor(tallyCount: number) {
    this.only(Array<number>(tallyCount).fill(0))
  }

  only(totals: readonly number[]): number {
    return this.sets.numberOf([this.totals.numberOf(totals)])
  }

  membersOf(set: number): readonly number[] {
    return this.sets.lists[set]
  }

  totalsOf(member: number): readonly number[] {
    return this.totals.lists[member]
  }

  /** Of two members. */
  add(one: number, other: number): number {
    if (other === ZERO) return one
    return remembered(this.added, one, other, () => {
      const more = this.totalsOf(other)
      return this.totals.numberOf(this.totalsOf(one).map((total, index) => total + more[index]))
    })
  }

  /** Each member of one set added to each of the other. */
  sum(one: number, other: number): number {
    if (other === ZERO || one < 0) return one
    if (other < 0) return other
    return remembered(this.sums, one, other, () => {
      const [first, second] = [this.membersOf(one), this.membersOf(other)]
      return this.setOf(first.length * second.length, () =>
        first.flatMap((member) => second.map((more) => this.add(member, more))),
      )
    })
  }

  union(one: number, other: number): number {
    if (one === other || other === EMPTY || one === TOO_MANY) return one
    if (one === EMPTY || other === TOO_MANY) return other
    return remembered(this.unions, one, other, () => {
      const [first, second] = [this.membersOf(one), this.membersOf(other)]
      return this.setOf(first.length + second.length, () => first.concat(second))
    })
  }

  /** With 0 for each tally that is not in the mask. */
  narrowed(set: number, mask: TallyMask): number {
    if (set <= ZERO) return set
    const narrow = (member: number) =>
      this.totals.numberOf(this.totalsOf(member).map((total, index) => (includes(mask, index) ? total : 0)))
    return this.setOf(0, () => this.membersOf(set).map(narrow))
  }

  private setOf(effort: number, members: () => number[]): number {
    if (effort > 0 && (this.effort += effort) > MOST_EFFORT) return TOO_MANY
    return this.sets.numberOf([...new Set(members())].sort((a, b) => a - b))
  }
}

function remembered(known: Map<number, number>, one: number, other: number, work: () => number): number {
  let result = known.get(one * PAIR + other)
  if (result === undefined) known.set(one * PAIR + other, (result = work()))
  return result
}
