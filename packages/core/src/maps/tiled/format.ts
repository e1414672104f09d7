import * as z from 'zod'
import { isRecord } from '../../basics/json.js'
import { checked, fail, jsonOf } from '../reading.js'
import { jsonFromXml } from './json-from-xml.js'
import { propertiesSchema as properties } from './properties.js'

// Tiled's JSON format, as far as a level needs it. TMX is brought into the same shape, with its numbers still text.

const fromText = (value: unknown) =>
  typeof value === 'string' && value.trim() !== '' ? Number(value) : value
const number = z.preprocess(fromText, z.number())
const whole = z.preprocess(fromText, z.int())
const count = z.preprocess(fromText, z.int().min(0))
const size = z.preprocess(fromText, z.int().min(1))
const points = z.array(z.object({ x: number, y: number })).min(1)
// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
const typed = { type: z.string().default(''), class: z.string().default(''), properties }

const object = z.object({
  ...typed,
  id: count.default(0),
  name: z.string().default(''),
  x: number.default(0),
  y: number.default(0),
  width: number.default(0),
  height: number.default(0),
  rotation: number.optional(),
  gid: count.optional(),
  template: z.string().optional(),
  ellipse: z.boolean().optional(),
  capsule: z.boolean().optional(),
  point: z.boolean().optional(),
  polygon: points.optional(),
  polyline: points.optional(),
  text: z.object({ text: z.string().default('') }).optional(),
})

/** Left for `cellsOf` to check, which knows how many cells to expect. */
const data = z.unknown().optional()

const layer = z.object({
  type: z.string(),
  name: z.string().default(''),
  properties,
  offsetx: number.default(0),
  offsety: number.default(0),
  x: number.default(0),
  y: number.default(0),
  width: count.optional(),
  height: count.optional(),
  encoding: z.string().optional(),
  compression: z.string().optional(),
  data,
  chunks: z.array(z.object({ x: whole, y: whole, width: size, height: size, data })).optional(),
  objects: z.array(object).default([]),
  get layers() {
    return z.array(layer).optional()
  },
})

const tileset = z.preprocess(
  withTilesAsList,
  z.object({
    firstgid: size.default(1),
    source: z.string().optional(),
    tilewidth: number.default(0),
    tileheight: number.default(0),
    tileoffset: z.object({ x: number.default(0), y: number.default(0) }).prefault({}),
    objectalignment: z.string().default('unspecified'),
    tiles: z
      .array(
        z.object({
          ...typed,
          id: count,
          width: number.optional(),
          height: number.optional(),
          imagewidth: number.optional(),
          imageheight: number.optional(),
        }),
      )
      .default([]),
  }),
)

const map = z.object({
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  orientation: z.string().default('orthogonal'),
  infinite: z
    .literal([true, false, 1, 0, '1', '0'])
    .default(false)
    .transform((value) => Number(value) === 1),
  properties,
  tilesets: z.array(tileset).default([]),
  layers: z.array(layer),
})

const SCHEMAS = { map, tileset, template: z.object({ tileset: tileset.optional(), object }) }
/** JSON files have a `type` only since Tiled 1.0, so each kind is told by a key. */
const TELLING_KEYS = { map: 'layers', tileset: 'tilewidth', template: 'object' }

export type Kind = keyof typeof SCHEMAS
export type Tiled<K extends Kind> = z.output<(typeof SCHEMAS)[K]>
export type TiledLayer = z.output<typeof layer>
export type TiledObject = z.output<typeof object>

/** One of Tiled's files, in XML or JSON. */
export function parseTiled<K extends Kind>(kind: K, text: string): Tiled<K> {
  const json = /^\s*</.test(text) ? jsonFromXml(text) : jsonOf(text)
  if (isRecord(json) && 'levels' in json) fail('it is an LDtk project. Use readLdtk.')
  const found = isRecord(json) && (json.type ?? (TELLING_KEYS[kind] in json && kind))
  if (typeof found !== 'string' || !Object.hasOwn(SCHEMAS, found)) return fail(`it is not a Tiled ${kind}.`)
  if (found !== kind) fail(`it is a ${found}, not a ${kind}.`)
  return checked(SCHEMAS[kind], json) as Tiled<K>
}

/** Before Tiled 1.2, `tiles` and `tileproperties` were two records by id. */
function withTilesAsList(value: unknown): unknown {
  if (!isRecord(value) || Array.isArray(value.tiles)) return value
  const [tiles, described] = [value.tiles, value.tileproperties].map((part) => (isRecord(part) ? part : {}))
  const list = Object.keys({ ...tiles, ...described }).map((id) =>
    Object.assign({ id, properties: described[id] }, tiles[id]),
  )
  return { ...value, tiles: list }
}
