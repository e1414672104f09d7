import { createChance } from '@orrery/core'
import { createSimulator } from '@orrery/core/lab'
import { expect, test } from 'vitest'
import blindAuction from './blind-auction.ts'
import leduc from './leduc-poker.ts'
import loveNote from './love-note.ts'
import marketTown from './market-town.ts'
import ohHell from './oh-hell.ts'

const games = [blindAuction, leduc, loveNote, marketTown, ohHell].map((game) => [game.id, game])

test.each(games)(
  'in %s, a seat observes the same in every deal that it cannot tell from the true one',
  (_, game) => {
    const simulator = createSimulator(game)
    const chance = createChance(0)
    const seen = new Set()
    for (let step = 0; step < 150; step++) {
      if (simulator.status !== 'playing') simulator.start(step)
      const [truth, player] = [simulator.save(), chance.pick(simulator.toAct)]
      const observed = simulator.observe(player).join()
      const mask = simulator.mask(player)
      const legal = simulator.legalActions({ player })
      expect(simulator.actions.filter((_, number) => mask[number]).sort()).toEqual(legal.toSorted())
      simulator.redeal({ player, seed: step })
      expect(simulator.observe(player).join()).toBe(observed)
      seen.add(observed)
      simulator.load(truth)
      simulator.apply(chance.pick(legal), { player })
    }
    expect(seen.size).toBeGreaterThan(30)
  },
)

test('inputs are named, and told from the side of the seat', () => {
  const simulator = createSimulator(marketTown)
  const valueOf = (name) => simulator.observe(1)[simulator.inputs.indexOf(name)]
  expect(simulator.observe(1)).toHaveLength(simulator.inputs.length)
  expect(valueOf('state.supply has manor')).toBe(8)
  expect(valueOf('state.seats[+0].hand and the rest.hut')).toBe(3)
  expect(valueOf('state.seats[+0].hand has hut')).toBe(
    simulator.view({ player: 1 }).seats[1].hand.filter((card) => card === 'hut').length,
  )
})
