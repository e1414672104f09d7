import { currentRun } from '../../lab/current-run.js'
import { isRehearsing } from '../../lab/rehearsal.js'
import { WHEREABOUTS } from './stuck-rule.js'

/** Lets the thread that watches this one ask what it is playing. */
export function tellWhereabouts(): void {
  Reflect.set(globalThis, Symbol.for(WHEREABOUTS), () => {
    const { seed } = currentRun
    if (seed === undefined) return ''
    if (isRehearsing())
      return ` It was in a trial of the rules, after the run with seed ${JSON.stringify(seed)}. "orrery fuzz" finds the steps.`
    return ` It was in the run with seed ${JSON.stringify(seed)}.`
  })
}
