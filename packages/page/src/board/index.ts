import type { ScreenDefinition } from '../shell/screen.js'
import { mountArena } from './real-time/arena.js'
import { styles } from './styles.js'
import { mountTable } from './turn-based.js'

/** The screen of a game that has none of its own. */
export const plainBoard: ScreenDefinition = {
  background: 'radial-gradient(120% 90% at 50% 30%, #232063, #121238 65%, var(--night))',
  card: {},
  mount(host) {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(styles)
    document.adoptedStyleSheets.push(sheet)
    host.signal.addEventListener('abort', () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet)
    })
    const { ticksPerSecond } = host.match.game
    return ticksPerSecond === undefined ? mountTable(host) : mountArena(host, ticksPerSecond)
  },
}
