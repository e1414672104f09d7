import { describe, expect, test } from 'vitest'
import { createMatch } from '../../index.js'
import { createNewMoon, newMoon } from './index.js'

/** A match on the given levels, with a way to pull named orbs in order. */
function table(...levels) {
  const match = createMatch(newMoon, { config: { levels } })
  const pull = (...orbs) =>
    orbs.flatMap((orb) => match.step('pull', { draws: [Object.keys(match.view().bag).indexOf(orb)] }))
  return { match, pull }
}
const level = (bag, milestone = 1000) => ({ milestone, bag })

function viewAfter(bag, ...orbs) {
  const { match, pull } = table(level(bag))
  pull(...orbs)
  return match.view()
}

test('a game starts on level 1 with its whole bag, and can only pull', () => {
  const match = createMatch(newMoon)
  expect(match.view()).toMatchObject({
    level: 1,
    score: 0,
    milestone: 12,
    health: 5,
    maxHealth: 5,
    multiplier: 1,
  })
  expect(match.view().bag).toEqual({ bomb1: 3, bomb2: 1, point5: 4, point7: 1, health1: 1 })
  expect(match.legalActions()).toEqual(['pull'])
  expect(() => match.step('advance')).toThrow('milestone-not-reached')
})

describe('orbs', () => {
  test('a bomb costs its size, counts once, and is never multiplied', () => {
    expect(viewAfter({ multiplier2: 1, bomb3: 2 }, 'multiplier2', 'bomb3')).toMatchObject({
      health: 2,
      bombsPulled: 1,
    })
  })

  test('multipliers stack, and leave earlier points alone', () => {
    const orbs = ['point9', 'multiplier2', 'multiplier2', 'point9', 'multiplier3', 'point12']
    const view = viewAfter({ point9: 2, point12: 2, multiplier2: 2, multiplier3: 1 }, ...orbs)
    expect(view).toMatchObject({ multiplier: 12, score: 9 + 9 * 4 + 12 * 12 })
  })

  test('a collector does not count itself', () => {
    expect(viewAfter({ collector: 2, bomb1: 3, multiplier2: 1 }, 'multiplier2', 'collector').score).toBe(
      4 * 2,
    )
  })

  test('a survivor scores the bombs pulled, whatever their size', () => {
    const bag = { bomb1: 2, bomb3: 1, multiplier2: 1, survivor: 1 }
    expect(viewAfter(bag, 'bomb1', 'bomb3', 'multiplier2', 'survivor').score).toBe(2 * 2)
  })

  test('healing stops at the maximum, is never multiplied, and is used up at full health', () => {
    const bag = { bomb3: 2, health1: 2, health3: 1, multiplier2: 1 }
    expect(viewAfter(bag, 'health1')).toMatchObject({ health: 5, bag: { health1: 1 } })
    expect(viewAfter(bag, 'multiplier2', 'bomb3', 'health1').health).toBe(3)
    expect(viewAfter(bag, 'bomb3', 'health1', 'health3').health).toBe(5)
  })

  test('the draw is told first, then its effect', () => {
    const { pull } = table(level({ multiplier2: 1, point9: 1, bomb2: 1, health1: 2 }))
    expect(pull('multiplier2', 'point9', 'bomb2', 'health1')).toMatchObject([
      { type: 'orb-drawn', orb: 'multiplier2' },
      { type: 'multiplier-changed', multiplier: 2 },
      { type: 'orb-drawn', orb: 'point9' },
      { type: 'scored', amount: 18 },
      { type: 'orb-drawn', orb: 'bomb2' },
      { type: 'damaged', amount: 2 },
      { type: 'orb-drawn', orb: 'health1' },
      { type: 'healed', amount: 1 },
    ])
  })
})

describe('levels', () => {
  test('a new level resets all but the score, and advancing from the last wins', () => {
    const { match, pull } = table(level({ bomb2: 1, multiplier2: 1, point5: 2 }, 5), level({ point7: 1 }, 10))
    pull('bomb2', 'multiplier2', 'point5')
    expect(match.step('advance')).toEqual([{ type: 'level-started', level: 2 }])
    expect(match.view()).toMatchObject({ level: 2, score: 10, health: 5, multiplier: 1, bombsPulled: 0 })
    expect(match.view().bag).toEqual({ point7: 1 })
    match.step('advance')
    expect(match.status).toBe('won')
  })

  test('no health loses, even past the milestone, and never shows less than 0', () => {
    const { match, pull } = table(level({ point5: 2, bomb3: 2 }, 5))
    pull('point5', 'bomb3', 'bomb3')
    expect([match.status, match.view().health]).toEqual(['lost', 0])
  })

  test('an empty bag loses short of the milestone, and leaves only advance at it', () => {
    const [short, reached] = [6, 5].map((milestone) => table(level({ point5: 1 }, milestone)))
    for (const { pull } of [short, reached]) pull('point5')
    expect(short.match.status).toBe('lost')
    expect(reached.match.legalActions()).toEqual(['advance'])
    expect(table(level({})).match.status).toBe('lost')
  })
})

describe('the config', () => {
  test.each([
    [{ bom1: 1 }, 'levels.0.bag.bom1: unknown orb. Did you mean "bomb1"?'],
    [{ Point5: 1 }, 'Did you mean "point5"?'],
    [{ constructor: 1 }, 'unknown orb'],
    [{ bomb: 1 }, 'whole number from 1'],
    [{ bomb0: 1 }, 'whole number from 1'],
    [{ 'point1.5': 1 }, 'whole number from 1'],
    [{ collector2: 1 }, 'takes no number'],
    [{ bomb1: -1 }, 'levels.0.bag.bomb1'],
    [{ multiplier2: 52, point2: 1 }, 'could pass 9007199254740991'],
    [{ multiplier9: 1000 }, 'could pass 9007199254740991'],
  ])('refuses the bag %j', (bag, text) => {
    expect(() => table(level(bag))).toThrow(text)
  })

  test('allows the highest score that is still exact', () => {
    const view = viewAfter({ multiplier2: 52, point1: 1 }, ...Array(52).fill('multiplier2'), 'point1')
    expect(view.score).toBe(2 ** 52)
  })

  test("the order of a bag's keys changes no draw", () => {
    const [first, second] = [
      { point5: 9, point7: 9 },
      { point7: 9, point5: 9 },
    ].map((bag) => table(level(bag)).match)
    for (let pull = 0; pull < 9; pull++) expect(first.step('pull')).toEqual(second.step('pull'))
  })

  test("a new orb kind's name holds no digits", () => {
    expect(() => createNewMoon({ id: 'mine', orbs: { star5: { apply() {} } } })).toThrow('hold digits')
  })
})
