import { defineGame, grid, int, range, tally } from '@orrery/core'
import * as z from 'zod'

const WAYS = ['up', 'down', 'left', 'right'] as const

/** Whether a line of tiles can move towards its start. */
const canSlide = (tiles: (number | undefined)[]) =>
  tiles.some((tile, at) => at > 0 && tile !== 0 && (tiles[at - 1] === 0 || tiles[at - 1] === tile))

/** 2048: slide all tiles one way. Equal tiles that meet join, and then a new one appears. Make the goal tile. */
export default defineGame({
  id: '2048',
  version: 1,
  config: z.strictObject({ size: z.int().min(2).max(8).default(4), goal: z.int().min(8).default(2048) }),
  state: ({ config: { size } }) => ({ points: tally(), board: grid(int(), { width: size, height: size }) }),
  // For each way, the board's lines, each from the wall that its tiles slide to.
  data({ config }) {
    const rows = range(0, config.size - 1).map((y) => range(0, config.size - 1).map((x) => ({ x, y })))
    const columns = rows.map((row) => row.map(({ x, y }) => ({ x: y, y: x })))
    const [right, down] = [rows, columns].map((lines) => lines.map((line) => line.toReversed()))
    return { left: rows, right, up: columns, down }
  },
  setup({ state, chance }) {
    for (let tiles = 0; tiles < 2; tiles++) {
      const { x, y } = chance.pick(state.board.where(0))
      state.board.set(x, y, chance.weighted([9, 1]) === 0 ? 2 : 4)
    }
  },
  moves: {
    slide: {
      args: { way: WAYS },
      refuse: ({ state, data }, { way }) =>
        !data[way].some((line) => canSlide(line.map(({ x, y }) => state.board.get(x, y)))) && 'nothing-moves',
      play({ state, data, chance }, { way }) {
        for (const line of data[way]) {
          const tiles = line.flatMap(({ x, y }) => state.board.get(x, y) || [])
          for (const [at, { x, y }] of line.entries()) {
            if (at + 1 < tiles.length && tiles[at] === tiles[at + 1]) {
              tiles.splice(at, 2, 2 * tiles[at])
              state.points.add(tiles[at])
            }
            state.board.set(x, y, tiles[at] ?? 0)
          }
        }
        const { x, y } = chance.pick(state.board.where(0))
        state.board.set(x, y, chance.weighted([9, 1]) === 0 ? 2 : 4)
      },
    },
  },
  systems: [
    function judge({ state: { board }, config, data, end }) {
      const lines = WAYS.flatMap((way) => data[way])
      if (Math.max(...board) >= config.goal) end('won')
      else if (!lines.some((line) => canSlide(line.map(({ x, y }) => board.get(x, y))))) end('lost')
    },
  ],
  score: ({ state }) => state.points.value,
  display: {
    about: 'Slide the tiles, by swiping or with the arrows. Equal tiles that meet join. Make a tile of 2048.',
    rules: ['All tiles slide at once, and then a new 2 or 4 appears.', 'You lose when nothing can move.'],
  },
})
