import { cloneIsIndependent, replayAgrees, rollbackAgrees, saveLoads } from './determinism.js'
import type { Law } from './law.js'
import { hasLegalAction, illegalChangesNothing, policiesPlayLegally } from './legality.js'
import { noNaN } from './no-nan.js'
import { noStrayValues } from './no-stray-values.js'

/** One fault often breaks several laws, so those that say most about the cause stand first. */
export const laws: readonly Law[] = [
  noNaN,
  noStrayValues,
  hasLegalAction,
  illegalChangesNothing,
  cloneIsIndependent,
  rollbackAgrees,
  replayAgrees,
  saveLoads,
  policiesPlayLegally,
]

/** The law that needs no check of its own. */
export const NO_RULE_THROWS = 'no rule throws'
