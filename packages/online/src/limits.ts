/** Every bound that a player can meet. docs/online.md lists them for users. */
export const LIMITS = {
  messageBytes: 16_384,
  /** For each socket. A step that is played is free, since it had to wait for the one before. */
  messagesPerSecond: 20,
  messagesAtOnce: 60,
  /** How far a socket may fall behind in reading, besides its longest message. */
  unreadBytes: 1_000_000,
  /** For a socket to join, and for a request to arrive whole. */
  greetingSeconds: 10,
  connections: 10_000,
  connectionsPerAddress: 200,
  connectionsPerSeat: 8,
  spectators: 100,
  nameLength: 24,
  /** In the memory of one process. */
  openRooms: 5000,
  /** How long a room stays in memory with nobody in it, and its match with no step played. */
  idleSeconds: 60,
  /** In the whole store. */
  roomsPerDay: 20_000,
  roomsPerAddressPerMinute: 20,
  seats: 30,
  /** Of a match's state, and of what one seat is sent about one position. */
  stateBytes: 1_000_000,
  setupSeconds: 3,
  playouts: 1000,
  stepsInMatch: 20_000,
  /** Steps, changes of seat and rematches. */
  entriesInRoom: 200_000,
}

/** The bounds of a server, which `serve` lets a program change. */
export type Limits = typeof LIMITS
