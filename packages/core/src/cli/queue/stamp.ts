import { createHash } from 'node:crypto'
import { messageOf } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import { rulesFor } from '../../simulator.js'
import { fingerprintOf } from '../../lab/fingerprint.js'
import { rehearse } from '../../lab/rehearsal.js'
import { simulate } from '../../lab/simulate/simulate.js'
import { VERSION } from '../version.js'
import type { Assignment } from '../workers/jobs.js'

const SAMPLE = { runs: 20, maxSteps: 300 }
const SAMPLE_OF_A_SEARCH = { runs: 2, maxSteps: 30, policy: 'mcts:8' }

/** Stands for all the code behind a job: Orrery's version, the rules' fingerprint, and how the game's bots in it play. */
export function stampOf(game: Game, { options }: Assignment): string {
  const {
    config,
    policy,
    policies = [],
    ladder = [],
  } = options as { config: object; policy?: string; policies?: string[]; ladder?: string[] }
  const own = Object.keys(game.policies ?? {}).filter((name) =>
    ['random', policy, ...policies, ...ladder].includes(name),
  )
  const samples = own.sort().map((name) => ({ ...SAMPLE, policy: name }))
  if ('estimate' in game && game.estimate && !game.ticksPerSecond) samples.push(SAMPLE_OF_A_SEARCH)
  const plays = samples.map((sample) => {
    try {
      return rehearse(() => simulate(game, { ...sample, config }))
    } catch (error) {
      // The job's own runs may never come here.
      return messageOf(error)
    }
  })
  return hashOf([VERSION, fingerprintOf(rulesFor(game, config)), plays])
}

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24)
}
