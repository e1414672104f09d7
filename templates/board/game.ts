import { defineGame, grid, int, oneOf, range } from '@orrery/core'
import * as z from 'zod'

const DISCS = ['black', 'white'] as const
const WAYS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy)

interface Board {
  get(x: number, y: number): string | undefined
}

/** The discs that a player would turn over by placing one on a cell. */
function flips(board: Board, player: number, x: number, y: number) {
  return WAYS.flatMap(([dx, dy]) => {
    const line = []
    let next = { x: x + dx, y: y + dy }
    for (; board.get(next.x, next.y) === DISCS[1 - player]; next = { x: next.x + dx, y: next.y + dy })
      line.push(next)
    return board.get(next.x, next.y) === DISCS[player] ? line : []
  })
}

/**
 * Reversi: place a disc so that it traps a line of the other colour, and turn those over. Who cannot, misses a turn.
 * When neither can, the most discs win.
 */
export default defineGame({
  id: 'reversi',
  version: 1,
  players: 2,
  // The numbers to tune. The Lab edits them, and `orrery sweep` tries whole ranges.
  config: z.strictObject({ size: z.int().min(4).max(12).multipleOf(2).default(6) }),
  state: ({ config: { size } }) => ({
    turn: int({ min: 0, max: 1 }),
    board: grid(oneOf(['', ...DISCS]), { width: size, height: size }),
  }),
  setup({ state, config }) {
    const middle = [config.size / 2 - 1, config.size / 2]
    for (const x of middle) for (const y of middle) state.board.set(x, y, x === y ? 'white' : 'black')
  },
  toAct: ({ state }) => state.turn,
  moves: ({ config, move }) => ({
    place: move({
      args: { x: range(0, config.size - 1), y: range(0, config.size - 1) },
      refuse({ state, player }, { x, y }) {
        if (state.board.get(x, y) !== '') return 'cell-taken'
        return flips(state.board, player, x, y).length === 0 && 'traps-nothing'
      },
      play({ state, player, emit, end }, { x, y }) {
        const { board } = state
        const turned = flips(board, player, x, y)
        for (const cell of [{ x, y }, ...turned]) board.set(cell.x, cell.y, DISCS[player])
        emit({ type: 'turned', discs: turned.length })

        const canPlace = (seat: number) =>
          board.where('').some(({ x, y }) => flips(board, seat, x, y).length > 0)
        const next = [1 - player, player].find(canPlace)
        const lead = board.where('black').length - board.where('white').length
        if (next !== undefined) state.turn = next
        else if (lead === 0) end('ended')
        else end({ winner: lead > 0 ? 0 : 1 })
      },
    }),
  }),
  // What must hold after every step. The fuzzer looks for play that breaks it.
  invariants: {
    'each move adds one disc': ({ before, after }) =>
      after.board.flat().filter(Boolean).length === before.board.flat().filter(Boolean).length + 1,
  },
  // How the page shows it. This changes no rule.
  display: {
    about: 'Trap a line of the other colour between two of your discs, to turn it over. The most discs win.',
    options: ['size'],
    fields: { turn: 'hidden', board: { pieces: DISCS } },
    taps: { place: ({ x, y }) => ({ field: 'board', x, y }) },
    events: { turned: '{discs} turned over' },
  },
})
