import { createMatch, defineComponent, defineGame, defineQuery, loadMatch, type World } from '@orrery/core'
import * as z from 'zod'
import { repeat, type Work } from '../work.js'
import { firstLife, LIFE_TICKS, newLife, speed, startX, STEP_SECONDS, ticking } from './scenario.js'

const Position = defineComponent('Position', { x: 0, y: 0 })
const Velocity = defineComponent('Velocity', { x: 0, y: 0 })
const Life = defineComponent('Life', { ticks: 0 })
const movers = defineQuery({ all: [Position, Velocity] })

function spawn(world: World, count: number, lifeOf: (index: number) => number): void {
  for (let index = 0; index < count; index++) {
    world.spawn(
      Position.with({ x: startX(index), y: 0 }),
      Velocity.with({ x: speed(index), y: 1 }),
      Life.with({ ticks: lifeOf(index) }),
    )
  }
}

function move(world: World): void {
  const { x, y } = world.columns(Position)
  const { x: vx, y: vy } = world.columns(Velocity)
  for (const entity of world.query(movers)) {
    x[entity] += vx[entity] * STEP_SECONDS
    y[entity] += vy[entity] * STEP_SECONDS
  }
}

function expire(world: World): void {
  const { ticks } = world.columns(Life)
  for (const entity of world.query(Life)) if (--ticks[entity] === 0) world.despawn(entity)
}

function swarmGame(count: number, systems: ((world: World) => void)[]) {
  return defineGame({
    id: 'swarm',
    version: 1,
    config: z.object({}),
    components: [Position, Velocity, Life],
    events: {},
    actions: ['tick'],
    setup: (world) => spawn(world, count, firstLife),
    systems,
    view({ world }) {
      const { x, y } = world.columns(Position)
      return world.query(Position).reduce((sum, entity) => sum + x[entity] + y[entity], 0)
    },
  })
}

/** A tick is a whole `match.step`, with its log and its keyframes for undo. */
function job(count: number, ...systems: ((world: World) => void)[]): Work {
  return ticking(() => {
    const match = createMatch(swarmGame(count, systems))
    return { tick: () => match.step('tick'), sumOfPositions: () => match.view() }
  })
}

export const moving = (count: number): Work => job(count, move)
export const removeThenSpawn = (count: number): Work =>
  job(count, expire, (world) => spawn(world, count / LIFE_TICKS, newLife), move)
export const spawnThenRemove = (count: number): Work =>
  job(count, (world) => spawn(world, count / LIFE_TICKS, () => LIFE_TICKS + 1), expire, move)

/** Loads a save of so many ticks of 100 entities. */
export function replay(ticks: number): Work {
  const game = swarmGame(100, [move])
  const match = createMatch(game)
  repeat(ticks, () => match.step('tick'))()
  const save = match.save()
  return { batch: repeat(1, () => loadMatch(game, save)), answer: () => loadMatch(game, save).view() }
}
