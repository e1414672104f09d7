import * as fc from 'fast-check'
import type { newMoon } from '../games/index.js'
import type { ConfigOf } from '../index.js'

const numbered = (kind: string, max: number) => fc.integer({ min: 1, max }).map((size) => `${kind}${size}`)

const orbName = fc.oneof(
  { weight: 3, arbitrary: numbered('point', 12) },
  { weight: 2, arbitrary: numbered('bomb', 3) },
  { weight: 1, arbitrary: numbered('health', 4) },
  { weight: 1, arbitrary: numbered('multiplier', 3) },
  { weight: 2, arbitrary: fc.constantFrom('collector', 'survivor') },
)

/** At most four each of `multiplier2` and `multiplier3`, which keeps every score far below the largest exact number. */
const bag = fc.dictionary(orbName, fc.nat(4), { maxKeys: 10, noNullPrototype: true, size: 'max' })

/** Valid configs for New Moon: one to five levels. Most milestones are in reach, and some bags are empty. */
export function newMoonConfig(): fc.Arbitrary<ConfigOf<typeof newMoon>> {
  const levels = fc
    .array(fc.record({ rise: fc.nat(15), bag }), { maxLength: 5 })
    // With `minLength` in place of this filter, an array would never shrink by its last item.
    .filter((drafts) => drafts.length > 0)
    .map((drafts) => {
      let milestone = 0
      return drafts.map(({ rise, bag }) => ({ milestone: (milestone += rise), bag }))
    })
  return fc.record({ maxHealth: fc.integer({ min: 1, max: 9 }), levels }, { noNullPrototype: true })
}
