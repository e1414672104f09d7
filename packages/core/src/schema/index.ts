// What a game declares with. The kit is written with these alone.

export { didYouMean } from '../basics/did-you-mean.js'
export { ConfigError, IllegalActionError, SaveError, SystemError } from '../basics/errors.js'
export type { Seed } from '../basics/generator.js'
export type { Chance } from './chance.js'
export {
  defineComponent,
  Owner,
  type Component,
  type Entity,
  type Part,
  type Query,
  type TypedComponent,
} from './component.js'
export type { Question } from './ask.js'
export { deck, type Deck } from './deck.js'
export type { Display, Face, Spot } from './display.js'
export { parseConfig } from './config/parse-config.js'
export { defineGame, type MovesContext, type WorldOf } from './define-game.js'
export { event, type EventShape, type EventsIn, type GameEvent } from './event.js'
export { bag, bool, float, grid, int, list, oneOf, perPlayer, secret, tally } from './fields.js'
export type {
  ActionOf,
  ConfigInputOf,
  ConfigOf,
  EventOf,
  Game,
  InvariantContext,
  PolicyContext,
  Searching,
  TrainedBot,
  PolicyOf,
  ViewOf,
} from './game.js'
export { defineMessage, type Message } from './message.js'
export type { LogEntry } from './migration.js'
export { range } from './move.js'
export { defineQuery } from './query.js'
export type { Bag, CardPile, Grid, List, ListPile, ReadonlyStateOf, StateOf } from './state-types.js'
export type { ReadonlyWorld, Status, World } from './world.js'

// Nobody needs to write these, but a project that emits declarations must be able to name what the compiler infers.
export type { DefinedGame, GameRules } from './define-game.js'
export type {
  BagField,
  GridField,
  ListField,
  PerPlayerField,
  PileField,
  ScalarField,
  SecretField,
  TallyField,
} from './fields.js'
export type { Ask, AskAll } from './ask.js'
export type { Addressed } from './message.js'
export type { ArgumentsOf, MoveDefinition } from './move.js'
export type { ReadonlyBag, ReadonlyGrid, ReadonlyList, ReadonlyPile, VisibleState } from './state-types.js'
export type { Reading } from './world.js'
