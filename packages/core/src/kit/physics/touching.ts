import { listOf } from '../../schema/edition.js'
import type { Entity, Query, ReadonlyWorld } from '../../schema/index.js'
import { Bounds } from './box-index.js'
import { Body, Position, requireBox, whatMeets } from './components.js'
import { standInFor } from './stand-in.js'
import { Sweep } from './sweep.js'
import { Paths } from './tick.js'

const [bounds, sweep] = [new Bounds(), new Sweep()]

/**
 * The entities of `query` whose `Body` that of `entity` overlapped at any moment of this tick's `movement`, earliest
 * first. Those without a `Position` and a `Body` are left out, and `entity` must have both. It tries each in turn,
 * which suits a player; for many shots there is `hits`.
 */
export function touching(world: ReadonlyWorld, entity: Entity, query: Query): Entity[] {
  requireBox(world, entity)
  const standIn = standInFor(world)
  if (standIn !== undefined) return standIn.touching(world, entity, query)
  const paths = Paths.in(world)
  const { left, top, right, bottom } = paths.bound(entity, bounds)
  const { x, y } = paths.place
  const { width, height, movedX, movedY } = paths.body
  const others = listOf(world, query)
  const { anyBent } = paths
  const near: Entity[] = []
  for (let at = 0; at < others.length; at++) {
    const other = others[at]
    const isFar =
      isApart(y[other], height[other], movedY[other], top, bottom) ||
      isApart(x[other], width[other], movedX[other], left, right)
    if (!isFar || (anyBent && paths.bent(other) !== undefined)) near.push(other)
  }
  return near.length === 0 ? near : inOrderOfTouch(world, paths, entity, near)
}

function inOrderOfTouch(
  world: ReadonlyWorld,
  paths: Paths,
  entity: Entity,
  others: readonly Entity[],
): Entity[] {
  const [meets, path] = [whatMeets(world), paths.of(entity)]
  return others
    .filter(
      (other) =>
        other !== entity && world.has(other, Position) && world.has(other, Body) && meets(entity, other),
    )
    .map((other) => ({ other, time: paths.meeting(sweep, entity, path, other, paths.of(other)) }))
    .filter(({ time }) => time !== Infinity)
    .sort((a, b) => a.time - b.time)
    .map(({ other }) => other)
}

function isApart(end: number, size: number, moved: number, from: number, to: number): boolean {
  const reach = size / 2 + Math.abs(moved)
  return end + reach < from || end - reach > to
}
