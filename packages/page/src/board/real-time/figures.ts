import { Body, Position, Projectile, Velocity, type Entity, type Match } from '@orrery/core'
import { isRecord } from '../words.js'

type Named = [name: string, value: unknown]

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** Something that has a place in a real-time game. */
export interface Figure extends Box {
  readonly kind: string
  readonly isRound: boolean
  readonly moves: boolean
  readonly entity?: Entity
}

const SIZELESS_PX = 16
/** Where no coordinate is as large, they count cells and not pixels. */
const MOST_CELLS = 40
export const HERO = /player|hero|ship/i
/** Components that many kinds of thing share. */
const SHARED = /^(?:Position|Velocity|Body|Solid|Rebound|Layer|Target|Health|Armour|Score)$/
const SPEED = /velocity|speed|direction|heading|^vel$/i
const ROUND = /ball|coin|shot|bullet|orb|gem|projectile/i

/** The entities that have an `x` and a `y`. With none, what the view places: `ball: { x, y }`, or `ballX` and `ballY`. */
export function figuresOf({ world }: Match, view: readonly Named[]): Figure[] {
  const entities = world.entities().flatMap((entity) => {
    const parts = Object.entries(world.inspect(entity))
    const placed = parts.filter(([name, fields]) => 'x' in fields && 'y' in fields && !SPEED.test(name))
    const [placeName, place] = placed.find(([name]) => name === Position.name) ?? placed.at(0) ?? []
    if (!place) return []
    const names = parts.map(([name]) => name)
    const kind =
      names.find((name) => HERO.test(name)) ??
      names.find((name) => name !== placeName && !SHARED.test(name)) ??
      'body'
    const fields: Record<string, unknown> = Object.assign({}, ...parts.map(([, values]) => values), place)
    const body = parts.find(([name]) => name === Body.name)?.[1]
    const isShot = names.includes(Projectile.name)
    return { entity, kind, fields: { ...fields, ...body }, moves: names.includes(Velocity.name), isShot }
  })
  const things =
    entities.length > 0 ? entities : placedIn(view).map((thing) => ({ ...thing, moves: true, isShot: false }))
  const isCounted = (value: unknown) => Number.isInteger(value) && Math.abs(Number(value)) < MOST_CELLS
  const usual = things.every(({ fields }) => isCounted(fields.x) && isCounted(fields.y)) ? 1 : SIZELESS_PX
  return things.map(({ fields, isShot, ...thing }) => {
    const given = (...names: string[]) =>
      names.map((name) => fields[name]).find((value) => typeof value === 'number')
    const side = given('size') ?? 2 * (given('radius', 'r') ?? usual / 2)
    const [width, height] = [given('width', 'w') ?? side, given('height', 'h') ?? side]
    const isRound = isShot || given('radius', 'r') !== undefined || ROUND.test(thing.kind)
    return {
      ...thing,
      x: Number(fields.x) - width / 2,
      y: Number(fields.y) - height / 2,
      width,
      height,
      isRound,
    }
  })
}

function placedIn(view: readonly Named[]): { kind: string; fields: Record<string, unknown> }[] {
  const all = Object.fromEntries(view)
  return view
    .flatMap(([name, value]): Named[] =>
      /^x$|[a-z]X$/.test(name)
        ? [[name.slice(0, -1) || 'player', { x: value, y: all[name.replace(/X$/, 'Y').replace(/^x$/, 'y')] }]]
        : [value].flat().map((thing) => [name, thing]),
    )
    .flatMap(([kind, fields]) =>
      isRecord(fields) && typeof fields.x === 'number' && typeof fields.y === 'number' && !SPEED.test(kind)
        ? { kind, fields }
        : [],
    )
}
