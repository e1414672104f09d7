import { createChance } from '../../../engine.js'
import { runnable } from '../../../simulator.js'
import { guess } from '../../readings.js'
import { consult } from '../player.js'
import { NO_RULE_THROWS, POLICIES_PLAY_LEGALLY, type Law, type Scene } from './law.js'

const STUCK = 'The match is not over, but every action is refused.'

/** Play calls these anyway. A line that is played again to be shrunk would not. */
export const readersReturn: Law = {
  name: NO_RULE_THROWS,
  when: 'sampled',
  check({ simulator, seats }) {
    simulator.stage()
    simulator.score()
    if (simulator.playing) guess(simulator, 'stepsLeft')
    if (!simulator.rules.moves.isWide) for (const seat of seats) simulator.list(seat, [])
    return undefined
  },
}

/** It is only sampled, since a run that has to choose a move finds out anyway. */
export const hasLegalAction: Law = {
  name: 'a running match has a legal action',
  when: 'sampled',
  check({ simulator, seats }) {
    const chance = createChance(0)
    const stuck = seats.find((seat) => simulator.sample(seat, chance) === undefined)
    if (stuck === undefined) return undefined
    return simulator.rules.players === 1 ? STUCK : `${STUCK} Seat ${stuck} is to act.`
  },
}

export const policiesPlayLegally: Law = {
  name: POLICIES_PLAY_LEGALLY,
  when: 'last',
  check(scene: Scene) {
    const { simulator, seats } = scene
    for (const [name, policy] of Object.entries(runnable(simulator.rules.game).policies ?? {}))
      for (const seat of seats) consult(scene, name, policy, seat)
    return undefined
  },
}
