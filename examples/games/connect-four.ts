import { defineGame, grid, int, oneOf, range } from '@orrery/core'
import * as z from 'zod'

const DISCS = ['red', 'yellow'] as const

/** Connect Four: take turns to drop a disc down a column. Four in a line win. */
export default defineGame({
  id: 'connect-four',
  version: 1,
  players: 2,
  config: z.strictObject({
    width: z.int().min(1).max(20).default(7),
    height: z.int().min(1).max(20).default(6),
  }),
  state: ({ config: { width, height } }) => ({
    turn: int(),
    board: grid(oneOf(['', ...DISCS]), { width, height }),
  }),
  toAct: ({ state }) => state.turn % 2,
  moves: ({ config, move }) => ({
    drop: move({
      args: { column: range(0, config.width - 1) },
      refuse: ({ state }, { column }) => state.board.get(column, 0) !== '' && 'column-full',
      play({ state, player, end }, { column }) {
        const { board } = state
        const disc = DISCS[player]
        let row = board.height - 1
        while (board.get(column, row) !== '') row--
        board.set(column, row, disc)
        state.turn++

        const four = (dx: number, dy: number) => {
          let ahead = 1
          let behind = 1
          while (board.get(column + dx * ahead, row + dy * ahead) === disc) ahead++
          while (board.get(column - dx * behind, row - dy * behind) === disc) behind++
          return ahead + behind > 4
        }
        if (four(1, 0) || four(0, 1) || four(1, 1) || four(1, -1)) end({ winner: player })
        else if (state.turn === board.width * board.height) end('ended')
      },
    }),
  }),
  display: {
    title: 'Connect Four',
    about:
      'Take turns to drop a disc down a column. The first with four in a line, across, upright or slanted, wins.',
    options: ['width', 'height'],
    fields: {
      turn: 'hidden',
      board: { pieces: DISCS, line: 4, faces: { red: { colour: '#e0384d' }, yellow: { colour: '#ffc21a' } } },
    },
    taps: { drop: ({ column }) => ({ field: 'board', x: column }) },
  },
})
