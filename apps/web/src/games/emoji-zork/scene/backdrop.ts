import type { Texture } from 'pixi.js'
import { paintTexture } from '../../../shell/index.ts'
import { Brush } from '../../painting.ts'
import { fill } from '../../panorama.ts'
import type { FilmSet } from '../art/set.ts'
import { DEFAULT_COLOUR, settingOf } from '../art/settings.ts'
import { depths } from '../later-art.ts'
import type { Moment } from '../moment.ts'
import type { FloorPlan } from './floor-plan.ts'

/** The page behind the toolbar, into which each room fades. */
const DUSK = '#140e28'
/** A backdrop is as large as the screen, and finer pixels than this would only cost memory. */
const FINEST_RESOLUTION = 2

/** Returns a function that gives a room's picture. Only the last two are kept: one may still be sliding out. */
export function createBackdrops(signal: AbortSignal) {
  const kept: { key: string; texture: Texture }[] = []
  signal.addEventListener('abort', () => kept.forEach(({ texture }) => texture.destroy(true)), { once: true })

  return (moment: Moment, plan: FloorPlan): Texture => {
    const { room, dark, exits } = moment.view
    const ways = exits.map((exit) => [exit.direction, exit.dark])
    const setting = settingOf(moment.config.rooms[room], depths?.INTERIORS).rooms
    const key = JSON.stringify([
      room,
      setting,
      dark,
      ways,
      plan.screen,
      plan.width,
      plan.height,
      devicePixelRatio,
    ])
    if (kept[0]?.key !== key) kept.unshift({ key, texture: paintBackdrop(moment, plan) })
    for (const { texture } of kept.splice(2)) texture.destroy(true)
    return kept[0].texture
  }
}

function paintBackdrop({ view, config }: Moment, plan: FloorPlan): Texture {
  const { screen, scale, horizon, corner } = plan
  const room = config.rooms[view.room]
  const origin = { x: plan.width / 2 - screen.x, y: horizon - screen.y }
  const resolution = Math.min(devicePixelRatio, FINEST_RESOLUTION)
  const sheet = {
    width: Math.ceil(screen.width * scale),
    height: Math.ceil(screen.height * scale),
    resolution,
  }
  return paintTexture(sheet, (pen) => {
    pen.scale(scale, scale)
    pen.translate(origin.x, origin.y)
    const set = {
      brush: new Brush(pen),
      reach: Math.max(origin.x, screen.width - origin.x) + 1,
      top: -origin.y,
      bottom: screen.height - origin.y + 1,
      corner,
      front: plan.doorway('south').y - horizon,
      colour: room.colour ?? DEFAULT_COLOUR,
      exits: view.exits,
    }
    if (view.dark) fill(set, set.top, set.bottom, ['#07040d', '#07040d'])
    else settingOf(room, depths?.INTERIORS).paint(set)
    darkenEdges(set)
  })
}

/** It draws the eye to the middle, and gives the status bar and the controls a quiet ground. */
function darkenEdges(set: FilmSet): void {
  const { brush, reach, top, bottom, front } = set
  const height = bottom - top
  const clear = `${DUSK}00`
  brush.box(brush.radial(0, 20, Math.hypot(reach, height / 2), [clear, clear, `${DUSK}30`, `${DUSK}b0`]), [
    -reach,
    top,
    2 * reach,
    height,
  ])
  fill(set, top, top + 46, [DUSK, `${DUSK}60`, clear])
  fill(set, front + 10, Math.max(bottom, front + 150), [clear, `${DUSK}b0`, `${DUSK}e0`, DUSK])
}
