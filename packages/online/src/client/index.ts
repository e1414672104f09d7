export { OnlineError } from '../online-error.js'
export type { RoomInfo, RoomOptions } from '../protocol.js'
export { createRoom } from './create-room.js'
export { joinRoom, type JoinOptions, type OnlineSeat } from './join-room.js'
