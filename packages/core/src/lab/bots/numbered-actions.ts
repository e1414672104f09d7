import { Stream } from '../../basics/generator.js'
import { anySeat, ChanceSource, Simulator, type Rules } from '../../simulator.js'
import { rehearse } from '../rehearsal.js'

const MATCHES = 200
const MOST_STEPS = 50_000
const STEPS_A_MATCH = 2000

/** Gives a game's actions numbers. No schema says what a rule may ask or an argument may be, so it also plays to find out. */
export class NumberedActions {
  readonly names: string[] = []
  private readonly numbers = new Map<string, number>()

  constructor(rules: Rules) {
    for (const { name, isWhole } of rules.moves.entries) if (isWhole) this.numberOf(name)
    const simulator = new Simulator(rules)
    const chance = new ChanceSource().reseed(0, Stream.free)
    const met = new Set<string>()
    rehearse(() => {
      for (let seed = 0, steps = 0; seed < MATCHES && steps < MOST_STEPS; seed++) {
        for (simulator.start(seed); simulator.playing && simulator.steps < STEPS_A_MATCH; steps++) {
          const player = anySeat(simulator.toAct(), chance)
          const legal = simulator.legalMoves(player)
          for (const { name } of legal) met.add(name)
          steps += legal.length >> 6
          simulator.step(legal.length > 0 ? chance.pick(legal) : simulator.stuck(), player)
        }
      }
    })
    for (const name of [...met].sort()) this.numberOf(name)
  }

  mask(legal: readonly string[]): Uint8Array {
    const numbers = legal.map((name) => this.numberOf(name))
    const mask = new Uint8Array(this.names.length)
    for (const number of numbers) mask[number] = 1
    return mask
  }

  private numberOf(name: string): number {
    if (!this.numbers.has(name)) this.numbers.set(name, this.names.push(name) - 1)
    return this.numbers.get(name)!
  }
}
