import { Health, Multiplier, Pile, Score } from '../../index.js'
import { Progress } from './components.js'
import { currentLevel, type NewMoonState } from './world.js'

export interface NewMoonView {
  level: number
  levels: number
  score: number
  milestone: number
  health: number
  maxHealth: number
  multiplier: number
  bombsPulled: number
  /** How many are left of each orb that the level began with, zeros included. */
  bag: Record<string, number>
}

export function view({ world }: { world: NewMoonState }): NewMoonView {
  const player = world.only(Progress)
  const progress = world.columns(Progress)
  const health = world.columns(Health)
  const { milestone, orbs } = currentLevel(world, player)
  const { kind, count } = world.columns(Pile)
  const bag: Record<string, number> = {}
  for (const pile of world.query(Pile)) if (kind[pile] < orbs.length) bag[orbs[kind[pile]].name] = count[pile]
  return {
    level: progress.level[player],
    levels: world.data.length,
    score: world.columns(Score).points[player],
    milestone,
    health: health.current[player],
    maxHealth: health.max[player],
    multiplier: world.columns(Multiplier).factor[player],
    bombsPulled: progress.bombsPulled[player],
    bag,
  }
}
