import type { Screen } from '../../shell/index.ts'
import { boundsOf } from './bounds.ts'
import { createEffects } from './effects/index.ts'
import { createHud } from './hud/index.ts'
import { bindInput } from './input.ts'
import { momentOf } from './moment.ts'
import { lacksArt, loadMoreArt } from './more-art.ts'
import { createScene } from './scene/index.ts'
import { turn } from './shelf-places.ts'
import type { Host, Zork } from './types.ts'
import { tellEnding, tellEvent, tellRoom } from './words.ts'

/** A step is drawn at once and its effects are laid over it, so input never waits for an animation. */
export function mount(host: Host): Screen<Zork> {
  const { match, signal } = host
  let moment = momentOf(match)
  const now = () => moment
  const input = bindInput({
    host,
    now,
    hud: () => hud,
    refused: (refusal) => effects.refused(refusal),
    turnShelf,
  })
  const hud = createHud(host, input)
  const scene = createScene(host, hud.frame)
  const effects = createEffects({ host, hud, scene, now })

  /** Draws the moment at rest, with no effect left running. */
  function settle(): void {
    if (signal.aborted) return
    effects.finish()
    hud.bag.deselect()
    scene.draw(moment)
    hud.draw(moment, scene.plan)
    hud.status.setHealth(moment.view.health)
    hud.ending.show(moment.view)
    host.stage.requestDraw()
  }

  function turnShelf(): void {
    moment = { ...moment, shelf: turn(moment.shelf, scene.plan.shelfPlaces) }
    settle()
  }

  host.stage.onResize(settle, { signal })
  if (lacksArt(match.config))
    loadMoreArt().then(settle, () => host.notify('Some pictures of this dungeon could not be loaded.'))
  host.announce(tellRoom(moment.view))

  return {
    show() {
      moment = momentOf(match)
      hud.dismiss()
      settle()
    },
    play({ action, events }) {
      effects.finish()
      hud.dismiss()
      const earlier = moment
      hud.status.setHealth(earlier.view.health)
      const entered = events.find((event) => event.type === 'room-entered')
      moment = momentOf(match, entered ? undefined : earlier, action === 'look')
      scene.draw(moment, entered?.direction)
      hud.draw(moment, scene.plan)
      const told = events.map((event) => tellEvent(event, moment.view))
      if (match.status !== 'playing') told.push(tellEnding(match.status === 'won', moment.view))
      host.announce(told.join(' '))
      effects.play(events, earlier)
    },
    boundsOf: (entity) => boundsOf(entity, { host, hud, scene, moment }),
  }
}
