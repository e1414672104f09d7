import { didYouMean } from '../../index.js'
import type { OrbKind, OrbKinds } from './orb-kinds.js'

/** An orb's name, decoded. */
export interface Orb {
  readonly name: string
  readonly kind: OrbKind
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
  if (!kind.numbered) return digits === '' ? { name, kind, size: 1 } : `a ${stem} orb takes no number.`
  const size = Number(digits)
  if (/^[1-9]\d*$/.test(digits) && Number.isSafeInteger(size)) return { name, kind, size }
  return `"${stem}" must be followed by a whole number from 1, as in "${stem}2".`
}
