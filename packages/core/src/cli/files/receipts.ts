import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { hashOf } from '../hash.js'
import { cacheFolder } from './cache-folder.js'
import { followLinks } from './output-file.js'

// Nothing in a config or a table shows whether a person has edited it since, so the command remembers what it wrote.

export function keepReceipt(path: string, command: string, content: string | Uint8Array): void {
  try {
    const receipt = receiptFor(path, command)
    mkdirSync(dirname(receipt), { recursive: true })
    writeFileSync(receipt, `${Buffer.byteLength(content)} ${hashOf(content)}`)
  } catch {
    // Without it, the next run asks for --force.
  }
}

/** Whether the file is, byte for byte, what this command last wrote there. */
export function hasReceipt(path: string, command: string): boolean {
  try {
    const [size, hash] = readFileSync(receiptFor(path, command), 'utf8').split(' ')
    return statSync(path).size === Number(size) && hashOf(readFileSync(path)) === hash
  } catch {
    return false
  }
}

function receiptFor(path: string, command: string): string {
  return join(cacheFolder('receipts'), hashOf([followLinks(path), command]))
}
