import * as z from 'zod'

// LDtk's JSON format, as far as a level needs it.

const size = z.int().min(1)
const pair = z.tuple([z.number(), z.number()])
const fields = z
  .array(z.object({ __identifier: z.string(), __value: z.unknown().default(null) }))
  .default([])
  .transform((list) => Object.fromEntries(list.map((field) => [field.__identifier, field.__value])))

const entitySchema = z.object({
  __identifier: z.string(),
  px: pair,
  iid: z.string().default(''),
  fieldInstances: fields,
  // Before LDtk 0.8, only the entity's definition has these.
  __pivot: pair.optional(),
  width: z.number().optional(),
  height: z.number().optional(),
})

/** From the lowest to the topmost. Before LDtk 0.6 they had no `t`, and such a layer is not read. */
const placedTiles = z.array(z.object({ px: pair.optional(), t: z.int().optional() })).default([])

const layerSchema = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: size,
  __cHei: size,
  __gridSize: size,
  __pxTotalOffsetX: z.number().default(0),
  __pxTotalOffsetY: z.number().default(0),
  intGridCsv: z.array(z.int().min(0)).optional(),
  // Before LDtk 0.8: only the cells that are filled, with values from 0.
  intGrid: z.array(z.object({ coordId: z.int().min(0), v: z.int().min(-1) })).nullish(),
  // The part of the offset that the layer's size allows for.
  pxOffsetX: z.number().optional(),
  pxOffsetY: z.number().optional(),
  __tilesetDefUid: z.int().nullish(),
  gridTiles: placedTiles,
  autoLayerTiles: placedTiles,
  entityInstances: z.array(entitySchema).default([]),
})

export const ldtkLevelSchema = z.object({
  identifier: z.string(),
  pxWid: size,
  pxHei: size,
  worldX: z.number().default(0),
  worldY: z.number().default(0),
  fieldInstances: fields,
  externalRelPath: z.string().nullish(),
  layerInstances: z.array(layerSchema).nullish(),
})

export const projectSchema = z.object({
  defaultGridSize: size.default(16),
  levels: z.array(ldtkLevelSchema).default([]),
  worlds: z.array(z.object({ levels: z.array(ldtkLevelSchema) })).default([]),
  defs: z
    .object({
      entities: z
        .array(
          z
            .object({
              identifier: z.string(),
              width: z.number(),
              height: z.number(),
              pivotX: z.number(),
              pivotY: z.number(),
            })
            .partial(),
        )
        .default([]),
      tilesets: z
        .array(
          z.object({
            uid: z.int().optional(),
            enumTags: z.array(z.object({ enumValueId: z.string(), tileIds: z.array(z.int()) })).default([]),
            customData: z.array(z.object({ tileId: z.int(), data: z.string() })).default([]),
          }),
        )
        .default([]),
      layers: z
        .array(
          z.object({
            identifier: z.string().optional(),
            intGridValues: z
              .array(z.object({ value: z.int().optional(), identifier: z.string().nullish() }))
              .default([]),
          }),
        )
        .default([]),
    })
    .prefault({}),
})

export type Project = z.output<typeof projectSchema>
export type LdtkLevel = z.output<typeof ldtkLevelSchema>
export type LdtkLayer = z.output<typeof layerSchema>
