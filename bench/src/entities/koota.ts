import { createQuery, createWorld, trait } from 'koota'
import { jobsFor, speed, startX, STEP_SECONDS } from './scenario.js'

const Position = trait({ x: 0, y: 0 })
const Velocity = trait({ x: 0, y: 0 })
const Life = trait({ ticks: 0 })
const movers = createQuery(Position, Velocity)
const living = createQuery(Life)

// Cached queries and `useStores` are what koota's docs advise for the most speed.
export const { moving, removeThenSpawn, spawnThenRemove } = jobsFor(() => {
  const world = createWorld()
  return {
    spawn(count, lifeOf) {
      for (let index = 0; index < count; index++) {
        world.spawn(
          Position({ x: startX(index), y: 0 }),
          Velocity({ x: speed(index), y: 1 }),
          Life({ ticks: lifeOf(index) }),
        )
      }
    },
    move() {
      world.query(movers).useStores(([position, velocity], entities) => {
        for (let at = 0; at < entities.length; at++) {
          const id = entities[at].id()
          position.x[id] += velocity.x[id] * STEP_SECONDS
          position.y[id] += velocity.y[id] * STEP_SECONDS
        }
      })
    },
    expire() {
      world.query(living).useStores(([life], entities) => {
        for (let at = 0; at < entities.length; at++)
          if (--life.ticks[entities[at].id()] === 0) entities[at].destroy()
      })
    },
    sumOfPositions: () =>
      world
        .query(Position)
        .reduce((sum, entity) => sum + entity.get(Position)!.x + entity.get(Position)!.y, 0),
  }
})
