import { SystemError } from '../basics/errors.js'
import { Stream } from '../basics/generator.js'
import { Mixer } from '../basics/mixer.js'
import { anySeat, ChanceSource, Simulator, type Rules, type Image } from '../simulator.js'
import { guess } from './readings.js'
import { rehearse } from './rehearsal.js'

const MATCHES = 8
const STEPS_A_MATCH = 500
/** A tick costs far more than a move. */
const TICKS_A_MATCH = 120
const STEPS_BETWEEN_CHECKPOINTS = 3
const MOST_CHECKPOINTS_UNDONE = 4

/** A simulation's fingerprint covers this part of its runs, but stops at so many, or after so many steps. */
const PART_OF_RUNS = 1 / 16
const MOST_RUNS = 2000
const MOST_STEPS = 100_000

const known = new WeakMap<Rules, string>()

/**
 * Tells simulations apart by how their first runs end, played whole by their own policies. Which runs those are does not
 * depend on the shard, and a simulation that plays them anyway gets them for nothing.
 */
export class Fingerprint {
  /** How many it has seen. */
  runs = 0
  readonly mostRuns: number
  private steps = 0
  private readonly mixer = new Mixer().reset(0)

  /** `stepCost` is how many steps the choice of one move takes. */
  constructor(
    totalRuns: number,
    private readonly stepCost: number,
  ) {
    this.mostRuns = Math.min(MOST_RUNS, Math.ceil(totalRuns * PART_OF_RUNS))
  }

  get isWhole(): boolean {
    return this.runs >= this.mostRuns || this.steps >= MOST_STEPS
  }

  /** The simulator stands at the end of this run. */
  see(simulator: Simulator, run: number): void {
    if (run !== this.runs || this.isWhole) return
    const { mixer } = this
    const { steps, drawCount, status, rules } = simulator
    this.runs++
    this.steps += steps * this.stepCost
    mixer.word(steps)
    mixer.word(drawCount)
    mixer.text(status).text(`${simulator.score()} ${simulator.stage()}`)
    for (let seat = 0; seat < rules.players; seat++) mixer.text(String(simulator.payoff(seat)))
    for (let index = 0; index < rules.tallyNames.length; index++) mixer.text(String(simulator.tally(index)))
  }

  hex(rules: Rules): string {
    return fingerprintOf(rules, this.mixer.hex())
  }
}

/**
 * Tells rules apart by what they do in a few thousand seeded steps, and by the `findings` of any other play. Their text would differ from one bundler to the
 * next, and would leave out every constant and helper that stands outside the definition.
 */
export function fingerprintOf(rules: Rules, findings = ''): string {
  let fingerprint = known.get(rules)
  if (fingerprint === undefined) {
    const simulator = new Simulator(rules)
    const all = new Mixer().reset(0)
    // Play may never come to a move, but its name is known.
    for (const { name } of rules.moves.entries) all.text(name)
    for (let seed = 0; seed < MATCHES; seed++) all.text(rehearse(() => explore(simulator, seed)))
    known.set(rules, (fingerprint = all.finish().hex()))
  }
  return new Mixer().reset(0).text(fingerprint).text(findings).finish().hex()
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
        if (simulator.playing) mixer.text(String(guess(simulator, 'estimate')))
        if (simulator.playing) checkpoints.push(simulator.image())
      }
      if (!simulator.playing) {
        if (checkpoints.length === 0) break
        checkpoints.length = Math.max(1, checkpoints.length - chance.int(MOST_CHECKPOINTS_UNDONE))
        simulator.load(checkpoints[checkpoints.length - 1])
        simulator.reseed(steps * MATCHES + seed)
      }
      const player = anySeat(simulator.toAct(), chance)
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
