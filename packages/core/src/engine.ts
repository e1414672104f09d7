export { createChance, type Chance } from './kernel/chance.js'
export type { Choice } from './kernel/choices.js'
export { parseConfig } from './schema/config/parse-config.js'
export { createMatch, type MatchOptions } from './match/create-match.js'
export { didYouMean } from './basics/did-you-mean.js'
export {
  defineComponent,
  type Component,
  type Entity,
  type Part,
  type Query,
  type TypedComponent,
} from './schema/component.js'
export { defineMessage, type Message } from './schema/message.js'
export { defineQuery } from './schema/query.js'
export { ConfigError, IllegalActionError, SaveError, SystemError } from './basics/errors.js'
export { event, type EventShape, type EventsIn, type GameEvent } from './schema/event.js'
export { defineGame, type MovesContext } from './schema/define-game.js'
export { range } from './schema/move.js'
export { bag, bool, float, grid, int, list, oneOf, perPlayer, secret, tally } from './schema/fields.js'
export type { Bag, Grid, List, ReadonlyStateOf, StateOf } from './schema/state-types.js'
export {
  type ActionOf,
  type ConfigInputOf,
  type ConfigOf,
  type EventOf,
  type Game,
  type GameDefinition,
  type InvariantContext,
  type PolicyContext,
  type PolicyOf,
  type ViewOf,
} from './schema/game.js'
export type { Seed } from './basics/generator.js'
export type { Match, MatchOf, PlayedStep, Snapshot } from './match/match.js'
export {
  createSession,
  type Bot,
  type Session,
  type SessionChange,
  type SessionOptions,
} from './match/session.js'
export { loadMatch } from './match/saves/load-match.js'
export { readSave } from './match/saves/read-save.js'
export type { LogEntry } from './schema/migration.js'
export type { SaveFile } from './match/saves/save-file.js'
export type { ReadonlyWorld, Status, World } from './schema/world.js'

// Nobody needs to write these, but a project that emits declarations must be able to name what the compiler infers.
export type { DefinedGame, GameRules } from './schema/define-game.js'
export type { ArgumentsOf, MoveDefinition } from './schema/move.js'
export type { Addressed } from './schema/message.js'
export type { Reading } from './schema/world.js'
export type {
  BagField,
  GridField,
  ListField,
  PerPlayerField,
  ScalarField,
  SecretField,
  TallyField,
} from './schema/fields.js'
export type { ReadonlyBag, ReadonlyGrid, ReadonlyList, VisibleState } from './schema/state-types.js'
