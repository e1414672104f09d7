import { defineGame, grid, int, oneOf, range } from '@orrery/core'

const MARKS = ['x', 'o'] as const
const THREE = range(0, 2)

/** Tic-tac-toe: take turns to mark a cell. Three in a row, a column or a diagonal win. */
export default defineGame({
  id: 'tic-tac-toe',
  version: 1,
  players: 2,
  state: { turn: int(), board: grid(oneOf(['', ...MARKS]), { width: 3, height: 3 }) },
  toAct: ({ state }) => state.turn % 2,
  moves: {
    mark: {
      args: { x: THREE, y: THREE },
      refuse: ({ state }, { x, y }) => state.board.get(x, y) !== '' && 'cell-taken',
      play({ state, player, end }, { x, y }) {
        const mine = (x: number, y: number) => state.board.get(x, y) === MARKS[player]
        state.board.set(x, y, MARKS[player])
        state.turn++
        const straight = THREE.every((i) => mine(i, y)) || THREE.every((i) => mine(x, i))
        const diagonal = THREE.every((i) => mine(i, i)) || THREE.every((i) => mine(i, 2 - i))
        if (straight || diagonal) end({ winner: player })
        else if (state.turn === 9) end('ended')
      },
    },
  },
  display: {
    title: 'Tic-tac-toe',
    about: 'Take turns to mark a cell. The first with three in a row, a column or a diagonal wins.',
    fields: { turn: 'hidden', board: { pieces: MARKS, line: 3 } },
    taps: { mark: ({ x, y }) => ({ field: 'board', x, y }) },
  },
})
