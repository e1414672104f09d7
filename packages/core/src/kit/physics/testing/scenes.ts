import { Body, createChance, Position, Projectile, Rebound, Solid, Target, Velocity } from '../../../index.js'
import { range } from './range.js'

export const TILE = 32
export const SIDE = 8

const ROLES = {
  slider: {},
  ball: { restitution: 1 },
  dullBall: { restitution: 0.5 },
  puck: { restitution: 1, mass: 2 },
  crate: { mass: 3 },
  bat: { mass: Infinity },
  pillar: { mass: Infinity, fixed: true },
  target: { target: true },
  shot: { shot: true, ricochets: 0 },
  ricochet: { shot: true, ricochets: 1 },
}

const EVERY_ROLE = Object.keys(ROLES)

export const overlap = (a, b) =>
  Math.min((a.width + b.width) / 2 - Math.abs(a.x - b.x), (a.height + b.height) / 2 - Math.abs(a.y - b.y))

/** How deep a box is in the tiles, or outside the map. */
export function depthInTiles(rows, box) {
  let depth = 0
  for (let row = Math.floor((box.y - box.height / 2) / TILE); row * TILE < box.y + box.height / 2; row++) {
    for (
      let column = Math.floor((box.x - box.width / 2) / TILE);
      column * TILE < box.x + box.width / 2;
      column++
    ) {
      const tile = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE, width: TILE, height: TILE }
      if (rows[row]?.[column] !== '.') depth = Math.max(depth, overlap(box, tile))
    }
  }
  return depth
}

/** A room with things that overlap nothing. With a `grainPx` all is on a grid, which makes for many exact ties. */
export function randomScene(
  seed,
  { roles = EVERY_ROLE, count = 10, speed = 3000, gravity = 0, grainPx = 0 } = {},
) {
  const chance = createChance(seed)
  const between = (from, to, grain) => {
    const value = from + ((to - from) * chance.int(1e9)) / 1e9
    return grainPx ? Math.round(value / grain) * grain : value
  }
  const rows = Array.from({ length: SIDE }, () =>
    Array.from({ length: SIDE }, () => chance.pick('.......#'.split(''))).join(''),
  )
  const things = []
  while (things.length < count) {
    const role = ROLES[chance.pick(roles)]
    const [x, y] = [0, 1].map(() => between(0, SIDE * TILE, grainPx))
    const [width, height] = [0, 1].map(() => between(8, role.shot ? 12 : 40, 2 * grainPx))
    const [vx, vy] = [0, 1].map(() => (role.fixed ? 0 : between(-speed, speed, 60 * grainPx)))
    const thing = {
      ...role,
      name: things.length,
      x,
      y,
      width,
      height,
      vx,
      vy,
      gravity: role.mass === Infinity ? 0 : gravity,
    }
    if (role.shot) thing.rangePx = between(100, 900, grainPx)
    if (depthInTiles(rows, thing) <= 0 && things.every((other) => overlap(thing, other) <= 0))
      things.push(thing)
  }
  return { rows, things }
}

function partsOf({
  name,
  x,
  y,
  width,
  height,
  vx,
  vy,
  gravity,
  fixed,
  mass,
  restitution,
  target,
  shot,
  ricochets,
  rangePx,
}) {
  return [
    Position.with({ x, y }),
    Body.with({ width, height, gravity, maxFallSpeed: 2000 }),
    !fixed && Velocity.with({ x: vx, y: vy }),
    mass && Solid.with({ mass }),
    restitution && Rebound.with({ restitution }),
    target && Target,
    shot && Projectile.with({ kind: name, ricochets, rangePx }),
  ].filter(Boolean)
}

/** Plays a scene, and gives the things that are left, in order of name, and who hit whom. */
export function playScene({ rows, things }, ticks, options = {}) {
  const game = range(rows, things.map(partsOf), { tileSizePx: TILE, ...options })
  const struck = game.tick(ticks).filter(({ type }) => type === 'hit')
  const left = things.flatMap((thing, at) => {
    const { Position: place, Velocity: velocity } = game.world.exists(at + 1) ? game.at(at + 1) : {}
    return place ? [{ ...thing, ...place, vx: velocity?.x ?? 0, vy: velocity?.y ?? 0 }] : []
  })
  return {
    things: left.sort((a, b) => a.name - b.name),
    hits: struck.map(({ kind, target, bounces }) => ({
      shot: kind,
      target: things[target - 1].name,
      bounces,
    })),
  }
}

/**
 * The same without gravity and the plain way, in many tiny steps: a step that would make an overlap is not taken, and
 * is a collision instead. It knows no pushing, so a solid that moves must be bouncy.
 */
export function playInTinySteps(scene, ticks, stepsPerTick) {
  let things = scene.things.map((thing) => ({ ...thing, bounces: 0, flownPx: 0 }))
  const hits = []
  const seconds = 1 / 60 / stepsPerTick
  for (let tick = 0; tick < ticks; tick++) {
    const stopped = []
    for (let step = 0; step < stepsPerTick; step++) {
      for (const thing of things) {
        if (thing.fixed) continue
        for (const [axis, speed] of [
          ['x', 'vx'],
          ['y', 'vy'],
        ]) {
          const from = thing[axis]
          thing[axis] += thing[speed] * seconds
          const other = things.find((it) => it !== thing && blocks(it, thing) && overlap(it, thing) > 0)
          if (!other && depthInTiles(scene.rows, thing) <= 0) continue
          thing[axis] = from
          if (other && !other.fixed) collide(thing, other, speed)
          else if (thing.shot && !thing.ricochets) thing.burst = true
          else if (thing.shot || thing.restitution) thing[speed] *= -(thing.restitution ?? 1)
          else stopped.push([thing, speed])
          thing.bounces++
        }
        if (!thing.shot) continue
        const target = things.find((it) => it.target && !it.spent && overlap(it, thing) > 0)
        if (target) hits.push({ shot: thing.name, target: target.name, bounces: thing.bounces })
        if (target) target.spent = thing.burst = true
        thing.flownPx += Math.hypot(thing.vx, thing.vy) * seconds
      }
      things = things.filter((thing) => !thing.burst && !(thing.flownPx >= thing.rangePx))
    }
    for (const [thing, speed] of stopped) thing[speed] = 0
  }
  return { things, hits }
}

const blocks = (it, thing) => !it.shot && Boolean(it.mass || (thing.mass && !thing.shot))

function collide(a, b, speed) {
  const [massA, massB] = [a.mass ?? 1, b.mass ?? 1]
  const impulse =
    ((1 + Math.max(a.restitution, b.restitution)) * (a[speed] - b[speed])) / (1 / massA + 1 / massB)
  a[speed] -= impulse / massA
  b[speed] += impulse / massB
}
