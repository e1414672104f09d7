import type { Container } from 'pixi.js'
import { BODY, BRUTE, CAPE, HEADS } from '../art/cast.ts'
import { carried, type Moment } from '../moment.ts'
import type { Point } from '../types.ts'
import { SIZES } from './floor-plan.ts'
import type { Painter } from './painter.ts'

const CENTRE = { x: 0, y: 0 }

const HILT_UP = '🗡️'
const FACES = '👹👺'

/** Where the hero, whose feet are the origin, carries an item with each effect. */
const HANDS = [
  ['block', { x: -17, y: -29 }, 31],
  ['attack', { x: 33, y: -43 }, 40],
] as const

/** A place on the floor, with its shadow. Effects move it, and idle movements what is in it. */
function paintFooting({ shape, group }: Painter, size: number, at: Point): Container {
  const footing = group(at)
  shape(
    'glow',
    { x: 0, y: size * 0.48, width: size * 1.25, height: size * 0.3, tint: '#120a24', alpha: 0.8 },
    footing,
  )
  return footing
}

export function paintFigure(painter: Painter, emoji: string, size: number, at: Point) {
  const figure = paintFooting(painter, size, at)
  return { figure, body: painter.figure(emoji, size, CENTRE, figure) }
}

export function paintHero(painter: Painter, moment: Moment): Container {
  const { group, picture, move } = painter
  const figure = paintFooting(painter, SIZES.hero, painter.plan.hero)
  const body = group({ x: 0, y: SIZES.hero / 2 }, figure)
  const [cape, , head] = [CAPE, BODY, HEADS.awake].map((part) => picture(part, CENTRE, body))
  for (const [effect, hand, size] of HANDS) {
    const name = carried(moment, effect).at(-1)
    if (name === undefined) continue
    const { emoji } = moment.config.items[name]
    painter.figure(emoji, size, hand, body).rotation = HILT_UP.includes(emoji) ? Math.PI : 0
  }
  move((seconds) => {
    body.scale.y = 1 + 0.012 * Math.sin(seconds * 2.2)
    head.y = 0.7 + 0.7 * Math.sin(seconds * 2.2 + 1)
    head.texture = (seconds % 3.7 > 3.56 ? HEADS.blinking : HEADS.awake)()
    cape.scale.x = 1 + 0.07 * Math.sin(seconds * 1.7)
  })
  return figure
}

/** The tougher an enemy is, the larger it stands. */
export function paintEnemy(painter: Painter, kind: Moment['config']['enemies'][string]): Container {
  const figure = paintFooting(painter, SIZES.enemy, painter.plan.enemy)
  const body = painter.group(CENTRE, figure)
  const feet = { x: 0, y: SIZES.enemy / 2 }
  const size = SIZES.enemy * Math.min(1.3, 0.7 + 0.12 * (kind.lurks ? 1 : kind.health))
  if (FACES.includes(kind.emoji)) {
    painter.picture(BRUTE, feet, body)
    painter.figure(kind.emoji, 60, { x: -1, y: feet.y - 72 }, body)
  } else painter.figure(kind.emoji, size, { x: 0, y: feet.y - size / 2 }, body)
  const restless = !kind.lurks && kind.relentless
  painter.move((seconds) => {
    body.y = restless ? 5 * Math.sin(seconds * 7) - 18 : Math.sin(seconds * 2.6)
    body.rotation = 0.04 * Math.sin(seconds * (restless ? 5 : 1.3))
  })
  if (!kind.lurks && kind.breath) paintBreath(painter, kind.breath, figure)
  return figure
}

function paintBreath({ emoji, move }: Painter, breath: string, figure: Container): void {
  for (let at = 0; at < 3; at++) {
    const puff = emoji(breath, 40, CENTRE, figure)
    move((seconds) => {
      const way = Math.min(1, ((seconds + 2.6 - at * 0.2) % 2.6) / 1.2)
      puff.position.set(-44 - 44 * way, -28 + (at - 1) * 12 * way)
      puff.scale.set(0.3 + 0.8 * way)
      puff.alpha = 1 - way ** 3
    })
  }
}

/** What lurks in a dark room snores in the corner while there is light. */
export function paintSleeper(painter: Painter, picture: string): void {
  const { plan, emoji, move } = painter
  const place = { x: plan.enemy.x + 6, y: plan.enemy.y + 16 }
  const { body } = paintFigure(painter, picture, 58, place)
  body.rotation = 0.25
  const snore = emoji('💤', 20, place)
  move((seconds) => {
    const way = (seconds / 2.4) % 1
    snore.position.set(place.x + 16 + 8 * way, place.y - 22 - 14 * way)
    snore.alpha = Math.sin(way * Math.PI)
  })
}
