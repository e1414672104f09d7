import { createHash } from 'node:crypto'

/** Of text or bytes as they are, and of any other value as JSON. */
export function hashOf(value: unknown): string {
  const content = typeof value === 'string' || value instanceof Uint8Array ? value : JSON.stringify(value)
  return createHash('sha256').update(content).digest('hex').slice(0, 24)
}
