import { twinsPlayAlike } from './canonical.js'
import { dataStays, readersOnlyRead, replayAgrees, rollbackAgrees, saveLoads } from './determinism.js'
import type { Law } from './law.js'
import { hasLegalAction, policiesPlayLegally, readersReturn } from './legality.js'
import { redealsHold } from './redeals.js'
import { secretsStay } from './secrets.js'
import { eventsAreDeclared, noNaN, noStrayValues, viewIsJson } from './values.js'

/** One fault often breaks several laws, so those that say most about the cause stand first. */
export const laws: readonly Law[] = [
  readersOnlyRead,
  readersReturn,
  eventsAreDeclared,
  noNaN,
  viewIsJson,
  noStrayValues,
  hasLegalAction,
  dataStays,
  rollbackAgrees,
  replayAgrees,
  saveLoads,
  policiesPlayLegally,
  secretsStay,
  redealsHold,
  twinsPlayAlike,
]
