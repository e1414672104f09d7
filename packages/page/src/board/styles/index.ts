import { arenaStyles } from './arena.js'
import { cardStyles } from './cards.js'
import { controlStyles } from './controls.js'
import { fieldStyles } from './fields.js'
import { layoutStyles } from './layout.js'

export const BACKGROUND = 'radial-gradient(120% 90% at 50% 30%, #1c1a4e, #121238 65%, var(--night))'

/** A declared property is worked out to pixels, so that a script can read it. */
const HAND = `@property --orrery-hand { syntax: '<length>'; inherits: true; initial-value: 96px; }`

export const styles = `${HAND} @layer orrery { ${[cardStyles, fieldStyles, controlStyles, layoutStyles, arenaStyles].join('\n')} }`
