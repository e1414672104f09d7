import { h } from './dom.js'

/** Above what the engine takes for a save, and low enough that a film dropped by mistake is never read. */
const LARGEST_FILE_BYTES = 200_000_000
/** Some browsers read a download's address only after their save dialog has closed. */
const DOWNLOAD_LIFETIME_MS = 60_000

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  h('a', { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS)
}

export function chooseFile(use: (file: File) => void): void {
  const input = h('input', { type: 'file', accept: '.json,.jsonc,.txt,application/json' })
  input.onchange = () => {
    if (input.files?.[0]) use(input.files[0])
  }
  input.click()
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LARGEST_FILE_BYTES) {
    throw new Error(`This file is too large: the limit is ${LARGEST_FILE_BYTES / 1e6} MB.`)
  }
  return new Uint8Array(await file.arrayBuffer())
}
