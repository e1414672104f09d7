import { Container, type Sprite } from 'pixi.js'
import { emojiPicture, type Pen } from '../../shell/index.ts'
import { fit, INK, type Brush } from './brush.ts'
import type { Layout, Point } from './layout.ts'

const SIZE = 26
const PITCH = 27
/** More than this are shown as one heart and a number. */
const MOST_HEARTS = 7
const CRACK = 'M0-13 2-5-2-1 2 4 0 13'

export function createHearts(brush: Brush, { hearts: end }: Layout, maxHealth: number) {
  const counted = maxHealth > MOST_HEARTS
  const count = counted ? 1 : maxHealth
  const placeOf = (heart: number): Point => ({
    x: end.x - SIZE / 2 - Math.max(0, count - 1 - heart) * PITCH,
    y: end.y,
  })
  const whole = () => brush.picture('heart', SIZE, paintHeart)
  const view = new Container()
  const hearts = Array.from({ length: count }, (_, heart) => {
    view.addChild(brush.picture('lost heart', SIZE, paintLostHeart)).position.copyFrom(placeOf(heart))
    return view.addChild(new Container({ ...placeOf(heart), children: [whole()] }))
  })
  const number = view.addChild(brush.text('', 19, INK))
  number.anchor.x = 1
  number.position.set(end.x - SIZE - 6, end.y)

  return {
    view,
    placeOf,
    /** The hearts between two amounts of health. */
    between: (low: number, high: number) => (counted ? hearts.slice(0, high - low) : hearts.slice(low, high)),
    half: (side: number): Sprite =>
      brush.picture(`heart half ${side}`, SIZE, (pen) => {
        pen.clip(new Path2D(`${CRACK}H${side * 13}V-13Z`))
        paintHeart(pen)
      }),
    show(health: number): void {
      hearts.forEach((heart, at) => (heart.visible = at < health))
      number.text = counted ? `${health} / ${maxHealth}` : ''
      fit(number, 150)
    },
  }
}

function paintHeart(pen: Pen): void {
  pen.drawImage(emojiPicture('❤️'), -SIZE / 2, -SIZE / 2, SIZE, SIZE)
}

function paintLostHeart(pen: Pen): void {
  pen.scale(0.92, 0.92)
  paintHeart(pen)
  pen.globalCompositeOperation = 'source-in'
  pen.fillStyle = '#a99bff40'
  pen.fillRect(-SIZE, -SIZE, 2 * SIZE, 2 * SIZE)
}
