export * from './schema/index.js'

export { createChance } from './kernel/chance.js'
export type { Choice } from './kernel/move.js'
export type { SeenEntity } from './kernel/owners.js'
export { createMatch, type MatchOptions } from './match/create-match.js'
export type { Match, MatchOf, PlayedStep, Snapshot } from './match/match.js'
export { loadMatch, playEntry } from './match/saves/load-match.js'
export { readSave } from './match/saves/read-save.js'
export type { SaveFile } from './match/saves/save-file.js'
export { optionsOf, type GameOption } from './match/options.js'
export type { FieldLook, Look } from './match/seat/look.js'
export type { Offer } from './match/seat/offers.js'
export { createSeat, type SeatLink } from './match/seat/remote-seat.js'
export type { Seat, SeatOf } from './match/seat/seat.js'
export { seatState, type SeatState } from './match/seat/seat-state.js'
export type { ToldStep } from './match/seat/story.js'
export {
  createSession,
  type Bot,
  type Session,
  type SessionChange,
  type SessionOptions,
} from './match/session.js'
