import { inspect } from 'node:util'
import { expect, test } from 'vitest'
import { bag, createMatch, defineComponent, defineGame, int, perPlayer } from '../engine.js'

const Imp = defineComponent('Imp', { hp: 0 })
let duringPlay = () => {}
const game = defineGame({
  id: 'imps',
  version: 1,
  components: [Imp],
  state: { roll: int(), seats: perPlayer({ dice: bag([1, 2, 3]) }) },
  moves: {
    summon: {
      play({ state, world, chance }) {
        state.roll = chance.int(1e6)
        duringPlay()
        chance.roll(state.seats[0].dice, 2)
        world.spawn(Imp.with({ hp: state.roll }))
      },
    },
    banish: { play: ({ world }) => world.despawn(1) },
  },
})

function summoned(seed) {
  const match = createMatch(game, { seed })
  match.step('summon')
  return match
}

test("whatever is kept of a match's world shows that match, however others are played in between", () => {
  const kept = [1, 2, 3].map((seed) => {
    const match = summoned(seed)
    const { state, get, columns } = match.world
    return { view: match.view(), state, dice: state.seats[0].dice, imp: get(1, Imp), hp: columns(Imp).hp }
  })
  expect(new Set(kept.map(({ view }) => view.roll)).size).toBe(3)
  for (const { view, state, dice, imp, hp } of kept) {
    expect([state.roll, imp.hp, hp[1], [...dice]]).toEqual([
      view.roll,
      view.roll,
      view.roll,
      view.seats[0].dice,
    ])
    expect([{ ...imp }, JSON.parse(JSON.stringify(state))]).toEqual([{ hp: view.roll }, view])
    expect(inspect(imp)).toBe(`{ hp: ${view.roll} }`)
  }
})

test('a kept entity never comes to mean the next with its id, and is back after an undo', () => {
  const match = summoned(1)
  const imp = match.world.get(1, Imp)
  const { hp } = imp
  match.step('banish')
  match.step('summon')
  expect(match.world.query(Imp)).toEqual([1])
  expect(() => imp.hp).toThrow('Entity 1 has no Imp any more')
  match.undo()
  match.undo()
  expect(imp.hp).toBe(hp)
})

test("a match that is played inside another's rule leaves that one as it would be alone", () => {
  const alone = [1, 2].map((seed) => summoned(seed).hash())
  let inner
  duringPlay = () => {
    duringPlay = () => {}
    inner = summoned(2)
  }
  expect([summoned(1).hash(), inner.hash()]).toEqual(alone)
})
