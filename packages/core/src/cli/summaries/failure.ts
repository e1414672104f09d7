import type { FuzzFailure } from '../../lab/index.js'
import { actionsInWords, counted, inOneLine } from '../report/format.js'
import type { Section } from '../report/report.js'

export function failureSections({
  invariant,
  message,
  step,
  seed,
  actions,
  minimal,
}: FuzzFailure): Section[] {
  return [
    {
      title: `Broken ${step === 0 ? 'in setup' : `at step ${step}`}: ${invariant}`,
      text: inOneLine(message),
    },
    {
      title: `${counted(actions.length, 'action')} from seed ${seed}${minimal ? ', shrunk to a minimum' : ''}`,
      text: actionsInWords(actions),
    },
  ]
}
