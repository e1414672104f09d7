import { Sprite, type Container, type Texture } from 'pixi.js'
import { CREST } from '../art/cast.ts'
import { settingOf } from '../art/settings.ts'
import { depths } from '../later-art.ts'
import type { Moment } from '../moment.ts'
import { darknessOf } from '../pictograms.ts'
import type { Direction } from '../types.ts'
import { paintDoorway } from './doorway.ts'
import { paintEnemy, paintFigure, paintHero, paintSleeper } from './figures.ts'
import { SIZES } from './floor-plan.ts'
import type { Painter } from './painter.ts'
import { paintScenery } from './scenery.ts'
import { paintShelf } from './shelf.ts'

/** The parts of a drawn room that effects move. */
export interface Room {
  readonly painter: Painter
  readonly hero?: Container
  readonly enemy?: Container
  readonly items: readonly (Container | undefined)[]
  readonly doorways: ReadonlyMap<Direction, Container>
}

export function paintRoom(painter: Painter, moment: Moment, backdrop: Texture): Room {
  const { view, config } = moment
  const { plan } = painter
  painter.root.addChild(new Sprite({ texture: backdrop, ...plan.screen }))
  if (view.dark) return paintDarkness(painter, moment)
  const room = config.rooms[view.room]
  const dweller = room.enemy === undefined ? undefined : config.enemies[room.enemy]

  paintScenery(painter, room.scenery ?? [], settingOf(room, depths?.INTERIORS))
  painter.picture(CREST, plan.emblem).scale.set(0.86)
  painter.emoji(room.emoji, 34, { x: plan.emblem.x, y: plan.emblem.y - 1 })
  const items = paintShelf(painter, moment)
  for (const [at, { emoji }] of Object.values(room.fixtures ?? {}).entries())
    paintFigure(painter, emoji, SIZES.fixture, plan.fixture(at, room))
  if (dweller?.lurks) paintSleeper(painter, dweller.emoji)
  return {
    painter,
    doorways: new Map(view.exits.map((exit) => [exit.direction, paintDoorway(painter, exit, config)])),
    hero: paintHero(painter, moment),
    enemy: view.enemy ? paintEnemy(painter, config.enemies[view.enemy.kind]) : undefined,
    items,
  }
}

function paintDarkness(painter: Painter, { view, config }: Moment): Room {
  const { width, height } = painter.plan
  const centre = { x: width / 2, y: height / 2 }
  painter.shape('glow', { ...centre, width: 420, tint: '#3a2a5e' })
  for (const [at, emoji] of darknessOf(view.room, config).entries())
    painter.emoji(emoji, 96, { x: centre.x + (at - 0.5) * 108, y: centre.y })
  return { painter, items: [], doorways: new Map() }
}
