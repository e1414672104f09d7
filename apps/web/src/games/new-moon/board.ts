import type { ViewOf } from '@orrery/core'
import type { newMoon } from '@orrery/core/games'
import { Container } from 'pixi.js'
import type { ScreenHost } from '../../shell/index.ts'
import { createBackdrop } from './backdrop.ts'
import { createBag } from './bag.ts'
import { createBrush } from './brush.ts'
import { createHearts } from './hearts.ts'
import { createJourney } from './journey.ts'
import { layOut } from './layout.ts'
import { createMoon, phaseOf } from './moon.ts'
import { pulledOrbs } from './pulled-orbs.ts'
import { createScoreboard } from './scoreboard.ts'
import { createTray } from './tray.ts'

export type NewMoon = typeof newMoon
export type Board = ReturnType<typeof createBoard>

export function orbsLeft({ bag }: ViewOf<NewMoon>): number {
  return Object.values(bag).reduce((sum, count) => sum + count, 0)
}

/** All that Pixi draws, for one size of the stage. It shows what it is told, which may lag behind the match. */
export function createBoard({ match, stage, bestScore }: ScreenHost<NewMoon>) {
  const layout = layOut(stage)
  const brush = createBrush(layout.scale * stage.pixelRatio)
  const backdrop = createBackdrop(layout, stage)
  const moon = createMoon(brush, layout)
  const bag = createBag(brush, layout)
  const tray = createTray(brush, layout)
  const hearts = createHearts(brush, layout, match.config.maxHealth)
  const scoreboard = createScoreboard(brush, layout, bestScore)
  const journey = createJourney(
    brush,
    layout,
    match.config.levels.map(({ milestone }) => milestone),
  )
  const backlights = new Container()
  const effects = new Container()
  const view = new Container({
    x: layout.left,
    y: layout.top,
    scale: layout.scale,
    children: [
      backlights,
      moon.view,
      journey.view,
      bag.view,
      tray.view,
      scoreboard.view,
      hearts.view,
      effects,
    ],
  })
  const shown = { level: 1, health: 0, score: 0, milestone: 0, lastMilestone: 0, orbsLeft: 0 }

  function showPhase(phase: number): void {
    moon.show(phase)
    backdrop.light(phase)
  }

  function drawScore(score: number): void {
    scoreboard.showScore(Math.round(score), shown.milestone)
    journey.show(score, shown.level)
    showPhase(phaseOf(score, shown.milestone, shown.lastMilestone))
  }

  function showHealth(health: number): void {
    shown.health = health
    hearts.show(health)
  }

  function showOrbsLeft(count: number): void {
    shown.orbsLeft = count
    bag.show(count)
  }

  return {
    view,
    backdrop,
    layout,
    brush,
    moon,
    bag,
    tray,
    hearts,
    scoreboard,
    backlights,
    effects,
    drawScore,
    showPhase,
    showHealth,
    showOrbsLeft,
    shown,
    /** Catches up with the match. */
    show(): void {
      const now = match.view()
      shown.level = now.level
      shown.milestone = now.milestone
      shown.lastMilestone = now.level > 1 ? match.config.levels[now.level - 2].milestone : 0
      shown.score = now.score
      drawScore(now.score)
      showOrbsLeft(orbsLeft(now))
      scoreboard.showLevel(now.level, now.levels)
      scoreboard.showMultiplier(now.multiplier)
      scoreboard.best.visible = match.status === 'playing'
      backdrop.show(now.level, match.status === 'won')
      showHealth(now.health)
      moon.crown(Number(match.status === 'won'))
      tray.show(pulledOrbs(match), shown.orbsLeft)
    },
    destroy(): void {
      view.destroy({ children: true })
      brush.destroy()
      backdrop.destroy()
    },
  }
}
