import { fuzz } from '@orrery/core/lab'
import { expect, test } from 'vitest'
import pig from './pig.ts'

test("Pig keeps its invariant and the engine's laws", async () => {
  expect((await fuzz(pig)).failure).toBeUndefined()
})
