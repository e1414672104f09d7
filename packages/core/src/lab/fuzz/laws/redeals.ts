import { messageOf, quote, SystemError } from '../../../basics/errors.js'
import type { GameEvent } from '../../../engine.js'
import { Candidate, Redealer, whyNoRedeal, type Rules, type Simulator } from '../../../simulator.js'
import { Broken, checkInvariants } from '../checks.js'
import { aside, type Law, type Scene } from './law.js'

const refusals = new WeakMap<Rules, string>()

/** Why bots cannot play a game, as far as fuzzing has found. That is no failure: it still plays and saves. */
export function whyNoBots(rules: Rules): string | undefined {
  return rules.game.ticksPerSecond === undefined ? (whyNoRedeal(rules) ?? refusals.get(rules)) : undefined
}

export const redealsHold: Law = {
  name: 'a redeal tells nothing, and keeps the invariants',
  when: 'sampled',
  check(scene) {
    const { simulator, before, trail } = scene
    const { rules } = simulator
    if (scene.candidate === undefined || !rules.hasSecrets || rules.game.ticksPerSecond || whyNoBots(rules))
      return undefined
    const seat = trail!.player
    const seed = simulator.hash()
    return aside(simulator, () => {
      const hashes: string[] = []
      simulator.load(before)
      try {
        // The first deal is a match that the seat cannot tell from the true one.
        while (hashes.length < 2) {
          new Redealer(simulator, seat).deal(seed)
          hashes.push(simulator.hash())
        }
      } catch (error) {
        if (!(error instanceof SystemError)) throw error
        return typeof error.cause === 'string' ? void refusals.set(rules, error.cause) : error.message
      }
      if (hashes[0] !== hashes[1])
        return `Two matches that seat ${seat} cannot tell apart give it different redeals from one seed. Look in "redeal" for state outside the world.`
      const fault = faultOfStep(simulator, scene)
      simulator.load(before)
      if (fault === undefined || faultOfStep(simulator, scene) !== undefined) return undefined
      return `After a redeal for seat ${seat}, ${fault} A redeal draws each secret that is no pile from its range: make them cards of a deck, or mend them in "redeal".`
    })
  },
}

/** Plays the scene's step in the simulator's present state. */
function faultOfStep(simulator: Simulator, { trail }: Scene): string | undefined {
  const { action, player } = trail!
  const candidate = simulator.judge(action, player)
  if (!(candidate instanceof Candidate)) return undefined
  const events: GameEvent[] = []
  try {
    const before = simulator.view(player)
    simulator.step(candidate, player, undefined, events)
    const after = simulator.view(player)
    const invariants = Object.entries(simulator.rules.game.invariants ?? {})
    simulator.look((world) =>
      checkInvariants(invariants, {
        before,
        action,
        events,
        after,
        player,
        world,
        config: world.config,
        state: world.state,
      }),
    )
    return undefined
  } catch (error) {
    if (error instanceof Broken) return `${quote(action)} breaks ${quote(error.invariant)}.`
    if (error instanceof SystemError) return `${quote(action)} throws. ${messageOf(error)}`
    throw error
  }
}
