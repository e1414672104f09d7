import { fromBase64 } from '@exodus/bytes/base64.js'
import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate/browser'
import { Decompress as Unzstd } from 'fzstd'
import { messageOf, quote } from '../../basics/errors.js'
import { checkLength, fail, MapError } from '../reading.js'
import type { TiledLayer } from './format.js'

const BYTES_PER_CELL = 4
const LARGEST_GID = 0xffff_ffff
/** Packed bytes are fed in slices, so that data which unpacks to far too much is stopped early. */
const SLICE_BYTES = 4096
const LARGEST_ZSTD_WINDOW_BITS = 27

type Unpacker = new (onData: (piece: Uint8Array) => void) => {
  push(slice: Uint8Array, isLast: boolean): void
}

/** fflate skips checksums as it unpacks, so we have it work them out again, without compressing. */
const COMPRESSIONS = new Map<string, { Unpacker: Unpacker; trailerOf?: (bytes: Uint8Array) => Uint8Array }>([
  ['zlib', { Unpacker: Unzlib, trailerOf: (bytes) => zlibSync(bytes, { level: 0 }).subarray(-4) }],
  ['gzip', { Unpacker: Gunzip, trailerOf: (bytes) => gzipSync(bytes, { level: 0 }).subarray(-8) }],
  ['zstd', { Unpacker: Unzstd }],
])

/** A rectangle of a tile layer: the whole of it, or a chunk of an infinite one. */
export interface Patch {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly data?: unknown
}

/** The top four bits of a global tile id flip and turn the tile. */
export function withoutFlips(gid: number): number {
  return gid & 0x0fff_ffff
}

export function cellsOf(
  { data, width, height }: Patch,
  { encoding = 'csv', compression }: TiledLayer,
): number[] {
  if (encoding !== 'csv' && encoding !== 'base64')
    fail(`the encoding ${quote(encoding)} is not one of Tiled's.`)
  if (typeof data !== 'string' && !Array.isArray(data)) return fail('its data is missing.')
  const gids: unknown[] = Array.isArray(data)
    ? data
    : encoding === 'csv'
      ? data.replace(/,\s*$/, '').split(',')
      : gidsFromBase64(data, compression, width * height * BYTES_PER_CELL)
  checkLength(gids.length, width, height)
  return gids.map((given, at) => {
    const gid = typeof given === 'string' && /^\s*\d+\s*$/.test(given) ? Number(given) : given
    if (typeof gid === 'number' && Number.isInteger(gid) && gid >= 0 && gid <= LARGEST_GID)
      return withoutFlips(gid)
    return fail(
      `${quote(given)} in row ${Math.floor(at / width) + 1}, column ${(at % width) + 1} is not a tile id.`,
    )
  })
}

function gidsFromBase64(text: string, compression: string | undefined, expectedBytes: number): number[] {
  try {
    const packed = fromBase64(text.replace(/\s+/g, ''))
    const bytes = compression ? unpack(packed, compression, expectedBytes) : packed
    if (bytes.length % BYTES_PER_CELL !== 0) throw new Error('it ends in the middle of a cell')
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    return Array.from({ length: bytes.length / BYTES_PER_CELL }, (_, at) =>
      view.getUint32(at * BYTES_PER_CELL, true),
    )
  } catch (error) {
    if (error instanceof MapError) throw error
    return fail(`its ${compression || 'base64'} data is damaged: ${messageOf(error)}.`)
  }
}

function unpack(packed: Uint8Array, compression: string, expectedBytes: number): Uint8Array {
  const { Unpacker, trailerOf } =
    COMPRESSIONS.get(compression) ?? fail(`the compression ${quote(compression)} is not one of Tiled's.`)
  if (compression === 'zstd' && claimsTooMuch(packed, expectedBytes))
    throw new Error('it is too long for the layer')
  const bytes = new Uint8Array(expectedBytes)
  let length = 0
  const unpacker = new Unpacker((piece) => {
    if (length + piece.length > expectedBytes) throw new Error('it is too long for the layer')
    bytes.set(piece, length)
    length += piece.length
  })
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    unpacker.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length)
  }
  const trailer = trailerOf?.(bytes.subarray(0, length))
  if (trailer?.some((byte, at) => byte !== packed.at(at - trailer.length)))
    throw new Error('its checksum is wrong')
  return bytes.subarray(0, length)
}

/** fzstd sets aside all the memory that a frame's header asks for: its window, or else its whole content. */
function claimsTooMuch(frame: Uint8Array, expectedBytes: number): boolean {
  const isSingleSegment = (frame[4] & 0x20) !== 0
  if (!isSingleSegment) return 10 + (frame[5] >> 3) > LARGEST_ZSTD_WINDOW_BITS
  const contentSize = frame.subarray(5, 5 + (1 << (frame[4] >> 6)))
  return contentSize.reduceRight((size, byte) => size * 256 + byte, 0) > expectedBytes
}
