// All that the first screen does without. later-art.ts fetches it.

export { paintEnding } from './art/endings.ts'
export { INTERIORS } from './art/interiors.ts'
export { default as emoji } from './depths.emoji'
export { drawMap } from './hud/map.ts'
