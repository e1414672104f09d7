import { SystemError } from '../../../engine.js'
import { Simulator, type Image } from '../../../simulator.js'
import { allowedMoves } from '../../bots/ban.js'
import { makeCanonical } from '../../canonical.js'
import { Outcomes } from '../../outcomes.js'
import { aside, type Law } from './law.js'

const MOST_OUTCOMES = 600
const TOO_MANY = new Error('There are too many outcomes to compare.')

/** Twins name their moves differently, so they are compared by what their moves lead to. */
export const twinsPlayAlike: Law = {
  name: 'canonical gives a state that plays alike',
  when: 'sampled',
  check({ simulator }) {
    if (simulator.rules.game.canonical === undefined) return undefined
    return aside(simulator, (now) => {
      const [hash, standing] = [simulator.hash(), standingOf(simulator)]
      makeCanonical(simulator)
      if (simulator.hash() === hash) return undefined
      const twinStanding = standingOf(simulator)
      if (twinStanding !== standing) return `"canonical" turned a state ${standing} into one ${twinStanding}.`
      const [own, twin] = [now, simulator.image()].map((image) => prospectsOf(simulator, image))
      if (own === undefined || twin === undefined) return undefined
      const lost = [...own].find(([, prospect]) => ![...twin.values()].includes(prospect))
      const gained = [...twin].find(([, prospect]) => ![...own.values()].includes(prospect))
      if (lost)
        return `No move of the state that "canonical" gives does what "${lost[0]}" does in the true one.`
      return (
        gained &&
        `In the state that "canonical" gives, "${gained[0]}" does what no move does in the true one.`
      )
    })
  },
}

function standingOf(simulator: Simulator): string {
  if (!simulator.playing) return `that is ${simulator.status} with payoffs ${simulator.payoffs()!.join(', ')}`
  const seats = simulator.toAct()
  const counts = seats.map((seat) => simulator.list(seat, []))
  return `with ${counts.join(' and ')} legal actions for seat ${seats.join(' and ')}`
}

/** By action, how likely each standing is after it, and what it adds to the tallies. */
function prospectsOf({ rules }: Simulator, image: Image): Map<string, string> | undefined {
  const simulator = new Simulator(rules)
  const branches = new Outcomes(simulator, 0, () => TOO_MANY)
  simulator.load(image)
  const tallies = () => simulator.rules.tallyNames.map((_, index) => simulator.tally(index))
  const before = tallies()
  const prospects = new Map<string, string>()
  const [player] = simulator.toAct()
  let outcomes = 0
  try {
    for (const candidate of player === undefined ? [] : allowedMoves(simulator, player)) {
      const chances = new Map<string, number>()
      branches.walk(image, candidate, player, (chance) => {
        if (++outcomes > MOST_OUTCOMES) throw TOO_MANY
        const key = `${standingOf(simulator)} ${tallies()
          .map((total, at) => (total - before[at]).toFixed(6))
          .join()}`
        chances.set(key, (chances.get(key) ?? 0) + chance)
      })
      // Sums that were added in another order differ in their last bits, so the rounding edge is kept off round numbers.
      const rounded = [...chances].map(([key, chance]) => `${key} ${Math.floor(chance * 1e6 + Math.SQRT1_2)}`)
      prospects.set(candidate.name, rounded.sort().join())
    }
    return prospects
  } catch (error) {
    // A rule that throws does so off this line. A run that takes the step will report it.
    if (error === TOO_MANY || error instanceof SystemError) return undefined
    throw error
  }
}
