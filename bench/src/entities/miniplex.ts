import { World } from 'miniplex'
import { jobsFor, speed, startX, STEP_SECONDS } from './scenario.js'

type Vector = { x: number; y: number }

// Kept queries and `for...of` are what miniplex's docs advise.
export const { moving, removeThenSpawn, spawnThenRemove } = jobsFor(() => {
  const world = new World<{ position: Vector; velocity: Vector; life: number }>()
  const movers = world.with('position', 'velocity')
  const living = world.with('life')
  return {
    spawn(count, lifeOf) {
      for (let index = 0; index < count; index++) {
        world.add({
          position: { x: startX(index), y: 0 },
          velocity: { x: speed(index), y: 1 },
          life: lifeOf(index),
        })
      }
    },
    move() {
      for (const { position, velocity } of movers) {
        position.x += velocity.x * STEP_SECONDS
        position.y += velocity.y * STEP_SECONDS
      }
    },
    expire() {
      for (const entity of living) if (--entity.life === 0) world.remove(entity)
    },
    sumOfPositions: () => movers.entities.reduce((sum, { position }) => sum + position.x + position.y, 0),
  }
})
