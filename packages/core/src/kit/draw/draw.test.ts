import { expect, test } from 'vitest'
import { gameOf } from '../../testing/games.js'
import { canDraw, createMatch, draw, Draw, Drawn, Pile, range } from '../../index.js'

test("drawing empties the holder's own piles, and no other", () => {
  let kinds
  const drawAll = (world) => {
    const [me, you] = [world.spawn(), world.spawn()]
    world.spawn(Pile.with({ holder: you, kind: 9, count: 50 }))
    world.spawn(Pile.with({ holder: me, kind: 1, count: 3 }))
    world.spawn(Pile.with({ holder: me, kind: 2, count: 1 }))
    for (let time = 0; time < 4; time++) world.send(Draw, { target: me })
  }
  const collect = (world) => (kinds = world.receive(Drawn).map(({ kind }) => kind))
  createMatch(gameOf([Pile], drawAll, draw, collect)).step('go')
  expect(kinds.sort((a, b) => a - b)).toEqual([1, 1, 1, 2])
})

test("canDraw looks at the holder's piles, or at all", () => {
  const { world } = createMatch({
    ...gameOf([Pile]),
    setup({ spawn }) {
      const [me, you] = [spawn(), spawn()]
      spawn(Pile.with({ holder: me, count: 0 }))
      spawn(Pile.with({ holder: you, count: 0 }))
      spawn(Pile.with({ holder: you, count: 1 }))
    },
  })
  expect([canDraw(world, 1), canDraw(world, 2), canDraw(world)]).toEqual([false, true, true])
  expect(canDraw(createMatch(gameOf([Pile])).world)).toBe(false)
})

test('many draws in one step take what as many steps of one draw do, for any number of piles', () => {
  const kindsDrawn = (piles, atOnce, steps) => {
    const kinds = []
    const match = createMatch({
      ...gameOf(
        [Pile],
        (world) => range(1, atOnce).forEach(() => world.send(Draw, { target: 1 })),
        draw,
        (world) => void kinds.push(...world.receive(Drawn).map(({ kind }) => kind)),
      ),
      setup({ spawn }) {
        const holder = spawn()
        for (const kind of range(1, piles))
          spawn(Pile.with({ holder, kind, count: kind === piles ? 12 : kind % 3 }))
      },
    })
    for (let step = 0; step < steps; step++) match.step('go')
    return kinds
  }
  for (const piles of range(1, 34)) expect(kindsDrawn(piles, 12, 1)).toEqual(kindsDrawn(piles, 1, 12))
})
