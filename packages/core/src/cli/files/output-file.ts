import {
  accessSync,
  appendFileSync,
  constants,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
} from 'node:fs'
import { readFileSync, statSync, writeFileSync, type BigIntStats } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import writeFileAtomic from 'write-file-atomic'
import { CommandError } from '../explain-error.js'
import type { Terminal } from '../terminal.js'
import { fileError, isHeldOpen } from './file-error.js'

export type Paths = readonly (string | undefined)[]

/** A shell's name for a file that it has opened for the command, as with `3>> log`. */
const DESCRIPTOR = /^\/(dev|proc\/[^/]+)\/fd\//
/** On Windows a virus scanner holds a new file for a moment, and nothing can replace it meanwhile. */
const RETRY_PAUSES_MS = [20, 100, 500]

/** Refuses, before any long work, a path that cannot be written or that is one of the command's `otherFiles`. */
export function checkWritable(path: string, otherFiles: Paths): void {
  if (otherFiles.some((other) => isSameFile(path, other)))
    throw new CommandError(`Cannot write ${path}: this command uses that file for something else.`)
  try {
    const existing = statOf(path)
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it names a folder')
    if (ownStream(existing)) return
    if (existing) accessSync(path, constants.W_OK)
    if (isReplaced(path, existing)) accessSync(`${dirname(followLinks(path))}/`, constants.W_OK)
  } catch (error) {
    throw fileError('write', path, error)
  }
}

/** Whether writing to `path` would take the place of something that is there. */
export function holdsContent(path: string): boolean {
  const existing = statOf(path)
  return existing !== undefined && existing.size > 0 && isReplaced(path, existing)
}

export function holdsJust(path: string, content: string | Uint8Array): boolean {
  const bytes = Buffer.from(content)
  return holdsContent(path) && statSync(path).size === bytes.length && readFileSync(path).equals(bytes)
}

/** Writes a file whole or not at all. A pipe, a device or the command's own output is added to instead. */
export async function writeOutput(
  path: string,
  content: string | Uint8Array,
  terminal: Terminal,
): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      return write(path, content, terminal)
    } catch (error) {
      if (!isHeldOpen(error) || attempt === RETRY_PAUSES_MS.length) throw fileError('write', path, error)
      await pause(RETRY_PAUSES_MS[attempt])
    }
  }
}

export function isSameFile(one: string | undefined, other: string | undefined): boolean {
  return one !== undefined && other !== undefined && followLinks(one) === followLinks(other)
}

/** Where a path leads, also if nothing is there yet. */
export function followLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) return resolve(path)
    const folder = followLinks(dirname(path))
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    const target = isLink ? resolve(folder, readlinkSync(path)) : join(folder, basename(path))
    return isLink && target !== resolve(path) ? followLinks(target) : target
  }
}

/** Synchronous, so that no signal is handled while there is a draft. */
function write(path: string, content: string | Uint8Array, terminal: Terminal): void {
  const existing = statOf(path)
  const stream = ownStream(existing)
  if (stream) terminal[stream].write(content)
  else if (!isReplaced(path, existing)) appendFileSync(path, content)
  // We fill the draft, because the library takes a short write to a full disk for a whole one.
  else
    writeFileAtomic.sync(followLinks(path), '', { tmpfileCreated: (draft) => writeFileSync(draft, content) })
}

function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })
}

function isReplaced(path: string, existing: BigIntStats | undefined): boolean {
  return existing === undefined || (existing.isFile() && !ownStream(existing) && !DESCRIPTOR.test(path))
}

function ownStream(file: BigIntStats | undefined): 'stdout' | 'stderr' | undefined {
  // Windows gives no number to a console or a pipe.
  if (!file?.ino) return undefined
  const isFile = (descriptor: number) => {
    const { dev, ino } = fstatSync(descriptor, { bigint: true })
    return dev === file.dev && ino === file.ino
  }
  return isFile(1) ? 'stdout' : isFile(2) ? 'stderr' : undefined
}
