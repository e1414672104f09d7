import { SystemError } from '../basics/errors.js'
import { Stream } from '../basics/generator.js'
import { Mixer } from '../basics/mixer.js'
import { ChanceSource, Simulator, type Rules, type Image } from '../simulator.js'
import { rehearse } from './rehearsal.js'

const MATCHES = 8
const STEPS_A_MATCH = 500
/** A tick costs far more than a move. */
const TICKS_A_MATCH = 120
const STEPS_BETWEEN_CHECKPOINTS = 3
const MOST_CHECKPOINTS_UNDONE = 4

const known = new WeakMap<Rules, string>()

/**
 * Tells rules apart by what they do in a few thousand seeded steps. Their text would differ from one bundler to the
 * next, and would leave out every constant and helper that stands outside the definition.
 */
export function fingerprintOf(rules: Rules): string {
  let fingerprint = known.get(rules)
  if (fingerprint === undefined) {
    const simulator = new Simulator(rules)
    const all = new Mixer().reset(0)
    // Play may never come to a move, but its name is known.
    for (const { name } of rules.moves.entries) all.text(name)
    for (let seed = 0; seed < MATCHES; seed++) all.text(rehearse(() => explore(simulator, seed)))
    known.set(rules, (fingerprint = all.finish().hex()))
  }
  return fingerprint
}

/** Plays at random, and takes a few moves back whenever the match ends, which carries it further than luck would. */
function explore(simulator: Simulator, seed: number): string {
  const mixer = new Mixer().reset(0)
  const chance = new ChanceSource().reseed(seed, Stream.free)
  const checkpoints: Image[] = []
  const mostSteps = simulator.rules.game.ticksPerSecond === undefined ? STEPS_A_MATCH : TICKS_A_MATCH
  try {
    simulator.start(seed)
    for (let steps = 0; steps < mostSteps; steps++) {
      if (!simulator.playing || simulator.steps % STEPS_BETWEEN_CHECKPOINTS === 0) {
        mixer.words(simulator.wholeKey(), 0, 2)
        mixer.text(`${simulator.score()} ${simulator.stage()}`)
        if (simulator.playing) checkpoints.push(simulator.image())
      }
      if (!simulator.playing) {
        if (checkpoints.length === 0) break
        checkpoints.length = Math.max(1, checkpoints.length - chance.int(MOST_CHECKPOINTS_UNDONE))
        simulator.load(checkpoints[checkpoints.length - 1])
        simulator.reseed(steps * MATCHES + seed)
      }
      const player = simulator.toAct()[0]
      const move = simulator.sample(player, chance) ?? simulator.stuck()
      mixer.text(move.name).word(player)
      simulator.step(move, player)
    }
  } catch (error) {
    // The runs that were asked for may never come here, and will say so if they do.
    if (!(error instanceof SystemError)) throw error
  }
  return mixer.finish().hex()
}
