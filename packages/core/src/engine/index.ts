export { createChance, type Chance } from './chance.js'
export { parseConfig } from './config/parse-config.js'
export { createMatch, type MatchOptions } from './create-match.js'
export { didYouMean } from './did-you-mean.js'
export { defineComponent, type Component, type Entity, type Part } from './ecs/component.js'
export { defineMessage, type Message } from './ecs/message.js'
export { defineQuery, type Query } from './ecs/query.js'
export { ConfigError, IllegalActionError, SaveError, SystemError } from './errors.js'
export { event, type EventShape, type EventsIn, type GameEvent } from './event.js'
export {
  defineGame,
  type ActionOf,
  type ConfigInputOf,
  type ConfigOf,
  type EventOf,
  type Game,
  type GameDefinition,
  type InvariantContext,
  type PolicyContext,
  type ViewOf,
} from './game.js'
export type { Seed } from './generator.js'
export type { Match, MatchOf, Snapshot } from './match.js'
export { loadMatch } from './saves/load-match.js'
export { readSave } from './saves/read-save.js'
export type { LogEntry, SaveFile } from './saves/save-file.js'
export type { ReadonlyWorld, Status, World } from './world.js'
