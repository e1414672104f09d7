export * from './engine.js'

// Pieces for any game
export { Armour, combat, combatEvents, damage, Damage, heal, Heal, Health } from './kit/combat/combat.js'
export { canDraw, draw, Draw, Drawn, Pile } from './kit/draw/draw.js'
export { countHeld, Give, inventory, Inventory, Item, Spend } from './kit/inventory/inventory.js'
export { addPoints, Multiplier, Points, Score, scoring, scoringEvents } from './kit/scoring/scoring.js'
export { PowerUpTimer, timerEvents, timers } from './kit/timers/timers.js'

// Pieces for real-time games
export { atan2, cos, sin } from './kit/angles/angles.js'
export { bounce } from './kit/physics/shots/bounce.js'
export { Hit, projectileEvents } from './kit/physics/shots/burst.js'
export {
  Body,
  Layer,
  Position,
  Projectile,
  Rebound,
  Solid,
  Target,
  Velocity,
} from './kit/physics/components.js'
export { hits } from './kit/physics/shots/hits.js'
export { movement, tilesInUse } from './kit/physics/movement.js'
export { contacts, type Contact } from './kit/physics/tick.js'
export { touching } from './kit/physics/touching.js'
export { createTileMap, type TileMap } from './kit/physics/tile-map.js'
