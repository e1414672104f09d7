import { listOf, sendNew } from '../../../schema/edition.js'
import { defineQuery, type Entity } from '../../../schema/index.js'
import { Bounds, BoxIndex } from '../box-index.js'
import { Body, Position, Projectile, requireBox, Target, whatMeets } from '../components.js'
import { standInFor } from '../stand-in.js'
import { placeOn, Sweep, type Path } from '../sweep.js'
import { Paths, tickOf, type Stop, sceneOf } from '../tick.js'
import { burst, flyingShots, Hit, type ProjectileWorld } from './burst.js'
import { flight } from './flight.js'

const placedTargets = defineQuery({ all: [Position, Body, Target] })

// Scratch: filled anew in each call.
const [index, bounds, sweep] = [new BoxIndex(), new Bounds(), new Sweep()]

/** A target on the way of a shot. It is hit unless the shot or the target is spent by then. */
interface Crossing {
  readonly shot: Entity
  readonly target: Entity
  readonly time: number
  /** Those that the shot has yet to make before it. */
  readonly bounces: number
  readonly sideX: number
  readonly sideY: number
  readonly shotPath: Path
  readonly targetPath: Path
}

/**
 * A projectile hits the first `Target` on its way, bounces included, and bursts there; a piercing one hits them all. Of
 * several shots, the earliest hits first. List it between `movement` and `bounce`.
 */
export function hits(world: ProjectileWorld): void {
  const shots = listOf(world, flyingShots)
  if (shots.length === 0) return
  const targets = listOf(world, Target)
  if (targets.length === 0) return
  if (targets.length > listOf(world, placedTargets).length)
    for (const target of targets) requireBox(world, target)
  const standIn = standInFor(world)
  if (standIn !== undefined) return standIn.hits(world, shots, targets)

  const tick = tickOf(world)
  const stopped = new Map<Entity, { stop: Stop; path: Path }>()
  if (tick?.stops) {
    flight.enter(sceneOf(world, tick))
    for (const shot of shots) {
      const stop = flight.stopOf(shot)
      if (stop) stopped.set(shot, { stop, path: flight.foresee(shot, stop) })
    }
  }
  const { x, y } = world.columns(Position)
  const { kind, bounces, piercing } = world.columns(Projectile)
  const { hitsLeft } = world.columns(Target)
  for (const crossing of findCrossings(world, shots, targets, stopped)) {
    const { shot, target, time, sideX, sideY, shotPath, targetPath } = crossing
    if (!world.exists(shot) || !world.exists(target) || hitsLeft[target] <= 0) continue
    const [atX, atY] = [placeOn(shotPath, time, 1), placeOn(shotPath, time, 2)]
    tick?.note(shot, target, sideX, sideY, time, atX, atY)
    tick?.note(target, shot, -sideX, -sideY, time, placeOn(targetPath, time, 1), placeOn(targetPath, time, 2))
    sendNew(world, Hit, { target, kind: kind[shot], bounces: bounces[shot] + crossing.bounces })
    hitsLeft[target] = piercing[shot] ? 0 : hitsLeft[target] - 1
    if (piercing[shot]) continue
    if (crossing.bounces > 0) flight.finish(world, shot, stopped.get(shot)!.stop, crossing.bounces)
    x[shot] = atX
    y[shot] = atY
    burst(world, shot, 'enemy')
  }
}

/** In order of time. Only an exact tie goes by id. */
function findCrossings(
  world: ProjectileWorld,
  shots: readonly Entity[],
  targets: readonly Entity[],
  stopped: ReadonlyMap<Entity, { path: Path }>,
): Crossing[] {
  const [paths, meets] = [Paths.in(world), whatMeets(world)]
  const { hitsLeft } = world.columns(Target)
  index.clear(targets.length)
  for (const target of targets) {
    const { left, top, right, bottom } = paths.bound(target, bounds, stopped.get(target)?.path)
    if (!Number.isFinite(left + top + right + bottom)) {
      throw new RangeError('The position and size of every target must be finite.')
    }
    if (hitsLeft[target] > 0) index.add(target, bounds)
  }
  const crossings: Crossing[] = []
  for (const shot of shots) {
    const foreseen = stopped.get(shot)?.path
    const count = index.search(paths.bound(shot, bounds, foreseen))
    for (let at = 0; at < count; at++) {
      const target = index.found[at]
      if (target === shot || !meets(shot, target)) continue
      const [shotPath, targetPath] = [
        foreseen ?? paths.of(shot),
        stopped.get(target)?.path ?? paths.of(target),
      ]
      const time = paths.meeting(sweep, shot, shotPath, target, targetPath)
      if (time === Infinity) continue
      const { sideX, sideY, leg } = sweep
      crossings.push({ shot, target, time, bounces: foreseen ? leg : 0, sideX, sideY, shotPath, targetPath })
    }
  }
  return crossings.sort((a, b) => a.time - b.time || a.shot - b.shot || a.target - b.target)
}
