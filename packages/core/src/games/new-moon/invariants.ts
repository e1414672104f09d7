import type { InvariantContext } from '../../index.js'
import type { NewMoonConfig } from './config.js'
import { splitOrbName } from './orb.js'
import type { NewMoonView } from './view.js'
import type { NewMoonEvent } from './events.js'

// These read only views and events, so that they check the systems and do not repeat them.

type Step = InvariantContext<'pull' | 'advance', NewMoonEvent, NewMoonView, NewMoonConfig>

const total = (bag: NewMoonView['bag']) => Object.values(bag).reduce((sum, count) => sum + count, 0)
const drawn = ({ events }: Step) => events.filter((event) => event.type === 'orb-drawn').map(({ orb }) => orb)

/** Holds `check` for every pull of a standard orb. It gives `undefined` for the kinds that it says nothing about. */
function onPull(check: (step: Step, kind: string, size: number) => boolean | undefined) {
  return (step: Step) =>
    drawn(step).every((orb) => {
      const { stem, digits } = splitOrbName(orb)
      return check(step, stem, Number(digits)) !== false
    })
}

export const invariants = {
  'health stays within 0 and the maximum': ({ after, config }: Step) =>
    after.health >= 0 && after.health <= config.maxHealth,

  'the score never falls': ({ before, after }: Step) => after.score >= before.score,

  'a pull takes exactly one orb': (step: Step) => {
    const { before, action, after } = step
    if (action !== 'pull') return true
    const orbs = drawn(step)
    const taken = (name: string) => (name === orbs[0] ? 1 : 0)
    return (
      orbs.length === 1 &&
      before.bag[orbs[0]] > 0 &&
      Object.entries(before.bag).every(([name, count]) => after.bag[name] === count - taken(name))
    )
  },

  'a gain is its base times the multiplier': onPull(({ before, after }, kind, size) => {
    const gain = after.score - before.score
    if (kind === 'point') return gain === size * before.multiplier
    if (kind === 'collector') return gain === (total(before.bag) - 1) * before.multiplier
    if (kind === 'survivor') return gain === before.bombsPulled * before.multiplier
    return ['bomb', 'health', 'multiplier'].includes(kind) ? gain === 0 : undefined
  }),

  'multipliers stack by multiplying': onPull(({ before, after }, kind, size) =>
    kind === 'multiplier' ? after.multiplier === before.multiplier * size : undefined,
  ),

  'a bomb costs its size and counts once': onPull(({ before, after }, kind, size) =>
    kind === 'bomb'
      ? after.health === Math.max(0, before.health - size) && after.bombsPulled === before.bombsPulled + 1
      : undefined,
  ),

  'a new level resets bag, health, multiplier and bomb count': ({ before, after, config }: Step) => {
    if (after.level === before.level) return true
    const { bag } = config.levels[after.level - 1]
    return (
      total(after.bag) === total(bag) &&
      Object.entries(after.bag).every(([name, count]) => bag[name] === count) &&
      after.health === config.maxHealth &&
      after.multiplier === 1 &&
      after.bombsPulled === 0
    )
  },
}
