import type { Candidate } from '../../../simulator.js'
import { Features } from '../explore/features.js'
import { Novelty } from '../explore/novelty.js'
import type { Breach } from '../failure.js'
import type { Line } from '../line.js'
import type { Reproducer } from '../reproduce.js'
import type { Moment } from '../run.js'

const MOST_BYTES = 64e6

/**
 * Looks breadth first, from the same start, for a shorter line with the same breach. If it is to go `byFeatures`, it
 * passes over a state that has no new feature or pair of features, which gets far in a game with countless states.
 */
export function shorterLine(
  reproducer: Reproducer,
  { start, moves }: Line,
  { steps, byFeatures }: { steps: number; byFeatures: boolean },
): Breach | undefined {
  const { run } = reproducer
  const lastStep = reproducer.steps + steps
  const novelty = new Novelty()
  const features = new Features(novelty, false)
  const legal: Candidate[] = []
  let next: Moment[] = []
  const keepIfNew = () => {
    const { simulator } = run
    const [place, check] = simulator.key()
    if (!simulator.playing || !novelty.isNewState(place, check, simulator.steps)) return
    if (byFeatures && simulator.steps > 0) {
      features.look(run)
      if (novelty.families.length === 0 && novelty.pairFamily === undefined) return
    } else if (byFeatures) features.look(run)
    if (next.length * simulator.peek().words.byteLength < MOST_BYTES) next.push(run.moment())
  }

  const atSetup = reproducer.breachIn(() => (run.begin(start), keepIfNew()))
  if (atSetup || run.simulator.rules.moves.isWide) return atSetup
  for (let length = 1; length < moves.length && next.length > 0; length++) {
    const moments = next
    next = []
    for (const moment of moments) {
      const choices: [Candidate, number][] = []
      run.attempt(() => {
        run.resume(moment)
        for (const seat of run.seats)
          for (const candidate of legal.slice(0, run.simulator.list(seat, legal)))
            choices.push([candidate, seat])
      })
      for (const [candidate, seat] of choices) {
        if (reproducer.steps >= lastStep) return undefined
        const breach = reproducer.breachIn(() => {
          run.resume(moment)
          run.play(candidate, seat, true)
          keepIfNew()
        })
        if (breach) return breach
      }
    }
  }
  return undefined
}
