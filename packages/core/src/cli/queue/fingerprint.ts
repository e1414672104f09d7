import type { Game } from '../../engine.js'
import { policiesOf } from '../../lab/policies.js'
import { Simulation } from '../../lab/simulate/simulate.js'
import { stampOfOrrery } from '../games/sources.js'
import type { Assignment } from '../workers/jobs.js'

/** Of which a fingerprint plays the first few. */
const RUNS = 128

/** On another machine the same sources can play otherwise: with another Orrery, or if a rule or a policy reads the environment. */
export function fingerprintFor(game: Game, { options }: Assignment): string {
  const { config, maxSteps } = options
  const policy = 'policy' in options ? options.policy : undefined
  const policies = ('policies' in options && options.policies) || []
  const own = [policy, ...policies].filter((name) => policiesOf(game).has(name!))
  const fingerprints = Array.from(new Set(own.length > 0 ? own : ['random']), (name) =>
    new Simulation(game, { config, maxSteps, policy: name, runs: RUNS }).fingerprint(),
  )
  return stampOfOrrery() + fingerprints.join('')
}
