import { strayValue } from '../../stray-value.js'
import type { Law } from './law.js'

export const noStrayValues: Law = {
  name: 'only held components have values',
  when: 'sampled',
  check: ({ match }) => strayValue(match.game, match.world),
}
