import { Container } from 'pixi.js'
import { blend, type Pen } from '../../shell/index.ts'
import { disc, fit, GOLD, type Brush } from './brush.ts'
import type { Layout } from './layout.ts'

export const BAG_SIZE = 150
export const BAG_FOOT = 66

const BODY = 'M-23-32C-44-20-64 6-63 33C-62 58-40 66 0 66S62 58 63 33C64 6 44-20 23-32Z'
const COLLAR =
  'M-22-30C-26-40-36-47-39-57Q-30-50-20-52Q-10-46 0-50Q10-46 20-52Q30-50 39-57C36-47 26-40 22-30Z'
const FOLDS =
  'M-16-26Q-32-12-38 6M-5-25Q-9-16-10-9M7-25Q12-17 13-10M17-26Q33-13 39 3M-12-35-18-47M0-35V-45M12-35 18-47'
const CORD = 'M-25-32Q0-23 25-32M21-30Q38-28 42-13M21-30Q27-20 27-6'
const STARS = [
  [-44, 30, 5],
  [45, 36, 4],
  [-32, 51, 2.5],
  [46, 16, 2.5],
  [30, 54, 2.5],
]

export function createBag(brush: Brush, { bag: { x, y } }: Layout) {
  const shadow = brush.glow(190, '#000')
  shadow.height = 36
  shadow.y = BAG_FOOT
  const aura = brush.glow(230, '#8f7bff')
  aura.alpha = 0.35
  const count = brush.text('', 36, '#fff4d1')
  count.y = 27
  // It squashes from its foot.
  const body = new Container({ y: BAG_FOOT, children: [brush.picture('bag', BAG_SIZE, paintBag), count] })
  body.pivot.y = BAG_FOOT
  return {
    view: new Container({ x, y, children: [aura, shadow, body] }),
    body,
    mouth: { x, y: y - 52 },
    show(orbsLeft: number): void {
      count.text = orbsLeft
      fit(count, 44)
      body.tint = orbsLeft === 0 ? '#8b87a8' : '#fff'
    },
  }
}

function paintBag(pen: Pen): void {
  pen.lineCap = 'round'
  pen.beginPath()
  pen.ellipse(0, -56, 39, 10, 0, 0, 2 * Math.PI)
  pen.fillStyle = blend(pen.createRadialGradient(0, -48, 0, 0, -48, 40), '#ffe7a3', '#7a4bc9', '#35207c')
  pen.fill()
  pen.fillStyle = blend(pen.createLinearGradient(0, -56, 0, -30), '#9b7bff', '#5a3cc0')
  pen.fill(new Path2D(COLLAR))
  pen.fillStyle = blend(pen.createRadialGradient(-22, -2, 0, -8, 10, 82), '#9673ff', '#6a46d8', '#3a2390')
  pen.fill(new Path2D(BODY))
  stroke(pen, FOLDS, 2.2, '#2c186e66')

  disc(pen, 0, 27, 28, '#2a176b99')
  pen.setLineDash([3, 4.1])
  pen.lineWidth = 1.4
  pen.strokeStyle = '#ffd66bcc'
  pen.stroke()
  pen.setLineDash([])

  pen.fillStyle = '#ffe7a3dd'
  for (const [x, y, size] of STARS) {
    pen.fill(
      new Path2D(
        `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}`,
      ),
    )
  }

  stroke(pen, CORD, 6, '#9a6516')
  stroke(pen, CORD, 4, GOLD)
  for (const [x, y] of [
    [21, -30],
    [42, -12],
    [27, -5],
  ]) {
    disc(pen, x, y, 5, '#9a6516')
    disc(pen, x, y - 0.4, 4, GOLD)
  }
}

function stroke(pen: Pen, path: string, width: number, colour: string): void {
  pen.lineWidth = width
  pen.strokeStyle = colour
  pen.stroke(new Path2D(path))
}
