import { Pile } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import { defineScreen } from '../../shell/index.ts'
import emoji from './art.emoji'
import { NIGHT } from './backdrop.ts'
import { BAG_SIZE } from './bag.ts'
import { createBoard } from './board.ts'
import { createChoreography } from './choreography.ts'
import { createControls } from './controls.ts'
import { endingOf } from './end-card.ts'
import { onScreen } from './layout.ts'
import { describeEvent } from './narration.ts'
import './screen.css'

export default defineScreen({
  game: newMoon,
  emoji,
  background: NIGHT,
  mount(host) {
    const { match, stage, signal } = host
    const controls = createControls(host, (action) => {
      if (match.status === 'playing' && host.step(action)) choreography.refuse(action)
    })
    let { board, choreography } = build()

    /** A board is painted for one size, so that it is sharp at all of them. */
    function build() {
      const built = createBoard(host)
      host.scene.addChild(built.backdrop.view, built.view)
      controls.place(built.layout)
      return { board: built, choreography: createChoreography(host, built, controls) }
    }

    function tearDown(): void {
      choreography.stop()
      board.destroy()
    }

    function show(): void {
      choreography.stop()
      board.show()
      controls.show()
    }

    function rebuild(): void {
      tearDown()
      ;({ board, choreography } = build())
      show()
    }

    stage.onResize(rebuild, { signal })
    signal.addEventListener('abort', tearDown, { once: true })

    return {
      show,
      play({ action, events }) {
        const view = match.view()
        const told = events.map((event) => describeEvent(event, view))
        if (match.status !== 'playing')
          told.push(`${endingOf(host).title}: level ${view.level}, score ${view.score}.`)
        host.announce(told.join(' '))
        choreography.play(action, events)
        controls.stepped()
      },
      boundsOf(entity) {
        const { layout } = board
        const [centre, size] = match.world.has(entity, Pile)
          ? [layout.bag, BAG_SIZE]
          : [layout.moon, 2 * layout.moon.radius]
        const corner = onScreen(layout, { x: centre.x - size / 2, y: centre.y - size / 2 })
        return { ...corner, width: size * layout.scale, height: size * layout.scale }
      },
    }
  },
})
