import { adoptStyles } from '../shell/adopt-styles.js'
import type { ScreenDefinition } from '../shell/screen.js'
import { mountArena } from './real-time/arena.js'
import { mountTable } from './shared-device.js'
import { BACKGROUND, styles } from './styles/index.js'

/** The screen of a game that has none of its own. */
export const plainBoard: ScreenDefinition = {
  background: BACKGROUND,
  card: {},
  mount(host) {
    adoptStyles(styles, host.signal)
    const { ticksPerSecond } = host.match.game
    return ticksPerSecond === undefined ? mountTable(host) : mountArena(host, ticksPerSecond)
  },
}
