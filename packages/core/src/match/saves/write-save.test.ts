import { expect, test, vi } from 'vitest'
import { Mixer } from '../../basics/mixer.js'
import { createChance, createMatch, createSession, defineGame, int, loadMatch, range } from '../../engine.js'

const walk = (ticksPerSecond) =>
  defineGame({
    id: 'walk',
    version: 1,
    ticksPerSecond,
    state: { way: int() },
    moves: { go: { args: { by: range(0, 2) }, play: ({ state }, { by }) => void (state.way += by) } },
  })

test.each([undefined, 60])(
  'at %s ticks a second, a save is the same however often the match was saved before',
  (rate) => {
    const [game, chance] = [walk(rate), createChance(1)]
    const match = createMatch(game)
    for (let step = 1; step <= 4000; step++) {
      if (chance.int(20) === 0) match.undo()
      else match.step(`go:${chance.int(3)}`)
      const save = match.save()
      if (step % 400 === 0) expect(loadMatch(game, save).save()).toBe(save)
    }
  },
)

test('a stored session hashes text in proportion to its steps', () => {
  const letters = vi.spyOn(Mixer.prototype, 'letters')
  const [short, long] = [300, 3000].map((steps) => {
    letters.mockClear()
    const session = createSession(walk(), { store: { write() {} } })
    for (let step = 0; step < steps; step++) session.step(`go:${step % 3}`)
    return letters.mock.calls.reduce((sum, [text]) => sum + text.length, 0)
  })
  letters.mockRestore()
  expect(long / short).toBeLessThan(12)
})
