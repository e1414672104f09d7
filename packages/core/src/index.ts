export * from './engine/index.js'

export { Armour } from './components/armour.js'
export { Health } from './components/health.js'
export { Multiplier } from './components/multiplier.js'
export { Pile } from './components/pile.js'
export { Score } from './components/score.js'

export { combat, combatEvents, Damage, Heal } from './systems/combat.js'
export { draw, Draw, Drawn } from './systems/draw.js'
export { Points, scoring, scoringEvents } from './systems/scoring.js'

export * from './item-pieces.js'
export * from './physics-pieces.js'
