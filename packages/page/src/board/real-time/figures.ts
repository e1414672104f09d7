import {
  Armour,
  Body,
  Health,
  Layer,
  Owner,
  Position,
  Projectile,
  Rebound,
  Score,
  Solid,
  Target,
  Velocity,
  type Entity,
  type FieldLook,
  type Look,
  type Match,
} from '@orrery/core'
import { entryIn, isRecord } from '../words.js'

type Named = [name: string, value: unknown]

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** Something that has a place in a real-time game. */
export interface Figure extends Box {
  /** Its component, or its field of the view. */
  readonly kind: string
  readonly look: FieldLook
  readonly isRound: boolean
  readonly moves: boolean
  readonly entity?: Entity
}

const SIZELESS_PX = 16
/** Where no coordinate is as large, they count cells and not pixels. */
const MOST_CELLS = 40
/** The kit's components that say nothing of what a thing is. */
const SHARED = new Set<string>(
  [Position, Velocity, Body, Solid, Rebound, Layer, Target, Health, Armour, Score, Owner].map(
    ({ name }) => name,
  ),
)

const isPlaced = (fields: unknown): fields is Record<string, unknown> =>
  isRecord(fields) && typeof fields.x === 'number' && typeof fields.y === 'number'

/** The entities that have an `x` and a `y`, or with none such, the records of the view that have. */
export function figuresOf({ world }: Match, view: readonly Named[], { fields: looks }: Look): Figure[] {
  const entities = world.entities().flatMap((entity) => {
    const parts = world.inspect(entity)
    const names = Object.keys(parts)
    const placing = [Position.name, ...names].find((name) => name !== Velocity.name && isPlaced(parts[name]))
    if (placing === undefined) return []
    const kind =
      Object.keys(looks).find((name) => names.includes(name)) ??
      names.find((name) => name !== placing && !SHARED.has(name)) ??
      'body'
    const fields: Record<string, unknown> = Object.assign(
      {},
      ...Object.values(parts),
      parts[placing],
      parts[Body.name],
    )
    return { entity, kind, fields, moves: Velocity.name in parts, isShot: Projectile.name in parts }
  })
  const records = view.flatMap(([kind, value]) =>
    [value]
      .flat()
      .filter(isPlaced)
      .map((fields) => ({ kind, fields, moves: true, isShot: false })),
  )
  const things = entities.length > 0 ? entities : records
  const isCounted = (value: unknown) => Number.isInteger(value) && Math.abs(Number(value)) < MOST_CELLS
  const usual = things.every(({ fields }) => isCounted(fields.x) && isCounted(fields.y)) ? 1 : SIZELESS_PX
  return things.flatMap(({ fields, isShot, ...thing }) => {
    const look = entryIn(looks, thing.kind) ?? {}
    const given = (name: string) => (typeof fields[name] === 'number' ? fields[name] : undefined)
    const side = given('size') ?? 2 * (given('radius') ?? usual / 2)
    const [width, height] = [given('width') ?? side, given('height') ?? side]
    const isRound = look.face?.shape ? look.face.shape === 'disc' : isShot || given('radius') !== undefined
    const [x, y] = [Number(fields.x) - width / 2, Number(fields.y) - height / 2]
    return look.as === 'hidden' ? [] : { ...thing, look, x, y, width, height, isRound }
  })
}
