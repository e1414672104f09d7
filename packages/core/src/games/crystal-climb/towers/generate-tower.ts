import type { Chance } from '../../../index.js'
import type { ClimbConfig } from '../config-shape.js'
import { SYMBOLS } from '../kinds.js'
import { isOpening, planFloors, type Floor } from './floor-plan.js'
import { layHazards } from './lay-hazards.js'
import { laySetPieces, laySurfaces } from './lay-set-pieces.js'
import { passesCrystal, placeEnemies } from './place-enemies.js'
import { placePickups, type Placing } from './place-pickups.js'

// Saves replay through this folder. Any change to what it draws, or in which order, needs a config key and a migration.

/** A level as the rows of a drawn map. What the config turns off is left out last, so the rest stays the same. */
export function generateTower(level: number, config: ClimbConfig, chance: Chance): string[] {
  const { towers } = config
  const floors = planFloors(level, towers.designs.at((level - 1) % towers.designs.length), config, chance)
  laySetPieces(floors, chance)
  layHazards(floors, level, config, chance)
  laySurfaces(floors, chance)
  const pickups = placePickups(floors, level, config, chance)
  const enemies = placeEnemies(floors, pickups, level, chance)
  return drawTower(floors, towers.floorSpacingTiles, [
    ...pickups.filter(({ kind }) => config.extras || kind !== 'hourglass'),
    ...enemies.filter(
      (enemy) => towers.enemies && (towers.enemiesAtCrystal || !passesCrystal(enemy, pickups)),
    ),
  ])
}

function drawTower(floors: readonly Floor[], spacing: number, placings: readonly Placing[]): string[] {
  const cells = Array.from({ length: floors.length * spacing }, () => floors[0].ground.map((): string => '.'))
  const rowOf = (floor: Floor) => cells.length - 1 - floors.indexOf(floor) * spacing
  for (const floor of floors) {
    const row = rowOf(floor)
    for (const [column, ground] of floor.ground.entries()) {
      const surface = floor.surface[column]
      cells[row][column] = surface ? SYMBOLS[surface] : '#'
      if (ground === 'floor') continue
      if (ground === 'wall') for (let up = 1; up < spacing; up++) cells[row - up][column] = '#'
      else if (ground === 'gap') cells[row][column] = '.'
      else cells[isOpening(ground) || ground === 'plank' ? row : row - 1][column] = SYMBOLS[ground]
    }
    if (floor.piece === 'water') cells[row][floor.entries[0]] = SYMBOLS.water
    for (const column of floor.entries) {
      if (floor === floors[0]) cells[row - 1][column] = SYMBOLS.player
      else if (floor.ground[column] !== 'plank')
        for (let rung = 0; rung < spacing; rung++)
          cells[row + rung][column] = floor.ground[column] === 'lift' ? SYMBOLS.lift : 'H'
    }
    if (floor === floors.at(-1)) cells[row - 1][floor.exits[0]] = SYMBOLS.door
  }
  for (const { kind, floor, column, lift } of placings) cells[rowOf(floor) - 1 - lift][column] = SYMBOLS[kind]
  return cells.map((row) => row.join(''))
}
