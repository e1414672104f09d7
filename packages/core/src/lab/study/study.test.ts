import { expect, test } from 'vitest'
import * as z from 'zod'
import { expectRefusal, folderWith, orrery } from '../../cli/testing/orrery.js'
import { newMoon } from '../../games/index.js'
import { createMatch, defineGame, int } from '../../index.js'
import { simulate, study } from '../index.js'

/** Take one or two from a heap in turn. Whoever takes the last wins. */
const nim = defineGame({
  id: 'nim',
  version: 1,
  config: z.strictObject({ heap: z.int().default(3) }),
  players: 2,
  state: { turn: int(), taken: int() },
  toAct: ({ state }) => state.turn % 2,
  stage: ({ state }) => state.turn,
  moves: {
    take: {
      args: { count: [1, 2] },
      refuse: ({ state, config }, { count }) => state.taken + count > config.heap && 'too-many',
      play({ state, config, player, end }, { count }) {
        state.turn++
        if ((state.taken += count) === config.heap) end({ winner: player })
      },
    },
  },
})

function saveOf(counts, { config, note } = {}) {
  const match = createMatch(nim, { config })
  for (const count of counts) match.step(`take:${count}`)
  return match.save({ note })
}
const moveIn = ({ moves }, action) => moves.find((move) => move.action === action)

test('seats and lengths count the finished games, and the others say where they were left', () => {
  const result = study(
    nim,
    [[1, 2], [2, 1], [1, 1, 1], [1], [2]].map((counts) => saveOf(counts)),
  )
  expect(result).toMatchObject({ games: 5, runs: 3, length: { mean: 7 / 3 }, refused: [] })
  expect(result.seats.map(({ payoff }) => payoff)).toEqual([1 / 3, 2 / 3])
  expect(result.unfinished).toMatchObject({ games: 2, places: [{ stage: 1, question: null, games: 2 }] })
})

test('a move is counted where it was legal, and by the payoffs of the seats that chose it or never did', () => {
  const result = study(nim, [saveOf([1, 2]), saveOf([1, 2]), saveOf([2, 1]), saveOf([1, 1, 1])])
  expect(moveIn(result, 'take:2')).toMatchObject({
    legal: 7,
    chosen: 3,
    with: { seats: 3, payoff: 2 / 3 },
    without: { seats: 5, payoff: 2 / 5 },
  })
})

test("a bot's steps are not taken for a person's choices", () => {
  const result = study(nim, [saveOf([1, 2], { note: { botSteps: [1] } })])
  expect(result.standIns).toEqual([0, 1])
  expect(moveIn(result, 'take:2')).toMatchObject({ legal: 1, chosen: 0, with: { seats: 0, payoff: null } })
})

test('each config stands apart, beside the games that simulate plays of it', () => {
  const config = { heap: 4 }
  const result = study(nim, [saveOf([1, 2]), saveOf([2, 2], { config }), saveOf([1, 1, 2], { config })], {
    runs: 50,
  })
  expect([result, ...result.otherConfigs]).toMatchObject([
    { config, runs: 2 },
    { config: { heap: 3 }, runs: 1 },
  ])
  expect(result.bots.seats).toEqual(simulate(nim, { config, runs: 50 }).seats)
})

test('a save that does not open is left out with its cause, and with no other it is an error', () => {
  const stranger = createMatch(newMoon).save()
  expect(study(nim, ['{}', saveOf([1, 2]), stranger])).toMatchObject({
    games: 1,
    refused: [
      { index: 0, reason: 'damaged' },
      { index: 2, reason: 'wrong-game' },
    ],
  })
  expect(() => study(nim, [stranger])).toThrow('not "nim"')
  expect(() => study(nim, [])).toThrow('none to study')
  expect(() => study(nim, saveOf([1]))).toThrow('must be a list of saves')
})

test('the command reads folders and files once each, names what it leaves out, and says how few games it has', async () => {
  const match = createMatch(newMoon)
  while (match.status === 'playing') match.step(match.legalActions()[0])
  const path = folderWith({
    'saves/a.json': match.save(),
    'saves/old/b.json': match.save(),
    'saves/c.json': '[]',
  })
  const { code, stdout } = await orrery([
    'study',
    'new-moon',
    path('saves'),
    path('saves/a.json'),
    '--runs',
    5,
  ])
  expect(code).toBe(0)
  expect(stdout).toContain('new-moon: 2 games by people, beside 5 runs of policy random')
  expect(stdout).toMatch(/Left out: 1 save\n.*c\.json: This is not an Orrery\s+save/)
  expect(stdout).toContain('rest on only 2 finished games')
  expectRefusal(await orrery(['study', 'new-moon', path('saves/c.json')]), /c\.json: This is not/)
  expectRefusal(await orrery(['study', 'new-moon', path('nothing')]), /Cannot read/)
})
