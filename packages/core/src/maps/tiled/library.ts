import type { Tile } from '../level.js'
import { fail, pathFrom, readFile, type MapOptions } from '../reading.js'
import { withoutFlips } from './cells.js'
import { parseTiled, type Tiled, type TiledObject } from './format.js'

/** A tileset as one file uses it. `path` is from the map, unless it is embedded. */
interface Use {
  readonly firstgid: number
  readonly path: string | undefined
  readonly tileset: Tiled<'tileset'>
}

/** What a tile passes on to an object that shows it. */
export interface ShownTile extends Omit<Tile, 'cell'> {
  /** None if only a template uses its tileset. */
  readonly cell: number | undefined
  readonly width: number
  readonly height: number
  readonly alignment: string
  /** How far it is drawn from its place, at its own size. */
  readonly offset: { readonly x: number; readonly y: number }
}

export interface Template {
  readonly object: TiledObject
  readonly tile: ShownTile | undefined
}

/** The tilesets and templates of one map. Each file is read once. */
export class Library {
  readonly #files: MapOptions['files']
  readonly #tilesets = new Map<string, Tiled<'tileset'>>()
  readonly #templates = new Map<string, Template>()
  readonly #uses: Use[]
  /** Every tile that has a class or properties. */
  readonly described: Tile[]

  constructor(map: Tiled<'map'>, files: MapOptions['files']) {
    this.#files = files
    this.#uses = map.tilesets.map((entry) => this.#use(entry, '')).sort((a, b) => a.firstgid - b.firstgid)
    this.described = this.#uses
      .flatMap(({ firstgid, tileset }) =>
        tileset.tiles.map((tile) => ({
          cell: firstgid + tile.id,
          type: tile.type || tile.class,
          properties: tile.properties,
        })),
      )
      .filter(({ type, properties }) => type !== '' || Object.keys(properties).length > 0)
  }

  tile(gid: number): ShownTile {
    const cell = withoutFlips(gid)
    const use = this.#uses.findLast(({ firstgid }) => firstgid <= cell)
    // Tiled also keeps an object whose tileset is gone.
    if (!use)
      return {
        cell,
        type: '',
        properties: {},
        width: 0,
        height: 0,
        alignment: 'unspecified',
        offset: { x: 0, y: 0 },
      }
    return shownTile(use.tileset, cell - use.firstgid, cell)
  }

  template(name: string): Template {
    const path = pathFrom('', name)
    const template =
      this.#templates.get(path) ?? readFile(this.#files, path, (text) => this.#templateOf(text, path))
    this.#templates.set(path, template)
    return template
  }

  #templateOf(text: string, path: string): Template {
    const { object, tileset } = parseTiled('template', text)
    if (!object.gid) return { object, tile: undefined }
    // A template numbers its tiles by itself.
    const use = this.#use(tileset ?? fail('it shows a tile, but names no tileset.'), path)
    const id = withoutFlips(object.gid) - use.firstgid
    const inMap = this.#uses.find((other) => other.path !== undefined && other.path === use.path)
    return { object, tile: shownTile(use.tileset, id, inMap && inMap.firstgid + id) }
  }

  #use(entry: Tiled<'tileset'>, from: string): Use {
    const { firstgid, source } = entry
    // A path that starts with `:/` is built into Tiled, for the rules of automapping.
    if (source === undefined || source.startsWith(':/')) return { firstgid, path: undefined, tileset: entry }
    const path = pathFrom(from, source)
    const tileset =
      this.#tilesets.get(path) ?? readFile(this.#files, path, (text) => parseTiled('tileset', text))
    this.#tilesets.set(path, tileset)
    return { firstgid, path, tileset }
  }
}

function shownTile(tileset: Tiled<'tileset'>, id: number, cell: number | undefined): ShownTile {
  const tile = tileset.tiles.find((each) => each.id === id)
  return {
    cell,
    type: tile ? tile.type || tile.class : '',
    properties: tile?.properties ?? {},
    width: tile?.width ?? tile?.imagewidth ?? tileset.tilewidth,
    height: tile?.height ?? tile?.imageheight ?? tileset.tileheight,
    alignment: tileset.objectalignment,
    offset: tileset.tileoffset,
  }
}
