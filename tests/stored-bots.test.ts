import { createSimulator, simulate } from '@orrery/core/lab'
import { expect, test } from 'vitest'

const games = import.meta.glob(['../examples/games/*.ts', '!**/*.test.ts'], {
  import: 'default',
  eager: true,
})
const bots = import.meta.glob(['./golden-bots/*.json', '../examples/bots/*.json'], {
  import: 'default',
  eager: true,
})

test.each(Object.entries(bots))('%s opens whole, and still beats random play', (_, bot) => {
  const game = games[`../examples/games/${bot.game.id}.ts`]
  const { inputs, players } = createSimulator(game)
  const names = bot.inputs.map((row) => row.split(' ').slice(3).join(' '))
  expect(inputs).toEqual(expect.arrayContaining(names))
  const policies = Array(players).fill('random').with(0, bot)
  const [own, rival] = simulate(game, { policies, rotate: true, runs: 120 }).byPolicy
  expect(own.payoff).toBeGreaterThan(1.5 * rival.payoff)
})
