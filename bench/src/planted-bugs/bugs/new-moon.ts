import { addPoints, heal, Health, Multiplier, Pile, Score } from '@orrery/core'
import { createNewMoon, newMoon, type OrbKind } from '@orrery/core/games'
import { planter } from '../plant.js'

const plant = planter<typeof newMoon, { level: number }>(newMoon)
const withOrb = (name: string, kind: OrbKind) => createNewMoon({ id: newMoon.id, orbs: { [name]: kind } })

export default [
  plant({
    name: 'New Moon: the multiplier multiplies a heal too',
    breaks: 'a health orb heals no more than its size',
    holds: ({ before, events, after }) =>
      events.every(
        (event) =>
          event.type !== 'orb-drawn' ||
          !event.orb.startsWith('health') ||
          after.health - before.health <= Number(event.orb.slice(6)),
      ),
    changes: {
      data: withOrb('health', {
        numbered: true,
        apply: ({ world, player, size }) => heal(world, player, size * world.get(player, Multiplier).factor),
      }).data,
    },
  }),
  {
    name: 'New Moon: a second multiplier replaces the first',
    breaks: 'multipliers stack by multiplying',
    game: withOrb('multiplier', {
      numbered: true,
      apply({ world, player, size }) {
        world.get(player, Multiplier).factor = size
        world.emit({ type: 'multiplier-changed', multiplier: size })
      },
    }),
  },
  {
    name: 'New Moon: a collector that is the last orb still pays',
    breaks: 'a gain is its base times the multiplier',
    game: withOrb('collector', {
      apply({ world, player, size }) {
        const left = world.query(Pile).reduce((sum, pile) => sum + world.get(pile, Pile).count, 0)
        addPoints(world, player, left || size)
      },
    }),
  },
  {
    name: 'New Moon: a survivor counts fewer bombs than there are hearts',
    breaks: 'a gain is its base times the multiplier',
    game: withOrb('survivor', {
      apply({ world, player }) {
        const { bombsPulled } = world.state as { bombsPulled: number }
        addPoints(world, player, Math.min(bombsPulled, world.get(player, Health).max - 1))
      },
    }),
  },
  plant({
    name: 'New Moon: a score past two milestones skips a level',
    breaks: 'levels come one at a time',
    holds: ({ before, after }) => after.level <= before.level + 1,
    play: {
      every({ world, state, action, config: { levels } }, usual) {
        usual()
        const { points } = world.get(world.only(Score), Score)
        if (action !== 'advance') return
        while (state.level < levels.length && points >= levels[state.level - 1].milestone) usual()
      },
    },
  }),
  plant({
    name: 'New Moon: a bag of fewer kinds leaves the last pile unemptied',
    breaks: 'no rule throws',
    play: {
      every({ world, state, action, data }, usual) {
        if (action !== 'advance') return usual()
        const piles = world.query(Pile).map((id) => ({ id, ...world.get(id, Pile) }))
        usual()
        for (const { id, kind, count } of piles)
          if (kind >= data[state.level - 1].orbs.length) world.get(id, Pile).count = count
      },
    },
  }),
]
