import { createMatch } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import { expect, test } from 'vitest'
import { pulledOrbs } from './pulled-orbs.ts'

const level = { milestone: 0, bag: { point1: 3, point2: 3, point3: 3, point4: 3 } }
const pull = (match, draws?) => match.step('pull', { draws })[0].orb

test('the pulled orbs are those of this level, in order, through forced draws, a reseed and an undo', () => {
  let match = createMatch(newMoon, { seed: 5, config: { levels: [level, level] } })
  pull(match)
  match.step('advance')
  expect(pulledOrbs(match)).toEqual([])
  const orbs = [pull(match, [3]), pull(match), pull(match)]
  match = match.clone({ seed: 'another' })
  orbs.push(pull(match), pull(match), pull(match), pull(match))
  expect(pulledOrbs(match)).toEqual(orbs)
  match.undo()
  expect(pulledOrbs(match)).toEqual(orbs.slice(0, -1))
})
