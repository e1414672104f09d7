import { addComponent, addEntity, createWorld, query, removeEntity } from 'bitecs'
import { jobsFor, speed, startX, STEP_SECONDS } from './scenario.js'

const column = () => new Float64Array(16_384)

export const { moving, removeThenSpawn, spawnThenRemove } = jobsFor(() => {
  const world = createWorld()
  const Position = { x: column(), y: column() }
  const Velocity = { x: column(), y: column() }
  const Life = { ticks: column() }
  return {
    spawn(count, lifeOf) {
      for (let index = 0; index < count; index++) {
        const entity = addEntity(world)
        addComponent(world, entity, Position)
        addComponent(world, entity, Velocity)
        addComponent(world, entity, Life)
        Position.x[entity] = startX(index)
        Position.y[entity] = 0
        Velocity.x[entity] = speed(index)
        Velocity.y[entity] = 1
        Life.ticks[entity] = lifeOf(index)
      }
    },
    move() {
      for (const entity of query(world, [Position, Velocity])) {
        Position.x[entity] += Velocity.x[entity] * STEP_SECONDS
        Position.y[entity] += Velocity.y[entity] * STEP_SECONDS
      }
    },
    expire() {
      for (const entity of query(world, [Life])) if (--Life.ticks[entity] === 0) removeEntity(world, entity)
    },
    sumOfPositions: () =>
      Array.from(query(world, [Position])).reduce(
        (sum, entity) => sum + Position.x[entity] + Position.y[entity],
        0,
      ),
  }
})
