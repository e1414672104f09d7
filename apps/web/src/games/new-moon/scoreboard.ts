import { Container } from 'pixi.js'
import { blend, type Pen } from '../../shell/index.ts'
import { disc, FAINT, fit, GOLD, INK, OUTLINE, type Brush } from './brush.ts'
import type { Layout } from './layout.ts'

const GAP = 7

/** The level, the score against the milestone, the multiplier, and the best score if there is one. */
export function createScoreboard(brush: Brush, layout: Layout, bestScore: number | undefined) {
  const level = brush.text('', 19, INK)
  level.anchor.x = 0
  level.position.copyFrom(layout.level)

  const points = brush.text('', 40, '#fff', OUTLINE)
  const goal = brush.text('', 22, INK, OUTLINE)
  goal.y = 5
  const score = new Container({ ...layout.score, children: [points, goal] })

  const best = brush.text(bestScore === undefined ? '' : `Best\n${bestScore}`, 16, '#fff', OUTLINE)
  best.position.copyFrom(layout.best)
  fit(best, 70)

  const factor = brush.text('', 24, '#3a2600')
  const multiplier = new Container({
    ...layout.multiplier,
    children: [brush.glow(100, GOLD), brush.picture('badge', 60, paintBadge), factor],
  })

  return {
    view: new Container({ children: [level, best, score, multiplier] }),
    score,
    multiplier,
    /** At the end it gives way to the result's own. */
    best,
    showLevel(current: number, levels: number): void {
      level.text = `Level ${current} of ${levels}`
      fit(level, 130)
    },
    showScore(current: number, milestone: number): void {
      points.text = current
      points.tint = current >= milestone ? GOLD : INK
      best.tint = bestScore !== undefined && current > bestScore ? GOLD : FAINT
      goal.text = `/ ${milestone}`
      fit(points, 170)
      fit(goal, 110)
      points.x = -(goal.width + GAP) / 2
      goal.x = (points.width + GAP) / 2
    },
    showMultiplier(current: number): void {
      multiplier.visible = current > 1
      factor.text = `×${current}`
      fit(factor, 42)
    },
  }
}

function paintBadge(pen: Pen): void {
  pen.beginPath()
  for (let corner = 0; corner < 24; corner++) {
    const reach = corner % 2 === 0 ? 29 : 25
    pen.lineTo(reach * Math.cos((corner * Math.PI) / 12), reach * Math.sin((corner * Math.PI) / 12))
  }
  pen.fillStyle = '#f2a922'
  pen.fill()
  disc(pen, 0, 0, 23, blend(pen.createLinearGradient(0, -23, 0, 23), '#fff0ad', '#ffcb3d'))
}
