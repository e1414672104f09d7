import type { NewMoonConfig } from './config.js'
import type { OrbKinds } from './orb-kinds.js'
import { decodeOrb, type Orb } from './orb.js'

/** A level with its bag decoded. A pile's `kind` is an index into `orbs`. */
export interface Level {
  readonly milestone: number
  readonly orbs: readonly (Orb & { readonly count: number })[]
}

/** Orbs are sorted by name, so that the order of a bag's keys cannot change a draw. */
export function decodeLevels(config: NewMoonConfig, kinds: OrbKinds): readonly Level[] {
  return config.levels.map(({ milestone, bag }) => ({
    milestone,
    orbs: Object.keys(bag)
      .filter((name) => bag[name] > 0)
      .sort()
      .map((name) => {
        const orb = decodeOrb(name, kinds)
        if (typeof orb === 'string') throw new Error(`${name}: ${orb}`)
        return { ...orb, count: bag[name] }
      }),
  }))
}
