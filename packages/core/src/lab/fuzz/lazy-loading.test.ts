import { expect, test, vi } from 'vitest'

const loaded = vi.hoisted(() => vi.fn())
vi.mock('fast-check', (original) => {
  loaded()
  return original()
})

test('fast-check is loaded by the first random run, not by importing the Lab or checking a save', async () => {
  const { fuzz } = await import('../index.js')
  const { newMoon } = await import('../../games/index.js')
  const { createMatch } = await import('../../index.js')
  await fuzz(newMoon, { save: createMatch(newMoon).save() })
  expect(loaded).not.toHaveBeenCalled()
  await fuzz(newMoon, { runs: 1 })
  expect(loaded).toHaveBeenCalled()
})
