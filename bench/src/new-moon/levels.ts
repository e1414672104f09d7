import { parseConfig } from '@orrery/core'
import { newMoon } from '@orrery/core/games'

// The peers take the default config's numbers, and nothing else, from Orrery.
const config = parseConfig(newMoon, '{}')

export const { maxHealth } = config
export const levels = config.levels.map(({ milestone, bag }) => {
  const names = Object.keys(bag).sort()
  const counts = names.map((name) => bag[name])
  return {
    milestone,
    counts,
    size: counts.reduce((sum, count) => sum + count),
    orbs: names.map((name) => ({ kind: name.replace(/\d+/, ''), size: Number(/\d+/.exec(name)) })),
  }
})

/** The pile that holds the orb at `place`, counting through the bag. */
export function pileAt(counts: readonly number[], place: number): number {
  let pile = 0
  for (let passed = counts[0]; passed <= place; passed += counts[pile]) pile++
  return pile
}
