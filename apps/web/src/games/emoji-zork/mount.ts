import { emojiPicture, type PlayedStep, type Screen } from '../../shell/index.ts'
import { onSignOfPlayer } from '../sign-of-player.ts'
import { boundsOf } from './bounds.ts'
import { createEffects } from './effects/index.ts'
import { createHud } from './hud/index.ts'
import { bindInput } from './input.ts'
import { canDraw, loadLaterArt } from './later-art.ts'
import { momentOf, type Moment } from './moment.ts'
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
  let laterArt: 'unasked' | 'coming' | 'come' = 'unasked'
  /** While the room is hidden for want of art: what draws it when that has come. */
  let withheld: (() => void) | undefined

  function fetchLaterArt(): void {
    if (laterArt !== 'unasked') return
    laterArt = 'coming'
    void loadLaterArt(match.config)
      .catch(() =>
        host.notify('Some pictures could not be loaded. Check your connection, and reload the page.'),
      )
      .then(() => {
        laterArt = 'come'
        if (signal.aborted) return
        for (const image of hud.root.querySelectorAll('img'))
          if (image.dataset.emoji) image.src = emojiPicture(image.dataset.emoji).src
        withheld?.()
        host.stage.requestDraw()
      })
  }

  /** Returns whether the moment can be seen. If not, `redraw` runs when it can. */
  function unveil(redraw: () => void): boolean {
    withheld = laterArt === 'come' || canDraw(moment) ? undefined : redraw
    host.scene.alpha = withheld ? 0 : 1
    hud.root.ariaBusy = String(withheld !== undefined)
    if (withheld || match.steps > 0) fetchLaterArt()
    return !withheld
  }

  /** Draws the moment at rest, with no effect left running. */
  function settle(): void {
    effects.finish()
    hud.bag.deselect()
    unveil(settle)
    scene.draw(moment)
    hud.draw(moment, scene.plan)
    hud.status.setHealth(moment.view.health)
    hud.ending.show(moment.view)
    host.stage.requestDraw()
  }

  function enact(step: PlayedStep<Zork>, earlier: Moment): void {
    effects.finish()
    const isSeen = unveil(() => enact(step, earlier))
    hud.status.setHealth(earlier.view.health)
    scene.draw(moment, step.events.find((event) => event.type === 'room-entered')?.direction)
    hud.draw(moment, scene.plan)
    if (isSeen) effects.play(step.events, earlier)
  }

  function turnShelf(): void {
    moment = { ...moment, shelf: turn(moment.shelf, scene.plan.shelfPlaces) }
    settle()
  }

  host.stage.onResize(settle, { signal })
  onSignOfPlayer(fetchLaterArt, signal)
  host.announce(tellRoom(moment.view))

  return {
    show() {
      moment = momentOf(match)
      hud.dismiss()
      settle()
    },
    play(step) {
      effects.finish()
      hud.dismiss()
      const earlier = moment
      const hasMoved = step.events.some(({ type }) => type === 'room-entered')
      moment = momentOf(match, hasMoved ? undefined : earlier, step.action === 'look')
      const told = step.events.map((event) => tellEvent(event, moment.view))
      if (match.status !== 'playing') told.push(tellEnding(match.status === 'won', moment.view))
      host.announce(told.join(' '))
      enact(step, earlier)
    },
    boundsOf: (entity) => boundsOf(entity, { host, hud, scene, moment }),
  }
}
