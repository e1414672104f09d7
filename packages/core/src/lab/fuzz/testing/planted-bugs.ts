import { orbsLeft } from '../../../games/new-moon/world.js'
import { createNewMoon, newMoon } from '../../../games/index.js'
import { defineGame, Health, Multiplier, Points, Score } from '../../../index.js'

const withOrbs = (orbs) => createNewMoon({ id: 'planted', orbs })
const withSystems = (systems) => defineGame({ ...newMoon, id: 'planted', systems })

export const overhealing = withOrbs({
  health: {
    numbered: true,
    apply: ({ world, player, size }) => (world.columns(Health).current[player] += size),
  },
})

export const selfCountingCollector = withOrbs({
  collector: {
    apply: ({ world, player }) => world.send(Points, { target: player, base: orbsLeft(world) + 1 }),
  },
})

export const addingMultipliers = withOrbs({
  multiplier: {
    numbered: true,
    apply: ({ world, player, size }) => (world.columns(Multiplier).factor[player] += size - 1),
  },
})

export const survivingMultiplier = defineGame({
  ...newMoon,
  id: 'planted',
  moves: {
    ...newMoon.moves,
    advance: {
      ...newMoon.moves.advance,
      play(world) {
        const multiplier = world.get(world.only(Multiplier), Multiplier)
        const { factor } = multiplier
        newMoon.moves.advance.play(world)
        multiplier.factor = factor
      },
    },
  },
})

/** Every third advance gives a point. Each call is a new process, as far as the game can tell. */
export function countingInAModuleVariable() {
  let advances = 0
  return withSystems([
    ...newMoon.systems,
    function loyaltyBonus(world) {
      if (world.action === 'advance' && ++advances % 3 === 0) world.columns(Score).points[world.only(Score)]++
    },
  ])
}

/** Half of all pulls give a point more, which also breaks one of the game's invariants now and then. */
export const callingMathRandom = withSystems([
  ...newMoon.systems,
  function luckyBonus(world) {
    if (world.action === 'pull' && Math.random() < 0.5) world.columns(Score).points[world.only(Score)]++
  },
])
