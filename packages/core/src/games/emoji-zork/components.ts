import { defineComponent } from '../../index.js'

/** `backtracks` counts the moves in a row into rooms already visited. */
export const Player = defineComponent('Player', { room: 'entity', backtracks: 0 })

/** `plan` is an index into the dungeon's rooms. A room holds the items that lie in it. */
export const Room = defineComponent('Room', { plan: 'i32' })
export const Visited = defineComponent('Visited')

/** One that has no `Health` lurks, and cannot be fought. */
export const Enemy = defineComponent('Enemy', { room: 'entity', kind: 'i32' })

/** `exit` is an index into the exits of its room's plan. */
export const Door = defineComponent('Door', { room: 'entity', exit: 'u8' })
export const Locked = defineComponent('Locked')

/** An item that cannot be taken while its room's enemy lives. */
export const Guarded = defineComponent('Guarded')
/** An item that cannot be seen while its room's enemy lives. */
export const Hidden = defineComponent('Hidden')
