import { createControls } from '@orrery/pixi'
import type { Screen } from '../../shell/index.ts'
import { onSignOfPlayer } from '../sign-of-player.ts'
import { BUTTONS } from './buttons.ts'
import type { Climb, ClimbHost } from './climb.ts'
import type { startPlay } from './play.ts'
import { createCardTable } from './ui/card-table.ts'

/** The inside of the towers is most of the game's script, and the map of them needs none of it. */
let start: typeof startPlay | undefined

async function fetchPlay(): Promise<void> {
  start ??= await import('./play.ts').then(async ({ prepare, startPlay }) => (await prepare(), startPlay))
}

/** The map and the cards, and behind them the game itself, from when it is first seen. */
export function mount(host: ClimbHost): Screen<Climb> {
  const { signal } = host
  // Keys that go down while the rest is on its way are not lost.
  const controls = createControls({ buttons: BUTTONS, signal })
  const cards = createCardTable(host)
  let play: Screen<Climb> | undefined
  let isFetching = false

  function follow(tell: (play: Screen<Climb>) => void): void {
    if (signal.aborted) return
    if (play) return tell(play)
    controls.enabled = host.pausedBy === undefined
    cards.show()
    if (cards.isMapShown) return
    if (start) return (play = start(host, controls, cards.show)).show()
    if (isFetching) return
    isFetching = true
    fetchPlay().then(
      () => {
        follow(() => {})
        host.stage.requestDraw()
      },
      () => host.notify('The towers could not be loaded. Check your connection, and reload the page.'),
    )
  }

  // A failure shows when the towers are needed.
  onSignOfPlayer(() => void fetchPlay().catch(() => {}), signal)
  return {
    show: () => follow((screen) => screen.show()),
    play: (step) => follow((screen) => screen.play!(step)),
    pauseChanged: () => follow((screen) => screen.pauseChanged!()),
    toElement: (point) => play?.toElement!(point) ?? point,
  }
}
