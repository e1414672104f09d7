import type { PolicyContext } from '../../../index.js'
import { actionName, type ActionName, type Buttons } from '../actions.js'
import type { ClimbConfig } from '../config-shape.js'
import type { ClimbView } from '../view.js'
import { advance } from './advance.js'
import { chooseGoal } from './goal.js'
import { isOnFloor, survey, type Survey } from './survey.js'

const IDLE: Buttons = { horizontal: 0, vertical: 0, jump: false, fire: false }
/** An enemy this near is jumped on. */
const POUNCE_TILES = 1.6
/** A ladder's top is not safe while an enemy this near comes toward it. */
const AMBUSH_TILES = 1.8

/**
 * Goes floor by floor to the door, fetches the power-ups on its way, shoots what it can and stomps the rest. It knows
 * generated towers; on a drawn map it only does its best.
 */
export function climber({ view, config }: PolicyContext<ActionName, ClimbView, ClimbConfig>): ActionName {
  if (view.player.climbing) return actionName(onLadder(view, config))
  const here = survey(view, config)
  return actionName({ ...(pounce(here) ?? travel(here)), fire: wantsToFire(here) })
}

function onLadder({ player, door, map, enemies, timers }: ClimbView, config: ClimbConfig): Buttons {
  const { tileSizePx } = config
  const headRow = Math.floor((player.y - config.player.heightPx / 2) / tileSizePx)
  let topRow = headRow + 1
  while (map[topRow - 1]?.[Math.floor(player.x / tileSizePx)] === 'H') topRow--
  if (door.y > (topRow + 1) * tileSizePx && door.y > player.y - tileSizePx) return { ...IDLE, vertical: 1 }

  const headroomPx = player.y - config.player.heightPx / 2 - topRow * tileSizePx
  const aboutToEmerge = headroomPx >= 0 && headroomPx < tileSizePx / 4
  const ambushed = enemies.some(({ kind, state, x, y, facing }) => {
    // A spider in its place waits for good, so waiting for it would never end.
    if ((kind === 'spider' && state === 'waiting') || !isOnFloor(y, topRow, config)) return false
    const aheadPx = facing === 'right' ? player.x - x : x - player.x
    return aheadPx > -config.enemies.widthPx && aheadPx < AMBUSH_TILES * tileSizePx
  })
  return { ...IDLE, vertical: aboutToEmerge && ambushed && timers.pendant === 0 ? 0 : -1 }
}

function travel(here: Survey): Buttons {
  const { player } = here.view
  const lift = here.pieces.find(({ id, kind }) => id === player.footing && kind === 'lift')
  const isAboard = lift && Math.abs(lift.x - player.x) < lift.width / 2
  if (isAboard && here.floorRow > lift.row) return IDLE
  const goal = chooseGoal(here)
  const atLadder = goal.vertical !== 0 && Math.abs(goal.x - player.x) <= here.config.tileSizePx / 4
  if (atLadder) return { ...IDLE, vertical: goal.vertical }
  return { ...IDLE, ...advance(here, goal.x) }
}

/** Jumps when an enemy is near, and steers onto it once above it. */
function pounce(here: Survey): Buttons | undefined {
  const { config, view } = here
  const { player } = view
  const distanceTo = ({ x }: { x: number }) => Math.abs(x - player.x)
  const [prey] = here.enemies
    .filter((enemy) => distanceTo(enemy) < POUNCE_TILES * config.tileSizePx)
    .sort((a, b) => distanceTo(a) - distanceTo(b))
  if (prey === undefined || view.timers.pendant > 0) return undefined
  if (player.onGround) return { ...IDLE, jump: true }
  const isAbove = prey.y - player.y > (config.player.heightPx + config.enemies.heightPx) / 2
  return isAbove ? { ...IDLE, ...advance(here, prey.x) } : IDLE
}

/** At any enemy ahead, and now and then for the joy of it, with a tile between two shots. */
function wantsToFire({ view, config, enemies }: Survey): boolean {
  const { player, timers, projectiles } = view
  if (timers.crystal === 0 || projectiles.some(({ distance }) => distance < config.tileSizePx)) return false
  return timers.crystal % 60 === 0 || enemies.some(({ x }) => x > player.x === (player.facing === 'right'))
}
