import * as orrery from '@orrery/core'

const { Body, combat, Damage, Health, Position, Score, Velocity } = orrery
const tiles = orrery.createTileMap(['🔑..#.', '.🚪.#.'], { tileSizePx: 16 })
const Note = orrery.defineMessage('Note')

/** It leans on each fault of the release of save format 2 that has been mended since, so only its golden save plays. */
export default orrery.defineGame({
  id: 'faulty',
  version: 1,
  ticksPerSecond: 30,
  components: [Position, Velocity, Body, Health, Score],
  setup(world) {
    world.spawn(
      Position.with({ x: 8, y: 8 }),
      Velocity.with({ x: 90 }),
      Body,
      Health.with({ current: 500 }),
      Score,
    )
    world.spawn(Health.with({ current: 500, max: 400 }))
  },
  moves: {
    tick: {
      play({ world }) {
        const hit = { target: 1, amount: 1 }
        world.send(Damage, hit)
        world.send(Damage, Object.assign(hit, { target: 2 }))
        orrery.heal(world, 2, 1)
        orrery.addPoints(world, 1, '5')
        const item = world.spawn(Score)
        world.send(Note, { target: 1, item })
        world.despawn(item)
      },
    },
  },
  systems: [
    (world) => orrery.movement(world, { tiles, ticksPerSecond: 60 }),
    (world) => void world.spawn(Score),
    (world) => void world.receive(Note),
    combat,
  ],
  view: ({ world }) =>
    world
      .entities()
      .map((entity) => [entity, world.inspect(entity).Health ?? 0, world.inspect(entity).Position ?? 0]),
})
