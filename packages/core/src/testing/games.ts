import * as z from 'zod'
import {
  createMatch,
  defineComponent,
  defineGame,
  event,
  type Component,
  type Game,
  type World,
} from '../engine.js'

export const Bee = defineComponent('Bee', { age: 0, nectar: 0, friend: 'entity' })
const Queen = defineComponent('Queen')

/** An endless game that draws, spawns, despawns and keeps references, so that every part of the state moves. */
export const hive = defineGame({
  id: 'hive',
  version: 1,
  config: z.strictObject({ brood: z.int().min(1).default(3) }),
  components: [Bee, Queen],
  events: { hatched: event<{ id: number }>() },
  actions: ['hatch', 'cull', 'wait', 'crash', 'quit'],
  setup: (world) => world.spawn(Queen, Bee.with({ nectar: world.chance.int(100) })),
  refuse: ({ world, action }) =>
    action === 'cull' && world.query(Bee).length === 1 ? 'only-the-queen' : undefined,
  systems: [
    function hatch(world) {
      if (world.action !== 'hatch' && world.action !== 'crash') return
      for (let born = 0; born < world.config.brood; born++) {
        const id = world.spawn(Bee.with({ friend: world.chance.pick(world.query(Bee)) }))
        world.emit({ type: 'hatched', id })
      }
    },
    function cull(world) {
      if (world.action === 'cull') world.despawn(world.chance.pick(world.query(Bee).slice(1)))
    },
    function forage(world) {
      const { age, nectar } = world.columns(Bee)
      for (const bee of world.query(Bee)) age[bee]++
      nectar[1] += world.chance.weighted([1, 0, 2.5]) / 3
      if (world.action === 'crash') throw new Error('the hive fell')
      if (world.action === 'quit') world.end('ended')
    },
  ],
  view: ({ world }) => world.entities().map((id) => ({ id, ...world.inspect(id).Bee })),
  score: ({ world }) => world.columns(Bee).nectar[1],
})

/** A game whose one action, `go`, runs the given systems. */
export function gameOf(components: Component[], ...systems: ((world: World) => void)[]) {
  return defineGame({
    id: 'scratch',
    version: 1,
    config: z.object({}),
    components,
    events: {},
    actions: ['go'],
    setup: () => {},
    systems,
    view: ({ world }) => Object.fromEntries(world.entities().map((id) => [id, world.inspect(id)])),
  })
}

export function thrownBy(act: () => unknown): unknown {
  try {
    act()
  } catch (error) {
    return error
  }
  throw new Error('Nothing was thrown.')
}

/** A match of a game with this state, whose one move, `go`, runs `play`. */
export function matchOf(state: Game['state'], play: (world: never) => void, more: Partial<Game> = {}) {
  return createMatch({ id: 'scratch', version: 1, state, moves: { go: { play } }, ...more } as Game)
}
