import { readdir, readFile } from 'node:fs/promises'
import { OnlineError } from '../online-error.js'
import type { Rooms } from '../rooms/rooms.js'

/** The files of a page, by path, such as `index.html`. */
export type Files = ReadonlyMap<string, string | Uint8Array>
export type Site = (path: string) => Promise<string | Uint8Array | undefined>

/** The built page, also where this file runs as TypeScript. */
const PAGE = new URL('../../dist/site/', import.meta.url)

/** Serves only what it has listed, so no path of a request reaches the disk. */
export function createSite(rooms: Rooms, buildLab: (() => Promise<Files>) | undefined): Site {
  let page: Promise<Files> | undefined
  let lab: Promise<Files> | undefined
  return async (path) => {
    if (path.startsWith('pictures/')) {
      const pictures = await rooms.referees.once('pictures', undefined)
      return Object.hasOwn(pictures, path) ? readFile(new URL(pictures[path])) : undefined
    }
    if (!path.startsWith('lab/') || !buildLab) return (await (page ??= readPage())).get(path)
    lab ??= buildLab().catch((error: unknown) => {
      rooms.warnOfFailure(error)
      throw new OnlineError('unavailable', "The Lab cannot be built. The server's log says why.")
    })
    return (await lab).get(path.slice('lab/'.length))
  }
}

async function readPage(): Promise<Files> {
  const assets = (await readdir(new URL('assets/', PAGE))).map((name) => `assets/${name}`)
  const files = new Map<string, Uint8Array>()
  for (const path of ['index.html', 'licences.md', ...assets])
    files.set(path, await readFile(new URL(path, PAGE)))
  return files
}
