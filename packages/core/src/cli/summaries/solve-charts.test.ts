import { expect, test } from 'vitest'
import { defineGame } from '../../index.js'
import { solve } from '../../lab/index.js'
import { counterGame, oneOf } from '../../lab/testing/counter-game.js'
import { solveCharts } from './solve-charts.js'

const chartsOf = (game) => solveCharts(game, solve(game), { maxStates: undefined, show() {} })
const toss = (_, chance) => oneOf(chance, ['won', 1], [1, 1])

test('a game that builds its data from the seed gets no sample of other seeds', () => {
  const game = defineGame({
    ...counterGame({ moves: { toss } }),
    data: ({ chance }) => ({ door: chance.int(2) }),
  })
  expect(chartsOf(game)).toMatchObject([
    { title: 'Win chance by policy' },
    { title: 'No sample of runs', text: expect.stringContaining('seed 0 alone') },
  ])
})

test('an error in the sample does not cost the solve', () => {
  // Once it has seen a win, the solver reads no more stages.
  const game = counterGame({ moves: { toss }, stage: (at) => (at === 1 ? NaN : 1) })
  expect(chartsOf(game)).toMatchObject([
    { title: 'Win chance by policy' },
    { title: 'No sample of runs', text: expect.stringContaining('NaN') },
  ])
})
