import { configShape, type ClimbConfig, type Fault } from './config-shape.js'
import { mapFault } from './map-fault.js'
import { towerFault } from './towers/tower-fault.js'

export const configSchema = configShape.superRefine((config, context) => {
  if (context.issues.length > 0) return
  const fault = sizeFault(config) ?? ruleFault(config) ?? projectileFault(config) ?? levelFault(config)
  if (fault) context.addIssue({ code: 'custom', ...fault })
})

/** A body stands in one cell, so a larger one would begin inside a wall. */
function sizeFault(config: ClimbConfig): Fault | undefined {
  const { tileSizePx } = config
  const message = `must fit in a tile of ${tileSizePx} px.`
  for (const body of ['player', 'enemies', 'spikes', 'door'] as const) {
    for (const side of ['widthPx', 'heightPx'] as const) {
      if (config[body][side] > tileSizePx) return { path: [body, side], message }
    }
  }
  return config.pickups.sizePx > tileSizePx ? { path: ['pickups', 'sizePx'], message } : undefined
}

function ruleFault({ player, enemies, tileSizePx }: ClimbConfig): Fault | undefined {
  if (player.lives > player.maxLives) {
    return {
      path: ['player', 'lives'],
      message: `cannot be above player.maxLives, which is ${player.maxLives}.`,
    }
  }
  if (enemies.frog.hopHeightPx >= tileSizePx) {
    const message = `must be below a tile of ${tileSizePx} px, or a frog could hop off its floor.`
    return { path: ['enemies', 'frog', 'hopHeightPx'], message }
  }
  return undefined
}

function projectileFault({ projectiles, player }: ClimbConfig): Fault | undefined {
  if (projectiles[0].needs.length > 0) {
    return { path: ['projectiles', 0, 'needs'], message: 'must be empty: the first type is the plain shot.' }
  }
  const largestPx = Math.min(player.widthPx, player.heightPx)
  for (const [at, { kind, sizePx }] of projectiles.entries()) {
    if (projectiles.findIndex((other) => other.kind === kind) < at) {
      return {
        path: ['projectiles', at, 'kind'],
        message: `${JSON.stringify(kind)} names an earlier type too.`,
      }
    }
    if (sizePx > largestPx) {
      const message = `can be ${largestPx} at most: a shot starts inside the player.`
      return { path: ['projectiles', at, 'sizePx'], message }
    }
  }
  return undefined
}

function levelFault(config: ClimbConfig): Fault | undefined {
  const lastLevel = config.maps?.length ?? config.towers.count
  if (config.startLevel > lastLevel) {
    return { path: ['startLevel'], message: `is ${config.startLevel}, but the last level is ${lastLevel}.` }
  }
  if (config.maps === undefined) return towerFault(config)
  for (const [at, rows] of config.maps.entries()) {
    const fault = mapFault(rows)
    if (fault) return { path: ['maps', at, ...fault.path], message: fault.message }
  }
  return undefined
}
