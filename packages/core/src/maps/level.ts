import * as z from 'zod'

const properties = z.record(z.string(), z.unknown()).default({})

const tile = z.object({
  /** The value that stands for it in `cells`. */
  cell: z.int().min(0),
  /** Tiled's class of the tile, or LDtk's name for the value or first enum tag. */
  type: z.string().default(''),
  /** All its enum tags in LDtk. */
  tags: z.array(z.string()).readonly().optional(),
  properties,
  /** In LDtk a value has its meaning in this one layer. */
  layer: z.string().optional(),
})

const layer = z.object({
  name: z.string(),
  /** Row by row, with 0 for empty: Tiled's global tile id without its flip bits, or LDtk's IntGrid value or tile id plus 1. */
  cells: z.array(z.int().min(0)).readonly(),
  /** The names of Tiled's groups round the layer, joined by `/`. */
  group: z.string().default(''),
  /** How far the editor draws the cells from their place. */
  offsetXPx: z.number().default(0),
  offsetYPx: z.number().default(0),
  properties,
})

const object = z.object({
  name: z.string(),
  /** Tiled's class, or LDtk's identifier. */
  type: z.string(),
  /** With `y`, the centre, in px within the level. */
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  properties,
  /** What another object's property holds to refer to this one. */
  id: z.union([z.number(), z.string()]).default(0),
  layer: z.string().default(''),
  shape: z.enum(['rectangle', 'ellipse', 'capsule', 'point', 'polygon', 'polyline']).default('rectangle'),
  /** Clockwise about the centre. `width`, `height` and `points` are as before the turn. */
  rotationDegrees: z.number().default(0),
  /** The corners of a polygon or a polyline, from the centre. */
  points: z
    .array(z.object({ x: z.number(), y: z.number() }))
    .readonly()
    .optional(),
  /** What a text object says. */
  text: z.string().optional(),
  /** The tile that a Tiled object shows. */
  cell: z.int().optional(),
  /** Present if that tile is mirrored left to right, or top to bottom, before the turn. */
  flippedX: z.boolean().optional(),
  flippedY: z.boolean().optional(),
})

/** The schema of a level, for a game whose config holds one. */
export const levelSchema = z
  .object({
    name: z.string(),
    /** In tiles, as is `height`. */
    width: z.int().min(1),
    height: z.int().min(1),
    tileWidthPx: z.int().min(1),
    tileHeightPx: z.int().min(1),
    layers: z.array(layer).readonly(),
    objects: z.array(object).readonly(),
    /** What the editor says of the values in `cells`, where it says anything. */
    tiles: z.array(tile).readonly().default([]),
    /** Where the top left corner lies in LDtk's world, or in an infinite Tiled map. */
    worldXPx: z.number().default(0),
    worldYPx: z.number().default(0),
    properties,
  })
  .superRefine(({ width, height, layers }, context) => {
    for (const [at, { cells }] of layers.entries()) {
      if (cells.length === width * height) continue
      const message = `has ${cells.length} cells, but the level is ${width} × ${height}`
      context.addIssue({ code: 'custom', path: ['layers', at, 'cells'], message })
    }
  })

/** One level of a map. It is plain JSON, so it can stand in a config. */
export type Level = z.output<typeof levelSchema>

/** An object of Tiled or an entity of LDtk. */
export type LevelObject = z.output<typeof object>

export type Layer = z.output<typeof layer>
export type Tile = z.output<typeof tile>

/** What a map file holds. A Tiled map is one level. */
export interface MapFile {
  readonly levels: Level[]
}
