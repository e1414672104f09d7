import { didYouMean, type Entity, type World } from '../../index.js'
import type { NewMoonEvent } from './events.js'

/** What one kind of New Moon orb does. */
export interface OrbKind {
  /** Whether its name takes a whole number, as in `bomb2`. That number is `size`; without one, `size` is 1. */
  readonly numbered?: boolean
  /** Runs when the orb has left the bag, before `combat` and `scoring`. */
  readonly apply: (context: { world: World<NewMoonEvent>; player: Entity; size: number }) => void
  /** The most base points that one can give, and its factor on the multiplier. Keeps scores from overflowing. */
  readonly atMost?: (context: { size: number; bagSize: number }) => { points?: number; factor?: number }
}

export type OrbKinds = Readonly<Record<string, OrbKind>>

/** An orb's name, decoded. */
export interface Orb {
  readonly name: string
  readonly apply: OrbKind['apply']
  readonly atMost: OrbKind['atMost']
  readonly size: number
}

export function splitOrbName(name: string): { stem: string; digits: string } {
  const stem = /^\D*/.exec(name)![0]
  return { stem, digits: name.slice(stem.length) }
}

/** The orb of that name, or the reason why there is none. */
export function decodeOrb(name: string, kinds: OrbKinds): Orb | string {
  const { stem, digits } = splitOrbName(name)
  if (!Object.hasOwn(kinds, stem)) {
    const names = (number: string) =>
      Object.entries(kinds).map(([each, kind]) => (kind.numbered ? each + number : each))
    return `unknown orb.${didYouMean(name, names(digits || '1')) || ` The orbs are: ${names('<n>').join(', ')}.`}`
  }
  const kind = kinds[stem]
  // The game's data is frozen, and a user's kind is not ours to freeze.
  const [apply, atMost] = [kind.apply.bind(kind), kind.atMost?.bind(kind)]
  if (!kind.numbered)
    return digits === '' ? { name, apply, atMost, size: 1 } : `a ${stem} orb takes no number.`
  const size = Number(digits)
  if (/^[1-9]\d*$/.test(digits) && Number.isSafeInteger(size)) return { name, apply, atMost, size }
  return `"${stem}" must be followed by a whole number from 1, as in "${stem}2".`
}

/** A level with its bag decoded. A pile's `kind` is an index into `orbs`. */
export interface Level {
  readonly milestone: number
  readonly orbs: readonly (Orb & { readonly count: number })[]
}

/** Orbs are sorted by name, so that the order of a bag's keys cannot change a draw. The config has checked the names. */
export function decodeLevels(
  levels: readonly { milestone: number; bag: Record<string, number> }[],
  kinds: OrbKinds,
): readonly Level[] {
  return levels.map(({ milestone, bag }) => ({
    milestone,
    orbs: Object.keys(bag)
      .filter((name) => bag[name] > 0)
      .sort()
      .map((name) => {
        const { apply, atMost, size } = decodeOrb(name, kinds) as Orb
        return { name, apply, atMost, size, count: bag[name] }
      }),
  }))
}
