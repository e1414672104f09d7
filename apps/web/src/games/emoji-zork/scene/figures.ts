import type { Container } from 'pixi.js'
import { carried, type Moment } from '../moment.ts'
import type { Point } from '../types.ts'
import { SIZES } from './floor-plan.ts'
import type { Painter } from './painter.ts'

const CENTRE = { x: 0, y: 0 }

/** Where the hero holds an item with each effect. */
const HANDS = [
  ['light', { x: -27, y: 3 }, 24],
  ['block', { x: -13, y: 20 }, 26],
  ['attack', { x: 32, y: 4 }, 34],
] as const

/** Someone or something that stands on the floor. Effects move the container, and idle movements what is in it. */
export function paintFigure({ shape, group, emoji }: Painter, picture: string, size: number, at: Point) {
  shape('disc', {
    x: at.x,
    y: at.y + size * 0.47,
    width: size * 0.9,
    height: size * 0.2,
    tint: '#2a1840',
    alpha: 0.2,
  })
  const figure = group(at)
  return { figure, body: emoji(picture, size, CENTRE, figure) }
}

export function paintHero(painter: Painter, moment: Moment): Container {
  const { figure, body } = paintFigure(painter, '🧝', SIZES.hero, painter.plan.hero)
  for (const [effect, hand, size] of HANDS) {
    const name = carried(moment, effect).at(-1)
    if (name !== undefined) painter.emoji(moment.config.items[name].emoji, size, hand, body)
  }
  painter.move((seconds) => (body.y = Math.sin(seconds * 2.2)))
  return figure
}

export function paintEnemy(painter: Painter, kind: Moment['config']['enemies'][string]): Container {
  const { figure, body } = paintFigure(painter, kind.emoji, SIZES.enemy, painter.plan.enemy)
  const restless = !kind.lurks && kind.relentless
  painter.move((seconds) => {
    body.y = restless ? 5 * Math.sin(seconds * 7) - 4 : 2 * Math.sin(seconds * 2.6)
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
      puff.position.set(-34 - 44 * way, -12 + (at - 1) * 12 * way)
      puff.scale.set(0.3 + 0.8 * way)
      puff.alpha = 1 - way ** 3
    })
  }
}

/** What lurks in a dark room snores in the corner while there is light. */
export function paintSleeper({ plan, emoji, move }: Painter, picture: string): void {
  const place = { x: plan.enemy.x + 6, y: plan.enemy.y + 16 }
  const sleeper = emoji(picture, 40, place)
  sleeper.rotation = 0.5
  sleeper.alpha = 0.75
  const snore = emoji('💤', 20, place)
  move((seconds) => {
    const way = (seconds / 2.4) % 1
    snore.position.set(place.x + 16 + 8 * way, place.y - 22 - 14 * way)
    snore.alpha = Math.sin(way * Math.PI)
  })
}
